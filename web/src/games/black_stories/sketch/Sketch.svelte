<script lang="ts">
  import { Button, Icon, useTable } from '../../../ui';
  import { VERDICT_ICONS, type Verdict } from '../icons';
  import Pictograms from '../story/Pictograms.svelte';
  import type { Case, View } from '../types.gen';
  import Line from './Line.svelte';
  import { HEIGHT, INKS, PAPER, WIDTH, drawingOf, type Ink, type Mark } from './strokes';

  let { story }: { story: Case } = $props();

  const SEND_EVERY = 60; // milliseconds
  const LONGEST_MARK = 120; // numbers
  const ARROWS: Record<string, number[]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const table = useTable<View>();
  const stream = $derived(`sketch:${story.serial}`);
  const mine = $derived(table.prompt?.stream === stream);
  const keys = $props.id();

  let ink = $state<Ink>('black');
  let thick = $state(false);
  let pen = $state.raw<{ by: number | 'keys'; id: string; ink: Ink; size: number; points: number[] }>();
  let cursor = $state.raw([WIDTH / 2, HEIGHT / 2]);
  let sign = $state.raw<{ verdict: Verdict }>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const drawing = $derived(drawingOf([...table.stream(stream), pen]));

  table.onEvents((events) => {
    const gesture = events.findLast(({ key }) => key === 'gestured');
    if (gesture) sign = { verdict: gesture.args.verdict };
  });

  const newId = () => Math.random().toString(36).slice(2, 10);
  const write = (mark: Mark) => mine && table.write(mark);

  function begin(by: number | 'keys') {
    pen = { by, id: newId(), ink, size: (ink === 'eraser' ? 50 : 13) * (thick ? 2.4 : 1), points: [] };
  }

  function add(x: number, y: number, pressure = 0.5) {
    if (!pen) return;
    pen = { ...pen, points: [...pen.points, ...[x, y, pressure * 100].map(Math.round)] };
    if (pen.points.length >= LONGEST_MARK) send();
    else timer ??= setTimeout(send, SEND_EVERY);
  }

  function send() {
    clearTimeout(timer);
    timer = undefined;
    if (!pen?.points.length) return;
    write({ id: pen.id, ink: pen.ink, size: pen.size, points: pen.points });
    pen = { ...pen, points: [] };
  }

  function end(by: number | 'keys') {
    if (pen?.by !== by) return;
    send();
    pen = undefined;
  }

  function trace(event: PointerEvent & { currentTarget: Element }) {
    if (pen?.by !== event.pointerId) return;
    const box = event.currentTarget.getBoundingClientRect();
    const fine = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY, pressure } of fine.length ? fine : [event]) {
      const [x, y] = [((clientX - box.x) / box.width) * WIDTH, ((clientY - box.y) / box.height) * HEIGHT];
      add(x, y, event.pointerType === 'pen' ? pressure : 0.5);
    }
  }

  function touch(event: PointerEvent & { currentTarget: Element }) {
    if (!mine || event.button !== 0) return;
    // A pen wins over the palm that came down before it; a second finger does nothing.
    if (pen && (event.pointerType === 'pen' || pen.by === 'keys')) end(pen.by);
    if (pen) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    begin(event.pointerId);
    trace(event);
  }

  function steer(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!mine || (!step && event.key !== ' ')) return;
    event.preventDefault();
    if (step)
      cursor = [WIDTH, HEIGHT].map((most, axis) =>
        Math.max(0, Math.min(most, cursor[axis] + step[axis] * 25)),
      );
    else if (pen) end('keys');
    else begin('keys');
    if (pen?.by === 'keys') add(cursor[0], cursor[1]);
  }
</script>

