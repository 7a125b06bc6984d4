<script lang="ts">
  import { Icon, flyBetween, pause, shake, sound, type GameEvent, type Table } from '../../ui';
  import Famine from './Famine.svelte';
  import { lookOf } from './goods';
  import LastPrices from './LastPrices.svelte';
  import Lot from './lots/Lot.svelte';
  import Purse from './Purse.svelte';
  import Tie from './lots/Tie.svelte';
  import Trader from './Trader.svelte';
  import EndWarning from './EndWarning.svelte';
  import { lastTurn, since } from './turns';
  import type { View } from './types.gen';

  let { table }: { table: Table<View> } = $props();

  const view = $derived(table.view);
  const last = $derived(lastTurn(view));
  const loss = $derived(
    since(table, 'turn-begins').find(({ key, args }) => key === 'starved' && args.seat === table.seat),
  );
  const inBag = $derived(Object.values(view.bag).reduce((all, units) => all + units, 0));
  const rivals = $derived(view.traders.map((_, seat) => seat).filter((seat) => seat !== table.seat));
  const sale = $derived(table.draft<Record<string, number>>(`sale-${view.turn}`, {}));
  /** The reader's goods that have no price this turn: told while selling, or if they left nothing to sell. */
  const untraded = $derived.by(() => {
    const goods = table.seat === null ? {} : view.traders[table.seat].goods;
    const held = Object.keys(goods).filter((good) => goods[good]);
    const absent = held.filter((good) => !view.lots.some((lot) => lot.good === good));
    const told = view.phase === 'selling' || (view.phase === 'bidding' && absent.length === held.length);
    return told ? absent : [];
  });

  let board: HTMLElement;
  let starving = $state(false);

  const lotAt = (good: string) => board.querySelector(`[data-good="${CSS.escape(good)}"]`);
  const traderAt = (seat: number) => board.querySelector(`[data-trader="${seat}"]`);

  function fly({ key, args }: GameEvent) {
    const { icon, onTable } = lookOf(table, args.good);
    const goods = { piece: icon, colour: onTable, count: args.quantity, size: 40, duration: 850 };
    const from = key === 'sold' ? traderAt(args.seat) : lotAt(args.good);
    return flyBetween(from, key === 'bought' ? traderAt(args.seat) : board.querySelector('.bag'), goods);
  }

  // svelte-ignore state_referenced_locally (a board is mounted afresh for each table)
  table.stage(async (events, next) => {
    const trades = events.filter(({ key }) => ['bought', 'sold', 'unsold'].includes(key));
    if (trades.length) sound('coin');
    const flights = Promise.all(trades.map(fly));
    // Lots stay on the table until their goods have landed.
    if (next.turn !== view.turn || next.phase === 'over') await flights;
  });

  // svelte-ignore state_referenced_locally
  table.onEvents(async (events) => {
    for (const { key, args } of events) {
      if (key === 'turn-begins' || key === 'armistice') sound('dice');
      if (key === 'outbid' && args.seat === table.seat) shake(lotAt(args.good));
    }
    if (events.some(({ key }) => key === 'armistice')) await pause(2200);
    if (!events.some(({ key }) => key === 'famine')) return;
    await pause(900);
    sound('doom');
    starving = true;
    for (const { key, args } of events) if (key === 'starved') shake(traderAt(args.seat));
    await pause(2400);
    starving = false;
  });
</script>

<div class="market" bind:this={board}>
  <header>
    <h2>
      <span class="turn figure" aria-hidden="true">{view.turn}</span>
      <span class={['eyebrow', { last }]}>
        {table.say(last ? 'final-turn' : 'turn-of', { turn: view.turn, turns: view.options.turns })}
      </span>
    </h2>
    {#if view.famine}<strong class="famine"><Icon name="carrion" /> {table.say('famine-title')}</strong>{/if}
    <span class="bag muted"><Icon name="swap-bag" /> {table.say('in-the-bag', { count: inBag })}</span>
  </header>

  <div class="stalls">
    {#if view.phase === 'over'}
      <LastPrices />
    {:else}
      <EndWarning />
      {#if view.phase === 'sharing'}<Tie />{/if}
      <ul class="lots plain" aria-label={table.say('lots')}>
        {#each view.lots as lot, index (lot.good)}<Lot {lot} {index} {sale} />{/each}
      </ul>
      {#if untraded.length}<p class="untraded muted">{table.say('not-traded', { goods: untraded })}</p>{/if}
      {#if loss}<p class="loss">{table.say('you-starved', loss.args)}</p>{/if}
    {/if}
  </div>

  <!-- Below the lots, which then neither move nor hide when a rival's goods take another line. -->
  <ul class="traders plain" aria-label={table.say('traders')}>
    {#each rivals as seat (seat)}<li><Trader {seat} /></li>{/each}
  </ul>

  {#if table.seat !== null}<Purse seat={table.seat} {sale} />{/if}
  {#if starving}<Famine />{/if}
</div>

<style>
  .market {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.45rem;
  }
  header,
  h2 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    white-space: nowrap;
  }
  /* One face of the twelve-sided die. */
  .turn {
    display: grid;
    width: 1.9em;
    height: 1.8em;
    padding-top: 0.2em;
    background: linear-gradient(160deg, #fff6, #0002) var(--accent);
    clip-path: polygon(50% 0, 100% 38%, 81% 100%, 19% 100%, 0 38%);
    color: var(--on-accent);
    font-size: 0.9rem;
    place-items: center;
  }
  .last {
    padding: 0.1em 0.5em;
    border-radius: 0.3em;
    background: var(--blood);
    color: #fff;
    letter-spacing: 0;
  }
  .bag,
  .famine {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.8rem;
  }
  .famine,
  .loss {
    color: var(--bad);
  }
  .loss,
  .untraded {
    font-size: 0.87rem;
    line-height: 1.15;
  }
  .traders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.4rem, 1fr));
    gap: 0.35rem;
  }
  .stalls,
  .lots {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.35rem;
  }
  @container board (min-width: 34rem) and (max-height: 25.99rem) {
    .market {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-content: start;
    }
    header {
      flex-wrap: wrap;
      gap: 0 0.5rem;
      max-width: 13rem;
    }
    .market > :global(.dock) {
      grid-area: 1 / 2;
    }
    .stalls,
    .traders {
      grid-column: 1 / -1;
    }
    .lots {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    .market {
      display: grid;
      grid-template: auto 1fr auto / 1fr 14rem;
      gap: 0.75rem 1rem;
    }
    header,
    .market > :global(.dock) {
      grid-column: 1 / -1;
    }
    .turn {
      font-size: 1.25rem;
    }
    .bag,
    .famine,
    .eyebrow {
      font-size: 1rem;
    }
    .traders {
      grid-area: 2 / 2;
      grid-template-columns: 1fr;
      align-content: center;
      gap: 0.5rem;
    }
    .stalls {
      grid-area: 2 / 1;
      align-content: center;
      gap: 0.75rem;
    }
    .lots {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.75rem;
    }
  }
</style>
