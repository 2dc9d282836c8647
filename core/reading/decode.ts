import type { Rejection } from '../report.ts';
import { type Findings, refusal } from './findings.ts';
import { foreignFormat } from './foreign.ts';

// Every JavaScript runtime has it, but the language's own types do not.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: ArrayBufferView): string };

const SAMPLE_BYTES = 4096;

/** Bytes 0x80 to 0x9f. Node 20's own decoder reads them as Latin-1, which makes a curly apostrophe a control character. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decode(bytes: Uint8Array, findings: Findings): string | Rejection {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...sample);
  // What is left of UTF-16 that something on the way took for UTF-8.
  if (start.includes('\xef\xbf\xbd') && start.includes('\0')) {
    return refusal(
      'not-text',
      'The text was damaged on its way here. Save it as UTF-8, or send it as application/octet-stream.',
    );
  }
  const utf16 = utf16Order(start);
  const foreign = utf16 ? undefined : foreignFormat(start);
  if (foreign) return notText(foreign);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // A file that says it is UTF-8 is read so, and a damaged letter is refused on its own line.
    return new TextDecoder('utf-8', { fatal: !start.startsWith('\xef\xbb\xbf') }).decode(bytes);
  } catch {
    findings.note('The file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.');
    const units = new Uint16Array(bytes).map((byte) => (byte >> 5 === 4 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte));
    return new TextDecoder('utf-16le').decode(units);
  }
}

export function utf8(bytes: Uint8Array): string {
  return new TextDecoder('utf-8').decode(bytes);
}

export function notText(what: string): Rejection {
  return refusal('not-text', `This is ${what}. Save the games as plain text, CSV or an Excel workbook (.xlsx).`);
}

/** By the byte-order mark, or by the zero byte that UTF-16 puts beside every digit and space. */
function utf16Order(start: string): 'utf-16le' | 'utf-16be' | undefined {
  if (start.includes('\0\0\0')) return undefined;
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  let [even, odd] = [0, 0];
  for (let at = 0; at + 1 < start.length; at += 2) {
    if (start[at] === '\0') even++;
    if (start[at + 1] === '\0') odd++;
  }
  if (Math.abs(odd - even) <= start.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
