<!-- Black Orchestra on the shared screen: the team, a map that follows the turn, and what is at stake. -->
<script lang="ts">
  import { flyBetween, sound } from '../../ui';
  import { Curtain, Moment } from '../../ui/stage';
  import { provideBoard, type Orchestra } from './context.svelte';
  import { RollAnimation } from './plots/rollAnimation.svelte';
  import { reportsOf, ROLLS, type Report } from './reports/grouping';
  import Attempt from './stage/Attempt.svelte';
  import Candidates from './stage/Candidates.svelte';
  import Finale from './stage/Finale.svelte';
  import FollowingMap from './stage/FollowingMap.svelte';
  import News from './stage/News.svelte';
  import Roster from './stage/Roster.svelte';
  import Stakes from './stage/Stakes.svelte';
  import TurnBar from './stage/TurnBar.svelte';

  const props: { table: Orchestra } = $props();
  // svelte-ignore state_referenced_locally (a stage is mounted afresh for each table)
  const { table } = props;

  /** All the news of one move share this many milliseconds. */
  const ALL_NEWS = 10_000;
  const GLOWS = { open: '#4a412c', quiet: '#2c3436', success: '#6e6136', detected: '#5e1713' };

  const board = provideBoard(table);
  const news = new Moment<Report>();

  // Whatever happens next takes a verdict down, so this comes before the animation's own handler.
  table.stage(() => roll.dismiss());
  const roll = new RollAnimation(table);
  const outcome = $derived(roll.fallen === Infinity ? roll.attempt?.outcome : null);

  $effect(() => {
    if (!outcome || roll.staging) return;
    const timer = setTimeout(roll.dismiss, table.still ? 4000 : 1000);
    return () => clearTimeout(timer);
  });

  table.stage(async (events) => {
    news.clear();
    if (events.some(({ key }) => key.startsWith('plot-'))) return;
    const team = table.view.team.map(({ id }) => id);
    const reports = reportsOf([...table.log.slice(-30), ...events], team).filter(
      ({ cause, effects, last }) =>
        last >= events[0].n && (cause.n >= events[0].n || effects.some(({ n }) => n >= events[0].n)),
    );
    for (const report of reports) {
      const { key } = report.cause;
      if (ROLLS.includes(key)) sound('dice');
      if (report.effects.some((effect) => effect.key === 'arrested')) sound('doom');
      await news.show(report, Math.min(key === 'event' ? 4500 : 2800, ALL_NEWS / reports.length));
    }
  });

  table.onEvents((events) => {
    for (const { key, args } of events) {
      if (key !== 'procured' && key !== 'delivered') continue;
      const ends = [`[data-space="${args.space}"]`, `[data-sheet="${args.who}"]`];
      const [from, to] = key === 'procured' ? ends : ends.toReversed();
      flyBetween(from, to, { piece: board.iconOf(args.item), colour: '#e9b949', size: innerHeight / 14 });
    }
  });
</script>

{#if table.view.phase === 'choosing'}
  <Candidates />
{:else if table.result}
  <Finale />
{:else}
  <div class="orchestra">
    <Roster />
    <div class="middle">
      <TurnBar />
      <FollowingMap />
    </div>
    <Stakes />
  </div>
{/if}

{#if roll.attempt}
  <Curtain glow={GLOWS[outcome ?? 'open']}><Attempt attempt={roll.attempt} fallen={roll.fallen} /></Curtain>
{:else if news.shown}
  <Curtain>
    {#key news.shown}<News report={news.shown} />{/key}
  </Curtain>
{/if}

<style>
  .orchestra {
    display: grid;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr) 17.5rem;
    gap: 0.75rem;
  }
  .middle {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }
</style>
