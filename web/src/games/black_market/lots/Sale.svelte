<!-- The reader's own units of a good while selling. Those that are to be sold carry a coin. -->
<script lang="ts">
  import { Coin, Icon, useTable } from '../../../ui';
  import type { LotView, View } from '../types.gen';

  let { lot, icon, held, sold }: { lot: LotView; icon: string; held: number; sold: number } = $props();

  const table = useTable<View>();
</script>

<div class="own">
  <strong>{table.say('yours')} {held}</strong>
  {#each { length: Math.min(held, 4) }, index (index)}
    <span class="unit">
      <Icon name={icon} size="0.85em" />
      {#if index < sold}<span class="coin"><Coin /></span>{/if}
    </span>
  {/each}
</div>
<p class="muted">{table.say('on-the-table', { quantity: lot.units })}</p>

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  strong {
    margin-inline-end: 0.25em;
    color: var(--ink);
    font-size: max(0.87rem, 0.36em);
  }
  .unit {
    position: relative;
    display: flex;
  }
  .coin {
    position: absolute;
    right: 0;
    bottom: -0.2em;
    display: flex;
    font-size: 0.45em;
  }
  p {
    font-size: max(0.75rem, 0.3em);
    line-height: 1.15;
  }
</style>
