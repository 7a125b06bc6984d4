<!-- A picture from game-icons, in the current colour. It also works inside an SVG, given `x` and `y`. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { outlineOf } from './outlines';

  interface Props extends SVGAttributes<SVGSVGElement> {
    name: string;
    size?: number | string;
    /** Without one, the icon is decoration. */
    label?: string;
  }

  let { name, size = '1.25em', label, ...rest }: Props = $props();
  // Safari takes no rem in an SVG's attributes, and CSS can't size a nested SVG.
  const length = $derived(typeof size === 'string' ? size : undefined);
  const units = $derived(typeof size === 'number' ? size : undefined);
</script>

<svg
  viewBox="0 0 512 512"
  width={units}
  height={units}
  style:width={length}
  style:height={length}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  {...rest}
>
  <path d={outlineOf(name)} fill="currentColor" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
