<!-- Every good's price in every turn, the dearer the brighter. Six lines of dice rolls would be a tangle. -->
<script lang="ts">
  import { Icon, useTable } from '../../ui';
  import { goodPrice, lookOf } from './goods';
  import type { View } from './types.gen';

  let { labels }: { labels: (string | number)[] } = $props();

  const table = useTable<View>();
  const { ledger, options } = $derived(table.view);
</script>

<table>
  <caption class="eyebrow">{table.say('chart-prices')}</caption>
  <thead>
    <tr>
      <td></td>
      {#each labels as label, index (index)}
        <th scope="col" class={{ famine: ledger[index].famine }}>{label}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each options.goods as { name } (name)}
      {const look = $derived(lookOf(table, name))}
      <tr>
        <th scope="row" style:color={look.onTable} title={look.title}>
          <Icon name={look.icon} size="1.3rem" /><span class="sr-only">{look.title}</span>
        </th>
        {#each ledger as { prices }, index (index)}
          {const price = $derived(prices[name] ?? 0)}
          <td
            class={['figure', { dear: price >= goodPrice(options) }]}
            style:--price={(6 * price) / options.sides}
          >
            {price || ''}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    /* The last heading is wider than its column. */
    width: calc(100% - 0.3rem);
    border-spacing: 2px;
    font-size: 0.8rem;
    table-layout: fixed;
    text-align: center;
  }
  caption {
    text-align: start;
  }
  thead th {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
  thead .famine {
    color: var(--bad);
    font-weight: 700;
  }
  tbody td {
    height: 1.7rem;
    border-radius: 0.2rem;
    background: color-mix(in srgb, var(--accent) calc(var(--price) * var(--price) * 2.5%), #0006);
  }
  tbody .dear {
    background: color-mix(in srgb, var(--accent) max(75%, var(--price) * 25% - 50%), #000);
    color: var(--on-accent);
  }
</style>
