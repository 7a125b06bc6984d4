import { expect, test } from 'vitest';
import { METHODS } from './methods';
import { boardQueries, containers, hasSelectors, mixedColours, transforms } from './rewrite';

test.each([
  ['findLast', [(n: number) => n > 1]],
  ['findLast', [(n: number) => n > 99]],
  ['findLastIndex', [(n: number) => n > 2]],
  ['toReversed', []],
  ['toSorted', [(a: number, b: number) => a - b]],
  ['toSpliced', [1]],
  ['toSpliced', [1, 1, 7, 8]],
  ['with', [-1, 7]],
] as const)('%s gives what the built-in one gives, and changes nothing', (name, args) => {
  const list = Object.freeze([3, 10, 2, 1]);
  expect(Reflect.apply(METHODS[name], list, args)).toEqual(Reflect.apply(Array.prototype[name], list, args));
});

test('a query of the board is on while it holds', () => {
  const on = (query: string, width: number) =>
    boardQueries(`@container board ${query}{a{b:c}}`, { width, height: 300, rem: 10 }) ===
    '@media all{a{b:c}}';
  expect([439, 440].map((width) => on('(min-width:44rem)', width))).toEqual([false, true]);
  expect([439, 440].map((width) => on('(width<44rem)', width))).toEqual([true, false]);
  expect([439, 440].map((width) => on('not (min-width:44rem)', width))).toEqual([true, false]);
  expect(on('(width>=44rem) and (height<=24rem)', 500)).toBe(false);
});

test('containers are found, and their units become custom properties', () => {
  expect(containers('.a{top:0;container:board/size}.b{container-type:inline-size;top:1.5cqh}')).toEqual({
    css: '.a{top:0;contain:layout style size}.b{contain:layout style;top:calc(1.5*var(--cqh,1vh))}',
    sized: ['.a'],
    inline: ['.b'],
  });
});

test('transforms are joined', () => {
  expect(transforms('a{translate:calc(1px + 2px) 0}@keyframes k{0%{scale:2}}')).toBe(
    'a{--translate:translate(calc(1px + 2px),0);transform:translate(calc(1px + 2px),0) var(--rotate) var(--scale)}' +
      '@keyframes k{0%{transform:var(--translate) var(--rotate) scale(2)}}',
  );
});

test('a mixed colour becomes a gradient as a background, and else its larger part', () => {
  expect(mixedColours('a{background:color-mix(in srgb,var(--a)10%,red)}')).toBe(
    'a{background:linear-gradient(var(--a) calc((10% - 100%)*1000),red calc(10%*1000))}',
  );
  expect(mixedColours('a{color:color-mix(in srgb, var(--a) 10%, red)}')).toBe('a{color:red}');
});

test(':has becomes an attribute', () => {
  expect(hasSelectors('p .a.b:not(:has(>:nth-child(3))){top:0}', '1')).toEqual({
    css: 'p .a.b:not([data-has-1-0]){top:0}',
    tests: [{ attribute: 'data-has-1-0', subject: '.a.b', relative: '>:nth-child(3)' }],
  });
});
