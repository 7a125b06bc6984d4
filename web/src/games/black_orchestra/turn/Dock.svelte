<!-- Whose turn it is, and all that the reader can do about it. -->
<script lang="ts">
  import { Button, can } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { diceOf } from '../plots/odds';
  import Portrait from '../Portrait.svelte';
  import Holdings from '../team/Holdings.svelte';
  import Levels from '../team/Levels.svelte';
  import Actions from './Actions.svelte';
  import ActionChoices from './ActionChoices.svelte';
  import PlacePanel from './PlacePanel.svelte';
  import Question from './Question.svelte';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  /** The conspirator who must decide, or else the one whose turn it is. */
  const member = $derived(
    (table.prompt?.required && board.member(String(table.prompt.args?.name))) || board.active,
  );
  /** The reader's own conspirator, while he may play a card on another's turn. */
  const bystander = $derived(
    table.prompt && !table.prompt.required && board.member(String(table.prompt.args?.name)),
  );
  const plan = $derived(member && table.view.plans[member.id]);
  const actions = $derived(
    table.view.phase === 'acting' && member === board.active ? table.view.actions : null,
  );
  /** A plot that can be attempted now, with dice enough to succeed. */
  const strike = $derived(
    can(table.prompt, 'attempt') &&
      table.view.plots.find(
        ({ who, missing, boosts, needed }) =>
          who === member?.id && !missing.length && diceOf(boosts, table.view.free_dice) >= needed,
      ),
  );
</script>

<section class="turn" aria-label={say('ui-turn')}>
  <div class={['dock', { mine: table.prompt?.required }]} tabindex="-1" data-rest inert={board.place !== null}>
    {#if member}
      <div class="who">
        <button
          type="button"
          class={['sheet plain', { pointed: board.pointer === 'levels' }]}
          onclick={() => (board.detail = { of: 'conspirator', id: member.id })}
        >
          <span class="photo"><Portrait id={member.id} /></span>
          <span class="name">
            <strong>{board.name(member.id)}</strong>
            {#if actions === null}
              <small class="muted">{board.name(member.space)}</small>
            {:else}
              <small class="actions" data-actions={actions}>{say('ui-actions-left', { actions })}</small>
            {/if}
          </span>
          <Levels {member} named />
        </button>
        {#if board.acting ? !board.action : !table.prompt?.required}
          <div class={['hand', { pointed: board.pointer === 'hand' }]}><Holdings {member} large /></div>
        {/if}
      </div>
    {/if}
    {#if !board.acting}
      {#if plan}<p class="plan">{board.tell(plan)}</p>{/if}
      {#if bystander}
        <div class="aside">
          <small>{say(`${table.prompt?.about}.you`, table.prompt?.args)}</small>
          <Holdings member={bystander} large />
        </div>
      {/if}
      <Question />
    {:else if board.action}
      {#key board.action}<ActionChoices action={board.action} />{/key}
    {:else}
      {#if strike}
        <Button
          kind="primary"
          size="small"
          data-strike
          onclick={() => (board.detail = { of: 'card', id: strike.card, who: strike.who })}
        >
          {say('ui-may-strike')}
        </Button>
      {/if}
      <Actions />
    {/if}
  </div>
  {#if board.place}<PlacePanel id={board.place} />{/if}
</section>

<style>
  .turn {
    position: relative;
  }
  .dock {
    position: static;
    display: grid;
    gap: 0.35rem;
    padding: 0.45rem;
    box-shadow: none;
    grid-template-columns: minmax(0, 1fr);
  }
  .mine {
    border-color: var(--accent);
  }
  .who {
    display: grid;
    gap: 0.2rem;
  }
  .sheet {
    display: grid;
    align-items: center;
    gap: 0.45rem;
    border-radius: 0.3rem;
    grid-template-columns: auto auto minmax(0, 1fr);
  }
  .who .hand.pointed {
    border-radius: 0.5rem;
    outline-offset: -2px;
  }
  .plan {
    color: var(--accent);
    font-size: 0.88rem;
    font-style: italic;
  }
  .aside {
    border-top: 1px solid var(--line);
  }
  .photo {
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 0.3rem;
  }
  .name {
    display: grid;
    min-width: 5.2rem;
    line-height: 1.15;
  }
  strong {
    font: 600 0.9rem / 1.1 var(--font-display);
  }
  .actions {
    color: var(--accent);
    font-size: 0.85rem;
    font-weight: 700;
  }
  @container board (min-width: 38rem) {
    .who {
      align-items: center;
      gap: 0.75rem;
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }
</style>
