// A report's text may have millions of lines. It is kept as UTF-8, which is small and gives the garbage collector no work.
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { KiB } from '../limits.ts';

/** UTF-8, in pieces that each end on a whole character. */
export type LongText = readonly Uint8Array[];

// Every runtime has it, but the types of the language alone do not.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number; written: number } };

const encoder = new TextEncoder();
const [FIRST_PIECE, LARGEST_PIECE] = [256, 64 * KiB];

export class TextWriter {
  readonly #full: Uint8Array[] = [];
  #piece = new Uint8Array(FIRST_PIECE);
  #used = 0;

  /** Gives the number of bytes written. */
  write(text: string): number {
    for (let [rest, bytes] = [text, 0]; ; ) {
      const { read, written } = encoder.encodeInto(rest, this.#piece.subarray(this.#used));
      bytes += written;
      this.#used += written;
      if (read === rest.length) return bytes;
      rest = rest.slice(read);
      this.#full.push(this.#piece.subarray(0, this.#used));
      this.#piece = new Uint8Array(Math.min(2 * this.#piece.length, LARGEST_PIECE));
      this.#used = 0;
    }
  }

  finish(): LongText {
    return [...this.#full, this.#piece.subarray(0, this.#used)];
  }
}

/** With `most`, it stops after the piece that passes that many characters. */
export function readLongText(text: LongText, most = Infinity): string {
  let read = '';
  for (const piece of text) if (read.length <= most) read += utf8toStringLoose(piece);
  return read;
}
