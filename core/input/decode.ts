import { getBOMEncoding, isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import type { Rejection } from '../schemas.ts';
import { rejectFile } from '../text/problems.ts';

const SAMPLE_BYTES = 4096;

/** Files in these encodings have always been read; add no others. */
export function decodeText(bytes: Uint8Array): { text: string; notes: string[] } {
  const encoding = getBOMEncoding(bytes) ?? findUnmarkedUtf16(bytes);
  if (encoding) return { text: legacyHookDecode(bytes, encoding), notes: [] };
  try {
    return { text: utf8toString(bytes), notes: [] };
  } catch {
    const note = 'The file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.';
    return { text: legacyHookDecode(bytes, 'windows-1252'), notes: [note] };
  }
}

/** UTF-16 has a zero byte beside every digit and space. U+FFFD shows that it was damaged on the way here. */
function findUnmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const moreOddZeros = sample.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 ? 1 : -1) : sum), 0);
  if (Math.abs(moreOddZeros) <= sample.length / 8 || isomorphicDecode(sample).includes('\xef\xbf\xbd'))
    return undefined;
  return moreOddZeros > 0 ? 'utf-16le' : 'utf-16be';
}

/** A few control characters, or a terminal's colour codes, are reported on their own line instead. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = [...sample].filter((each) => each < ' ' && !'\t\n\v\f\r\x1b'.includes(each)).length;
  return controls > Math.max(2, sample.length / 20);
}

export async function rejectBinary(bytes: Uint8Array): Promise<Rejection> {
  // UTF-32's byte-order mark would pass for MPEG audio.
  const type = getBOMEncoding(bytes) ? undefined : await findFileType(bytes);
  return type
    ? rejectFormat(`a file of type ${type}`)
    : rejectFormat('a binary file, or damaged text', ' Send UTF-16 to the API as application/octet-stream.');
}

/** A document that is stored as text gets one error, in place of a hundred about rounds. */
export async function rejectDocument(bytes: Uint8Array, text: string): Promise<Rejection | undefined> {
  const start = text.slice(0, SAMPLE_BYTES).trimStart();
  if (/^<(!doctype )?html\b/i.test(start)) return rejectFormat('a web page (HTML)');
  if (/^(\[\s*)?\{\s*"\w+"\s*:/.test(start))
    return rejectFormat('JSON', ' Only the API takes JSON, under the type application/json.');
  const type = await findFileType(bytes);
  // Any other match is chance: a team called BMW starts as a BMP image does.
  return type === 'PDF' || type === 'RTF' || type === 'XML' ? rejectFormat(`a file of type ${type}`) : undefined;
}

async function findFileType(bytes: Uint8Array): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type/core');
  const type = await fileTypeFromBuffer(bytes.subarray(0, SAMPLE_BYTES)).catch(() => undefined);
  return type?.ext.toUpperCase();
}

function rejectFormat(what: string, advice = ''): Rejection {
  const save = 'Save the games as plain text, CSV or an Excel workbook (.xlsx, not .xls).';
  return rejectFile('not-text', `This is ${what}. ${save}${advice}`);
}
