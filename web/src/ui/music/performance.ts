// Plays a piece now, and holds the audio awake only for as long as it sounds.
import { holdAudio } from '../sound';
import { lengthOf, Mixer } from './playback';
import { notesOf, type Piece } from './score';

/** Seconds. Notes are handed over a little ahead, so that a busy page doesn't stumble. */
const AHEAD = 2;
const LEAD_IN = 0.06;
const FADE = 0.1;

export interface Performance {
  stop(): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
}

interface Manner {
  /** It waits for the tap that allows sound, rather than being dropped. */
  patient?: boolean;
  onend?: () => void;
}

export function perform(piece: Piece, { patient, onend }: Manner = {}): Performance {
  const notes = notesOf(piece);
  const length = lengthOf(notes);
  let mixer: Mixer | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [volume, stopped] = [1, false];

  const release = holdAudio((context) => {
    if (stopped) return;
    const playing = (mixer = new Mixer(context));
    playing.volume.gain.value = volume;
    const origin = context.currentTime + LEAD_IN;
    (function feed() {
      const now = context.currentTime - origin;
      while (notes.length && notes[0].start < now + AHEAD) {
        const note = notes.shift()!;
        // After a stall, late notes would all sound at once.
        if (note.start > now - 0.2) playing.play(note, origin);
      }
      clearTimeout(timer);
      if (now < length) timer = setTimeout(feed, 500);
      else {
        stop();
        onend?.();
      }
    })();
  }, patient);
  // It may never begin.
  if (!patient) timer = setTimeout(stop, 1000 * length);

  function setVolume(wanted: number) {
    volume = wanted;
    mixer?.volume.gain.setTargetAtTime(wanted, mixer.volume.context.currentTime, FADE);
  }

  function stop() {
    stopped = true;
    clearTimeout(timer);
    setVolume(0);
    setTimeout(() => mixer?.volume.disconnect(), 6000 * FADE);
    release();
  }

  return { stop, setVolume: (wanted) => void (stopped || setVolume(wanted)) };
}
