// Drops taps that can't have been aimed at what they would hit. docs/client.md gives the two rules.
import {
  allControls,
  centreOf,
  controlAt,
  controlOf,
  meaningOf,
  near,
  takesOneTap,
  type Point,
} from './controls';
import { afterFrame, endPresses, showPress } from './press';
import { shield, type Area } from './shields';

/** A second tap on the same spot within this many milliseconds may be a slip. */
const REPEAT = 1350;
/** Nobody sees a change and aims at it in less. */
const REACTION = 400;
/** A control that stays in place and means something else is easier to overlook. */
const SECOND_LOOK = 800;
/** How far from the first tap the second lands, in pixels. A finger strays; a mouse doesn't. */
const REACH = { finger: 22, mouse: 4 };
const SHIFT = 12;

interface Tap extends Point {
  reach: number;
  control?: Element;
  /** The controls round the spot as the finger came down, with their meanings. */
  seen: Map<Element, string>;
  until: number;
  played: boolean;
}

let pressed: Tap | undefined;
let last: Tap | undefined;
/** Controls that the server's last updates changed, and until when each is guarded. */
const changed = new Map<Element, number>();
/** It outlasts the guard: a busy page hears of a tap late, and judges it by when it was made. */
const guardedUntil = new WeakMap<Element, number>();
let dropping = false;
let due = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let observer: MutationObserver | undefined;

function controlsRound({ x, y }: Point, reach: number): Element[] {
  const steps = [0, -reach, reach];
  const found = steps.flatMap((dx) => steps.map((dy) => controlAt({ x: x + dx, y: y + dy })));
  return [...new Set(found)].filter((control) => control !== undefined);
}

/** Whether repeating the tap would do something that the first one didn't show. */
function surprises(tap: Tap, control: Element): boolean {
  if (control === tap.control && control.hasAttribute('data-repeatable')) return false;
  // A label and its input are one control.
  if (takesOneTap(control) && (control.contains(tap.control ?? null) || tap.control?.contains(control)))
    return true;
  const slidUnder = control !== tap.control && control === controlAt(tap);
  return tap.played || slidUnder || tap.seen.get(control) !== meaningOf(control);
}

function refresh(): void {
  const now = performance.now();
  const guarded = new Map<Element, Area>();
  const tap = last && now < last.until ? last : undefined;
  if (tap) {
    const { x, y, reach } = tap;
    for (const control of controlsRound(tap, reach))
      if (surprises(tap, control)) guarded.set(control, [x - reach, y - reach, x + reach, y + reach]);
  }
  for (const [control, until] of changed) {
    if (now >= until) changed.delete(control);
    else if (controlAt(centreOf(control)) === control) {
      guarded.set(control, [0, 0, innerWidth, innerHeight]);
      guardedUntil.set(control, until);
    }
  }
  shield(guarded);
  clearTimeout(timer);
  observer ??= new MutationObserver(refreshSoon);
  // The shields are mutations too.
  observer.takeRecords();
  if (!tap && !changed.size) return observer.disconnect();
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-meaning', 'aria-label', 'open', 'hidden', 'class'],
  });
  // Scrolling and animation move controls without a mutation.
  timer = setTimeout(refresh, 80);
}

/** Taps are judged without the marks, so these can wait until a tap's own effect has been drawn. */
function refreshSoon(): void {
  if (due) return;
  due = true;
  clearTimeout(timer);
  afterFrame(() => {
    due = false;
    refresh();
  });
}

function forget(): void {
  if (!last) return;
  last = undefined;
  refresh();
}

/** Whether this press is on the spot of the last tap, and soon after it. */
export function repeatsLastTap({ x, y, timeStamp }: PointerEvent): boolean {
  return !!last && timeStamp < last.until && near(last, { x, y }, last.reach);
}

/** Whether what happens now follows from a tap, and not from a key or a screen reader. */
export function justTapped(): boolean {
  return !!last && performance.now() < last.until;
}

/** Call it as a move is sent, and call what it returns once the move's result is on screen. */
export function guardMove(): () => void {
  const tap = last;
  if (tap) tap.played = true;
  refreshSoon();
  return () => {
    if (tap) tap.until = Math.max(tap.until, performance.now() + REACTION);
    refresh();
  };
}

/** Call it before drawing a change that the player didn't cause, and call what it returns afterwards. */
export function guardChanges(): () => void {
  const before = new Map(
    allControls().map((each) => [each, { ...centreOf(each), meaning: meaningOf(each) }]),
  );
  return () => {
    const now = performance.now();
    for (const control of allControls()) {
      const was = before.get(control);
      if (was && was.meaning !== meaningOf(control)) changed.set(control, now + SECOND_LOOK);
      else if (!was || !near(was, centreOf(control), SHIFT))
        changed.set(control, Math.max(changed.get(control) ?? 0, now + REACTION));
    }
    refresh();
  };
}

/** Guards every control of the page. `onchanged` hears of a tap that was dropped for a change just before it. */
export function guardTaps(onchanged: (control: Element) => void): void {
  const listen = <Type extends keyof DocumentEventMap>(
    type: Type,
    handler: (event: DocumentEventMap[Type]) => void,
  ) => document.addEventListener(type, handler, { capture: true });

  function drop(event: Event) {
    event.stopPropagation();
    event.preventDefault();
  }

  listen('pointerdown', (event) => {
    const at = { x: event.x, y: event.y };
    const control = controlOf(event.target) ?? controlAt(at);
    const repeated = repeatsLastTap(event);
    const shielded = (event.target as Element).hasAttribute?.('data-shield');
    const early = !!control && event.timeStamp < (guardedUntil.get(control) ?? 0);
    dropping = shielded || early || (repeated && !!control && surprises(last!, control));
    if (dropping) {
      if (early && !repeated) onchanged(control);
      return drop(event);
    }
    const reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    const round = [...controlsRound(at, reach), ...(control ? [control] : [])];
    const seen = new Map(round.map((each) => [each, meaningOf(each)]));
    // A tap on nothing, between two on the same spot, changes nothing about the third.
    pressed = repeated && !control ? undefined : { ...at, reach, control, seen, until: 0, played: false };
    if (!repeated) forget();
    showPress(event);
  });
  for (const type of ['pointerup', 'mousedown', 'mouseup'] as const)
    listen(type, (event) => dropping && drop(event));
  listen('click', (event) => {
    // A keyboard's click, or a script's, has no count.
    if (!event.detail) return;
    if (dropping) {
      dropping = false;
      return drop(event);
    }
    const tap = pressed;
    pressed = undefined;
    if (!tap) return;
    if (tap.control?.isConnected && tap.seen.get(tap.control) !== meaningOf(tap.control)) {
      onchanged(tap.control);
      return drop(event);
    }
    last = { ...tap, until: event.timeStamp + REPEAT };
    refreshSoon();
  });
  listen('pointermove', (event) => {
    if (event.pointerType !== 'mouse' || !last) return;
    if (near(last, event, last.reach)) refresh();
    else forget();
  });
  listen('pointercancel', () => (dropping = false));
  listen('keydown', forget);
  endPresses();
}
