<!-- A rival: purse, goods, and whether it is active or done. -->
<script lang="ts">
  import { Coin, Icon, SeatBadge, useTable } from '../../ui';
  import Holdings from './Holdings.svelte';
  import type { View } from './types.gen';

  let { seat }: { seat: number } = $props();

  const table = useTable<View>();
  const trader = $derived(table.view.traders[seat]);
  const active = $derived(seat === table.view.active && !table.result);
</script>

<div class={['trader panel', { active }]} data-trader={seat}>
  <span class="name"><SeatBadge {seat} /></span>
  {#if active}<span class="hat"><Icon name="ushanka" label={table.say('active')} /></span>{/if}
  <div class="wealth">
    <Coin amount={trader.coins} label={table.say('coins', { count: trader.coins })} />
    {#if trader.free < trader.coins}<span class="muted">
        {table.say('in-bids', { count: trader.coins - trader.free })}
      </span>{/if}
  </div>
  <Holdings {seat} />
</div>

<style>
  .trader {
    position: relative;
    height: 100%;
    padding: 0.25rem 0.4rem;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .active {
    border-color: var(--accent);
  }
  .name {
    display: flex;
  }
  .hat {
    position: absolute;
    top: -0.75em;
    right: -0.1em;
    display: flex;
    color: var(--accent);
    filter: drop-shadow(0 0 2px #000);
    font-size: 1.3em;
    rotate: 14deg;
  }
  .wealth {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.45em;
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    .trader {
      padding: 0.5rem 0.7rem;
      font-size: 1rem;
    }
    .wealth {
      display: inline-flex;
      margin: 0.25rem 0.45em 0 0;
    }
  }
</style>
