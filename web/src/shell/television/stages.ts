import { withWords } from '../../text';
import type { LoadedGame } from '../games';

const stages = import.meta.glob<LoadedGame['Stage']>('../../games/*/Stage.svelte', { import: 'default' });

/** A game's stage with its words, if it has one. */
export async function loadStage(game: string): Promise<LoadedGame['Stage']> {
  const load = stages[`../../games/${game.replaceAll('-', '_')}/Stage.svelte`];
  return load && withWords(load());
}