<div class="sketch">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is an application whenever it takes the focus) -->
  <div
    class={['sheet', { mine }]}
    style:background={PAPER}
    role={mine ? 'application' : 'group'}
    tabindex={mine ? 0 : undefined}
    aria-label={table.say('drawing', { master: story.master, strokes: drawing.strokes.length })}
    aria-describedby={mine ? keys : undefined}
    onpointerdown={touch}
    onpointermove={trace}
    onpointerup={(event) => end(event.pointerId)}
    onpointercancel={(event) => end(event.pointerId)}
    onkeydown={steer}
    onblur={() => end('keys')}
  >
    <svg class="lines" viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
      {#each drawing.strokes as stroke (stroke.id)}<Line {stroke} />{/each}
      <circle class="cursor" cx={cursor[0]} cy={cursor[1]} r="16" fill={pen ? INKS[ink] : 'none'} />
    </svg>
    {#if story.pictograms.length}
      <div class="over"><Pictograms names={story.pictograms} /></div>
    {:else if !drawing.last}
      <p class="over">{table.say(mine ? 'draw-here' : 'blank-sheet', { master: story.master })}</p>
    {/if}
    {#key sign}
      {#if sign}<span class="sign"><Icon name={VERDICT_ICONS[sign.verdict]} size="100%" /></span>{/if}
    {/key}
  </div>

  {#if mine}
    <p class="sr-only" id={keys}>{table.say('drawing-keys')}</p>
    <div class="tools" role="group" aria-label={table.say('drawing-tools')}>
      {#each Object.entries(INKS) as [name, colour] (name)}
        <button
          type="button"
          class="plain ink"
          style:background={colour}
          aria-label={table.say(`ink-${name}`)}
          title={table.say(`ink-${name}`)}
          aria-pressed={ink === name}
          onclick={() => (ink = name as Ink)}
        >
          {#if name === 'eraser'}
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 19l-5-5 10-10 7 7-8 8zM9 9l7 7M9 19h11" />
            </svg>
          {/if}
        </button>
      {/each}
      <Button
        size="small"
        icon="large-paint-brush"
        label={table.say('thick')}
        pressed={thick}
        onclick={() => (thick = !thick)}
      />
      <Button
        size="small"
        glyph="undo"
        repeatable
        label={table.say('undo-stroke')}
        disabled={!drawing.last}
        onclick={() => drawing.last && write({ id: drawing.last, undo: true })}
      />
      <Button
        size="small"
        icon="trash-can"
        label={table.say('fresh-sheet')}
        disabled={!drawing.strokes.length}
        onclick={() => write({ id: newId(), clear: true })}
      />
    </div>
  {/if}
</div>

<style>
  .sketch {
    display: grid;
    gap: 0.35rem;
  }
  .sheet {
    --pictogram: 29%;
    position: relative;
    overflow: hidden;
    width: min(100%, var(--stage));
    aspect-ratio: 4 / 3;
    margin-inline: auto;
    border-radius: 0.4rem;
    box-shadow: var(--shadow);
    color: var(--ink);
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .mine {
    cursor: crosshair;
    touch-action: none;
  }
  .lines,
  .over {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .over {
    display: grid;
    padding: 0.5rem;
    place-items: center;
  }
  p.over {
    color: var(--ink-muted);
    font: italic 1.15rem var(--font-prose);
    text-align: center;
  }
  .cursor {
    display: none;
    stroke: var(--blood);
    stroke-width: 5;
  }
  .sheet:focus-visible .cursor {
    display: inline;
  }
  .sign {
    position: absolute;
    top: 4%;
    right: 3%;
    display: grid;
    width: 16%;
    aspect-ratio: 1;
    animation: sign 3.5s;
    color: var(--blood);
    opacity: 0;
    pointer-events: none;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
  }
  .ink {
    width: 1.9rem;
    height: 1.9rem;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }
  .ink[aria-pressed='true'] {
    border-color: var(--table);
    box-shadow: 0 0 0 2px var(--text);
  }
  .ink svg {
    padding: 0.15rem;
    fill: none;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  @keyframes sign {
    5%,
    80% {
      opacity: 1;
    }
  }
</style>
