import { cited } from '../text/echo.ts';
import type { Cells } from './cells.ts';
import { Fault } from './findings.ts';

/** A real day, written year first, as `2027-01-12`. `3/4/2027` could be March or April. */
export function readDate(written: string, at = 0): string | Fault {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(written) ?? [];
  if (!year)
    return new Fault(
      at,
      'bad-date',
      `${cited(written)} cannot be read safely as a date. Write year, month and day, as in 2027-01-12.`,
    );
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = new Date(`${date}T00:00:00Z`).toJSON()?.startsWith(date);
  return isReal
    ? date
    : new Fault(at, 'bad-date', `There is no such day as ${date}. Write year, month and day, as in 2027-01-12.`);
}

/** Gives nothing for a line that is not a `Date:` line, such as the team `Date Night`. */
export function dateLine({ values, starts, delimiter }: Cells): string | Fault | undefined {
  const first = values.findIndex((value) => value !== '');
  if (!/^"?date\b/i.test(values[first] ?? '')) return undefined;
  const [, colon, written = ''] =
    /^"?date\s*([:：])?\s*(.*?)"?$/is.exec(values.slice(first).join(' ').slice(0, 200)) ?? [];
  const hasOwnCell = delimiter !== undefined && /^date$/i.test(values[first] ?? '') && written !== '';
  if (!colon && !hasOwnCell && !/^\d+[-/.]\d/.test(written)) return undefined;
  return readDate(
    written,
    starts[values.findIndex((value) => value !== '' && written.startsWith(value))] ?? starts[first],
  );
}
