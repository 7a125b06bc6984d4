// Each instrument is a formula for the samples of one note, so there is no recording to download.

export const RATE = 24_000;

export interface Voice {
  /** Fills a note's samples. It may return the pitch that they really have, in hertz. */
  fill(samples: Float32Array, hertz: number): number | void;
  /** The longest that a note can be, in seconds. */
  seconds: number;
  /** Time constants, in seconds: of its beginning, and of its fading once it is let go. */
  attack?: number;
  release: number;
}

/** A multiple of the pitch, its loudness, and the seconds in which it fades to a third. */
type Overtone = [ratio: number, level: number, fade: number];

/** The same numbers from -1 to 1 each time, so that a piece always has the same level. */
export function noise(seed: number): () => number {
  let state = Math.round(seed * 7919) % 2147483647 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2 ** 30 - 1;
}

/** Karplus and Strong's string: a burst goes round a loop one period long, and is smoothed each time. */
function plucked(brightness: number, rings: number): Voice['fill'] {
  return (samples, hertz) => {
    const period = Math.round(RATE / hertz - 0.5);
    const kept = 0.001 ** (1 / (hertz * rings));
    const random = noise(hertz);
    const burst = new Float32Array(period);
    // The string's shape as the finger lets go, and some noise from the nail.
    for (let at = 0, grain = 0; at < period; at++) {
      grain += brightness * (random() - grain);
      burst[at] = Math.min((7 * at) / period, (7 * (period - at)) / (6 * period)) + 1.4 * brightness * grain;
    }
    const mean = burst.reduce((sum, sample) => sum + sample) / period;
    samples.set(burst.map((sample) => sample - mean));
    for (let at = period; at < samples.length; at++)
      samples[at] = (kept * (samples[at - period] + (samples[at - period - 1] ?? 0))) / 2;
    return RATE / (period + 0.5);
  };
}

function ringing(overtones: Overtone[], knock = 0): Voice['fill'] {
  return (samples, hertz) => {
    for (const [ratio, level, fade] of overtones) {
      if (ratio * hertz > 0.45 * RATE) continue;
      // A fading sine, by its recurrence: far cheaper than Math.sin on a television.
      const [step, kept] = [(2 * Math.PI * ratio * hertz) / RATE, Math.exp(-1 / (fade * RATE))];
      const [first, second] = [2 * kept * Math.cos(step), kept * kept];
      for (let at = 1, older = 0, old = level * Math.sin(step); at < samples.length; at++) {
        samples[at] += old;
        const next = first * old - second * older;
        older = old;
        old = next;
      }
    }
    const random = noise(hertz);
    for (let at = 0; at < RATE / 30; at++) samples[at] += knock * random() * Math.exp((-150 * at) / RATE);
  };
}

/** A held tone of these harmonics, whose vibrato comes in slowly. */
function held(harmonics: number[], vibrato: number): Voice['fill'] {
  const size = 2048;
  return (samples, hertz) => {
    const wave = Float32Array.from({ length: size }, (_, at) =>
      harmonics.reduce((sum, level, n) => sum + level * Math.sin((2 * Math.PI * (n + 1) * at) / size + n), 0),
    );
    for (let at = 0, phase = 0, step = 0; at < samples.length; at++) {
      const time = at / RATE;
      if (at % 64 === 0) step = (hertz / RATE) * (1 + vibrato * Math.min(1, time) * Math.sin(31 * time));
      phase = (phase + step) % 1;
      samples[at] = wave[Math.floor(phase * size)];
    }
  };
}

// prettier-ignore
export const INSTRUMENTS = {
  balalaika: { fill: plucked(0.85, 1.3), seconds: 1.2, release: 0.05 },
  bass: { fill: plucked(0.25, 2.2), seconds: 2, release: 0.1 },
  lyre: { fill: plucked(0.4, 4), seconds: 3, release: 0.6 },
  piano: {
    fill: ringing(
      [[1, 1, 1.5], [1.001, 0.4, 2.2], [2.001, 0.5, 1], [3.004, 0.22, 0.7], [4.01, 0.12, 0.45], [5.02, 0.05, 0.3]],
      0.02,
    ),
    seconds: 5,
    attack: 0.003,
    release: 0.25,
  },
  musicBox: { fill: ringing([[1, 1, 0.7], [2, 0.1, 0.3], [6.27, 0.2, 0.06]], 0.05), seconds: 3, release: 0.5 },
  bell: {
    fill: ringing([[0.5, 0.5, 1.4], [1, 1, 1], [1.19, 0.6, 0.8], [1.5, 0.3, 0.6], [2, 0.7, 0.5], [3, 0.3, 0.25]], 0.2),
    seconds: 5,
    release: 0.7,
  },
  coin: { fill: ringing([[1, 1, 0.12], [1.73, 0.7, 0.09], [2.33, 0.5, 0.06]], 0.5), seconds: 0.6, release: 0.1 },
  wood: { fill: ringing([[1, 1, 0.02], [2.57, 0.6, 0.012], [4.1, 0.3, 0.008]], 0.9), seconds: 0.2, release: 0.03 },
  cello: { fill: held([1, 0.7, 0.5, 0.28, 0.2, 0.1, 0.06], 0.003), seconds: 5, attack: 0.18, release: 0.25 },
  flute: { fill: held([1, 0.25, 0.1, 0.02], 0.005), seconds: 4, attack: 0.05, release: 0.12 },
} satisfies Record<string, Voice>;

export type Instrument = keyof typeof INSTRUMENTS;
