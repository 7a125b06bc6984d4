import { MediaQuery } from 'svelte/reactivity';
import { recall, remember } from './storage';

interface Settings {
  language: 'en' | 'de';
  name: string;
  muted: boolean;
  calm: boolean;
  notify: boolean;
  /** Whether a silent video may keep the screen on, where the browser has no wake lock. */
  awakeByVideo: boolean;
}

const { navigator } = globalThis;

const defaults: Settings = {
  language: navigator?.language?.startsWith('de') ? 'de' : 'en',
  name: '',
  muted: false,
  calm: false,
  notify: false,
  // On an iPhone or iPad the video stops the music.
  awakeByVideo: !(navigator?.vendor?.startsWith('Apple') && navigator.maxTouchPoints > 0),
};

/** What this device's owner has chosen. */
export const settings: Settings = $state({ ...defaults, ...recall('settings', {}) });

export function choose(changes: Partial<Settings>): void {
  remember('settings', Object.assign(settings, changes));
}

// Another tab of this device has changed them.
globalThis.addEventListener?.('storage', () => Object.assign(settings, recall('settings', {})));

const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

/** Whether the reader wants no motion. */
export function still(): boolean {
  return settings.calm || reducedMotion.current;
}
