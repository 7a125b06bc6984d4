// Small synthesised sounds, so that there is nothing to download.
import { settings } from './settings.svelte';

type Note = [hertz: number, start: number, length: number];

// prettier-ignore
const SOUNDS = {
  turn: [[587, 0, 0.25], [880, 0.12, 0.45]],
  tap: [[220, 0, 0.06]],
  coin: [[1568, 0, 0.08], [2093, 0.06, 0.25]],
  dice: [[190, 0, 0.04], [260, 0.08, 0.04], [170, 0.17, 0.04], [230, 0.3, 0.05]],
  doom: [[110, 0, 1.1], [116, 0, 1.1], [82, 0.25, 1.3]],
  win: [[392, 0, 0.3], [494, 0.13, 0.3], [587, 0.26, 0.3], [784, 0.4, 0.8]],
} satisfies Record<string, Note[]>;

/** Milliseconds. A running context keeps a phone's processor awake, even in silence. */
const REST_AFTER = 1000;
const TOO_LATE = 500;

let audio: AudioContext | undefined;
let replacement: ((name: string) => boolean) | undefined;
let holders = 0;
/** The browser has let the audio wake since it was last asked, and since the page was last hidden. */
let allowed = false;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Browsers allow sound only after a tap, so the shell calls this on each. */
export function unlockSound(): void {
  if (settings.muted || !('AudioContext' in window)) return;
  // Safari calls it interrupted during a phone call.
  if (allowed && `${audio?.state}` !== 'interrupted') return;
  if (!audio) document.addEventListener('visibilitychange', () => (allowed = false));
  audio ??= new AudioContext();
  holdAudio(() => undefined)();
}

/**
 * Wakes the audio, and calls `play` unless that takes too long: a `patient` caller waits even for a tap.
 * Call what it returns once the sound is over: the audio rests when nothing holds it.
 */
export function holdAudio(play: (audio: AudioContext) => void, patient = false): () => void {
  const [context, asked] = [audio, performance.now()];
  if (settings.muted || !context) return () => undefined;
  let held = true;
  holders++;
  clearTimeout(rest);
  allowed = false;
  context.resume().then(
    () => {
      allowed = true;
      if (patient || performance.now() - asked < TOO_LATE) play(context);
    },
    () => undefined,
  );
  return () => {
    if (held && !--holders) rest = setTimeout(() => context.suspend().catch(() => undefined), REST_AFTER);
    held = false;
  };
}

/** `play` says whether it has a sound of its own by that name. Call what this returns to end it. */
export function replaceSounds(play: (name: string) => boolean): () => void {
  replacement = play;
  return () => void (replacement === play && (replacement = undefined));
}

export function sound(name: keyof typeof SOUNDS): void {
  if (replacement?.(name)) return;
  const notes: Note[] = SOUNDS[name];
  const release = holdAudio((audio) => notes.forEach((note) => strike(audio, note)));
  setTimeout(release, 1000 * Math.max(...notes.map(([, start, length]) => start + length)));
}

function strike(audio: AudioContext, [frequency, start, length]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}
