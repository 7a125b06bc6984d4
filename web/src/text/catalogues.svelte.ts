// The page's own catalogues, a folder for each language. Only the reader's is downloaded.
import { settings } from '../ui/settings.svelte';
import { speaker, type Say } from './speaker';

type Sources = Record<string, string>;

const LOADERS = import.meta.glob<string[]>('./*/index.ts', { import: 'default' });

const added: Sources[] = [];
let loaded = $state.raw<{ language: string; sources: string[] }>({ language: 'en', sources: [] });
let made: { from: typeof loaded; say: Say } | undefined;

/** Until it resolves, the page keeps the language that it had. */
export async function loadWords(): Promise<void> {
  const { language } = settings;
  const sources = await LOADERS[`./${language}/index.ts`]();
  if (language === settings.language && sources !== loaded.sources) loaded = { language, sources };
}

/** For a part that is loaded on demand, before it is drawn: its catalogue in every language, by path. */
export function addWords(catalogues: Sources): void {
  added.push(catalogues);
  made = undefined;
}

export function pageSpeaker(): Say {
  const { language, sources } = loaded;
  if (made?.from !== loaded) {
    const more = added.flatMap(Object.entries).filter(([path]) => path.split('/').at(-2) === language);
    made = {
      from: loaded,
      say: speaker({ language, sources: [...sources, ...more.map(([, text]) => text)] }),
    };
  }
  return made.say;
}
