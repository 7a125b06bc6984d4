<!-- The Location and the Danger, large. -->
<script lang="ts">
  import { useMekhane } from '../view';

  const table = useMekhane();
  const cards = $derived([
    ['locations', table.view.stage.location],
    ['dangers', table.view.stage.danger],
  ] as const);
</script>

<div>
  {#each cards as [deck, id] (deck)}
    {const { name, description } = $derived(table.reference[deck][id])}
    <img src={table.picture(`${deck}-${id}`)} alt="{name}. {description}" />
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.75rem;
  }
  img {
    width: var(--stage-width, min(46%, 40vh));
    aspect-ratio: 5 / 8;
    border-radius: 0.5rem;
    box-shadow: var(--shadow);
  }
</style>
