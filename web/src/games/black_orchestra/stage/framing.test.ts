import { expect, it } from 'vitest';
import { PLACES } from '../map/places';
import { around } from '../map/sheet';
import { frameFor, holds } from './framing';

function shown(...wanted: string[]) {
  const boxes = wanted.map((id) => around([PLACES[id]], 80));
  const frame = frameFor(boxes, 950, 750);
  return wanted.filter((_, index) => holds(frame, boxes[index]));
}

it('shows the first place, and gives up only those that do not fit beside it', () => {
  expect(shown('paris', 'smolensk', 'munich')).toEqual(['paris', 'munich']);
  expect(shown('smolensk', 'paris', 'warsaw')).toEqual(['smolensk', 'warsaw']);
});
