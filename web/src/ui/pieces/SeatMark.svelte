<!-- A seat's shape, colour and initial. It also works inside an SVG, given `x`, `y` and a numeric `size`. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { seatColour, seatShape } from '../seats';
  import { maybeTable } from '../table';

  interface Props extends SVGAttributes<SVGSVGElement> {
    seat: number;
    name?: string;
    size?: number | string;
  }

  let { seat, name, size = '1.6em', ...rest }: Props = $props();

  const table = maybeTable();
  const letter = $derived((name ?? table?.say.seat(seat))?.match(/[\p{L}\p{N}]/u)?.[0] ?? String(seat + 1));
  // Any smaller, and the letter would be under the smallest type.
  const length = $derived(typeof size === 'string' ? `max(${size}, 1.73 * var(--least))` : undefined);
  const units = $derived(typeof size === 'number' ? size : undefined);
</script>

<svg
  viewBox="-1 -1 34 34"
  width={units}
  height={units}
  style:width={length}
  style:height={length}
  aria-hidden="true"
  {...rest}
>
  <path d={seatShape(seat)} fill={seatColour(seat)} />
  <text x="16" y="23">{letter.toUpperCase()}</text>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
  path {
    stroke: #17120e;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  text {
    fill: #17120e;
    font: 600 20px var(--font-display);
    text-anchor: middle;
  }
</style>
