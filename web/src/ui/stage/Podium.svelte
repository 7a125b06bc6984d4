<!-- The final scores as columns, which rise from the last to the winner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../pieces/Icon.svelte';
  import SeatMark from '../pieces/SeatMark.svelte';
  import { seatColour } from '../seats';
  import { useTable } from '../table';
  import { t } from './text';

  interface Props {
    crown?: string;
    /** Seconds before the first column rises. */
    delay?: number;
    /** Draws a score. */
    score: Snippet<[number]>;
  }

  let { crown = 'laurel-crown', delay = 0, score }: Props = $props();

  const table = useTable();
  const { winners, scores } = $derived(table.result!);
  const ranking = $derived([...table.seats.keys()].sort((a, b) => scores[b] - scores[a]));
  const best = $derived(Math.max(1, ...scores));
</script>

<ol class="plain">
  {#each ranking as seat, place (seat)}
    <li
      class={{ won: winners.includes(seat) }}
      style:--colour={seatColour(seat)}
      style:--share={Math.max(0, scores[seat]) / best}
      style:--delay="{delay + (ranking.length - 1 - place) * 0.5}s"
      data-place={seat}
    >
      <div class="top">
        {#if winners.includes(seat)}<Icon name={crown} size="4.5rem" label={t('winner')} />{/if}
        <strong class="figure">{@render score(scores[seat])}</strong>
      </div>
      <div class="column"><SeatMark {seat} size="2.6rem" /></div>
      <bdi>{table.say.seat(seat)}</bdi>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 0.75rem;
    min-height: 0;
  }
  li {
    display: flex;
    flex: 0 1 13rem;
    flex-direction: column;
    justify-content: flex-end;
    min-width: 0;
    text-align: center;
  }
  .top {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    padding-bottom: 0.5rem;
    animation: appear 400ms calc(var(--delay) + 400ms) backwards;
    color: var(--gold);
  }
  strong {
    color: var(--text);
    font-size: 2.2rem;
  }
  .won strong {
    font-size: 3rem;
  }
  .column {
    flex: none;
    height: calc(3.6rem + var(--share) * (100% - 16rem));
    padding-top: 0.5rem;
    border-radius: 0.6rem 0.6rem 0 0;
    animation: rise 700ms var(--delay) var(--ease) backwards;
    background:
      var(--paper-grain),
      linear-gradient(#0003, #000a) var(--colour);
    transform-origin: bottom;
  }
  .won .column {
    background:
      var(--paper-grain),
      linear-gradient(#fff3, #0005) var(--colour);
    box-shadow: 0 0 3rem -0.5rem var(--colour);
  }
  bdi {
    display: -webkit-box;
    flex: none;
    height: 2.6em;
    margin-top: 0.4rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    font: 600 1.2rem / 1.3 var(--font);
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
