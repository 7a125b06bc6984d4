<!-- Every conspirator's sheet. -->
<script lang="ts">
  import { Button, can, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { colourOf, ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import Holdings from './Holdings.svelte';
  import Levels from './Levels.svelte';
  import RequestList from './RequestList.svelte';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
</script>

<ul class="team plain" aria-label={say('ui-team')}>
  {#each table.view.team as member (member.id)}
    {const { id, seat, space } = $derived(member)}
    {const plan = $derived(table.view.plans[id])}
    {const askable = $derived(can(table.asides, 'request', { who: id }))}
    <li
      class={['panel', { active: id === table.view.active, jailed: space === 'prison' }]}
      style:border-left-color={colourOf(id)}
      aria-current={id === table.view.active || undefined}
      data-sheet={id}
    >
      <button
        type="button"
        class="head plain"
        data-meaning={id}
        onclick={() => (board.detail = { of: 'conspirator', id })}
      >
        <span class="photo"><Portrait {id} /></span>
        <span class="who">
          <strong>{board.name(id)}</strong>
          {#if table.view.seats > 1}<small class="player"><bdi>{say.seat(seat)}</bdi></small>{/if}
          <small class="muted">
            {#if space === 'prison'}<Icon name={ICONS.prison} />{/if}
            {board.name(space)}
          </small>
        </span>
        <Levels {member} />
      </button>
      <p class={['ability muted', { able: member.able }]}>
        {say(`group-${table.reference.conspirators[id].affiliation}`)} · {board.tell(
          table.reference.conspirators[id].rule,
        )}
        {#if !member.able}<i>({say('ui-ability-off')})</i>{/if}
      </p>
      <Holdings {member} />
      <RequestList who={id} />
      {#if plan || askable}
        <div class="talk">
          <p class="plan">{plan ? board.tell(plan) : ''}</p>
          {#if askable}
            <Button
              size="small"
              icon="talk"
              data-ask={id}
              onclick={() => (board.detail = { of: 'conspirator', id })}
            >
              {say('verb-request')}
            </Button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .team {
    display: grid;
    gap: 0.35rem;
  }
  .panel {
    display: grid;
    gap: 0.25rem;
    padding: 0.35rem 0.5rem;
    border-left-width: 0.25rem;
    border-radius: 0.5rem;
  }
  .active {
    background: #3a352b;
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  .head {
    display: grid;
    align-items: center;
    gap: 0.05rem 0.5rem;
    grid-template-columns: auto minmax(0, 1fr);
  }
  .photo {
    position: relative;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 0.3rem;
    grid-row: span 2;
  }
  .jailed .photo::after {
    position: absolute;
    background: repeating-linear-gradient(90deg, #0005 0 0.4rem, #111 0.4rem 0.56rem);
    content: '';
    inset: 0;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.4rem;
    line-height: 1.2;
  }
  .player {
    overflow-wrap: anywhere;
  }
  strong {
    font: 600 0.95rem var(--font-display);
  }
  .jailed small {
    color: var(--bad);
  }
  .ability,
  .plan {
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .talk {
    display: grid;
    align-items: center;
    gap: 0.4rem;
    grid-template-columns: 1fr auto;
  }
  .talk > :global(.button) {
    min-height: 1.75rem;
    font-size: 0.8rem;
  }
  .able {
    color: var(--text);
  }
  .plan {
    color: var(--accent);
    font-style: italic;
  }
  /* Beside the map, a large team has no room for abilities. They are a tap away. */
  @container board (min-width: 44rem) and (min-height: 24rem) {
    .team:has(> :nth-child(3)) .ability {
      display: none;
    }
  }
</style>
