import { expect, it } from 'vitest';
import { patched } from './patches';

it('changes, extends and shortens lists, and leaves the old value alone', () => {
  const old = { hand: ['a', 'b', 'c'], said: [{ text: 'x', heard: false }] };
  const before = JSON.stringify(old);
  expect(patched(old, { hand: { 0: ['b'], length: 2 }, said: { 0: { heard: [true] }, 1: [null] } })).toEqual({
    hand: ['b', 'b'],
    said: [{ text: 'x', heard: true }, null],
  });
  expect(JSON.stringify(old)).toBe(before);
});

it('takes any text as a key', () => {
  const patch = '{"__proto__":[{"a":1}],"length":[2]}';
  expect(JSON.stringify(patched({}, JSON.parse(patch)))).toBe('{"__proto__":{"a":1},"length":2}');
});
