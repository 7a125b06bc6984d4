// Finds the page's controls, and tells whether one still is what it was.

const ROLES = ['button', 'tab', 'radio', 'checkbox', 'switch', 'option', 'menuitem', 'link'];

const CONTROL = [
  'button, a[href], summary, select, label, [type=checkbox], [type=radio], [data-meaning]',
  ...ROLES.map((role) => `[role=${role}]`),
].join();

const ONE_TAP = 'summary, [role=switch], [type=file], a[download], a[target], [data-once]';

export interface Point {
  x: number;
  y: number;
}

export function controlOf(target: EventTarget | null | undefined): Element | undefined {
  return (target instanceof Element && target.closest(CONTROL)) || undefined;
}

/** The control that a tap here would reach, were it not guarded. */
export function controlAt({ x, y }: Point): Element | undefined {
  const top = document.elementFromPoint(x, y);
  // Listing all that lies there takes much longer.
  if (!top?.hasAttribute('data-shield')) return controlOf(top);
  return controlOf(document.elementsFromPoint(x, y).find((each) => !each.hasAttribute('data-shield')));
}

export function allControls(): Element[] {
  return [...document.querySelectorAll(CONTROL)];
}

/** A second tap on it would undo the first, or open a second file or window. */
export function takesOneTap(control: Element): boolean {
  return control.matches(ONE_TAP) || (control.matches('label') && !!control.querySelector(ONE_TAP));
}

export function meaningOf(control: Element): string {
  return (
    control.getAttribute('data-meaning') ?? control.getAttribute('aria-label') ?? control.textContent ?? ''
  );
}

export function centreOf(control: Element): Point {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function near(a: Point, b: Point, reach: number): boolean {
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}
