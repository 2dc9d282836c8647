// Dates as people and spreadsheets write them. The order of day and month is never guessed.
import { quote } from '../text/format.ts';
import { SAY_THE_ORDER, WRITE_YEAR_FIRST } from '../text/notes.ts';
import { Fault, type Findings, type Line } from '../text/problems.ts';

export const DATE_ORDERS = ['month first', 'day first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a text means in each order. Most forms mean the same in both. */
export type DateReadings = Record<DateOrder, string | undefined>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d\d(?::?\d\d)?)?$/;

const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
const PLAIN_FORMS = [
  YEAR_FIRST,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ /-]?(?<month>[a-z]{3,9})\.?,?[ /-]?(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,9})\.?[ -](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[ -])(?<year>\d{4})$/,
];
/** With dashes the year must be whole, since `27-01-12` may also start with the year. */
const EITHER_ORDER = /^(\d\d?)([/.]|-(?=.*\d{4}$))(\d\d?)\2(\d{4}|\d\d)$/;

export function findDateOrder(written: string): DateOrder | undefined {
  return DATE_ORDERS.find((order) => order === written.toLowerCase().replace('-', ' '));
}

/** A real day, written year first. This is the only form that a flag or a parameter takes. */
export function readDate(written: string): string | Fault {
  const date = YEAR_FIRST.test(written) ? readBothWays(written)['day first'] : undefined;
  return date ?? new Fault('bad-date', `${quote(written)} cannot be read safely as a date. ${WRITE_YEAR_FIRST}`);
}

/** The date of a `Date:` line, in any form that can mean only one day. */
export function readLineDate(written: string, order: DateOrder | undefined): string | Fault {
  const readings = readBothWays(written);
  const [first, second = first] = order ? [readings[order]] : Object.values(readings).filter(Boolean);
  if (!first) return new Fault('bad-date', `${quote(written)} cannot be read as a date. ${WRITE_YEAR_FIRST}`);
  return first === second
    ? first
    : new Fault('bad-date', `${quote(written)} may be ${first} or ${second}. ${SAY_THE_ORDER}`);
}

export function looksLikeDate(written: string): boolean {
  return (
    written.length >= 6 &&
    /\d\d/.test(written) &&
    /^\d|, ?\d| \d{4}/.test(written) &&
    Object.values(readBothWays(written)).some(Boolean)
  );
}

/** A file's Date column. Its last row may be what settles the order, so entries get their dates after `finish`. */
export class DateColumn {
  /** For each order, the first value that rules it out. */
  readonly #against: Partial<Record<DateOrder, { written: string; line: Line }>> = {};
  #ambiguous: { written: string; line: Line } | undefined;
  #order: DateOrder | undefined;
  /** A night's rows repeat one date. */
  #above: { written: string; both: DateReadings } | undefined;

  read(written: string, line: Line, stated: DateOrder | undefined): DateReadings {
    if (this.#above?.written !== written) this.#above = { written, both: readBothWays(written) };
    const { both } = this.#above;
    const readings = stated ? { 'month first': both[stated], 'day first': both[stated] } : both;
    if (!readings['month first']) this.#against['month first'] ??= { written, line };
    if (!readings['day first']) this.#against['day first'] ??= { written, line };
    if (readings['month first'] !== readings['day first']) this.#ambiguous ??= { written, line };
    return readings;
  }

  settle<Dated extends { date?: string | undefined; dateCell?: DateReadings | undefined }>(entry: Dated): Dated {
    if (entry.dateCell && this.#order) entry.date = entry.dateCell[this.#order];
    return entry;
  }

  finish(findings: Findings): void {
    const { 'month first': notMonthFirst, 'day first': notDayFirst } = this.#against;
    if (notMonthFirst && notDayFirst) {
      const [early, late] =
        notMonthFirst.line.number < notDayFirst.line.number
          ? [notMonthFirst, notDayFirst]
          : [notDayFirst, notMonthFirst];
      const isUnreadable = early.line === late.line || !looksLikeDate(late.written);
      findings.note(
        { code: isUnreadable ? 'bad-date' : 'mixed-dates', cell: late.written, other: early.written },
        late.line,
      );
    } else if (this.#ambiguous && !notMonthFirst && !notDayFirst) {
      findings.note({ code: 'unsettled-dates', cell: this.#ambiguous.written }, this.#ambiguous.line);
    } else this.#order = notMonthFirst ? 'day first' : 'month first';
  }
}

function readBothWays(written: string): DateReadings {
  const text = written
    .slice(0, 60)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(WEEKDAY, '')
    .replace(TIME, '');
  for (const form of PLAIN_FORMS) {
    const { year, month = '', day = '' } = form.exec(text)?.groups ?? {};
    if (!year) continue;
    const date = makeDate(year, Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1, Number(day));
    return { 'month first': date, 'day first': date };
  }
  const [, first, , second, year = ''] = EITHER_ORDER.exec(text) ?? [];
  return {
    'month first': makeDate(year, Number(first), Number(second)),
    'day first': makeDate(year, Number(second), Number(first)),
  };
}

/** Gives nothing for a day that does not exist. */
function makeDate(year: string, month: number, day: number): string | undefined {
  const fullYear = year.length === 2 ? (year < '70' ? '20' : '19') + year : year;
  const isReal =
    year !== '' && day >= 1 && new Date(Date.UTC(Number(fullYear), month - 1, day)).getUTCMonth() === month - 1;
  return isReal ? `${fullYear}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}` : undefined;
}
