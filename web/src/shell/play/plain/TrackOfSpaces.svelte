<!-- A row of numbered spaces with a marker, or one for each seat. A long track is a bar. -->
<script lang="ts">
  import { SeatMark, useTable } from '../../../ui';
  import type { Track } from './pieces';
  import { t } from './text';

  let { track }: { track: Track } = $props();

  const MOST_SPACES = 13;

  const table = useTable();
  const min = $derived(track.min ?? 0);
  const bySeat = $derived(Array.isArray(track.value));
  const values = $derived([track.value].flat());
  const within = (value: number) => Math.max(min, Math.min(track.max, value));
  const label = $derived(
    values
      .map(
        (value, seat) =>
          (bySeat ? `${table.say.seat(seat)}: ` : '') + t('on-track', { value, max: track.max }),
      )
      .join(', '),
  );
</script>

<div class="track figure" role="img" aria-label={label}>
  {#if track.max - min < MOST_SPACES}
    <div class="spaces">
      {#each { length: track.max - min + 1 }, index}
        {const space = $derived(min + index)}
        <span class={['space', { marked: !bySeat && within(values[0]) === space }]}>
          {space}
          {#each bySeat ? values : [] as value, seat (seat)}
            {#if within(value) === space}<SeatMark {seat} size="1.3rem" />{/if}
          {/each}
        </span>
      {/each}
    </div>
  {:else}
    {#each values as value, seat (seat)}
      <div class="lane">
        {#if bySeat}<SeatMark {seat} size="1.3rem" />{/if}
        <span class="bar">
          <span style:transform="scaleX({(within(value) - min) / (track.max - min)})"></span>
        </span>
        <span class="amount">{value} / {track.max}</span>
      </div>
    {/each}
  {/if}
</div>

<style>
  .track {
    display: grid;
    gap: 0.2rem;
    width: 30rem;
    max-width: 100%;
  }
  .spaces {
    display: flex;
    gap: 2px;
  }
  .space {
    display: grid;
    flex: 1;
    align-content: start;
    min-width: 0;
    padding-block: 0.3rem;
    border-radius: 0.3rem;
    background: var(--raised);
    color: var(--muted);
    justify-items: center;
  }
  .marked {
    background: var(--accent);
    color: var(--on-accent);
  }
  .lane {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .bar {
    display: flex;
    flex: 1;
    height: 0.7rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--raised);
  }
  .bar > span {
    flex: 1;
    background: var(--accent);
    transform-origin: left;
    transition: transform 300ms var(--ease);
  }
  .amount {
    min-width: 4.5em;
    text-align: end;
  }
</style>
