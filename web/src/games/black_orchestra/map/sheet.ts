export type Point = { x: number; y: number };
export type Box = { left: number; top: number; width: number; height: number };

/** What the map is drawn on, in its own units of about 1.6 km. */
export const SHEET: Box = { left: -260, top: -120, width: 1900, height: 1300 };

export function around(points: Point[], margin: number): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

export const middle = (box: Box): Point => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

// As percentages, so that what stands on the sheet need not move when it is zoomed.
const across = (x: number) => `${((x - SHEET.left) / SHEET.width) * 100}%`;
const down = (y: number) => `${((y - SHEET.top) / SHEET.height) * 100}%`;

export const spot = ({ x, y }: Point): string => `left:${across(x)};top:${down(y)}`;

/** Takes the corner of a box as large as the sheet to a point. Unlike `spot`, it glides without a layout. */
export const shiftTo = ({ x, y }: Point): string => `translate(${across(x)}, ${down(y)})`;
