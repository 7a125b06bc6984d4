<!-- One good on the table: its die, its units and who would get each, and what you can do about it. -->
<script lang="ts">
  import { Button, Die, Glyph, Stepper, can, fieldOf, useTable, type Draft } from '../../../ui';
  import { matchingPrice, quickBids } from './bids';
  import BidSheet from './BidSheet.svelte';
  import { lookOf } from '../goods';
  import Sale from './Sale.svelte';
  import { since, worthless } from '../turns';
  import type { LotView, View } from '../types.gen';
  import Units from './Units.svelte';

  let { lot, index, sale }: { lot: LotView; index: number; sale: Draft<Record<string, number>> } = $props();

  const table = useTable<View>();
  const good = $derived(lot.good);
  const look = $derived(lookOf(table, good));
  const own = $derived(lot.bids.find((bid) => bid.seat === table.seat));
  const quick = $derived(quickBids(table.prompt, lot, table.seat ?? -1));
  const matchable = $derived(lot.outright.some((_, index) => matchingPrice(table.prompt, lot, index + 1)));
  const saleable = $derived(
    fieldOf(table.prompt, 'sell', 'goods', 'some_of')?.values.filter((unit) => unit === good).length ?? 0,
  );
  const outbid = $derived.by(() => {
    const last = since(table, 'turn-begins').findLast(
      ({ args }) => args.seat === table.seat && args.good === good,
    );
    return last?.key === 'outbid';
  });
  const standing = $derived.by(() => {
    if (!own) return outbid ? 'lost' : null;
    return own.sure < own.quantity ? 'tied' : outbid ? 'cut' : 'winning';
  });

  const selling = $derived(can(table.prompt, 'sell'));
  const sold = $derived(Math.min(saleable, sale.value[good] ?? 0));

  let bidding = $state(false);
  const toSell = (units: number) => (sale.value = { ...sale.value, [good]: units });
</script>

<li
  class={['lot paper', standing, { idle: selling && !saleable }]}
  data-good={good}
  style:--good-colour={look.onPaper}
