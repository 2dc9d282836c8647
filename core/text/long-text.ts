// A report's text may have millions of lines. It is kept as UTF-8, which is small and gives the garbage collector no work.
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { KiB, MiB } from '../limits.ts';

/** UTF-8, in pieces that each end on a whole character. */
export type LongText = readonly Uint8Array[];

// Every runtime has TextEncoder, but core is compiled with neither Node's types nor the browser's.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number; written: number } };

const encoder = new TextEncoder();
const FIRST_PIECE = 256;
const LARGEST_PIECE = 64 * KiB;

const BYTES_BEFORE_SLABS = 4 * MiB;
/** glibc returns a freed block to the system only if it is over 32 MiB. A slab's unwritten pages take no memory. */
const SLAB = 33 * MiB;

/** Cuts a long text's pieces from slabs, so that its memory goes back to the system afterwards. */
export class PieceSupply {
  #taken = 0;
  #slab = new Uint8Array(0);

  take(bytes: number): Uint8Array {
    this.#taken += bytes;
    if (this.#taken <= BYTES_BEFORE_SLABS) return new Uint8Array(bytes);
    if (this.#slab.length < bytes) this.#slab = new Uint8Array(SLAB);
    const piece = this.#slab.subarray(0, bytes);
    this.#slab = this.#slab.subarray(bytes);
    return piece;
  }
}

export class TextWriter {
  readonly #supply: PieceSupply;
  readonly #full: Uint8Array[] = [];
  #piece: Uint8Array;
  #used = 0;

  /** The writers of one text share a `supply`. */
  constructor(supply: PieceSupply = new PieceSupply()) {
    this.#supply = supply;
    this.#piece = supply.take(FIRST_PIECE);
  }

  /** Gives the number of bytes written. */
  write(text: string): number {
    let rest = text;
    let bytes = 0;
    while (true) {
      const { read, written } = encoder.encodeInto(rest, this.#piece.subarray(this.#used));
      bytes += written;
      this.#used += written;
      if (read === rest.length) return bytes;
      rest = rest.slice(read);
      this.#full.push(this.#piece.subarray(0, this.#used));
      this.#piece = this.#supply.take(Math.min(2 * this.#piece.length, LARGEST_PIECE));
      this.#used = 0;
    }
  }

  finish(): LongText {
    return [...this.#full, this.#piece.subarray(0, this.#used)];
  }
}

/** Decodes the text. Given `most`, it stops after the piece that passes that many characters. */
export function readLongText(text: LongText, most = Infinity): string {
  let read = '';
  for (const piece of text) {
    if (read.length > most) break;
    read += utf8toStringLoose(piece);
  }
  return read;
}
