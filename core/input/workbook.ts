// Imported only when a workbook arrives, so that no other file pays for these libraries.
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { LIMITS, MiB } from '../limits.ts';
import type { Rejection } from '../schemas.ts';
import { formatNumber } from '../text/format.ts';
import { rejectFile } from '../text/problems.ts';
import { cellSource, type Source } from './source.ts';

/** Rows times columns, empty ones included: the library fills in the whole rectangle. */
const MOST_CELLS = 16_000_000;
/** Deflate expands a thousandfold at most, so the cap is never passed by much. */
const PACKED_STEP = 4096;

const UNPACKED_TOO_LARGE = `The workbook unpacks to more than the limit of ${LIMITS.fileBytes / MiB} MiB. Save the sheet as CSV.`;

/** The first sheet's rows. Gives nothing for an archive that is not a workbook. */
export async function readWorkbook(bytes: Uint8Array): Promise<Source | Rejection | undefined> {
  try {
    const parts = unpack(bytes);
    if (!parts) return rejectFile('too-large', UNPACKED_TOO_LARGE);
    if (!parts.has('xl/workbook.xml')) return undefined;
    if ([...parts.values()].some((part) => !(cellsSpanned(strFromU8(part)) <= MOST_CELLS))) {
      return rejectFile(
        'too-large',
        `A sheet spans more than the limit of ${formatNumber(MOST_CELLS)} cells. Clear the far-off ones, or save as CSV.`,
      );
    }
    // The library gets what was measured, not the original, whose directory could tell another story.
    return toSource(await readSheet(zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer));
  } catch {
    return rejectFile('not-text', 'The workbook is damaged. Open it and save it again, or save the sheet as CSV.');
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

function toSource(sheet: unknown[][]): Source | Rejection {
  const rows = sheet.map((row) =>
    row.map((value) => (value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? ''))),
  );
  // One long shared string can be used by a million cells.
  const length = rows.reduce((sum, row) => row.reduce((rowSum, value) => rowSum + value.length, sum), 0);
  if (length > LIMITS.fileBytes) return rejectFile('too-large', UNPACKED_TOO_LARGE);
  return cellSource(rows.map((values, at) => [at + 1, values]));
}
