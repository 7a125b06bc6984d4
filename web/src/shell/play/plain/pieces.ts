// The pieces that a view may hold, as Python's `blacktable.pieces` sends them. docs/kit.md promises these.
import type { Say } from '../../../ui';
import type { Card, Die, Hand, Stack, Token, Track } from '../../wire.gen';

export type { Card, Die, Hand, Stack, Token, Track };
export type Piece = Card | Die | Hand | Stack | Token | Track;

const KINDS: unknown[] = ['card', 'die', 'hand', 'stack', 'token', 'track'];

export const isPiece = (value: unknown): value is Piece => KINDS.includes((value as Piece | null)?.piece);

export function piecesIn(value: unknown): Piece[] {
  if (value === null || typeof value !== 'object') return [];
  return [...(isPiece(value) ? [value] : []), ...Object.values(value).flatMap(piecesIn)];
}

/** As ink on paper. Each but white also bears white signs. */
export const COLOURS = {
  black: '#1c1714',
  white: '#f3ecdc',
  red: '#b3201a',
  orange: '#a84a00',
  yellow: '#806000',
  green: '#1d6b35',
  blue: '#1f4f9e',
  purple: '#66308f',
};

type Colour = keyof typeof COLOURS | null | undefined;

/** A die's or token's body, and the signs on it. */
export function paint(colour: Colour): { colour: string; ink: string } {
  if (colour === 'yellow') return { colour: '#e8c547', ink: COLOURS.black };
  return { colour: COLOURS[colour ?? 'white'], ink: colour && colour !== 'white' ? '#fff' : COLOURS.black };
}

const worded = (say: Say, key: string) => (say.has(key) ? say(key) : '');

/** What is printed on a card, and what it is called. */
export function cardWords({ id, rank, title, text, icon, suit }: Card, say: Say) {
  const printed = title || worded(say, `card-${id}.title`);
  const name = worded(say, `card-${id}`) || printed || id || '';
  return {
    name,
    corner: rank ? worded(say, `corner-${rank}`) || rank : '',
    title: printed || (rank || icon || suit ? '' : name),
    text: text || worded(say, `card-${id}.text`),
  };
}
