import { expect, test } from 'vitest';
import { roundedUp } from './countdown';

test('ten minutes are counted down in twenty steps, none under the time that is left', () => {
  const left = Array.from({ length: 600 }, (_, gone) => 600 - gone);
  expect([...new Set(left.map(roundedUp))]).toEqual([
    600, 540, 480, 420, 360, 300, 240, 180, 120, 60, 50, 40, 30, 20, 10, 5, 4, 3, 2, 1,
  ]);
  expect(left.filter((seconds) => roundedUp(seconds) < seconds)).toEqual([]);
});

test('over an hour, only hours are counted', () => {
  expect([3600, 3601, 7200].map(roundedUp)).toEqual([3600, 7200, 7200]);
});
