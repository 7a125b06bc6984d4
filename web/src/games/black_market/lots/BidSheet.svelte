<!-- Any bid on one lot, for when the two buttons won't do. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, Sheet, Stepper, can, fieldOf, useTable, valuesOf } from '../../../ui';
  import { matchingPrice } from './bids';
  import { lookOf } from '../goods';
  import { worthless } from '../turns';
  import type { LotView, View } from '../types.gen';
  import Units from './Units.svelte';

  let { lot, onclose }: { lot: LotView; onclose: () => void } = $props();

  const table = useTable<View>();
  const good = $derived(lot.good);
  const look = $derived(lookOf(table, good));
  const quantities = $derived(valuesOf<number>(table.prompt, 'bid', 'quantity', { good }));
  const prices = (quantity: number) => fieldOf(table.prompt, 'bid', 'price', 'range', { good, quantity });

  // What is shown stays as it is, even when a rival's bid puts it out of reach.
  const draft = $derived(
    table.draft<{ quantity?: number; price?: number }>(`bid-${table.view.turn}-${good}`, {}),
  );
  const opening = untrack(() => {
    const quantity = quantities.find((each) => matchingPrice(table.prompt, lot, each)) ?? quantities[0] ?? 1;
    return { quantity, price: prices(quantity)?.min ?? lot.base };
  });
  const { quantity, price } = $derived({ ...opening, ...draft.value });
  const allowed = $derived(prices(quantity));
  const match = $derived(matchingPrice(table.prompt, lot, quantity));
  const outright = $derived(lot.outright[quantity - 1]);
  const outlook = $derived.by(() => {
    if (!allowed) return 'outlook-beyond';
    if (price < allowed.min || price > allowed.max) return 'outlook-range';
    return price < outright ? 'outlook-tie' : 'outlook-win';
  });

  const setPrice = (price: number) => (draft.value = { quantity, price });

  function setQuantity(quantity: number) {
    draft.value = { quantity, price: Math.max(price, prices(quantity)?.min ?? 0) };
  }

  function placed() {
    draft.clear();
    onclose();
  }
</script>

<Sheet title={look.title} paper {onclose}>
  <div class="stack">
    <div class="units" style:color={look.onPaper}><Units {lot} icon={look.icon} /></div>
    <div class="term">
      {table.say('field-quantity')}
      <Stepper
        label={table.say('field-quantity')}
        min={1}
        max={lot.units}
        bind:value={() => quantity, setQuantity}
      />
    </div>
    <div class="term">
      {table.say('field-price')}
      <Stepper
        label={table.say('field-price')}
        min={lot.base}
        max={Math.max(lot.base, table.view.traders[table.seat!].coins)}
        bind:value={() => price, setPrice}
      />
    </div>
    {#if match}
      <div class="row">
        <Button size="small" pressed={price === match} onclick={() => setPrice(match)}>
          {table.say('match-at', { price: match })}
        </Button>
        <Button size="small" pressed={price === outright} onclick={() => setPrice(outright)}>
          {table.say('beat-at', { price: outright })}
        </Button>
      </div>
    {/if}
    <p role="status">{table.say(outlook, { ...allowed, seat: table.view.active })}</p>
    {#if can(table.prompt, 'limit', { good })}
      <div class="row">
        <Button
          move={{ verb: 'limit', good, quantity, price }}
          confirm={worthless(table, 'buy')}
          onplayed={placed}
        >
          {table.say('limit-up-to', { price })}
        </Button>
        {#if table.view.limits[good]}
          <Button kind="quiet" move={{ verb: 'unlimit', good }} onplayed={placed}>
            {table.say('verb-unlimit')}
          </Button>
        {/if}
      </div>
      <small>{table.say('limit-up-to.help')}</small>
    {/if}
  </div>
  {#snippet footer()}
    <Button
      kind="primary"
      wide
      move={{ verb: 'bid', good, quantity, price }}
      confirm={worthless(table, 'buy')}
      onplayed={placed}
    >
      {table.say('bid-total', { quantity, price, count: quantity * price })}
    </Button>
  {/snippet}
</Sheet>

<style>
  .units {
    align-self: center;
    font-size: 3rem;
  }
  .term {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
  }
  p {
    min-height: 2.7em;
  }
  @media (max-height: 30rem) {
    .stack {
      gap: 0.2rem;
    }
    .units {
      display: none;
    }
  }
</style>
