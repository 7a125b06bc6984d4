<!-- Plays any game, from its view and its offers alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Offers, SeatBadge, type Table } from '../../../ui';
  import { piecesIn } from './pieces';
  import PieceTable from './PieceTable.svelte';
  import { gridVerbs } from './plain';
  import PlainValue from './PlainValue.svelte';
  import { provideSelection } from './selection.svelte';
  import { askText } from '../log/wording';

  let { table }: { table: Table } = $props();

  provideSelection(untrack(() => table));
</script>

{#if piecesIn(table.view).length}
  <PieceTable />
{:else}
  <ul class="seats plain row">
    {#each table.seats as { awaited }, seat (seat)}
      <li class={['panel', { awaited }]}><SeatBadge {seat} /></li>
    {/each}
  </ul>
  <div class="halves" data-plain-board>
    <PlainValue value={table.view} />
    <div class="stack">
      {#if table.prompt && !table.prompt.required}<p>{askText(table.prompt, table.seat, table.say)}</p>{/if}
      <Offers except={gridVerbs(table)} />
      <Offers asides />
    </div>
  </div>
{/if}

<style>
  li {
    max-width: 100%;
    padding: 0.3rem 0.6rem;
  }
  .awaited {
    border-color: var(--accent);
  }
  .halves {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
    gap: 0.75rem;
  }
  @container board (min-width: 44rem) {
    .halves {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
