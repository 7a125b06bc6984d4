// The words of the owner's page, which no player's page has to download.
import { sourcesOf } from '../../text';
import de from '../../text/de/owner.ftl?raw';
import en from '../../text/en/owner.ftl?raw';
import { speaker, type Args } from '../../text/speaker';
import { settings } from '../../ui/settings.svelte';

const speakers = {
  en: speaker({ language: 'en', sources: [en, ...sourcesOf('en')] }),
  de: speaker({ language: 'de', sources: [de, ...sourcesOf('de')] }),
};

export function t(key: string, args?: Args): string {
  return speakers[settings.language](key, args);
}
