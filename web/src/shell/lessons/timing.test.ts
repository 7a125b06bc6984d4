import { expect, test } from 'vitest';
import { reached } from './timing';

const DURATIONS = [1000, 2000, 3000];

test('a page that opens late joins the tour where the others are', () => {
  expect(reached({ began: 0, scene: 0, since: 500 }, DURATIONS, 2000)).toEqual({ scene: 1, left: 1500 });
  expect(reached({ began: 0, scene: 1, since: 500 }, DURATIONS, 5500).scene).toBe(3);
});

test('a paused tour stays on its scene', () => {
  expect(reached({ began: 0, scene: 2, since: null }, DURATIONS, 99_000)).toEqual({ scene: 2, left: 3000 });
});
