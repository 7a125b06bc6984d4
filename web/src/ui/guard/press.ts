// Shows a control as pressed from the moment a finger lands on it. `:active` comes late on a touch screen.
import { controlOf, near, type Point } from './controls';

/** Milliseconds, so that even the shortest tap is seen. */
const SHOWN_FOR = 120;
/** Pixels. A finger that moves further is dragging. */
const SLOP = 12;

let pressed: (Point & { control: Element }) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Calls `then` once what has been changed so far is drawn. */
export function afterFrame(then: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(then));
}

function release(): void {
  clearTimeout(timer);
  pressed?.control.removeAttribute('data-pressed');
  pressed = undefined;
}

/** Call it for a press that the guard lets through. */
export function showPress({ target, x, y, button }: PointerEvent): void {
  release();
  const control = controlOf(target);
  if (button || !control || control.matches(':disabled, [aria-disabled=true]')) return;
  control.setAttribute('data-pressed', '');
  pressed = { control, x, y };
}

export function endPresses(): void {
  const capture = true;
  addEventListener('pointercancel', release, capture);
  addEventListener('pointermove', (event) => pressed && !near(pressed, event, SLOP) && release(), capture);
  addEventListener(
    'pointerup',
    () => {
      const lifted = pressed;
      if (lifted) afterFrame(() => pressed === lifted && (timer = setTimeout(release, SHOWN_FOR)));
    },
    capture,
  );
}
