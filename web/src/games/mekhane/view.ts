// Questions that the parts of the board ask of a view.
import { useTable, type Table } from '../../ui';
import type { Face, Reference, Telling, View } from './types.gen';

export type Mekhane = Table<View, Reference>;
export type Played = Telling & { card: string };

export const POSITIONS = [1, 2, 3, 4, 5, 6, 7];

export const useMekhane = () => useTable<View, Reference>();

export function characterAt(table: Mekhane, position: number): Face {
  return table.reference.characters[table.view.stage.cast[position - 1]];
}

export function portraitOf(table: Mekhane, position: number): string {
  return table.picture(`characters-${table.view.stage.cast[position - 1]}`);
}

/** All that a screen reader should hear of a Character. */
export function labelOf(table: Mekhane, position: number): string {
  const { name, trade } = characterAt(table, position);
  const fate = table.view.dead.includes(position) && table.say('dead');
  return [`${position}. ${name}`, trade, fate].filter(Boolean).join(', ');
}

/** The cards under a Character, oldest first. */
export function cardsUnder(view: View, position: number, chapter?: number): Played[] {
  return view.story.filter(
    (telling): telling is Played =>
      !!telling.card && telling.character === position && (!chapter || telling.chapter === chapter),
  );
}

/** Whoever has the floor, if one seat has. */
export function teller(view: View): number | null {
  return view.interjector ?? (view.phase === 'call' || view.phase === 'over' ? null : view.turn);
}

export function titleOf(table: Mekhane): string {
  const { location, danger } = table.view.stage;
  const { name } = table.reference.dangers[danger];
  return table.say('book-title', {
    place: table.reference.locations[location].name,
    danger: name,
    within: name.replace(/^(The|An?|Der|Die|Das|Eine?) /, (article) => article.toLowerCase()),
  });
}

/** "Ilse: The Rope", or "The death of Ilse". The opening has none. */
export function headingOf(table: Mekhane, { card, character }: Telling): string {
  if (!character) return '';
  const { name } = characterAt(table, character);
  return card
    ? table.say('book-play', { name, card: table.reference.tales[card].name })
    : table.say('book-death', { name });
}

/** As in the book: nobody is credited with words that they did not write, or a speech that nobody heard. */
export function creditOf({ say, view }: Mekhane, telling: Telling): string {
  const { seat, text, aloud, heard, original, outcome, unfinished } = telling;
  if (unfinished) return say(seat === view.seat ? 'ui-you-speak' : 'ui-speaking', { seat });
  const mended = typeof original === 'string';
  let how = text ? 'written' : 'wordless';
  if (heard) how = 'aloud';
  if (text && aloud && !mended) how = 'caption';
  const went = (outcome === 'well' || outcome === 'badly') && say('credit-outcome', { outcome });
  return [say('credit', { how, seat }), went, original && say('ui-mended')].filter(Boolean).join(' · ');
}
