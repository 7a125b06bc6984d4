import { describe, expect, it } from 'vitest';
import { speaker } from './speaker';

const SOURCE = `
sold = { SEAT($seat) } sells { units }.
tie = Between { SEAT($seats) }: { WORD($goods, of: "good") }.
units = { $quantity } { WORD($good, of: "units") }
units-cow = { $quantity ->
    [one] cow
   *[other] cows
}
good-cow = cows
good-air = {""}
flag = { $tied ->
    [true] tied
   *[false] clear
}
ask =
    .you = Your bid.
officer = The Master
`;
const NAMES = ['Ada', 'ليلى', 'Cy'];
const say = speaker({
  language: 'en',
  sources: [SOURCE],
  words: { 'good-tea': 'Tea' },
  name: (seat) => NAMES[seat],
});

describe('a speaker', () => {
  it('passes its arguments on to a word', () => {
    expect(say('sold', { seat: 0, good: 'cow', quantity: 1 })).toBe('Ada sells 1 cow.');
    expect(say('sold', { seat: 3, good: 'cow', quantity: 2 })).toBe('The Master sells 2 cows.');
  });

  it('joins lists, and takes words from the content, or else the value', () => {
    expect(say('tie', { seats: [0, 2], goods: ['cow', 'tea', 'salt'] })).toBe(
      'Between Ada and Cy: cows, Tea and salt.',
    );
  });

  it('takes an empty message for a word, rather than the value', () => {
    expect(say('tie', { seats: [0], goods: 'air' })).toBe('Between Ada: .');
  });

  it('keeps a right-to-left name from turning its sentence round', () => {
    expect(say('sold', { seat: 1, good: 'cow', quantity: 2 })).toBe('\u2068ليلى\u2069 sells 2 cows.');
  });

  it('selects on booleans, reads attributes, and spells out what it lacks', () => {
    expect([say('flag', { tied: true }), say('ask.you'), say('gone', { n: 1 })]).toEqual([
      'tied',
      'Your bid.',
      'gone n=1',
    ]);
    expect([say.has('ask.you'), say.has('ask'), say.has('constructor')]).toEqual([true, false, false]);
  });
});

describe("the page's catalogues", () => {
  const files = import.meta.glob<string>(['./*/*.ftl', '../../../src/blacktable/text/*/*.ftl'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const code = import.meta.glob<string>('../{shell,ui}/**/*.{ts,svelte}', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const english = Object.keys(files).filter((path) => path.includes('/en/'));
  const outline = (source: string) =>
    source
      .replace(/^#.*\n/gm, '')
      .split(/\n(?=\s*[.\w-]+ =)/)
      .map((entry) => [entry.split('=')[0].trim(), new Set(entry.match(/\$\w+/g))]);

  it.each(english)('have the same messages and arguments in German as %s', (path) => {
    expect(outline(files[path.replace('/en/', '/de/')])).toEqual(outline(files[path]));
  });

  it('have every message that the code names', () => {
    const { has } = speaker({ language: 'en', sources: english.map((path) => files[path]) });
    const named = Object.values(code).flatMap((source) => [...source.matchAll(/\bt\('([\w.-]+)'/g)]);
    expect(named.length).toBeGreaterThan(100);
    expect(named.map(([, key]) => key).filter((key) => !has(key))).toEqual([]);
  });
});
