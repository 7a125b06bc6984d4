// Which pieces answer which offers. An offer's field that lists only the ids of pieces is filled by tapping them.
import type { Offer, Prompt, Value } from '../../../ui';
import type { OneOf, SomeOf } from '../../wire.gen';
import { piecesIn, type Piece } from './pieces';

export interface Tappable {
  offer: Offer;
  name: string;
  field: OneOf | SomeOf;
}

export const idOf = (piece: Piece) => ('id' in piece && piece.id) || undefined;

export function tappableOffers(prompt: Prompt | null, view: unknown): Tappable[] {
  const ids = new Set<Value | undefined>(piecesIn(view).map(idOf));
  return (prompt?.offers ?? []).flatMap((offer) => {
    for (const [name, field] of Object.entries(offer.fields))
      if (field.kind === 'one_of' || field.kind === 'some_of')
        if (field.values.length && field.values.every((value) => ids.has(value)))
          return [{ offer, name, field }];
    return [];
  });
}

/** The pieces that may be tapped. Where a hand holds an id, its twins on the table may not. */
export function tappablePieces(offers: Tappable[], view: unknown): Set<Piece> {
  const pieces = piecesIn(view);
  const held: Piece[] = pieces.flatMap((piece) => (piece.piece === 'hand' ? (piece.cards ?? []) : []));
  const listed = new Set<Value | undefined>(offers.flatMap(({ field }) => field.values));
  const heldIds = new Set(held.map(idOf));
  return new Set(
    pieces.filter((piece) => listed.has(idOf(piece)) && (held.includes(piece) || !heldIds.has(idOf(piece)))),
  );
}

/** Each piece's id, after which of its copies it is. That outlives a new view, as the piece does not. */
export function keyed(pieces: Set<Piece>): Map<Piece, string> {
  const copies = new Map<string | undefined, number>();
  return new Map(
    [...pieces].map((piece) => {
      const id = idOf(piece);
      copies.set(id, (copies.get(id) ?? 0) + 1);
      return [piece, `${copies.get(id)} ${id}`];
    }),
  );
}

/** The whole move, if a tap on this piece leaves nothing more to choose. */
export function onlyMove(offers: Tappable[], id: string) {
  const [only, other] = offers.filter(({ field }) => field.values.includes(id));
  if (!only || other || only.field.kind !== 'one_of') return;
  const move: { verb: string } & Record<string, unknown> = { verb: only.offer.verb, [only.name]: id };
  for (const [name, field] of Object.entries(only.offer.fields)) {
    if (name === only.name) continue;
    if (field.kind !== 'one_of' || field.values.length > 1) return;
    move[name] = field.values[0];
  }
  return move;
}
