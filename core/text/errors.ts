import type { Rejection } from '../report.ts';
import { counted, printable } from './echo.ts';

/** `FILE:LINE:COLUMN: message` for each error, with the line and a caret under the column. */
export function errorsText(file: string, { errors, moreErrors }: Rejection): string {
  const lines = errors.flatMap(({ line, column, message, excerpt, caret = 0 }) => [
    `${printable(file)}:${line}:${column}: ${message}`,
    ...(excerpt ? [`  | ${excerpt}`, `  | ${' '.repeat(caret)}^`] : []),
  ]);
  if (moreErrors) lines.push(`... and ${counted(moreErrors, 'more error')}.`);
  return `${lines.join('\n')}\n`;
}
