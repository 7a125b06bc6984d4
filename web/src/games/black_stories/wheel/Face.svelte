<!-- The painted board that the knife turns on. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { FIELD_ICONS } from '../icons';
  import type { View } from '../types.gen';
  import { SLICE, wedge } from './geometry';
  import Spatter from './Spatter.svelte';

  /** `lit` is the field that the knife rests on. With `red`, only the numbers matter. */
  let { lit, red }: { lit: number | null; red: boolean } = $props();

  const table = useTable<View>();
  const PAINT = {
    question: ['#e9dcc0', '#1b1412'],
    sketch: ['#b9ab90', '#1b1412'],
    pantomime: ['#4a4340', '#f1e9da'],
    blood: ['#8f1712', '#fbeee0'],
    prison: ['#262b31', '#f1e9da'],
    thirteen: ['#0b0808', '#ff8f84'],
  };
  const fields = $derived(table.view.options.wheel);
</script>

<svg viewBox="-200 -200 400 400" aria-hidden="true">
  <circle r="199" fill="#0b0808" stroke="#5b4a40" stroke-width="2" />
  {#each fields as { kind }, field (field)}
    <path
      transform="rotate({field * SLICE})"
      d={wedge(30, 166)}
      fill={PAINT[kind][0]}
      stroke="#0b0808"
      stroke-width="2"
    />
  {/each}
  <g opacity="0.85">
    <Spatter x={0} y={0} size={36} seed={3} />
    <Spatter x={34} y={-158} size={13} seed={8} />
    <Spatter x={-146} y={76} size={15} seed={5} />
    <Spatter x={112} y={124} size={12} seed={13} />
  </g>
  {#each fields as { kind, red: number }, field (field)}
    {const angle = field * SLICE}
    <g transform="rotate({angle})" color={PAINT[kind][1]} data-field={field}>
      <g transform="translate(0 -141) rotate({-angle})">
        <Icon name={FIELD_ICONS[kind]} x={-18} y={-18} size={36} />
      </g>
      <text
        class="name"
        transform="translate(0 -118) rotate({angle > 180 ? 90 : -90})"
        text-anchor={angle > 180 ? 'start' : 'end'}
        y="4.5"
      >
        {table.say(`wheel-${kind}`)}
      </text>
      {#if red}<path d={wedge(30, 166)} fill="#0b0808" opacity="0.5" />{/if}
      <g transform="translate(0 -182) rotate({-angle})">
        <circle r={red ? 15 : 13} fill="#f3e9d2" />
        <text class="number" y="7">{number}</text>
      </g>
    </g>
  {/each}
  {#if lit !== null}
    <path class="lit" transform="rotate({lit * SLICE})" d="{wedge(30, 197)}Z" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    border-radius: 50%;
    box-shadow: 0 0.5rem 2rem #000;
  }
  .name {
    fill: currentColor;
    font: 700 14.5px var(--font);
  }
  .number {
    fill: #a8120d;
    font: 600 21px var(--font-display);
    text-anchor: middle;
  }
  .lit {
    animation: light 500ms 2;
    fill: #ffffff1a;
    stroke: #ffd98a;
    stroke-linejoin: round;
    stroke-width: 4;
  }
  /* Too small to read here, so a legend names the fields. */
  @container board (min-width: 34rem) and (max-height: 31.5rem) {
    .name {
      display: none;
    }
  }
  @keyframes light {
    50% {
      fill: #ffffff70;
    }
  }
</style>
