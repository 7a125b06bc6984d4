<!-- Every purse, with what the last turn did to it, and every store of goods. -->
<script lang="ts">
  import { Coin, Icon, SeatBadge, seatColour, useTable } from '../../../ui';
  import { t } from '../../../ui/stage';
  import Holdings from '../Holdings.svelte';
  import type { View } from '../types.gen';
  import { signed } from './accounts';

  const table = useTable<View>();
  const { view, say } = $derived(table);

  function lastGain(seat: number): number {
    const [after, before] = [view.ledger[view.turn - 2], view.ledger[view.turn - 3]];
    return after ? after.purses[seat] - (before?.purses[seat] ?? view.options.coins) : 0;
  }
</script>

<ul class="plain" aria-label={say('traders')}>
  {#each view.traders as { coins, free }, seat (seat)}
    {const gain = $derived(lastGain(seat))}
    <li class={{ awaited: table.seats[seat].awaited }} style:--seat={seatColour(seat)} data-trader={seat}>
      <div class="name">
        <SeatBadge {seat} bare />
        {#if seat === view.active}<Icon name="ushanka" size="1.7rem" label={say('active')} />{/if}
      </div>
      <div class="purse">
        <span class="coins"><Coin amount={coins} label={say('coins', { count: coins })} /></span>
        {#if free < coins}
          <span class="muted">{say('in-bids', { count: coins - free })}</span>
        {:else if gain}
          <span class={gain > 0 ? 'gain' : 'loss'}>{t('market-last-turn', { gain: signed(gain) })}</span>
        {/if}
      </div>
      <div class="goods"><Holdings {seat} /></div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.8rem;
  }
  li {
    flex: 0 1 19rem;
    min-width: 0;
    min-height: 8.2rem;
    padding: 0.35rem 0.6rem;
    border-top: 0.25rem solid var(--line);
    border-radius: 0.5rem;
    background: #0c0a0a99;
    line-height: 1.25;
    transition: border-color 300ms;
  }
  .awaited {
    border-color: var(--seat);
    background: #ffffff12;
  }
  .name,
  .purse {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }
  .name {
    color: var(--accent);
    font-size: 1.15rem;
  }
  .purse {
    height: 2.6rem;
    line-height: 1.05;
    text-align: end;
  }
  .coins {
    font-size: 1.9rem;
  }
  .gain {
    color: var(--good);
  }
  .loss {
    color: var(--bad);
  }
  .goods {
    font-size: 1.1rem;
  }
</style>
