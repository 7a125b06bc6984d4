<!-- The map in its frame. It shows all that is open where there is room, and otherwise follows the turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import { Camera } from './camera.svelte';
  import Land from './Land.svelte';
  import Pieces from './Pieces.svelte';
  import Place from './Place.svelte';
  import { BERLIN, INSET_TITLE, PLACES, toward } from './places';
  import { around, SHEET, spot } from './sheet';

  // Scales, at 16 pixels to a rem.
  const CLOSE = 0.55;
  const LARGE = 0.85;
  const LEGIBLE = 0.5;

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  // A phone stays at this scale, so its map is laid out once.
  const camera = new Camera(CLOSE);

  let frame: HTMLElement;
  let rem = $state(1);
  let focused = $state<string>();

  const here = $derived(board.active && board.active.space in PLACES ? board.active.space : 'gestapo-hq');
  const hitler = $derived(table.view.leaders.hitler);
  const stage = $derived(table.view.stage);
  const prisoners = $derived(board.teamAt('prison'));
  const lit = $derived(board.lit);
  /** Where the piece stands for which a space is being picked. */
  const sent = $derived.by(() => {
    const who = String(board.aiming?.move.who);
    return table.view.leaders[who] ?? board.member(who)?.space;
  });
  const left = $derived((SHEET.left - camera.x) * camera.scale);
  const top = $derived((SHEET.top - camera.y) * camera.scale);
  const zoom = $derived(camera.scale / rem);
  /** Too far out for names and numbers, which may not shrink under 12 px. */
  const far = $derived(zoom < LEGIBLE - 0.01);
  const route = $derived(board.place && !board.aiming ? (table.view.routes[board.place] ?? []) : []);
  const whole = $derived(
    around([{ ...INSET_TITLE, y: INSET_TITLE.y + 60 }, ...table.view.open.map((id) => PLACES[id])], 95),
  );

  const overview = (least = 0) => camera.frame(whole, least * rem, LARGE * rem);

  function approach(space: string, scale = camera.scale) {
    camera.look(table.reference.spaces[space].space.berlin ? BERLIN : PLACES[space], scale);
    if (!camera.sees(PLACES[space], 24)) camera.look(PLACES[space]);
  }

  function follow(space: string | null | undefined) {
    untrack(() => space && camera.width && !camera.sees(PLACES[space], 30) && approach(space));
  }

  $effect(() => {
    void stage;
    if (!camera.width) return;
    rem = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    untrack(() => {
      if (camera.scaleFor(whole) >= LEGIBLE * rem) overview(LEGIBLE);
      else approach(here, CLOSE * rem);
    });
  });
  $effect(() => void (camera.height && follow(here)));
  $effect(() => follow(board.place));
  const pointed = $derived(`${table.posts.findLast(({ kind }) => kind === 'pointing')?.move.what}`);
  $effect(() => follow(pointed in PLACES ? pointed : null));
  $effect(() => {
    const from = sent;
    untrack(() => from && !lit.every((id) => camera.sees(PLACES[id], 20)) && approach(from));
  });
  // After the effects above, so that the map opens in its place.
  $effect(() => {
    if (camera.width) camera.gliding = false;
  });

  function tap(id: string) {
    const { aim } = board;
    if (board.place === id && aim && lit.includes(id)) table.play({ ...aim.move, [aim.field]: id });
    else board.place = board.place === id ? null : id;
  }

  function steer(event: KeyboardEvent, from: string) {
    const next = toward(from, event.key);
    if (!next) return;
    event.preventDefault();
    frame.querySelector<HTMLElement>(`[data-space="${next}"]`)?.focus({ preventScroll: true });
  }

  function focus(event: FocusEvent, id: string) {
    focused = id;
    // Under a finger, the map must not slide away before the tap ends.
    if ((event.target as Element).matches(':focus-visible')) follow(id);
  }
</script>

