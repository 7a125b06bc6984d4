import { expect, test } from 'vitest';
import { lastTurns, reportsOf } from './grouping';

type Line = [key: string, args?: object];

const logOf = (...lines: Line[]) => lines.map(([key, args = {}], n) => ({ n, key, args }));
const turn = (who: string): Line => ['turn-begins', { who }];

/** Each report as its keys, with a star if it is personal. */
const told = (mine: string[], ...lines: Line[]) =>
  reportsOf(logOf(...lines), mine).map(
    ({ cause, effects, personal }) =>
      [cause, ...effects].map(({ key }) => key).join(' ') + (personal ? ' *' : ''),
  );

test('a penalty and its discard are personal to their victim', () => {
  const lines: Line[] = [turn('beck'), ['penalty', { who: 'beck' }], ['discarded', { who: 'beck' }]];
  expect(told(['beck'], ...lines)).toEqual(['penalty discarded *']);
  expect(told(['kordt'], ...lines)).toEqual(['penalty discarded']);
});

test("an event tells each reader what it did to them, and of anyone's arrest", () => {
  const lines: Line[] = [
    ['event'],
    ['arrested', { who: 'oster' }],
    ['moved', { who: 'beck' }],
    ['motivation', { who: 'kordt', way: 'same' }],
  ];
  expect(told(['beck'], ...lines)).toEqual(['event arrested moved *']);
  expect(told(['kordt'], ...lines)).toEqual(['event arrested']);
});

test("a confession's cost is personal to the whole team", () => {
  const lines: Line[] = [['confessed', { who: 'oster' }], ['does-support'], ['support', { way: 'up' }]];
  expect(told(['beck'], ...lines)).toEqual(['confessed does-support support *']);
  expect(told([], ...lines)).toEqual(['confessed does-support support']);
});

test('a failed release is personal to the prisoner too', () => {
  const roll: Line = ['release-roll', { who: 'beck', prisoner: 'oster' }];
  expect(told(['oster'], roll, ['arrested', { who: 'beck' }])).toEqual(['release-roll arrested *']);
});

test('what a player chose to do is news only to the others whom it touches', () => {
  const lines: Line[] = [
    turn('beck'),
    ['shared', { who: 'kordt', receiver: 'beck' }],
    ['ability', { who: 'beck' }],
    ['moved', { who: 'kordt' }],
    ['moved', { who: 'beck' }],
    ['suspicion', { who: 'beck', way: 'up' }],
  ];
  expect(told(['beck'], ...lines)).toEqual([]);
  expect(told(['kordt'], ...lines)).toEqual(['shared *', 'ability moved *']);
});

test('a gamble is personal even if nothing comes of it', () => {
  expect(told(['beck'], ['gambled', { who: 'beck', face: 'target' }])).toEqual(['gambled *']);
});

test('the last turns are cut from the log', () => {
  const log = logOf(['joined'], turn('beck'), ['event'], turn('kordt'));
  expect([1, 2, 3].map((turns) => lastTurns(log, turns).length)).toEqual([1, 3, 4]);
});
