// The page's own catalogues. Only the reader's language is downloaded.
import { settings } from '../ui/settings.svelte';
import { speaker, type Say } from './speaker';

type Language = typeof settings.language;

const LOADERS = { en: () => import('./en'), de: () => import('./de') };

const added: Record<Language, string>[] = [];
let loaded = $state.raw<{ language: Language; sources: string[] }>({ language: 'en', sources: [] });
let made: { from: typeof loaded; say: Say } | undefined;

/** Until it resolves, the page keeps the language that it had. */
export async function loadWords(): Promise<void> {
  const { language } = settings;
  const { default: sources } = await LOADERS[language]();
  if (language === settings.language && sources !== loaded.sources) loaded = { language, sources };
}

/** For a part that is loaded on demand, before it is drawn. */
export function addWords(catalogue: Record<Language, string>): void {
  added.push(catalogue);
  made = undefined;
}

export function pageSpeaker(): Say {
  const { language, sources } = loaded;
  if (made?.from !== loaded)
    made = {
      from: loaded,
      say: speaker({ language, sources: [...sources, ...added.map((each) => each[language])] }),
    };
  return made.say;
}
