<!-- The space picked on the map: what is there, and the way to it. It lies over the dock, so the map stays put. -->
<script lang="ts">
  import { Button, nameOf, t } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Deferred from '../deferred/Deferred.svelte';

  let { id }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const info = $derived(table.reference.spaces[id]);
  const route = $derived(board.aiming ? undefined : table.view.routes[id]);
  const passed = $derived(route?.slice(0, -1) ?? []);
</script>

<div class="place paper" role="status" data-place={id}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="words" tabindex="0" role="group" aria-label={board.name(id)}>
    <h3>{board.name(id)}</h3>
    <p class="muted">{board.describe(id).join(' · ')}</p>
    {#if info.note}<p><i>{board.tell(info.note)}</i></p>{/if}
    <p>{board.rule(info.rule)}</p>
    {#each board.leadersAt(id) as leader (leader)}
      {#if board.leadersAt(id).length < 3}
        <p><b>{board.name(leader)}:</b> {board.tell(table.reference.leaders[leader].rule)}</p>
      {/if}
    {/each}
    {#each passed.filter((space) => table.reference.spaces[space].space.entry) as space (space)}
      <p class="caution">
        {say('ui-passing', { name: board.name(space) })}
        {board.rule(table.reference.spaces[space].rule)}
      </p>
    {/each}
  </div>
  <Button
    class="close"
    size="small"
    kind="quiet"
    glyph="close"
    label={t('close')}
    onclick={() => (board.place = null)}
  />
  <div class="go">
    {#if board.aim && board.lit.includes(id)}
      <Button kind="primary" wide move={{ ...board.aim.move, [board.aim.field]: id }}>
        {route
          ? say('ui-go', { steps: route.length })
          : `${nameOf(say, 'verb', board.aim.move.verb)}: ${board.name(id)}`}
      </Button>
    {:else if route && board.acting}
      <p class="caution">{say('ui-too-far', { steps: route.length, actions: table.view.actions })}</p>
    {/if}
    {#if table.posting.pointing}
      <Deferred>{#snippet children({ Point })}<Point {id} />{/snippet}</Deferred>
    {/if}
  </div>
</div>

<style>
  .place {
    position: absolute;
    z-index: 6;
    display: grid;
    gap: 0.35rem;
    padding: 0.5rem 0.7rem;
    animation: rise 0.18s;
    font-size: 0.88rem;
    grid-template-rows: minmax(0, 1fr) auto;
    inset: 0;
    line-height: 1.22;
  }
  h3 {
    margin-bottom: 0.15rem;
    font-size: 1.1rem;
  }
  .words {
    margin-right: 1.7rem;
    overflow-y: auto;
  }
  .place > :global(.close) {
    position: absolute;
    top: 0.1rem;
    right: 0.1rem;
  }
  .go {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem;
  }
  .go > :global(:first-child) {
    flex: 1 1 9rem;
    width: auto;
  }
  .caution {
    color: var(--bad);
    font-weight: 600;
  }
  @container board (min-width: 38rem) and (min-height: 24rem) {
    .place {
      align-items: end;
      grid-template: minmax(0, 1fr) / 1fr 13rem;
    }
    .words {
      align-self: stretch;
      margin: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
    }
  }
</style>
