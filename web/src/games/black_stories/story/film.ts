import { original } from '../../../text/translations';
import type { Solution } from '../types.gen';

/** A guess may name the film in any of the card's languages. */
export function filmTitles(solution: Solution): string[] {
  return [original(solution), ...Object.values(solution.translations)].flatMap(({ film }) => film || []);
}

/** Whether a guess is the film's title, but for case, accents, punctuation and articles. Only honour hangs on it. */
export function sameFilm(guess: string, title: string): boolean {
  const bare = (text: string) =>
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\b(the|an?|and|der|die|das|eine?|und)\b|[^\p{L}\p{N}]/gu, '');
  return bare(guess) === bare(title);
}
