<!-- Each stage's list of events, with those that have gone set apart. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import EventCard from './EventCard.svelte';

  let { stage: first }: { stage: number } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  let stage = $derived(first);
  const deck = $derived(table.view.stages[stage - 1]);
  const events = $derived(
    Object.entries(table.reference.events).filter(([, event]) => event.stage === stage),
  );
  const gone = (id: string) => deck.seen.filter((seen) => seen === id).length;
  const groups = $derived({
    'ui-events-known': deck.known,
    'ui-events-possible': events.filter(([id, { copies }]) => gone(id) < copies).map(([id]) => id),
    'ui-events-gone': deck.seen,
  });
</script>

<div class="stack">
  <div class="stages">
    {#each table.view.stages, index}
      <Button
        size="small"
        pressed={stage === index + 1}
        aria-label={say('ui-stage', { stage: index + 1 })}
        onclick={() => (stage = index + 1)}
      >
        {index + 1}
      </Button>
    {/each}
  </div>
  <p role="status">{say('ui-stage-summary', { stage, cards: deck.size, raids: deck.raids })}</p>
  {#each Object.entries(groups).filter(([, ids]) => ids.length) as [heading, ids] (heading)}
    <h3 class="eyebrow">{say(heading)}</h3>
    <ul class="plain">
      {#each ids as id, index (index)}<li><EventCard {id} /></li>{/each}
    </ul>
  {/each}
</div>

<style>
  .stages {
    display: grid;
    gap: 0.25rem;
    grid-auto-flow: column;
  }
  ul {
    display: grid;
    gap: 0.4rem;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  }
  li {
    display: grid;
  }
</style>
