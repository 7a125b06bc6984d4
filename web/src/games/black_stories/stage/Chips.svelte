<!-- A seat's name, chips and debt, on one line. The dog takes the place of a debtor's mark. -->
<script lang="ts">
  import { Coin, Icon, SeatMark, seatColour, useTable } from '../../../ui';
  import type { View } from '../types.gen';

  let { seat }: { seat: number } = $props();

  const table = useTable<View>();
  const { chips, debt } = $derived(table.view.purses[seat]);
</script>

<div data-purse={seat}>
  {#if debt}
    <Icon name="sitting-dog" size="1.85rem" color={seatColour(seat)} label={table.say('dog', { debt })} />
  {:else}<SeatMark {seat} />{/if}
  <bdi>{table.say.seat(seat)}</bdi>
  <span class="chips"><Coin kind="chip" amount={chips} label={table.say('chips', { chips })} /></span>
  {#if debt}<b>−{debt}</b>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-size: 1.1rem;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chips {
    display: flex;
    font-size: 1.25rem;
  }
  b {
    color: var(--warn);
    font-size: 1rem;
  }
</style>
