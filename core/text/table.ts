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
  const length = shown.reduce((most, row) => Math.max(most, row.length), 0);
  const findWidth = (at: number): number => shown.reduce((widest, row) => Math.max(widest, measure(row[at] ?? '')), 0);
  const columns = Array.from({ length }, (_, at) => ({ width: findWidth(at), toRight: isToRight(at) }));
  const lines = shown.map((row) => columns.map(({ width, toRight }, at) => align(row[at] ?? '', width, toRight)));
  return lines.map((line) => `${line.join('  ').trimEnd()}\n`).join('');
}

function align(text: string, width: number, toRight: boolean): string {
  const padding = ' '.repeat(width - measure(text));
  return toRight ? padding + text : text + padding;
}

/** Most cells are figures, and measuring a text properly is slow. */
function measure(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** The byte-order mark is what makes Excel read accents. */
export function formatCsv(rows: Rows): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCsvCell).join(',')}\r\n`).join('')}`;
}

function formatCsvCell(cell: TableCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // An apostrophe stops a formula. One also follows each delimiter, where another locale may start a new cell.
  const inert = cell.replace(/(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
