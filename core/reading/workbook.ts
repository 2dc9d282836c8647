// Imported only when a workbook arrives, so that no other file pays for these libraries.
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { LIMITS, MiB } from '../limits.ts';
import type { Rejection } from '../report.ts';
import { grouped } from '../text/echo.ts';
import { Printer } from '../text/printer.ts';
import { notText, utf8 } from './decode.ts';
import { refusal } from './findings.ts';

/** Rows times columns, empty ones included: the library fills in the whole rectangle. */
const MOST_CELLS = 16_000_000;
/** Deflate expands a thousandfold at most, so the cap is never passed by much. */
const PACKED_STEP = 4096;

const OTHER_ARCHIVES: [part: RegExp, what: string][] = [
  [/^word\//, 'a Word document'],
  [/^ppt\//, 'a PowerPoint presentation'],
  [/^content\.xml$/, 'an OpenDocument file'],
  [/\.iwa$/, 'an Apple Numbers or Pages file'],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)'],
];

const UNPACKED_TOO_LARGE = `The workbook unpacks to more than the limit of ${LIMITS.fileBytes / MiB} MiB. Save the sheet as CSV.`;

/** The first sheet as CSV with one line for each row, so that it goes the same way as any table. */
export async function workbookText(bytes: Uint8Array): Promise<string | Rejection> {
  try {
    const parts = unpack(bytes);
    if (!parts) return refusal('too-large', UNPACKED_TOO_LARGE);
    const names = [...parts.keys()];
    if (!parts.has('xl/workbook.xml')) {
      const other = OTHER_ARCHIVES.find(([part]) => names.some((name) => part.test(name)));
      return notText(other?.[1] ?? 'a ZIP archive, or a damaged workbook');
    }
    if ([...parts.values()].some((part) => !(cellsSpanned(utf8(part)) <= MOST_CELLS))) {
      return refusal(
        'too-large',
        `A sheet spans more than the limit of ${grouped(MOST_CELLS)} cells. Clear the far-off ones, or save as CSV.`,
      );
    }
    // The library gets what was measured, not the original, whose directory could tell another story.
    return csvOf(await readSheet(zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer));
  } catch {
    return refusal('not-text', 'The workbook is damaged. Open it and save it again, or save the sheet as CSV.');
  }
}

/** Counts the bytes that really come out, not the sizes that the archive claims. Gives nothing past the limit. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  const chunks = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const kept: Uint8Array[] = [];
    chunks.set(file.name, kept);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      // An empty part counts too, or there could be a million of them.
      size += Math.max(chunk.length, 512);
      if (/\.(xml|rels)$/.test(file.name)) kept.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PACKED_STEP) {
    unzip.push(bytes.subarray(at, at + PACKED_STEP), at + PACKED_STEP >= bytes.length);
    if (size > LIMITS.fileBytes) return undefined;
  }
  return new Map(Array.from(chunks, ([name, kept]) => [name, joined(kept)]));
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** NaN if a row or cell has an address that is not one. */
function cellsSpanned(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [0, 1];
  for (const [, letters = '', digits] of xml.matchAll(
    /[\s:"'](?<!xmlns:)r\s*=\s*["'](?:([A-Z]{0,3})(\d{1,7})["'])?/g,
  )) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function csvOf(rows: unknown[][]): string | Rejection {
  const printer = new Printer();
  let length = 0;
  for (const row of rows) {
    const values = row.slice(0, row.findLastIndex((value) => value !== null) + 1);
    const cells: string[] = [];
    for (const value of values) {
      const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
      // One long shared string can be cited by a million cells.
      length += text.length + 1;
      if (length > LIMITS.fileBytes) return refusal('too-large', UNPACKED_TOO_LARGE);
      // A cell's line break must not shift the rows, and is still refused in a name.
      const flat = text.replace(/\r\n?|\n/g, '\v');
      cells.push(values.length > 1 && /[\s",;]/.test(flat) ? `"${flat.replaceAll('"', '""')}"` : flat);
    }
    printer.line(cells.join(','));
  }
  return printer.text();
}

/** Makes each error's column the sheet's own, counted from A. */
export function inSheetTerms(rejection: Rejection, csv: string): Rejection {
  const rows = csv.split('\n');
  const errors = rejection.errors.map((error) => {
    if (error.excerpt === undefined) {
      return { ...error, message: `${error.message} Only a workbook's first sheet is read.` };
    }
    const row = rows[error.line - 1] ?? '';
    const before = [...row.slice(0, 2 * error.column)].slice(0, error.column - 1).join('');
    const isPastEnd = before === row && row.includes(',');
    return { ...error, column: before.replace(/"[^"]*("|$)/g, '').split(',').length + Number(isPastEnd) };
  });
  return { ...rejection, errors };
}
