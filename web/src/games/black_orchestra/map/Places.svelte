<!-- The map as a list, nearest first: the same facts and the same moves. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import { useBoard } from '../context.svelte';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);

  function distance(id: string): number {
    if (id === board.active?.space) return 0;
    return table.view.routes[id]?.length ?? 100 + table.reference.spaces[id].space.stage;
  }

  const places = $derived(
    Object.keys(table.reference.spaces).sort((one, other) => distance(one) - distance(other)),
  );
</script>

<ul class="plain">
  {#each places as id (id)}
    {const { space, rule, note } = $derived(table.reference.spaces[id])}
    {const steps = $derived(table.view.routes[id]?.length)}
    {const links = $derived(
      space.links.filter((other) => !space.berlin || !table.reference.spaces[other].space.berlin),
    )}
    <li>
      <div>
        <h3>{board.name(id)}</h3>
        <p>{board.describe(id).join(' · ')}</p>
        <p class="muted">
          {#if note}<i>{board.tell(note)}</i>{/if}
          {board.rule(rule)}
          {say('ui-links', {
            names: say.list([...(space.berlin ? [say('ui-all-berlin')] : []), ...links.map(board.name)]),
          })}
        </p>
      </div>
      {#if steps && board.acting}
        <Button kind="primary" size="small" data-to={id} move={{ verb: 'move', to: id }}>
          <span class="sr-only">{board.name(id)}:</span>
          <span>{say('ui-go-short')} <small>{say('ui-steps', { steps })}</small></span>
        </Button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    display: grid;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);
    font-size: 0.87rem;
    grid-template-columns: 1fr auto;
    line-height: 1.25;
  }
  small {
    display: block;
    font-weight: 400;
  }
  h3 {
    font-size: 1rem;
  }
</style>
