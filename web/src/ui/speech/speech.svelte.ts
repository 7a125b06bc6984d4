// Reading aloud, with captions. Import it only from parts that are loaded on demand.
import { untrack } from 'svelte';
import { settings } from '../settings.svelte';
import { phrases, readingTime } from './phrases';
import { listed, synthesis, voiceFor } from './voices.svelte';

interface Manner {
  /** The text's, if it is not the reader's. */
  language?: string;
  /** False where the caller shows the text itself. */
  caption?: boolean;
  /** False to show only the caption, for as long as it takes to read. */
  aloud?: boolean;
}

/** A voice that has not begun after this many milliseconds is given up. */
const BEGINS_WITHIN = 2000;

export const speech = $state({
  caption: undefined as { text: string; language: string } | undefined,
  speaking: false,
  /** The browser refuses to speak until the page has been tapped. */
  blocked: false,
});

let queue: Promise<unknown> = Promise.resolve();
let round = 0;
let stop: (() => void) | undefined;

/**
 * Reads a text after those before it, and resolves when it is over: to false if `hush` cut it off.
 * If the device is muted, has no voice, or the voice fails, that is after the time needed to read it.
 */
export function speak(text: string, manner: Manner = {}): Promise<boolean> {
  const { language = untrack(() => settings.language), caption = true, aloud = true } = manner;
  const mine = round;
  const spoken = queue.then(async () => {
    await listed;
    speech.speaking = true;
    for (const phrase of phrases(text)) {
      if (mine !== round) break;
      if (caption) speech.caption = { text: phrase, language };
      await say(phrase, aloud && !settings.muted ? voiceFor(language) : undefined);
    }
    speech.caption = undefined;
    speech.speaking = false;
    return mine === round;
  });
  queue = spoken;
  return spoken;
}

/** Stops what is being read, and drops what waits. */
export function hush(): void {
  round++;
  stop?.();
}

function say(text: string, voice?: SpeechSynthesisVoice): Promise<void> {
  return new Promise((resolve) => {
    const read = performance.now() + readingTime(text);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let utterance: SpeechSynthesisUtterance | undefined;

    function after(delay: number, then: () => void) {
      clearTimeout(timer);
      timer = setTimeout(then, delay);
    }
    function silence() {
      if (!utterance) return;
      utterance.onstart = utterance.onend = utterance.onerror = null;
      utterance = undefined;
      synthesis?.cancel();
    }
    function finish() {
      silence();
      clearTimeout(timer);
      stop = undefined;
      resolve();
    }
    function captionOnly() {
      silence();
      after(read - performance.now(), finish);
    }

    stop = finish;
    if (!voice) return captionOnly();
    try {
      utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
      utterance.onstart = () => {
        speech.blocked = false;
        // Some browsers never report the end.
        after(2 * readingTime(text), finish);
      };
      utterance.onend = finish;
      utterance.onerror = ({ error }) => {
        speech.blocked ||= error === 'not-allowed';
        captionOnly();
      };
      after(BEGINS_WITHIN, captionOnly);
      synthesis?.speak(utterance);
    } catch {
      captionOnly();
    }
  });
}

/** Safari lets a page speak only once it has done so during a tap. */
function unlock({ type }: Event): void {
  if (settings.muted) return;
  speech.blocked = false;
  removeEventListener(type, unlock);
  const voice = voiceFor(settings.language);
  if (voice && !stop) synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice }));
}

if (synthesis) {
  for (const type of ['click', 'keydown']) addEventListener(type, unlock);
  // Otherwise Chromium reads on after the page has gone.
  addEventListener('pagehide', hush);
  $effect.root(() => {
    $effect(() => {
      if (settings.muted) synthesis?.cancel();
    });
  });
}
