import { printable } from './echo.ts';
import { terminalWidth } from './measure.ts';

export type Cell = string | number | null;

/** A plain table: words to the left, numbers to the right, and a dash for nothing. */
export function columnsText(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const shown = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell ?? '-'))));
  const columns = headings.map((_, at) => ({
    width: shown.reduce((widest, row) => Math.max(widest, terminalWidth(row[at] ?? '')), 0),
    toRight: rows.every((row) => typeof row[at] !== 'string'),
  }));
  const lines = shown.map((row) =>
    columns.map(({ width, toRight }, at) => {
      const text = row[at] ?? '';
      const padding = ' '.repeat(width - terminalWidth(text));
      return toRight ? padding + text : text + padding;
    }),
  );
  return lines.map((line) => `${line.join('  ').trimEnd()}\n`).join('');
}
