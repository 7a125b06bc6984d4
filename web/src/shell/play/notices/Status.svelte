<!-- The plain line that always says who is awaited, and for what. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../../text';
  import { SeatMark, useTable } from '../../../ui';
  import { dayAndTime, deadlineOf } from '../../time';
  import type { Update } from '../../wire.gen';
  import { askText, resultText, waitText } from '../log/wording';
  import Clock from './Clock.svelte';

  interface Props {
    update: Update;
    /** The result may be told. */
    ended: boolean;
    /** The board is playing out the last move, and `update` is from before it. */
    ending?: boolean;
    cooperative: boolean;
    children?: Snippet;
  }

  let { update, ended, ending, cooperative, children }: Props = $props();

  /** Over days, only this many seconds are counted down. */
  const COUNTDOWN = 600;

  const table = useTable();
  // Only a game that words it: elsewhere it would give away what the last dice will show.
  const closing = $derived(ending && table.say.has('status-ending'));
  const { prompt, result, seat, awaited } = $derived(
    closing ? { ...update, prompt: null, awaited: [] } : update,
  );
  const mine = $derived(!!prompt?.required);
  const marks = $derived(mine ? [seat!] : awaited.slice(0, 3).map((each) => each.seat));
  const text = $derived.by(() => {
    if (closing) return table.say('status-ending');
    if (result) return ended ? resultText(result, seat, cooperative, table.say) : t('game-over');
    return prompt?.required ? askText(prompt, seat, table.say) : waitText(awaited, table.say);
  });

  /** The deadline is shown as a time of day, so the page need not wake every second. */
  let distant = $state(false);
  $effect.pre(() => {
    let timer: ReturnType<typeof setTimeout>;
    (function look() {
      const spare = update.room.over_days ? (untrack(() => table.secondsLeft) ?? 0) - COUNTDOWN : 0;
      distant = spare > 0;
      // Timers stand still while a phone sleeps, so it looks again each minute.
      if (spare > 0) timer = setTimeout(look, 1000 * Math.min(spare, 60));
    })();
    return () => clearTimeout(timer);
  });
</script>

<div class={['status', { mine }]} data-awaited={mine ? 'you' : 'others'}>
  {#if marks.length}
    <span class="marks">
      {#each marks as each (each)}<SeatMark seat={each} size="1.7rem" />{/each}
    </span>
  {/if}
  <p>{text}</p>
  {#if distant}
    <time class="deadline">{t('until', { time: dayAndTime(deadlineOf(update), update.now) })}</time>
  {:else if table.secondsLeft !== null}
    <Clock seconds={table.secondsLeft} />
  {/if}
  {@render children?.()}
</div>

<style>
  .deadline {
    flex: none;
    max-width: 6.5rem;
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: end;
  }
  .status {
    position: relative;
    z-index: 1;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.55rem;
    min-height: 2.75rem;
    padding: 0.2rem 0.75rem;
    border-block: 1px solid var(--line);
    background: #0b090970;
    font-size: 0.97rem;
    line-height: 1.15;
  }
  .mine {
    background: var(--paper-grain) var(--paper);
    box-shadow:
      inset 0.3rem 0 var(--accent),
      0 2px 12px #0008;
    color: var(--ink);
    font-weight: 600;
  }
  p {
    display: -webkit-box;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .marks {
    display: flex;
  }
  .marks > :global(* + *) {
    margin-inline-start: -0.6rem;
  }
  @media (min-width: 62rem) {
    .status {
      font-size: 1.12rem;
    }
  }
  /* The log bar sits beside it. */
  @media (max-height: 30rem) and (min-width: 34rem) and (max-width: 61.99rem) {
    .status {
      min-height: 2.5rem;
      margin-inline-end: 40%;
      padding-block: 0;
      font-size: 0.87rem;
    }
  }
</style>
