// Takes named parts out of a ZIP archive, within the limits of size and work.
import { DecodeUTF8, strFromU8, Unzip, UnzipInflate } from 'fflate';
import { LIMITS, MiB } from '../limits.ts';
import { type Budget, COST, LimitReached } from './budget.ts';

/** How many bytes are unpacked between checks. Deflate expands a thousandfold at most, so no limit is passed by much. */
const PACKED_STEP = 1024;

/** One spelling for each part, since writers differ in slashes, dots, escapes and case. `from` is the referring part. */
export function resolvePath(name: string, from = ''): string {
  const decoded = name.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    strFromU8(Uint8Array.from(escapes.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
  const path = /^[/\\]/.test(decoded) ? [] : from.split('/').slice(0, -1);
  for (const step of decoded.toLowerCase().split(/[/\\]/)) {
    if (step === '..') path.pop();
    else if (step !== '' && step !== '.') path.push(step);
  }
  return path.join('/');
}

/** The text of the named parts only. It counts the bytes that really come out, not the sizes that the archive claims. */
export function unpack(bytes: Uint8Array, names: string[], budget: Budget): (string | undefined)[] {
  const texts = new Map<string, string>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const name = resolvePath(file.name);
    if (!names.includes(name) || texts.has(name)) return;
    texts.set(name, '');
    // Decoding as it comes saves holding the part's bytes twice.
    const decoder = new DecodeUTF8((text) => texts.set(name, texts.get(name) + text));
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      decoder.push(chunk, isLast);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PACKED_STEP) {
    const before = size;
    unzip.push(bytes.subarray(at, at + PACKED_STEP), at + PACKED_STEP >= bytes.length);
    budget.spend(COST.unpackedByte * (size - before));
    if (size > LIMITS.fileBytes) {
      const limit = `${LIMITS.fileBytes / MiB} MiB`;
      throw new LimitReached(`The tabs unpack to more than the limit of ${limit}. Split them, or save as CSV.`);
    }
  }
  return names.map((name) => texts.get(name));
}
