// Turns notes into Web Audio nodes, in a live context or an offline one.
import { INSTRUMENTS, noise, RATE, type Instrument, type Voice } from './instruments';
import type { Note, Part } from './score';

/** A released note has died away after this many of its time constants. */
const FADED = 5;
const ECHO_SECONDS = 1.2;

const made = new Map<string, { buffer: AudioBuffer; playbackRate: number }>();

function sampleOf(instrument: Instrument, pitch: number) {
  const key = `${instrument} ${pitch}`;
  if (!made.has(key)) {
    const { fill, seconds }: Voice = INSTRUMENTS[instrument];
    const hertz = 440 * 2 ** ((pitch - 69) / 12);
    const buffer = new AudioBuffer({ length: seconds * RATE, sampleRate: RATE });
    const samples = buffer.getChannelData(0);
    const playbackRate = hertz / (fill(samples, hertz) || hertz);
    let peak = 0;
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
    // Its ends are tapered, so that neither clicks.
    for (let at = 0; at < samples.length; at++)
      samples[at] *= Math.min(1, at / 12, (samples.length - at) / 1200) / peak;
    made.set(key, { buffer, playbackRate });
  }
  return made.get(key)!;
}

/** Seconds until the last note has died away. */
export function lengthOf(notes: Note[]): number {
  return ECHO_SECONDS + notes.reduce((end, note) => Math.max(end, note.start + soundingTime(note)), 0);
}

function soundingTime({ part, length }: Note): number {
  const { seconds, release } = INSTRUMENTS[part.instrument];
  return Math.min(seconds, length + FADED * release);
}

/** Where notes are played: each part in its place, with a small room's echo, behind one volume. */
export class Mixer {
  readonly volume: GainNode;
  #context: BaseAudioContext;
  #input: GainNode;
  #parts = new Map<Part, AudioNode>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#input = new GainNode(context);
    this.volume = new GainNode(context);
    this.#input.connect(this.volume).connect(context.destination);
    this.#input
      .connect(new ConvolverNode(context, { buffer: echo(context.sampleRate) }))
      .connect(new GainNode(context, { gain: 0.4 }))
      .connect(this.volume);
  }

  /** `origin` is the context's time at which the piece began. */
  play(note: Note, origin: number): void {
    const { part, pitch, start, length, strength } = note;
    const { attack, release }: Voice = INSTRUMENTS[part.instrument];
    const [at, level] = [origin + start, part.level * strength];
    const source = new AudioBufferSourceNode(this.#context, sampleOf(part.instrument, pitch));
    const envelope = new GainNode(this.#context, { gain: attack ? 0 : level });
    if (attack) envelope.gain.setTargetAtTime(level, at, attack);
    envelope.gain.setTargetAtTime(0, at + length, release);
    source.connect(envelope).connect(this.#placeOf(part));
    source.onended = () => envelope.disconnect();
    source.start(at);
    source.stop(at + soundingTime(note));
  }

  #placeOf(part: Part): AudioNode {
    if (!this.#parts.has(part)) {
      const place = new StereoPannerNode(this.#context, { pan: part.pan ?? 0 });
      place.connect(this.#input);
      this.#parts.set(part, place);
    }
    return this.#parts.get(part)!;
  }
}

/** Dull noise that fades: what a room gives back of a clap. */
function echo(sampleRate: number): AudioBuffer {
  const length = Math.round(ECHO_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const side of [0, 1]) {
    const [samples, random] = [buffer.getChannelData(side), noise(side + 1)];
    for (let at = 0, smooth = 0; at < length; at++) {
      smooth += 0.3 * (random() - smooth);
      samples[at] = smooth * (1 - at / length) ** 4;
    }
  }
  return buffer;
}
