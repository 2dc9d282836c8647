import { isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Rejection } from '../schemas.ts';
import { rejectFile } from '../text/problems.ts';

const SAMPLE_CHARACTERS = 4096;
const SAVE = 'Save the games as CSV UTF-8, or as an Excel workbook (.xlsx, not .xls).';
/** The documents that people send in place of a sheet, known by their first bytes. */
const DOCUMENTS = [
  { start: '%PDF-', kind: 'a PDF' },
  { start: '{\\rtf', kind: 'rich text (RTF)' },
  { start: '\xd0\xcf\x11\xe0', kind: 'an old Office file, such as .xls, or a workbook with a password' },
];

/** UTF-8, or UTF-16 after its byte-order mark. Other bytes become U+FFFD, since a guess would misspell names. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** A text with only a few control characters, or a terminal's colour codes, is not binary: its lines get the errors. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const controls = [...sample].filter((each) => each < ' ' && !'\t\n\v\f\r\x1b'.includes(each)).length;
  return controls > Math.max(2, sample.length / 20);
}

export function rejectBinary(): Rejection {
  const utf16 = 'UTF-16 needs its byte-order mark, and must be sent to the API as application/octet-stream.';
  return rejectFile('not-text', `This is a binary file, or text in an encoding that is not read. ${SAVE} ${utf16}`);
}

/** A document gets one error, in place of a hundred about rounds. */
export function rejectDocument(bytes: Uint8Array): Rejection | undefined {
  const found = DOCUMENTS.find(({ start }) => startsWith(bytes, start));
  return found && rejectFile('not-text', `This is ${found.kind}. ${SAVE}`);
}

/** A workbook is a ZIP archive. */
export function isArchive(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

function startsWith(bytes: Uint8Array, start: string): boolean {
  return isomorphicDecode(bytes.subarray(0, start.length)) === start;
}
