<!-- A lot's units, each tagged with whoever would get it, and at what price. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { Icon, SeatMark, ms, useTable } from '../../../ui';
  import { claims } from './bids';
  import type { BidView, LotView, View } from '../types.gen';

  let { lot, icon }: { lot: LotView; icon: string } = $props();

  const table = useTable<View>();
  // Neighbours that go to the same bids share a tag.
  const groups = $derived(
    claims(lot).reduce<{ bids: BidView[]; units: number }[]>((all, bids) => {
      const last = all.at(-1);
      if (bids.length && last?.bids[0] === bids[0] && last.bids.length === bids.length) last.units++;
      else all.push({ bids, units: 1 });
      return all;
    }, []),
  );
  const spoken = $derived([
    table.say('units', { good: lot.good, quantity: lot.units }),
    ...lot.bids.map((bid) => table.say('standing-bid', { ...bid, tied: bid.sure < bid.quantity })),
  ]);
</script>

<div class="units" role="img" aria-label={spoken.join('; ')}>
  <span class="count figure">{lot.units}×</span>
  {#each groups as { bids, units }, index (index)}
    <span class="unit">
      <span class="icons">
        {#each { length: units }, unit (unit)}<Icon name={icon} size="1em" />{/each}
      </span>
      {#key bids.map((bid) => `${bid.seat} ${bid.price}`).join()}
        {#if bids.length}
          <span class="tag figure" in:scale={{ duration: ms(250), start: 2 }}>
            {#each bids as bid (bid.seat)}<SeatMark seat={bid.seat} size="1.35em" />{/each}
            <span>{bids[0].price}</span>
          </span>
        {/if}
      {/key}
    </span>
  {/each}
</div>

<style>
  .units {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.14em;
  }
  .count {
    color: var(--ink);
    font-size: max(0.87rem, 0.45em);
    line-height: 1.4;
  }
  .unit {
    display: grid;
    align-content: space-between;
    justify-items: center;
    min-height: max(1.45em, 2.35rem);
  }
  /* Small enough to leave room for a tag, so that a bid doesn't make the lot taller. */
  .icons {
    display: flex;
    flex-wrap: wrap;
    font-size: min(1em, 1.45em - 1.2rem);
  }
  .tag {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    padding-right: 0.3em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font-size: max(0.8rem, 0.32em);
    line-height: 1;
    pointer-events: none;
  }
  .tag :global(svg + svg) {
    margin-left: -0.3em;
  }
  .tag span {
    margin-left: 0.12em;
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    .units {
      justify-content: center;
    }
  }
</style>
