import { expect, test } from 'vitest';
import type { Boost, PlotView } from '../types.gen';
import { chances, diceOf, keyOf, percent, percentages } from './odds';

const boost = (id: string, gives: Partial<Boost>): Boost => ({
  ...{ id, kind: 'item', owner: 'beck', dice: 0, cancels: 0, rerolls: 0 },
  ...gives,
});
const POISON = boost('poison', { dice: 1 });

test('a plot has one die of its own, and never more than are free', () => {
  expect(diceOf([], 10)).toBe(1);
  expect(diceOf([POISON, POISON], 10)).toBe(3);
  expect(diceOf(Array(9).fill(POISON), 8)).toBe(8);
});

test('two of one item are told apart, whatever lies between them', () => {
  const keys = boost('keys', { dice: 1 });
  expect(keyOf([POISON, keys, POISON], 2)).toBe(keyOf([POISON, POISON], 1));
  expect(keyOf([POISON, POISON], 0)).not.toBe(keyOf([POISON, POISON], 1));
});

test('badges and rerolls choose the row of the table', () => {
  const plot = { needed: 3, limit: 2 } as PlotView;
  const boosts = [boost('badge', { cancels: 1 }), boost('second-try', { rerolls: 1 })];
  expect(chances({ '4-3-3-1': [0.2, 0.7, 0.1] }, plot, boosts, 4)).toEqual({
    success: 0.2,
    quiet: 0.7,
    detected: 0.1,
  });
});

test('a chance is shown as none or as certain only when it is', () => {
  expect([0, 0.004, 0.316, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '32%', '>99%', '100%']);
});

test('the three chances add up to 100, and none is a whole point out', () => {
  for (let hits = 0; hits <= 216; hits++)
    for (let eagles = 0; hits + eagles <= 216; eagles++) {
      const [success, quiet, detected] = [hits, 216 - hits - eagles, eagles].map((count) => count / 216);
      const shown = Object.values(percentages({ success, quiet, detected })).map(
        (text) => ({ '<1%': 0, '>99%': 100 })[text] ?? parseInt(text),
      );
      const errors = [success, quiet, detected].map((chance, index) => Math.abs(chance * 100 - shown[index]));
      if (shown[0] + shown[1] + shown[2] !== 100 || Math.max(...errors) >= 1)
        expect.fail(`${hits} and ${eagles} of 216 are shown as ${shown}`);
    }
  expect(percentages({ success: 0.336, quiet: 0.335, detected: 0.329 })).toEqual({
    success: '34%',
    quiet: '33%',
    detected: '33%',
  });
});
