<!-- The market on the shared screen: a contest at every lot, the traders under them, and each turn's reckoning. -->
<script lang="ts">
  import { Icon, flyBetween, pause, shake, sound, sum, type GameEvent, type Table } from '../../ui';
  import { Curtain, Moment } from '../../ui/stage';
  import EndWarning from './EndWarning.svelte';
  import { lookOf } from './goods';
  import { thisTurn } from './stage/accounts';
  import Finale from './stage/Finale.svelte';
  import Reckoning from './stage/Reckoning.svelte';
  import Stall from './stage/Stall.svelte';
  import Traders from './stage/Traders.svelte';
  import { lastTurn } from './turns';
  import type { View } from './types.gen';

  let { table }: { table: Table<View> } = $props();

  const { view, say } = $derived(table);
  const reckoning = new Moment<{ turn: number; events: GameEvent[] }>();
  const famine = new Moment<true>();

  const stall = (good: string) => `[data-good="${CSS.escape(good)}"]`;

  function fly({ key, args }: GameEvent) {
    const { icon, onTable } = lookOf(table, args.good);
    const ends = [stall(args.good), `[data-trader="${args.seat}"]`];
    const [from, to] = key === 'bought' ? ends : ends.toReversed();
    const size = innerHeight / 12;
    return flyBetween(from, to, { piece: icon, colour: onTable, count: args.quantity, size, duration: 900 });
  }

  // svelte-ignore state_referenced_locally (a stage is mounted afresh for each table)
  table.stage(async (events) => {
    reckoning.clear();
    famine.clear();
    const end = events.findIndex(({ key }) => ['turn-begins', 'armistice', 'won'].includes(key));
    const before = end < 0 ? events : events.slice(0, end);
    const trades = before.filter(({ key }) => key === 'bought' || key === 'sold');
    if (trades.length) sound('coin');
    const flights = Promise.all(trades.map(fly));
    if (end < 0) return;
    await flights;
    const turn = thisTurn([...table.log, ...before]);
    if (events[end].key === 'turn-begins' && turn.some(({ key }) => key === 'bought' || key === 'sold'))
      await reckoning.show({ turn: view.turn, events: turn }, 4000);
    if (!events.some(({ key }) => key === 'famine')) return;
    reckoning.clear();
    sound('doom');
    await famine.show(true, 3200);
  });

  // svelte-ignore state_referenced_locally
  table.onEvents((events) => {
    for (const { key, args } of events) {
      if (key === 'turn-begins' || key === 'armistice') sound('dice');
      if (key === 'outbid') shake(document.querySelector(`[data-trader="${args.seat}"]`));
    }
    // The winner is not named before the last column has risen.
    if (table.result) return pause(2500 + 500 * table.seats.length);
  });
</script>

{#if table.result}
  <Finale />
{:else}
  <div class="market" data-phase={view.phase}>
    <header>
      <h2 class={{ last: lastTurn(view) }}>
        {say(lastTurn(view) ? 'final-turn' : 'turn-of', { turn: view.turn, turns: view.options.turns })}
      </h2>
      <div class="warning"><EndWarning /></div>
      {#if view.famine}<strong><Icon name="carrion" /> {say('famine-title')}</strong>{/if}
      <span class="muted">
        <Icon name="swap-bag" />
        {say('in-the-bag', { count: sum(Object.values(view.bag)) })}
      </span>
    </header>
    <ul class="lots plain" aria-label={say('lots')}>
      {#each view.lots as lot, index (`${view.turn} ${lot.good}`)}<Stall {lot} {index} />{/each}
    </ul>
    <Traders />
  </div>
{/if}

{#if reckoning.shown}<Curtain><Reckoning {...reckoning.shown} /></Curtain>{/if}
{#if famine.shown}
  <Curtain glow="#5a0f0a">
    <div class="famine">
      <Icon name="carrion" size="16rem" />
      <h2>{say('famine-title')}</h2>
      <p>{say('famine-toll')}</p>
    </div>
  </Curtain>
{/if}

<style>
  .market {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.8rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 1.5rem;
    height: 2.6rem;
    font-size: 1.2rem;
    white-space: nowrap;
  }
  header h2 {
    padding: 0.3rem 0.9rem;
    border-radius: 0.4rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.5rem;
  }
  header .last {
    background: var(--blood);
    color: #fff;
  }
  .warning {
    flex: 1;
    white-space: normal;
  }
  strong {
    color: var(--bad);
  }
  .lots {
    display: flex;
    justify-content: center;
    gap: 0.8rem;
  }
  .famine {
    display: grid;
    font: 2.2rem var(--font-prose);
    place-content: center;
    place-items: center;
  }
  .famine h2 {
    font-size: 6rem;
  }
  .famine :global(svg) {
    animation: swoop 0.9s var(--ease);
  }
  @keyframes swoop {
    from {
      transform: translate(120%, -120%) scale(2);
    }
  }
</style>
