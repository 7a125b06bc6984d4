import type { Point } from './sheet';

/**
 * Where each space is drawn: at its true position, or as near as leaves room for its name and pieces. The
 * station stands for Berlin itself, and the rest of the city is in the inset that hangs from it.
 */
export const PLACES: Record<string, Point> = {
  'train-station': { x: 585, y: 548 },
  deutschlandhalle: { x: 92, y: 268 },
  chancellery: { x: 254, y: 268 },
  zeughaus: { x: 416, y: 268 },
  sportpalast: { x: 92, y: 405 },
  ministry: { x: 254, y: 405 },
  'gestapo-hq': { x: 416, y: 405 },
  hannover: { x: 402, y: 572 },
  adlerhorst: { x: 345, y: 695 },
  nuremberg: { x: 502, y: 745 },
  tannenberg: { x: 300, y: 820 },
  munich: { x: 478, y: 868 },
  vienna: { x: 730, y: 850 },
  berghof: { x: 604, y: 962 },
  zurich: { x: 325, y: 945 },
  prague: { x: 655, y: 705 },
  posen: { x: 745, y: 558 },
  wolfsschanze: { x: 914, y: 425 },
  warsaw: { x: 888, y: 595 },
  'anlage-sued': { x: 968, y: 735 },
  wolfsschlucht: { x: 170, y: 678 },
  paris: { x: 60, y: 778 },
  riga: { x: 1000, y: 232 },
  stockholm: { x: 760, y: 85 },
  treblinka: { x: 1040, y: 540 },
  auschwitz: { x: 812, y: 722 },
  wasserburg: { x: 1152, y: 138 },
  borisov: { x: 1188, y: 395 },
  smolensk: { x: 1340, y: 320 },
  wehrwolf: { x: 1252, y: 728 },
};

export const INSET =
  'M3 168H487a18 18 0 0 1 18 18V439L612 512A45 45 0 1 1 552 580L440 487H3A18 18 0 0 1-15 469V186A18 18 0 0 1 3 168z';
export const INSET_TITLE: Point = { x: 245, y: 168 };
/** The middle of Berlin and its inset together. */
export const BERLIN: Point = { x: 316, y: 410 };

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The space that an arrow key leads to: the nearest ahead, with straying to the side counted double. */
export function toward(from: string, key: string): string | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const ahead = Object.entries(PLACES).flatMap(([id, { x, y }]) => {
    const [across, down] = [x - PLACES[from].x, y - PLACES[from].y];
    const forward = across * arrow.x + down * arrow.y;
    return forward > 0 ? [{ id, far: forward + 2 * Math.abs(across * arrow.y + down * arrow.x) }] : [];
  });
  return ahead.sort((one, other) => one.far - other.far)[0]?.id ?? from;
}
