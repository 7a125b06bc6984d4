import { expect, test } from 'vitest';
import { phrases } from './phrases';

test('a long text is cut after its sentences, and loses nothing', () => {
  const sentence = 'Am 20. Juli lag ein Mann auf dem Feld, und neben ihm lag ein Paket, das niemand kannte.';
  expect(phrases(`${sentence}\n ${sentence} Warum?`)).toEqual([sentence, `${sentence} Warum?`]);
});

test('no phrase is longer than a caption, whatever was typed', () => {
  for (const text of ['a'.repeat(500), 'and so on '.repeat(60), 'one, two, '.repeat(60)]) {
    expect(Math.max(...phrases(text).map(({ length }) => length))).toBeLessThanOrEqual(130);
    expect(phrases(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  }
  expect(phrases(' ')).toEqual([]);
});
