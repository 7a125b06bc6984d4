import { expect, it } from 'vitest';
import { INSTRUMENTS, RATE, type Voice } from './instruments';
import { cue, notesOf, type GameAudio } from './score';

const games = import.meta.glob<GameAudio>('../../games/*/audio.ts', { eager: true, import: 'default' });

it.each(Object.entries(games))('%s has whole bars, and parts that end together', (_, { music, sounds }) => {
  const bar = (60 * music.meter!) / music.tempo;
  const ends = music.parts.map((part) => notesOf({ ...music, parts: [part] }).at(-1)!.start);
  expect(Math.min(...ends)).toBeGreaterThan(60);
  expect(Math.max(...ends) - Math.min(...ends)).toBeLessThan(3 * bar);
  for (const sound of Object.values(sounds)) expect(notesOf(sound)).not.toEqual([]);
});

it('reads pitches, chords, rests and tremolo, and refuses a short bar', () => {
  const notes = notesOf(cue('balalaika', 1, 'A4:2 r Bb3+C#5:1 C4:10~'));
  expect(
    notes
      .slice(0, 3)
      .map(({ pitch, start }) => [pitch, +start.toFixed(1)])
      .flat(),
  ).toEqual([69, 0, 58, 0.4, 73, 0.4]);
  expect(notes.slice(3)).toHaveLength(12);
  expect(() => notesOf({ ...cue('lyre', 1, 'A4:3 | A4:2'), meter: 3 })).toThrow('A4:2');
});

it.each(['balalaika', 'bass', 'lyre', 'piano', 'musicBox', 'cello', 'flute'] as const)(
  'the %s is in tune',
  (name) => {
    const samples = new Float32Array(RATE / 2);
    const claimed = (INSTRUMENTS[name] as Voice).fill(samples, 440) || 440;
    const strength = (cents: number) => {
      const step = (2 * Math.PI * claimed * 2 ** (cents / 1200)) / RATE;
      const along = (wave: typeof Math.sin) =>
        samples.reduce((sum, sample, at) => sum + sample * wave(step * at));
      return Math.hypot(along(Math.sin), along(Math.cos));
    };
    for (const off of [-100, -30, -10, 10, 30, 100]) expect(strength(0)).toBeGreaterThan(strength(off));
  },
);
