<!-- Holds a game's stage, and falls back on the plain board if it breaks. -->
<script lang="ts">
  import { sound, useTable } from '../../ui';
  import { plainBoard, type LoadedGame } from '../games';
  import OnDemand from '../parts/OnDemand.svelte';
  import { t } from '../../ui/stage/text';

  let { Stage, ended }: { Stage: NonNullable<LoadedGame['Stage']>; ended: boolean } = $props();

  const table = useTable();
  const won = $derived(!!table.result?.winners.length);

  $effect(() => {
    if (ended) sound(won ? 'win' : 'doom');
  });
</script>

<section aria-label={t('board')} data-stage data-result={ended ? '' : undefined}>
  <svelte:boundary onerror={(error) => reportError(error)}>
    <Stage {table} {ended} />
    {#snippet failed()}<OnDemand load={plainBoard} props={{ table }} />{/snippet}
  </svelte:boundary>
</section>

<style>
  section {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0.25rem 2rem 0.5rem;
    overflow: hidden;
    container: board / size;
  }
</style>
