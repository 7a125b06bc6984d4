<!-- Whose turn it is, and all that the reader can do about it. -->
<script lang="ts">
  import { useBoard } from '../context.svelte';
  import Deferred from '../deferred/Deferred.svelte';
  import NameTag from '../NameTag.svelte';
  import Portrait from '../Portrait.svelte';
  import Holdings from '../team/Holdings.svelte';
  import Levels from '../team/Levels.svelte';
  import type { ConspiratorView } from '../types.gen';
  import Actions from './Actions.svelte';
  import PlacePanel from './PlacePanel.svelte';

  /** A scene lies over it, and asks its own questions. */
  let { covered }: { covered: boolean } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  /** The reader's conspirator: the one who must decide, if any. A spectator follows the turn. */
  const member = $derived(
    (table.prompt && board.member(String(table.prompt.args?.name))) ||
      (board.active?.seat === table.seat ? board.active : (board.mine[0] ?? board.active)),
  );
  const waiting = $derived(!table.prompt?.required);
  const plan = $derived(table.view.plans[table.view.active]);
</script>

{#snippet doing(one: ConspiratorView)}
  {#if table.view.phase === 'acting' && one === board.active}
    {const { actions } = $derived(table.view)}
    <small class="actions" data-actions={actions}>{say('ui-actions-left', { actions })}</small>
  {:else}
    <small class="muted">{board.placeName(one.space)}</small>
  {/if}
{/snippet}

<section class="turn" aria-label={say('ui-turn')}>
  <div
    class={['dock', { mine: !waiting, open: board.action }]}
    tabindex="-1"
    data-rest
    inert={board.place !== null}
  >
    {#if waiting && board.active && board.active !== member}
      <p class="other" data-playing={board.active.id}>
        <NameTag id={board.active.id} />
        {@render doing(board.active)}
      </p>
    {/if}
    {#if member}
      <div class={['who', { asked: !waiting && !board.acting }]} data-own={member.id}>
        <button
          type="button"
          class="sheet plain"
          data-meaning={member.id}
          onclick={() => (board.detail = { of: 'conspirator', id: member.id })}
        >
          <span class="photo"><Portrait id={member.id} /></span>
          <span class="name"><strong>{board.name(member.id)}</strong>{@render doing(member)}</span>
          <Levels {member} named />
        </button>
        {#if board.acting ? !board.action : waiting}
          <div class="hand"><Holdings {member} large /></div>
        {/if}
      </div>
    {/if}
    {#if waiting}
      {#if table.prompt}<p class="note">{say(`${table.prompt.about}.you`, table.prompt.args)}</p>{/if}
      {#if plan}<p class="note">{board.name(table.view.active)}: <i>{board.tell(plan)}</i></p>{/if}
    {:else if !board.acting}
      {#if !covered}<Deferred>{#snippet children({ Question })}<Question />{/snippet}</Deferred>{/if}
    {:else if board.action}
      <Deferred>
        {#snippet children({ ActionChoices })}{#key board.action}{#if board.action}<ActionChoices
                action={board.action}
              />{/if}{/key}{/snippet}
      </Deferred>
    {:else}
      <Actions />
    {/if}
  </div>
  {#if board.place}<PlacePanel id={board.place} />{/if}
</section>

<style>
  .turn,
  .dock {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }
  .turn {
    position: relative;
  }
  .dock {
    position: static;
    justify-content: space-between;
    gap: 0.3rem;
    margin: 0;
    padding: 0.4rem;
    box-shadow: none;
  }
  .dock:not(.mine) {
    justify-content: flex-start;
  }
  .dock[inert] {
    visibility: hidden;
  }
  .mine {
    border-color: var(--accent);
  }
  .who {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    min-height: 0;
  }
  .asked,
  .open .who {
    flex: none;
  }
  .sheet {
    display: grid;
    flex: none;
    align-items: center;
    gap: 0.45rem;
    border-radius: 0.3rem;
    grid-template-columns: auto auto minmax(0, 1fr);
  }
  .hand {
    overflow: auto;
    scrollbar-width: thin;
  }
  .other {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.88rem;
  }
  .note {
    color: var(--accent);
    font-size: 0.82rem;
    line-height: 1.2;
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
  @container board (max-width: 43.99rem) or (max-height: 23.99rem) {
    .open .who {
      display: none;
    }
  }
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .dock {
      gap: 0.2rem;
      padding: 0.25rem 0.4rem;
    }
  }
  @container board (min-width: 38rem) and (min-height: 24rem) {
    .who {
      flex-direction: row;
      gap: 0.75rem;
    }
    .sheet {
      width: 21rem;
    }
    .hand {
      display: grid;
      flex: 1;
    }
  }
</style>
