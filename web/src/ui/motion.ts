// Motion that shows what happened. Each helper does nothing, at once, for a reader who wants none.
import { mount, unmount } from 'svelte';
import Icon from './pieces/Icon.svelte';
import { still } from './settings.svelte';

type Place = Element | DOMRect | string | null | undefined;

interface Flight {
  /** An icon's name, or an element to copy. Without one, `from` itself is copied. */
  piece?: string | Element;
  colour?: string;
  /** Of an icon, in pixels. */
  size?: number;
  count?: number;
  duration?: number;
}

/** Milliseconds for a Svelte transition. */
export function ms(duration: number): number {
  return still() ? 0 : duration;
}

export function pause(duration: number): Promise<void> {
  return still() ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve, duration));
}

export async function animate(
  target: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Promise<void> {
  if (still() || !target) return;
  // An animation is cancelled when its element goes, which is no fault.
  await target.animate(frames, options).finished.catch(() => undefined);
}

export function pulse(target: Element | null | undefined): Promise<void> {
  return animate(target, [{ scale: 1 }, { scale: 1.25 }, { scale: 1 }], {
    duration: 380,
    easing: 'ease-out',
  });
}

export function shake(target: Element | null | undefined): Promise<void> {
  const frames = [0, -7, 6, -5, 3, 0].map((x) => ({ translate: `${x}px 0` }));
  return animate(target, frames, { duration: 420 });
}

/** Sends pieces in an arc between two places: elements, rectangles or selectors. */
export async function flyBetween(from: Place, to: Place, flight: Flight = {}): Promise<void> {
  const [source, target] = [from, to].map((at) => (typeof at === 'string' ? document.querySelector(at) : at));
  const { piece = source, count = 1, duration = 650, colour = 'var(--paper)', size = 32 } = flight;
  if (still() || !source || !target || !piece || piece instanceof DOMRect) return;
  const [start, end] = [centre(source), centre(target)];
  const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 36 };
  const at = ({ x, y }: typeof top) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
  const frames = [
    { translate: at(start), scale: 0.9, opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { translate: at(top), scale: 1.2, offset: 0.5 },
    { opacity: 1, offset: 0.9 },
    { translate: at(end), scale: 0.6, opacity: 0 },
  ];
  const flights = Array.from({ length: Math.min(count, 8) }, async (_, index) => {
    const ghost = document.body.appendChild(ghostOf(piece, size));
    const icon =
      typeof piece === 'string' &&
      mount(Icon, { target: ghost, props: { name: piece, size, style: `display: block; color: ${colour}` } });
    await animate(ghost, frames, { duration, delay: index * 80, easing: 'ease-in-out', fill: 'both' });
    if (icon) void unmount(icon);
    ghost.remove();
  });
  await Promise.all(flights);
}

function centre(place: Element | DOMRect) {
  const box = place instanceof Element ? place.getBoundingClientRect() : place;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function ghostOf(piece: string | Element, size: number): HTMLElement {
  const ghost = document.createElement('div');
  const { width, height } =
    typeof piece === 'string' ? { width: size, height: size } : piece.getBoundingClientRect();
  ghost.inert = true;
  ghost.style.cssText = `position: fixed; z-index: 100; top: 0; left: 0; width: ${width}px; height: ${height}px`;
  if (typeof piece !== 'string') ghost.append(piece.cloneNode(true));
  return ghost;
}
