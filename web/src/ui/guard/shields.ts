// Shows which controls are guarded. Each is dimmed, and the part that takes no tap is covered by a
// transparent box, so that the browser's own hit test agrees with the guard.

/** Left, top, right and bottom. */
export type Area = [number, number, number, number];

const shields = new Map<Element, HTMLElement>();

export function shield(guarded: Map<Element, Area>): void {
  // All are measured before any is changed, or each would need a layout of its own.
  const measured = [...guarded].map(([control, area]) => ({
    control,
    area,
    own: control.getBoundingClientRect(),
  }));
  for (const [control, box] of shields) {
    if (guarded.has(control)) continue;
    control.removeAttribute('data-guarded');
    box.remove();
    shields.delete(control);
  }
  for (const { control, own, area } of measured) {
    const [left, top, right, bottom] = area;
    const [x, y] = [Math.max(left, own.left), Math.max(top, own.top)];
    const [width, height] = [Math.min(right, own.right) - x, Math.min(bottom, own.bottom) - y];
    const box = shields.get(control) ?? cover(control);
    box.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }
}

function cover(control: Element): HTMLElement {
  const box = document.createElement('div');
  box.setAttribute('data-shield', '');
  box.setAttribute('popover', 'manual');
  // While a modal dialog is open, nothing outside it can be hit.
  (control.closest('dialog') ?? document.body).append(box);
  box.showPopover?.();
  control.setAttribute('data-guarded', '');
  shields.set(control, box);
  return box;
}
