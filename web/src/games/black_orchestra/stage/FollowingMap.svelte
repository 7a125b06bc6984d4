<!-- The map round what is pointed at and the active conspirator, with Hitler and the others as far as they fit. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Land from '../map/Land.svelte';
  import Pieces from '../map/Pieces.svelte';
  import Place from '../map/Place.svelte';
  import { INSET_TITLE, PLACES } from '../map/places';
  import { middle, SHEET, shiftTo, spot, type Box } from '../map/sheet';
  import { ICONS } from '../pieces';
  import { frameFor, holds } from './framing';

  /** Rem to a map unit: the least at which names of 1 rem keep clear of each other. */
  const SCALE = 0.043;

  const board = useBoard();
  const { table } = board;

  const size = $state({ width: 0, height: 0 });
  const here = $derived(board.active && board.active.space in PLACES ? board.active.space : 'gestapo-hq');
  const hitler = $derived(table.view.leaders.hitler);

  /** What a space takes up with its name and pieces, in map units. */
  function boxOf(id: string): Box {
    const [letters, leaders] = [board.placeName(id).length, board.leadersAt(id).length];
    const crowded = leaders > 1 || board.teamAt(id).length > 0;
    const across = Math.max(crowded ? 100 : 55, Math.min(110, 6.5 * letters));
    const [above, below] = [leaders ? 68 : 40, letters > 16 ? 92 : 66];
    const { x, y } = PLACES[id];
    return { left: x - across, top: y - above, width: 2 * across, height: above + below };
  }

  const frame = $derived.by(() => {
    const { view, reference } = table;
    const unit = SCALE * parseFloat(getComputedStyle(document.documentElement).fontSize);
    const distance = (id: string) => Math.hypot(PLACES[id].x - PLACES[here].x, PLACES[id].y - PLACES[here].y);
    const nearestFirst = (ids: string[]) =>
      ids.filter((id) => id in PLACES).sort((one, other) => distance(one) - distance(other));
    const wanted = [
      [`${table.posts.findLast(({ kind }) => kind === 'pointing')?.move.what}`],
      [here],
      reference.spaces[here].space.links.filter((id) => view.open.includes(id)),
      [hitler],
      view.team.map(({ space }) => space),
      view.open,
      Object.keys(PLACES),
    ];
    const boxes = wanted.flatMap(nearestFirst).map(boxOf);
    return frameFor(boxes, size.width / unit, size.height / unit);
  });
  const shows = (space: string) => holds(frame, boxOf(space));

  /** Where the line to Hitler leaves the frame, if he is beyond it. */
  const bearing = $derived.by(() => {
    if (!hitler || shows(hitler)) return undefined;
    const [target, centre] = [PLACES[hitler], middle(frame)];
    const [x, y] = [(target.x - centre.x) / frame.width, (target.y - centre.y) / frame.height];
    const reach = 46.5 / Math.max(Math.abs(x), Math.abs(y));
    const angle = Math.atan2(target.y - centre.y, target.x - centre.x);
    return `left:${50 + x * reach}%;top:${50 + y * reach}%;--angle:${angle}rad`;
  });
</script>

<div
  class="frame"
  role="group"
  aria-label={table.say('ui-tab-map')}
  bind:clientWidth={size.width}
  bind:clientHeight={size.height}
>
  {#if size.width}
    <div
      class="sheet"
      style:width="{SHEET.width * SCALE}rem"
      style:height="{SHEET.height * SCALE}rem"
      style:transform="translate({(SHEET.left - frame.left) * SCALE}rem, {(SHEET.top - frame.top) *
        SCALE}rem)"
    >
      <Land route={[]} />
      <span class="spotlight" style:transform={shiftTo(PLACES[here])}></span>
      {#each Object.keys(table.reference.spaces) as id (id)}
        <div class={{ beyond: !shows(id) }} data-ornament={shows(id) ? undefined : ''}><Place {id} /></div>
      {/each}
      {#if shows('deutschlandhalle') && shows('zeughaus') && frame.top < INSET_TITLE.y - 22}
        <span class="berlin" style={spot(INSET_TITLE)}>{table.say('ui-berlin')}</span>
      {/if}
      <Pieces far={false} {shows} oneRow />
    </div>
    {#if bearing}<span class="pointer" style={bearing}><Icon name={ICONS.target} size="1.7rem" /></span>{/if}
  {/if}
</div>

<style>
  .frame {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: #7e9695;
    isolation: isolate;
  }
  .frame::after {
    position: absolute;
    z-index: 2;
    border-radius: inherit;
    background: var(--paper-grain);
    box-shadow: inset 0 0 3rem #1c130899;
    content: '';
    inset: 0;
    pointer-events: none;
  }
  .sheet {
    position: absolute;
    font-size: 1.17rem;
    transition: transform 1s ease-in-out;
  }
  .sheet :global(.name) {
    letter-spacing: -0.025em;
  }
  /* A space at the edge keeps its mark, but shows no half of a name. */
  .beyond {
    --names: none;
    opacity: 0.55;
  }
  .spotlight {
    position: absolute;
    inset: 0;
    transition: transform 0.75s ease-in-out;
  }
  .spotlight::before {
    position: absolute;
    width: 9rem;
    height: 9rem;
    margin: -4.5rem;
    background: radial-gradient(closest-side, #fff 35%, #ffd76a 60%, #ffd76a00);
    content: '';
  }
  .berlin {
    position: absolute;
    padding: 0.05em 0.7em;
    border-radius: 0.2em;
    background: #3b3025;
    color: #efe5cd;
    font: 600 1rem var(--font-display);
    transform: translate(-50%, -65%);
    white-space: nowrap;
  }
  .pointer {
    position: absolute;
    z-index: 3;
    display: grid;
    width: 2.2rem;
    height: 2.2rem;
    margin: -1.1rem;
    border-radius: 50% 0 50% 50%;
    background: var(--blood);
    color: #fff;
    place-items: center;
    transform: rotate(calc(var(--angle) + 45deg));
  }
</style>
