<!-- What is printed on the map: coasts, the inset, and the links between spaces. -->
<script lang="ts">
  import { useBoard } from '../context.svelte';
  import { graticule, land } from './coast.build';
  import { INSET, PLACES } from './places';
  import { SHEET } from './sheet';

  let { route }: { route: string[] } = $props();

  const { table } = useBoard();
  const { spaces } = table.reference;
  const links = Object.values(spaces).flatMap(({ space }) =>
    space.links
      .filter((other) => space.id < other && !(space.berlin && spaces[other].space.berlin))
      .map((other) => [space.id, other]),
  );

  const line = (stops: string[]) => `M${stops.map((id) => `${PLACES[id].x} ${PLACES[id].y}`).join('L')}`;
  const open = (ends: string[]) => ends.every((id) => table.view.open.includes(id));
</script>

<svg viewBox="{SHEET.left} {SHEET.top} {SHEET.width} {SHEET.height}" aria-hidden="true">
  <path class="shallows" d={land} />
  <path class="land" d={land} />
  <path class="graticule" d={graticule} />
  <path
    class="closed"
    d={links
      .filter((ends) => !open(ends))
      .map(line)
      .join('')}
  />

  <path class="open" d={links.filter(open).map(line).join('')} />
  <path class="shadow" d={INSET} transform="translate(4 7)" />
  <path class="inset" d={INSET} />
  {#if route.length > 1}<path class="route" d={line(route)} />{/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linejoin: round;
  }
  .shallows {
    stroke: #a9bab2;
    stroke-opacity: 0.4;
    stroke-width: 16;
  }
  .land {
    fill: #d9caa4;
    stroke: #5d5a48;
    stroke-width: 1.5;
  }
  .graticule {
    stroke: #3a332622;
  }
  .closed {
    stroke: #4d412f70;
    stroke-dasharray: 3 9;
    stroke-linecap: round;
    stroke-width: 3;
  }
  .open {
    stroke: #5d4a35;
    stroke-width: 4.5;
  }

  .shadow {
    fill: #0004;
  }
  .inset {
    fill: #efe5cd;
    stroke: #3b3025;
    stroke-width: 3;
  }
  .route {
    stroke: #0b5c73;
    stroke-dasharray: 1 17;
    stroke-linecap: round;
    stroke-width: 13;
  }
</style>
