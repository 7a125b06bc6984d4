<!-- Lines told apart by dash and by a name at their end, with the same figures as a table for screen readers. -->
<script module lang="ts">
  export interface Series {
    name: string;
    colour: string;
    /** One for each label; null leaves a point out. */
    values: (number | null)[];
  }
</script>

<script lang="ts">
  interface Props {
    title: string;
    labels: (string | number)[];
    series: Series[];
    height?: number;
  }

  let { title, labels, series, height = 200 }: Props = $props();

  const DASHES = ['', '7 4', '1 5', '11 4 1 4', '4 4', '14 5', '1 4 1 8', '7 4 1 4 1 4'];
  const [LEFT, RIGHT, TOP, BOTTOM, LINE] = [30, 76, 10, 22, 13];

  // Drawn in sixteenths of a rem, so that it grows with the text on a television.
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  let pixels = $state(320);
  const width = $derived(pixels / zoom);
  const all = $derived(series.flatMap(({ values }) => values.filter((value) => value !== null)));
  const ticks = $derived.by(() => {
    const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
    const rough = Math.max(1, (most - least) / 4);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const first = Math.floor(least / step);
    return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
  });
  const x = (index: number) => LEFT + (index * (width - LEFT - RIGHT)) / Math.max(1, labels.length - 1);
  const y = (value: number) =>
    height - BOTTOM - ((value - ticks[0]) / (ticks.at(-1)! - ticks[0])) * (height - TOP - BOTTOM);
  const every = $derived(Math.ceil((labels.length * 22) / Math.max(22, width - LEFT - RIGHT)));

  const lines = $derived.by(() => {
    const drawn = series.map((line, index) => {
      const points = line.values.flatMap((value, at) => (value === null ? [] : [[x(at), y(value)]]));
      return { ...line, dash: DASHES[index % DASHES.length], points, end: points.at(-1)?.[1] ?? height };
    });
    drawn.sort((a, b) => a.end - b.end);
    let above = -Infinity;
    return drawn.map((line, rank) => {
      above = Math.min(Math.max(line.end, above + LINE), height - (drawn.length - rank) * LINE);
      return { ...line, end: above };
    });
  });
</script>

<figure bind:clientWidth={pixels}>
  <figcaption class="eyebrow">{title}</figcaption>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    {#each ticks as tick (tick)}
      <line x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
      <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">{tick}</text>
    {/each}
    {#each labels as label, index (index)}
      {#if index % every === 0}<text x={x(index)} y={height - 5} text-anchor="middle">{label}</text>{/if}
    {/each}
    {#each lines as line, index (index)}
      <polyline points={line.points.join(' ')} stroke={line.colour} stroke-dasharray={line.dash} />
      {#each line.points as [cx, cy] (cx)}<circle {cx} {cy} r="2.5" fill={line.colour} />{/each}
      <text class="name" x={width - RIGHT + 7} y={line.end + 4} style:fill={line.colour}>{line.name}</text>
    {/each}
  </svg>
  <div class="sr-only">
    <table>
      <thead>
        <tr>
          <th>{title}</th>{#each labels as label, index (index)}<th scope="col">{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each series as line, index (index)}
          <tr>
            <th scope="row">{line.name}</th>
            {#each line.values as value, at (at)}<td>{value ?? '–'}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
    min-width: 0;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  .name {
    font-weight: 600;
  }
</style>
