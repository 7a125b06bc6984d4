<!-- The knife follows a finger and is flicked. The flick sets its way and its speed; the server, where it stops. -->
<script lang="ts">
  import { animate, can, pause, sound, useTable } from '../../../ui';
  import type { View } from '../types.gen';
  import Face from './Face.svelte';
  import { SLICE, bearing, landing, turnBetween } from './geometry';
  import Knife from './Knife.svelte';

  const FLICK = 0.15; // degrees a millisecond
  const TAP = 4; // degrees
  const WHIRL = 420; // milliseconds a turn, while the server is asked

  const table = useTable<View>();
  const view = $derived(table.view);
  const mine = $derived(can(table.prompt, 'spin') && !table.busy);

  let knife: HTMLElement;
  let held = $state<number | null>(null);
  let landed = $state<number | null>(null);
  let moving = $state(false);
  let turns = 2;
  let whirl: Animation | undefined;
  let grip: { bearing: number; time: number; speed: number; moved: number } | undefined;

  const field = $derived(landed ?? view.knife);
  const angle = $derived(held ?? field * SLICE);
  const lit = $derived(moving || (landed === null && view.phase === 'spin') ? null : field);

  $effect(() => {
    void view;
    landed = null;
  });

  export async function spin(speed = 0.8) {
    if (!mine) return;
    turns = Math.sign(speed) * Math.min(5, Math.ceil(Math.abs(speed) * 2));
    const frames = { transform: [`rotate(${angle}deg)`, `rotate(${angle + Math.sign(turns) * 360}deg)`] };
    if (!table.still) whirl = knife.animate(frames, { duration: WHIRL, iterations: Infinity });
    await table.play({ verb: 'spin' });
    // By now it has landed, unless the spin was refused or the page was hidden.
    if (whirl || held !== null) stop();
  }

  function stop(): number {
    const reached = angle + (Math.sign(turns) * 360 * Number(whirl?.currentTime ?? 0)) / WHIRL;
    whirl?.cancel();
    whirl = undefined;
    held = null;
    return reached;
  }

  export async function land(on: number) {
    const from = stop();
    const to = landing(from, on, turns);
    const duration = 1100 + Math.abs(turns) * 350;
    [landed, moving, turns] = [on, true, 2];
    sound('dice');
    await animate(knife, [{ transform: `rotate(${from}deg)` }, { transform: `rotate(${to}deg)` }], {
      duration,
      easing: 'cubic-bezier(0.2, 0.6, 0.25, 1)',
    });
    moving = false;
    sound('tap');
    await pause(900);
  }

  function bearingOf(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
    return bearing(event.clientX - x - width / 2, event.clientY - y - height / 2);
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!mine || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { bearing: bearingOf(event), time: event.timeStamp, speed: 0, moved: 0 };
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!grip) return;
    const now = bearingOf(event);
    const step = turnBetween(grip.bearing, now);
    const speed = (grip.speed + step / Math.max(4, event.timeStamp - grip.time)) / 2;
    grip = { bearing: now, time: event.timeStamp, speed, moved: grip.moved + Math.abs(step) };
    held = angle + step;
  }

  function release() {
    if (!grip) return;
    const { speed, moved } = grip;
    grip = undefined;
    if (moved < TAP) spin();
    else spin(speed < 0 ? Math.min(speed, -FLICK) : Math.max(speed, FLICK));
  }
</script>

<div
  class={['wheel', { mine }]}
  role="img"
  aria-label={table.say('knife-on', { ...view.options.wheel[view.knife] })}
  data-middle
  data-meaning={can(table.prompt, 'spin') ? `${view.turn} ${view.phase}` : undefined}
  onpointerdown={grab}
  onpointermove={drag}
  onpointerup={release}
  onpointercancel={() => ([grip, held] = [undefined, null])}
>
  <Face {lit} red={view.phase === 'spin_again'} />
  <div class="knife" bind:this={knife} style:transform="rotate({angle}deg)"><Knife /></div>
</div>

<style>
  .wheel {
    position: relative;
    width: min(100%, max(21rem, 100cqh - 12rem));
    aspect-ratio: 1;
    margin-inline: auto;
    border-radius: 50%;
    -webkit-user-select: none;
    user-select: none;
  }
  @container board (min-width: 34rem) and (max-height: 31.5rem) {
    .wheel {
      width: clamp(14.5rem, 100cqh, 21rem);
    }
  }
  .mine {
    box-shadow: 0 0 1.6rem color-mix(in srgb, var(--accent) 55%, transparent);
    cursor: grab;
    touch-action: none;
  }
  /* Smaller than the wheel, so that its corners never widen the page as it turns. */
  .knife {
    position: absolute;
    inset: 15%;
    pointer-events: none;
  }
</style>
