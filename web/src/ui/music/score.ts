// Music as data. docs/sound.md explains the notation.
import type { Instrument } from './instruments';

export interface Part {
  instrument: Instrument;
  /** From 0 to 1. */
  level: number;
  notes: string;
  /** From -1, left, to 1. */
  pan?: number;
}

export interface Piece {
  /** Beats a minute. */
  tempo: number;
  /** Beats a bar. With it, each bar's length is checked. */
  meter?: number;
  parts: Part[];
}

export interface Note {
  part: Part;
  /** As in MIDI: 69 is the A of 440 Hz. */
  pitch: number;
  /** Both in seconds. */
  start: number;
  length: number;
  strength: number;
}

/** A game's `audio.ts` exports one as its default. */
export interface GameAudio {
  music: Piece;
  /** By an event's key; or by the name of one of the kit's sounds, which it replaces. */
  sounds: Record<string, Piece>;
  /** Keys of events that are read aloud, unless the voice has fallen behind. */
  read: string[];
  /** And of those that are never left out. */
  alwaysRead: string[];
}

const STEPS = 'C D EF G A B';
/** Seconds: between a chord's strings, and between a tremolo's strokes. */
const STRUM = 0.012;
const STROKE = 0.085;

/** One bar for each chord of a list, in that chord's figure. */
export function accompany(chords: string, figures: Record<string, string>): string {
  return chords
    .trim()
    .split(/\s+/)
    .map((chord) => figures[chord])
    .join(' | ');
}

/** A sound of one part. A beat is a tenth of a second. */
export function cue(instrument: Instrument, level: number, notes: string): Piece {
  return { tempo: 600, parts: [{ instrument, level, notes }] };
}

/** Every note, in order of time. */
export function notesOf(piece: Piece): Note[] {
  return piece.parts.flatMap((part) => partNotes(part, piece)).sort((a, b) => a.start - b.start);
}

function partNotes(part: Part, { tempo, meter }: Piece): Note[] {
  const notes: Note[] = [];
  const beat = 60 / tempo;
  let [at, beats] = [0, 1];
  for (const bar of part.notes.split('|')) {
    const began = at;
    for (const token of bar.trim().split(/\s+/)) {
      const [, chord, written, tremolo] = /^([^:~]*)(?::([\d.]+))?(~?)$/.exec(token)!;
      beats = written ? Number(written) : beats;
      const strength = meter && at > began ? 0.82 : 1;
      for (const [string, name] of chord === 'r' ? [] : chord.split('+').entries()) {
        const start = at * beat + string * STRUM;
        const note = { part, pitch: pitchOf(name), start, length: beats * beat, strength };
        notes.push(...(tremolo ? strokes(note) : [note]));
      }
      at += beats;
    }
    if (meter && at - began !== meter) throw new Error(`This bar is not ${meter} beats long: ${bar}`);
  }
  return notes;
}

/** A plucked string holds a note by being struck again and again: down, more lightly up, and with a swell. */
function strokes(note: Note): Note[] {
  const count = Math.max(1, Math.round(note.length / STROKE));
  const length = note.length / count;
  return Array.from({ length: count }, (_, stroke) => {
    const swell = stroke ? 0.55 + 0.2 * Math.sin((Math.PI * stroke) / count) : 1;
    const strength = note.strength * swell * (stroke % 2 ? 0.78 : 1);
    return { ...note, start: note.start + stroke * length, length, strength };
  });
}

function pitchOf(name: string): number {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`This is no note: ${name}`);
  return 12 * (Number(octave) + 1) + STEPS.indexOf(letter) + Number(sign === '#') - Number(sign === 'b');
}
