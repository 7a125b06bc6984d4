// Reads what `server/page/delta_encoder.py` writes.
import { decompress } from 'fzstd';
import type { Line, Offer, Update } from '../wire.gen';
import { type Patch, patched } from './patches';

const REMEMBERED = 2 ** 18;
/** A frame's magic number and flags. The window's size follows, and then the blocks. */
const HEADER = 5;
const LARGEST_BLOCK = 2 ** 17;
const LINE_FEED = 10;

/** With `offers`, the prompt has a verb in place of each of its own. */
interface Plain {
  secrets?: Patch;
  offers?: Record<string, Offer[]>;
  prompt?: { offers: (Offer | string)[] } | null;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One socket's updates, each of which is a difference from the one before it. */
export class Deltas {
  #count = 0;
  #compressed: Uint8Array = new Uint8Array();
  #plain: unknown;

  /** Throws if one was missed or can't be read. None after it can be, then. */
  read(message: Uint8Array): Update {
    if (message[0] !== this.#count++ % 256) throw new Error('An update is missing.');
    const cut = message.indexOf(LINE_FEED, 1);
    const known = this.#compressed.subarray(-REMEMBERED);
    this.#compressed = decompress(withDictionary(message.subarray(cut + 1), known)).subarray(known.length);
    const update: Update = JSON.parse(utf8.decode(this.#compressed));
    if (cut > 1) {
      const [patch, events]: [Patch, Line[]] = JSON.parse(utf8.decode(message.subarray(1, cut)));
      this.#plain = patched(this.#plain, patch);
      update.events = [...update.events, ...events].sort((a, b) => a.n - b.n);
    }
    // A copy, so that nothing the page does to an update can reach the next.
    const { secrets, offers, ...plain } = JSON.parse(JSON.stringify(this.#plain)) as Plain;
    if (secrets) update.view = patched(update.view, secrets);
    if (offers && plain.prompt)
      plain.prompt.offers = plain.prompt.offers.map((verb) => offers[verb as string].shift() as Offer);
    return Object.assign(update, plain);
  }
}

/**
 * fzstd takes no dictionary. A raw one works as earlier output does (RFC 8878, section 5), so it goes into the
 * frame as uncompressed blocks, and the window grows to hold it.
 */
function withDictionary(frame: Uint8Array, dictionary: Uint8Array): Uint8Array {
  const exponent = Math.max(frame[HEADER] >> 3, Math.ceil(Math.log2(dictionary.length)) - 10) + 1;
  const parts = [frame.subarray(0, HEADER), Uint8Array.of(exponent << 3)];
  for (let at = 0; at < dictionary.length; at += LARGEST_BLOCK) {
    const block = dictionary.subarray(at, at + LARGEST_BLOCK);
    parts.push(Uint8Array.of(block.length << 3, block.length >> 5, block.length >> 13), block);
  }
  return joined([...parts, frame.subarray(HEADER + 1)]);
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
