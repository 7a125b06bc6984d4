// Reads what `server/page/delta_encoder.py` writes.
import { decompress } from 'fzstd';

const REMEMBERED = 2 ** 18;
/** A frame's magic number and flags. The window's size follows, and then the blocks. */
const HEADER = 5;
const LARGEST_BLOCK = 2 ** 17;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One socket's updates, each of which is a difference from the one before it. */
export class Deltas {
  #count = 0;
  #latest: Uint8Array = new Uint8Array();

  /** Throws if one was missed or can't be read. None after it can be, then. */
  read(message: Uint8Array): string {
    if (message[0] !== this.#count++ % 256) throw new Error('An update is missing.');
    const known = this.#latest.subarray(-REMEMBERED);
    this.#latest = decompress(withDictionary(message.subarray(1), known)).subarray(known.length);
    return utf8.decode(this.#latest);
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
