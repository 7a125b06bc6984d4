// Which of the browser's voices reads. One that is not on the device sends the text to its maker.
import { settings } from '../settings.svelte';

const LISTED_WITHIN = 600;

export const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

let all = $state.raw(synthesis?.getVoices() ?? []);

/** Chromium lists its voices only a moment after it is first asked. */
export const listed = new Promise<void>((resolve) => {
  if (!synthesis || all.length) resolve();
  setTimeout(resolve, LISTED_WITHIN);
  // Before version 16, Safari's has no events.
  synthesis?.addEventListener?.('voiceschanged', () => {
    all = synthesis.getVoices();
    resolve();
  });
});

/** Those on the device come first, and among them the system's default. */
export function voicesOf(language: string): SpeechSynthesisVoice[] {
  const rank = (voice: SpeechSynthesisVoice) =>
    4 * +voice.localService + 2 * +voice.default + +!/eloquence|synthesis\.voice/.test(voice.voiceURI);
  return all
    .filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language.split('-')[0])
    .sort((a, b) => rank(b) - rank(a));
}

/** The one that the player has picked, or else one on the device. Never a remote one unasked. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = voicesOf(language);
  const picked = voices.find(({ voiceURI }) => voiceURI === settings.voices[language]);
  return picked ?? voices.find(({ localService }) => localService);
}
