<!-- Why the game ended, and how purses and prices moved, turn by turn. -->
<script lang="ts">
  import { LineChart, seatColour, type Table } from '../../ui';
  import LastPrices from './LastPrices.svelte';
  import PriceChart from './PriceChart.svelte';
  import type { View } from './types.gen';

  let { table }: { table: Table<View> } = $props();

  const { ledger, traders, turn } = $derived(table.view);
  const labels = $derived(ledger.map((_, index) => (index < turn ? index + 1 : table.say('chart-end'))));
  const famines = $derived(ledger.flatMap(({ famine }, index) => (famine ? [index + 1] : [])));
  const purses = $derived(
    traders.map((_, seat) => ({
      name: table.say.seat(seat),
      colour: seatColour(seat),
      values: ledger.map((entry) => entry.purses[seat]),
    })),
  );
</script>

<LastPrices />
<div class="charts">
  <LineChart title={table.say('chart-purses')} {labels} series={purses} />
  <PriceChart {labels} />
</div>
{#if famines.length}
  <p class="muted">
    {table.say('famine-turns', { count: famines.length, turns: table.say.list(famines.map(String)) })}
  </p>
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }
</style>