>
  <span class="price">
    <Die
      value={lot.base}
      sides={table.view.options.sides}
      roll={table.view.turn}
      delay={index * 70}
      colour={look.die}
      ink={look.pips}
      size="2.3rem"
      label={table.say('base-price', { good, price: lot.base })}
    />
  </span>
  <h3>
    {#if can(table.prompt, 'bid', { good }) || can(table.prompt, 'limit', { good })}
      <button class="plain" aria-haspopup="dialog" data-meaning={good} onclick={() => (bidding = true)}>
        {look.title}{#if matchable}<span class="match">{table.say('match')}</span>{:else}<Glyph
            name="more"
          />{/if}<span class="sr-only">{table.say('another-bid')}</span>
      </button>
    {:else}{look.title}{/if}
  </h3>
  {#if standing}<strong class="standing">{table.say(`standing-${standing}`, { ...own })}</strong>{/if}
  <div class="units">
    {#if selling}<Sale {lot} icon={look.icon} held={saleable} {sold} />{:else}<Units
        {lot}
        icon={look.icon}
      />{/if}
  </div>
  <div class="controls">
    {#if table.view.limits[good]}
      <Button size="small" icon="padlock" aria-haspopup="dialog" onclick={() => (bidding = true)}>
        {table.say('limit-standing', { ...table.view.limits[good] })}
      </Button>
    {:else if can(table.prompt, 'limit', { good })}
      <Button size="small" aria-haspopup="dialog" onclick={() => (bidding = true)}>
        {table.say('verb-limit')}
      </Button>
    {/if}
    {#if saleable}
      <div class="sale">
        <button class="plain" onclick={() => toSell(saleable)}>
          {table.say('sell-all', { quantity: saleable, price: lot.base })}
        </button>
        <Stepper label={table.say('to-sell', { good })} max={saleable} bind:value={() => sold, toSell} />
      </div>
    {/if}
    {#each table.view.options.limits ? quick.slice(0, 1) : quick as { label, move }, place (place)}
      <Button
        kind={place ? 'normal' : 'primary'}
        {move}
        confirm={worthless(table, 'buy')}
        data-price={move.price}
        data-changed={table.say('price-changed')}
      >
        <span>
          {table.say(`quick-${label}`, move)}
          <small>{table.say(label === 'raise' ? 'to-price' : 'at-price', move)}</small>
        </span>
        <span class="sr-only">({table.say('bid-for', move)})</span>
      </Button>
    {/each}
  </div>
  {#if bidding}<BidSheet {lot} onclose={() => (bidding = false)} />{/if}
</li>

<style>
  .lot {
    --edge: transparent;
    position: relative;
    display: grid;
    grid-template:
      'price name controls' auto
      'price units controls' 1fr / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.4rem;
    min-height: 3.6rem;
    padding: 0.2rem 0.3rem 0.05rem 0.4rem;
    outline: 3px solid var(--edge);
    outline-offset: -2px;
    transition: outline-color 200ms;
  }
  /* While the reader sells, what they don't hold steps back. */
  .idle {
    filter: brightness(0.72);
  }
  .winning {
    --edge: #2c7040;
  }
  .tied,
  .cut {
    --edge: #8c5c00;
    outline-style: dashed;
  }
  .lost {
    --edge: #a82a21;
  }
  .price {
    display: flex;
    grid-area: price;
  }
  h3 {
    grid-area: name;
    font-size: 0.95rem;
  }
  h3 button {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-height: 1.5rem;
    margin-block: -0.2rem;
  }
  .match {
    color: var(--blood);
    font: 700 0.75rem var(--font);
    text-decoration: underline;
  }
  /* The whole tag opens the sheet; the controls lie above it. */
  h3 button::after {
    position: absolute;
    content: '';
    inset: 0;
    border-radius: 0.5rem;
  }
  h3 button:global([data-pressed])::after {
    background: #0003;
  }
  /* A filter would shrink that area to the button's own box. */
  h3 button:global([data-guarded]) {
    filter: none !important;
    opacity: 0.6;
  }
  .standing {
    position: absolute;
    z-index: 1;
    top: -0.5rem;
    right: 0.6rem;
    pointer-events: none;
    line-height: 1.2;
    padding: 0 0.45em;
    border-radius: 0.3em;
    background: var(--edge);
    color: #fff;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  .units {
    grid-area: units;
    color: var(--good-colour);
    font-size: 1.55rem;
  }
  .controls {
    position: relative;
    display: flex;
    /* The first button keeps its place under the thumb when the second comes or goes. */
    flex-direction: row-reverse;
    grid-area: controls;
    gap: 0.3rem;
  }
  .controls > :global(.button) {
    width: 3.9rem;
    min-height: var(--tap);
    padding: 0 0.1rem;
    font-size: 0.9rem;
  }
  small {
    display: block;
    font: 600 1rem / 1.1 var(--font-display);
  }
  .sale {
    display: grid;
    justify-items: center;
  }
  .sale > button {
    min-height: 1.5rem;
    color: var(--blood);
    font-size: 0.85rem;
    font-weight: 700;
    text-decoration: underline;
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    .lot {
      flex: 0 0 calc((100% - 1.5rem) / 3);
      grid-template:
        'name price' auto
        'units units' 1fr
        'controls controls' auto / minmax(0, 1fr) auto;
      gap: 0.3rem;
      min-height: clamp(11.5rem, 35cqh, 17rem);
      padding: 0.75rem;
    }
    .lot:nth-child(odd) {
      rotate: -0.5deg;
    }
    .lot:nth-child(3n) {
      rotate: 0.6deg;
    }
    h3 {
      font-size: 1.3rem;
    }
    .standing {
      top: -0.55rem;
      right: auto;
      left: 0.75rem;
      font-size: 0.9rem;
    }
    .units {
      justify-self: center;
      font-size: 3.1rem;
    }
    .controls {
      flex-direction: row;
      justify-content: center;
      min-height: 3rem;
    }
    .controls > :global(.button) {
      flex: 1;
    }
  }
</style>