<section class="map-view" aria-label={say('ui-map')}>
  <div
    class="frame"
    data-pannable
    bind:this={frame}
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach camera.gestures}
  >
    <!-- The sheet takes its new size at once, and the two scales cancel out once the outer has caught up. -->
    <div
      class={['camera', { gliding: camera.gliding }]}
      style:transform="translate({left}px, {top}px) scale({camera.scale})"
    >
      <div
        class="sheet"
        style:width="{SHEET.width * camera.scale}px"
        style:height="{SHEET.height * camera.scale}px"
        style:transform="scale({1 / camera.scale})"
        style:font-size="{Math.min(Math.max(zoom / 0.58, 0.62), 1.2)}rem"
        style:--names={far ? 'none' : 'block'}
      >
        <Land route={route.length ? [here, ...route] : []} />
        <span class="berlin" style={spot(INSET_TITLE)}>{say('ui-berlin')}</span>
        {#each Object.keys(table.reference.spaces) as id (id)}
          <Place
            {id}
            lit={lit.includes(id)}
            stop={id === (focused ?? here)}
            onclick={() => tap(id)}
            onfocus={(event) => focus(event, id)}
            onkeydown={(event) => steer(event, id)}
          />
        {/each}
        <Pieces {far} />
      </div>
    </div>
  </div>
  {#if prisoners.length}
    <p class="prison">
      {board.name('prison')}
      {#each prisoners as id (id)}
        <span role="img" aria-label={board.name(id)} title={board.name(id)}><Portrait {id} /></span>
      {/each}
    </p>
  {/if}
  <div class="controls" data-floating data-zoom>
    <Button size="small" glyph="plus" label={say('ui-zoom-in')} onclick={() => camera.zoom(1.35)} />
    <Button size="small" glyph="minus" label={say('ui-zoom-out')} onclick={() => camera.zoom(1 / 1.35)} />
    <Button size="small" icon="expand" label={say('ui-zoom-all')} onclick={() => overview()} />
  </div>
  {#if hitler && !camera.sees(PLACES[hitler], 0)}
    <button type="button" class="find-hitler plain" data-floating onclick={() => approach(hitler)}>
      <Icon name={ICONS.target} />
      {board.name('hitler')} · {board.name(hitler)}
    </button>
  {/if}
</section>

<style>
  .map-view {
    position: relative;
    height: 100%;
    border-radius: var(--radius);
    isolation: isolate;
  }
  .frame {
    position: absolute;
    overflow: clip;
    border-radius: inherit;
    background: #7e9695;
    cursor: grab;
    inset: 0;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .frame::after {
    position: absolute;
    z-index: 2;
    border-radius: inherit;
    background: var(--paper-grain);
    box-shadow: inset 0 0 2.2rem #1c130899;
    content: '';
    inset: 0;
    pointer-events: none;
  }
  .camera {
    position: absolute;
    top: 50%;
    left: 50%;
  }
  .sheet {
    position: absolute;
    transform-origin: 0 0;
  }
  .gliding {
    transition: transform 0.5s var(--ease);
  }
  .berlin {
    position: absolute;
    padding: 0.05em 0.7em;
    border-radius: 0.2em;
    background: #3b3025;
    color: #efe5cd;
    font: 600 max(0.8em, var(--least)) var(--font-display);
    letter-spacing: 0.06em;
    translate: -50% -55%;
    white-space: nowrap;
  }
  .controls {
    position: absolute;
    z-index: 3;
    top: 0.35rem;
    right: 0.35rem;
    display: grid;
    gap: 0.25rem;
  }
  .prison {
    position: absolute;
    z-index: 3;
    right: 0.35rem;
    bottom: 0.35rem;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.2rem 0.2rem 0.2rem 0.45rem;
    border-radius: 0.4rem;
    background: #181514;
    font-size: 0.8rem;
    pointer-events: none;
  }
  .prison ~ .find-hitler {
    bottom: 2.5rem;
  }
  .prison span {
    width: 1.5rem;
    height: 1.5rem;
  }
  .find-hitler {
    position: absolute;
    z-index: 3;
    bottom: 0.35rem;
    left: 0.35rem;
    max-width: 78%;
    min-height: 1.9rem;
    padding: 0 0.6rem;
    border-radius: 0.6rem;
    background: var(--blood);
    color: #fff;
    font-size: 0.85rem;
    font-weight: 650;
    line-height: 1.1;
  }
</style>
