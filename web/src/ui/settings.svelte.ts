import { MediaQuery } from 'svelte/reactivity';
import { bestLanguage } from '../text/languages';
import { recall, remember } from './storage';

interface Listening {
  music: boolean;
  narration: boolean;
}

interface Settings {
  language: string;
  name: string;
  muted: boolean;
  /** By language, the `voiceURI` of the voice that the player has picked. */
  voices: Record<string, string>;
  player: Listening;
  screen: Listening;
  calm: boolean;
  notify: boolean;
  /** Whether a silent video may keep the screen on, where the browser has no wake lock. */
  awakeByVideo: boolean;
}

const { navigator } = globalThis;

const defaults: Settings = {
  language: bestLanguage(navigator?.languages ?? []),
  name: '',
  muted: false,
  voices: {},
  player: { music: false, narration: false },
  screen: { music: true, narration: true },
  calm: false,
  notify: false,
  // On an iPhone or iPad the video stops the music.
  awakeByVideo: !(navigator?.vendor?.startsWith('Apple') && navigator.maxTouchPoints > 0),
};

function stored(): Settings {
  const kept = { ...defaults, ...recall('settings', {}) };
  return { ...kept, language: bestLanguage([kept.language, defaults.language]) };
}

const own = stored();
let imposed: string | null | undefined;

/** What this device's owner has chosen. */
export const settings: Settings = $state({ ...own });

export function choose(changes: Partial<Settings>): void {
  remember('settings', Object.assign(own, changes));
  Object.assign(settings, changes);
}

/** A television speaks its table's language, without the device keeping it. */
export function imposeLanguage(language?: string | null): void {
  imposed = language;
  Object.assign(settings, own, language && { language: bestLanguage([language]) });
}

// Another tab of this device has changed them.
globalThis.addEventListener?.('storage', () => {
  Object.assign(own, stored());
  imposeLanguage(imposed);
});

const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

/** Whether the reader wants no motion. */
export function still(): boolean {
  return settings.calm || reducedMotion.current;
}
