import { SvelteMap } from 'svelte/reactivity';
import { middle, SHEET, type Box, type Point } from './sheet';

const CLOSEST = 1.6;
/** A finger that strays less than this many pixels has tapped. */
const SLOP = 6;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** Which part of the sheet a frame shows, and the gestures that change it. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Whether the last change should glide, rather than stick to a finger. */
  gliding = $state(false);
  #wanted = $state({ x: 0, y: 0, scale: 1 });
  /** A box that stays in view as the frame changes size, within these scales, until the camera is moved. */
  #framed = $state.raw<{ box: Box; least: number; most: number } | null>(null);
  #pointers = new SvelteMap<number, Point>();
  #strayed = 0;

  /** Pixels for each unit of the sheet. */
  readonly scale = $derived.by(() => {
    const framed = this.#framed;
    return this.#limit(
      framed ? clamp(this.scaleFor(framed.box), framed.least, framed.most) : this.#wanted.scale,
    );
  });
  readonly x = $derived(this.#within(this.#wanted.x, SHEET.left, SHEET.width, this.width));
  readonly y = $derived(this.#within(this.#wanted.y, SHEET.top, SHEET.height, this.height));

  constructor(scale: number) {
    this.#wanted.scale = scale;
  }

  #limit(scale: number): number {
    const filling = Math.max(this.width / SHEET.width, this.height / SHEET.height, 0.1);
    return clamp(scale, filling, Math.max(CLOSEST, filling));
  }

  #within(centre: number, start: number, length: number, pixels: number): number {
    const half = pixels / 2 / this.scale;
    return clamp(centre, start + half, start + length - half);
  }

  scaleFor(box: Box): number {
    return Math.min(this.width / box.width, this.height / box.height);
  }

  look(at: Point, scale = this.scale, gliding = true): void {
    this.gliding = gliding;
    this.#wanted = { x: at.x, y: at.y, scale };
    this.#framed = null;
  }

  frame(box: Box, least: number, most: number): void {
    this.look(middle(box));
    this.#framed = { box, least, most };
  }

  sees(point: Point, margin = 40): boolean {
    return (
      Math.abs(point.x - this.x) * this.scale < this.width / 2 - margin &&
      Math.abs(point.y - this.y) * this.scale < this.height / 2 - margin
    );
  }

  /** `about` stays still. It is in pixels from the middle of the frame. */
  zoom(factor: number, about: Point = { x: 0, y: 0 }, gliding = true): void {
    const scale = this.#limit(this.scale * factor);
    const shift = 1 / this.scale - 1 / scale;
    this.look({ x: this.x + about.x * shift, y: this.y + about.y * shift }, scale, gliding);
  }

  /** An attachment for the frame: drag, pinch and wheel. */
  gestures = (frame: HTMLElement) => {
    const place = (event: MouseEvent): Point => {
      const box = frame.getBoundingClientRect();
      return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
    };
    const stop = new AbortController();
    const { signal } = stop;
    const lift = (event: PointerEvent) => this.#pointers.delete(event.pointerId);
    frame.addEventListener('pointerdown', (event) => this.#press(event.pointerId, place(event)), { signal });
    window.addEventListener('pointermove', (event) => this.#drag(event.pointerId, () => place(event)), {
      signal,
    });
    window.addEventListener('pointerup', lift, { signal });
    window.addEventListener('pointercancel', lift, { signal });
    frame.addEventListener(
      'click',
      (event) => {
        // A drag ends in a click too. One from the keyboard has no `detail`.
        if (event.detail && this.#strayed > SLOP) event.stopPropagation();
      },
      { signal, capture: true },
    );
    frame.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
        this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), place(event), false);
      },
      { signal, passive: false },
    );
    return () => stop.abort();
  };

  #press(pointer: number, at: Point): void {
    if (!this.#pointers.size) this.#strayed = 0;
    this.#pointers.set(pointer, at);
  }

  #drag(pointer: number, place: () => Point): void {
    const from = this.#pointers.get(pointer);
    if (!from) return;
    const to = place();
    this.#pointers.set(pointer, to);
    this.#strayed += Math.hypot(to.x - from.x, to.y - from.y);
    if (this.#strayed <= SLOP) return;
    const pivot = [...this.#pointers].find(([other]) => other !== pointer)?.[1];
    if (pivot) {
      const reach = (point: Point) => Math.max(Math.hypot(point.x - pivot.x, point.y - pivot.y), 1);
      this.zoom(reach(to) / reach(from), pivot, false);
    } else {
      const centre = { x: this.x - (to.x - from.x) / this.scale, y: this.y - (to.y - from.y) / this.scale };
      this.look(centre, this.scale, false);
    }
  }
}
