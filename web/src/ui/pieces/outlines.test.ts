import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { outlineOf } from './outlines';

let requests: string[][];
let online: boolean;

beforeEach(() => {
  requests = [];
  online = true;
  vi.stubGlobal('document', { baseURI: 'http://localhost/' });
  vi.stubGlobal('fetch', (url: string) => {
    const names = new URL(url).searchParams.getAll('name');
    requests.push(names);
    const found = Object.fromEntries(names.map((name) => [name, `M ${name}`]));
    return online
      ? Promise.resolve({ ok: true, json: () => Promise.resolve(found) })
      : Promise.reject(new TypeError('Failed to fetch'));
  });
});
afterEach(() => void vi.unstubAllGlobals());

/** The stub answers in promises alone, which all settle before any timer. */
const answered = () => new Promise((resolve) => setTimeout(resolve));

test('icons are asked for once each, a hundred at a time', async () => {
  const names = Array.from({ length: 130 }, (_, n) => `icon-${n}`);
  for (const name of [...names, ...names]) expect(outlineOf(name)).toBeUndefined();
  await answered();
  expect(names.map(outlineOf)).toEqual(names.map((name) => `M ${name}`));
  await answered();
  expect(requests.map((each) => each.length)).toEqual([100, 30]);
});

test('an icon that did not come is asked for again when it is next drawn', async () => {
  online = false;
  outlineOf('cow');
  await answered();
  online = true;
  expect(outlineOf('cow')).toBeUndefined();
  await answered();
  expect(outlineOf('cow')).toBe('M cow');
  expect(requests).toEqual([['cow'], ['cow']]);
});
