// Which part of the map the shared screen shows. It never zooms out, so that names keep their size.
import { around, middle, type Box } from '../map/sheet';

export const holds = (frame: Box, box: Box): boolean =>
  box.left >= frame.left &&
  box.top >= frame.top &&
  box.left + box.width <= frame.left + frame.width &&
  box.top + box.height <= frame.top + frame.height;

function union(boxes: Box[]): Box {
  const corners = boxes.flatMap(({ left, top, width, height }) => [
    { x: left, y: top },
    { x: left + width, y: top + height },
  ]);
  return around(corners, 0);
}

/** A frame that holds the first of `wanted`, and as many of the rest, in their order, as fit with it. */
export function frameFor(wanted: Box[], width: number, height: number): Box {
  let kept = wanted[0];
  for (const box of wanted) {
    const both = union([kept, box]);
    if (both.width < width && both.height < height) kept = both;
  }
  const { x, y } = middle(kept);
  return { left: x - width / 2, top: y - height / 2, width, height };
}
