<!--
  What has just happened, laid over the map. What befell the reader stays until it is put away, through a
  reload too; the rest goes after a few seconds. Taps go through to the map.
-->
<script lang="ts">
  import { Button, pause, sound, t, type GameEvent } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import EventCard from '../decks/EventCard.svelte';
  import DieFace from '../DieFace.svelte';
  import { lastTurns, reportsOf, ROLLS } from './grouping';

  const SHOWN_FOR = 9000;
  /** The result screen waits this long after a loss, so that its cause can be read. */
  const LAST_LOOK = 3500;

  const board = useBoard();
  const { table } = board;
  const read = table.draft('read', -1);

  let element = $state<HTMLElement>();
  /** Lines whose dice are falling, which the log doesn't hold yet. */
  let arriving = $state.raw<GameEvent[]>([]);
  /** Reports that reach this line are new enough to show to anyone. */
  let since = $state(Infinity);

  /** The reader's move has been shown. The table stays busy through others' moves that follow at once. */
  let answered = false;

  const logged = $derived(table.log.at(-1)?.n ?? -1);
  const mine = $derived(board.mine.map(({ id }) => id));
  /** Not in a replay, nor at the end. */
  const playing = $derived(table.seats.some(({ awaited }) => awaited));
  const reports = $derived(
    reportsOf(lastTurns([...table.log, ...arriving], table.view.team.length + 1), mine).filter(
      ({ last, personal }) => last >= since || (personal && playing && last > read.value),
    ),
  );
  const card = $derived(reports.findLast(({ cause }) => cause.key === 'event')?.cause);

  /** Berlin fills the top of the map, so the reader who acts there is told below it. */
  const low = $derived(
    board.acting &&
      board.active?.space !== 'train-station' &&
      table.reference.spaces[board.active?.space ?? '']?.space.berlin,
  );

  table.stage((events) => {
    const heard = (...keys: string[]) => events.some(({ key }) => keys.includes(key));
    // The reader's own move shows that all before it has been read.
    if (table.busy && !answered) putAway();
    answered = table.busy;
    if (reportsOf([...table.log.slice(-30), ...events], mine).some(({ last }) => last >= events[0].n))
      since = events[0].n;
    if (heard('raid', 'arrested')) sound('doom');
    if (!heard(...ROLLS)) return;
    arriving = events;
    sound('dice');
    return pause(1000);
  });

  table.onEvents(() => (table.view.ending && table.view.ending !== 'killed' ? pause(LAST_LOOK) : undefined));

  $effect(() => {
    if (!table.busy) answered = false;
  });
  $effect.pre(() => {
    void logged;
    arriving = [];
  });
  $effect(() => {
    if (since === Infinity) return;
    const timer = setTimeout(() => (since = Infinity), SHOWN_FOR);
    return () => clearTimeout(timer);
  });

  function putAway() {
    since = Infinity;
    read.value = logged;
  }

  function pressed({ x, y, target }: PointerEvent) {
    if (table.busy || !element || element.contains(target as Node) || element.closest('[inert]')) return;
    const { left, right, top, bottom } = element.parentElement!.getBoundingClientRect();
    const onMap = x > left && x < right && y > top && y < bottom && !(target as Element).closest('dialog');
    if (onMap) putAway();
    else since = Infinity;
  }
</script>

<svelte:document onpointerdown={pressed} />

{#if reports.length}
  {const plainEvent = $derived(reports.length === 1 && card && !reports[0].effects.length)}
  <div bind:this={element} class={['reports', plainEvent ? 'only-event' : 'several', { low }]} data-reports>
    {#each reports as { cause, effects, personal } (cause.n)}
      {#if cause === card}<div class="card"><EventCard id={cause.args.event} /></div>{/if}
      {#if cause !== card || effects.length}
        <div class={['report', { personal }]} data-report={cause.key} data-personal={personal || undefined}>
          {#if ROLLS.includes(cause.key)}
            {#each cause.args.faces ?? [cause.args.face] as face, index (index)}
              <DieFace {face} roll={cause.n} delay={index * 120} size="2rem" />
            {/each}
          {/if}
          <p>
            {#if cause !== card}{table.say(cause.key, cause.args)}{/if}
            {#each effects as { n, key, args } (n)}
              <b class={{ arrest: key === 'arrested' }}>{table.say(key, args)}</b>
            {/each}
          </p>
        </div>
      {/if}
    {/each}

    <Button class="close" size="small" glyph="close" label={t('close')} data-floating onclick={putAway} />
  </div>
{/if}

<style>
  /* If there is too much, the oldest is cut off. */
  .reports {
    position: absolute;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    gap: 0.25rem;
    max-width: 26rem;
    max-height: calc(100% - 0.7rem);
    margin-inline: auto;
    inset: 0.35rem 0.35rem auto;
  }
  .card,
  .report {
    flex: none;
    animation: drop 0.4s var(--ease);
  }
  .card :global(:is(strong, .eyebrow)) {
    padding-right: 1.8rem;
  }
  .several :global(.history) {
    display: none;
  }
  .report {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    background: #191615;
    box-shadow: var(--shadow);
    font-size: 0.87rem;
    line-height: 1.2;
  }
  .report:first-child {
    min-height: 2.7rem;
    padding-right: 2.7rem;
  }
  .personal {
    border-left: 0.35rem solid var(--accent);
  }
  b {
    display: block;
    font-weight: 650;
  }
  .arrest {
    color: var(--bad);
  }
  .reports > :global(.close) {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
    pointer-events: auto;
  }
  @container board (max-width: 43.99rem) {
    .low {
      inset-block: auto 0.35rem;
    }
  }
  /* The event is in view beside the map already. */
  @container board (min-width: 44rem) and (min-height: 24rem) {
    .reports {
      inset-inline: 3rem;
    }
    .only-event:not(:has(:global(.raid))) {
      display: none;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -1rem;
    }
  }
</style>
