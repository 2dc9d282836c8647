import stringWidth from 'string-width';
import { printable } from './format.ts';

export type TableCell = string | number | null;
type Rows = readonly (readonly TableCell[])[];

/** Lines up columns for a terminal: words to the left, numbers to the right, and a dash for nothing. */
export function formatTable(headings: readonly string[], rows: Rows): string {
  return formatColumns([headings, ...rows], (column) => rows.every((row) => typeof row[column] !== 'string'));
}

export function formatColumns(rows: Rows, isToRight: (column: number) => boolean): string {
  const shown = rows.map((row) => row.map((cell) => printable(String(cell ?? '-'))));
  const widths: number[] = [];
  for (const row of shown) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, measure(cell));
    });
  }
  const columns = widths.map((width, at) => ({ width, toRight: isToRight(at) }));
  const lines = shown.map((row) => columns.map(({ width, toRight }, at) => align(row[at] ?? '', width, toRight)));
  return lines.map((line) => `${line.join('  ').trimEnd()}\n`).join('');
}

function align(text: string, width: number, toRight: boolean): string {
  const padding = ' '.repeat(width - measure(text));
  return toRight ? padding + text : text + padding;
}

/** A text's width in a terminal. Most cells are ASCII, which can skip the slow `stringWidth`. */
function measure(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** The byte-order mark is what makes Excel read accents. */
export function formatCsv(rows: Rows): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCsvCell).join(',')}\r\n`).join('')}`;
}

function formatCsvCell(cell: TableCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A leading apostrophe stops a spreadsheet from running the cell as a formula. Another locale may split the cell at a
  // comma or a semicolon, so a formula after one of those gets an apostrophe too.
  const inert = cell.replace(/(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
