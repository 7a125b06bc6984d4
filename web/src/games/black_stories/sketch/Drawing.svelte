<!-- A finished sketch, if anything was drawn. -->
<script lang="ts">
  import { useTable } from '../../../ui';
  import type { Case } from '../types.gen';
  import Line from './Line.svelte';
  import { HEIGHT, PAPER, WIDTH, drawingOf } from './strokes';

  let { story }: { story: Case } = $props();

  const table = useTable();
  const { strokes } = $derived(drawingOf(table.stream(`sketch:${story.serial}`)));
</script>

{#if strokes.length}
  <svg
    viewBox="0 0 {WIDTH} {HEIGHT}"
    style:background={PAPER}
    role="img"
    aria-label={table.say('drawing', { master: story.master, strokes: strokes.length })}
  >
    {#each strokes as stroke (stroke.id)}<Line {stroke} />{/each}
  </svg>
{/if}

<style>
  svg {
    width: 50%;
    margin: 0.2rem 0 0.2rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.3rem;
    float: right;
  }
</style>
