// The page's own catalogues. Only the reader's language is downloaded, and only the parts that are in use.
import LOADERS from 'virtual:words';
import { settings } from '../ui/settings.svelte';
import { speaker, type Say } from './speaker';

const parts = ['page'];
let say = $state.raw(speaker({ language: 'en', sources: [] }));
let loaded = '';

/** Until it resolves, the page keeps the words that it had. */
export async function loadWords(): Promise<void> {
  const { language } = settings;
  const wanted = [language, ...parts].join();
  const modules = await Promise.all(parts.map((part) => LOADERS[language][part]()));
  if (wanted !== [settings.language, ...parts].join()) return loadWords();
  if (wanted !== loaded) say = speaker({ language, sources: modules.map((module) => module.default) });
  loaded = wanted;
}

/** A module that is loaded on demand names its catalogue in `page/parts/`. Import it through `withWords`. */
export function addWords(part: string): void {
  parts.push(part);
}

export async function withWords<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadWords();
  return module;
}

export function pageSpeaker(): Say {
  return say;
}
