import { pageSpeaker } from './catalogues.svelte';
import type { Args } from './speaker';

export { addWords, loadWords, withWords } from './catalogues.svelte';

/** The page's own words, in the reader's language. A game's words come from `table.say`. */
export function t(key: string, args?: Args | null): string {
  return pageSpeaker()(key, args);
}

t.has = (key: string) => pageSpeaker().has(key);
t.list = (items: readonly string[]) => pageSpeaker().list(items);
