import { settings } from '../ui/settings.svelte';
import { speaker, type Args } from './speaker';

export const LANGUAGES = { en: 'English', de: 'Deutsch' };

/** The page's own catalogues, and the refusals that it shares with the server. The owner's page loads its own. */
const files = import.meta.glob<string>(
  ['./*/*.ftl', '!./*/owner.ftl', '../../../src/blacktable/text/*/refusals.ftl'],
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

export function sourcesOf(language: string): string[] {
  return Object.entries(files).flatMap(([path, source]) =>
    path.split('/').at(-2) === language ? [source] : [],
  );
}

const speakers = {
  en: speaker({ language: 'en', sources: sourcesOf('en') }),
  de: speaker({ language: 'de', sources: [...sourcesOf('de'), ...sourcesOf('en')] }),
};

/** The page's own words, in the reader's language. A game's words come from `table.say`. */
export function t(key: string, args?: Args | null): string {
  return speakers[settings.language](key, args);
}

t.has = (key: string) => speakers.en.has(key);
t.list = (items: readonly string[]) => speakers[settings.language].list(items);
