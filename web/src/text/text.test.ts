import { describe, expect, it } from 'vitest';
import { bestLanguage, languageName } from './languages';
import { speaker } from './speaker';
import { foreign, localizer, original } from './translations';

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

describe('a card in several languages', () => {
  const card = { title: 'Owl', riddle: 'Who?', language: 'en', translations: { de: { riddle: 'Wer?' } } };
  const view = { cards: [card], chips: [1, 2] };

  it("is put into the reader's, and nothing else is copied", () => {
    const read = localizer('de')(view);
    expect(read.cards[0]).toMatchObject({ title: 'Owl', riddle: 'Wer?' });
    expect(read.chips).toBe(view.chips);
    expect(original(read.cards[0])).toBe(card);
    expect(localizer('en')(view)).toBe(view);
  });

  it('marks only what is left in another language', () => {
    const marks = [foreign(card, 'riddle', 'de'), foreign(card, 'title', 'de'), foreign(card, 'title', 'en')];
    expect(marks).toEqual([undefined, 'en', undefined]);
    expect(foreign({ language: '' }, 'text', 'de')).toBeUndefined();
  });

  it("is quoted in the reader's by a message", () => {
    expect(speaker({ language: 'de', sources: ['asks = Rätsel: { $riddle }'] })('asks', card)).toBe(
      'Rätsel: Wer?',
    );
  });
});

it("finds the languages by their folders, and the browser's first among them", () => {
  expect([bestLanguage(['xx', 'de-AT', 'en']), bestLanguage(['xx'])]).toEqual(['de', 'en']);
  expect(languageName('de')).toBe('Deutsch');
});

describe("the page's catalogues", () => {
  const files = import.meta.glob<string>(
    ['../../../src/blacktable/text/en/refusals.ftl', '../../../src/blacktable/text/en/page/**/*.ftl'],
    {
      eager: true,
      query: '?raw',
      import: 'default',
    },
  );
  const code = import.meta.glob<string>('../{shell,ui}/**/*.{ts,svelte}', {
    eager: true,
    query: '?raw',
    import: 'default',
  });

  it('have every message that the code names', () => {
    const { has } = speaker({ language: 'en', sources: Object.values(files) });
    const named = Object.values(code).flatMap((source) => [...source.matchAll(/\bt\('([\w.-]+)'/g)]);
    expect(named.length).toBeGreaterThan(100);
    expect(named.map(([, key]) => key).filter((key) => !has(key))).toEqual([]);
  });
});
