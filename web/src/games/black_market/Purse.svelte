<!-- Your own coins and goods, and the button that ends your part of a phase. -->
<script lang="ts">
  import { Button, Coin, Icon, can, fieldOf, sum, useTable, type Draft } from '../../ui';
  import Holdings from './Holdings.svelte';
  import { worthless } from './turns';
  import type { View } from './types.gen';

  let { seat, sale }: { seat: number; sale: Draft<Record<string, number>> } = $props();

  const table = useTable<View>();
  const view = $derived(table.view);
  const trader = $derived(view.traders[seat]);
  const goods = $derived(
    Object.entries(sale.value).flatMap(([good, units]) => Array<string>(units).fill(good)),
  );
  const pledged = $derived(trader.coins - trader.free);
  const selling = $derived(can(table.prompt, 'sell'));
  const move = $derived(selling ? { verb: 'sell', goods } : { verb: 'done' });
  const worth = (units: unknown[]) => sum(units.map((good) => view.prices[good as string]));
  const kept = $derived(
    worth(fieldOf(table.prompt, 'sell', 'goods', 'some_of')?.values ?? []) - worth(goods),
  );
  const label = $derived.by(() => {
    if (!selling && !can(table.prompt, 'done')) return table.say('purse-waiting');
    if (!selling) return table.say(pledged ? 'verb-done' : 'buy-nothing');
    return goods.length ? table.say('sell-for', { total: worth(goods) }) : table.say('sell-nothing');
  });
</script>

<section class="dock" data-trader={seat} aria-label={table.say('your-purse')}>
  <div class="wealth">
    <p class="coins">
      <Coin amount={trader.free} label={table.say('coins', { count: trader.free })} />
      {#if pledged}<span class="muted">{table.say('free-of', { coins: trader.coins })}</span>{/if}
    </p>
    <Holdings {seat} />
  </div>
  {#if seat === view.active && !table.result}
    <p class="active"><Icon name="ushanka" /> {table.say('you-are-active')}</p>
  {/if}
  {#if !table.result && !can(table.prompt, 'share')}
    <Button
      kind={(selling ? goods.length : pledged) ? 'primary' : 'normal'}
      {move}
      confirm={selling && kept > 0 && worthless(table, 'keep', kept)}
    >
      {label}
    </Button>
  {/if}
</section>

<style>
  .dock {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding-block: 0.4rem;
  }
  .dock > :global(.button) {
    flex: none;
    max-width: 45%;
  }
  .coins {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 1.25rem;
  }
  .coins span {
    font-size: 0.9rem;
  }
  .active {
    position: absolute;
    top: -0.65rem;
    right: 0.75rem;
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 600;
  }
  @container board (min-width: 34rem) and (max-height: 25.99rem) {
    .dock {
      position: relative;
      padding-block: 0.1rem;
      box-shadow: none;
    }
    .dock > :global(.button) {
      min-height: 2.25rem;
    }
    .wealth {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.6rem;
      line-height: 1.1;
    }
    .active {
      top: auto;
      right: auto;
      bottom: -0.6rem;
      left: 0.5rem;
      line-height: 1.1;
    }
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    .wealth {
      display: flex;
      align-items: center;
      gap: 1.5rem;
      font-size: 1.3rem;
    }
    .coins {
      font-size: 1.7rem;
    }
    .active {
      position: static;
      margin-left: auto;
      font-size: 1rem;
    }
  }
</style>
