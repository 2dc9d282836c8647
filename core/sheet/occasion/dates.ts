// Dates as people and spreadsheets write them. The order of day and month is never guessed.
import { plainRound } from '../../input/symbols.ts';
import type { Problem } from '../../schemas.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import type { Findings, Line } from '../../text/problems.ts';

export const DATE_ORDERS = ['month first', 'day first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a text means in each order. Most forms mean the same in both. */
export type DateReadings = Record<DateOrder, string | undefined>;

/** A night as a heading, a line or a tab names it. Its `date` is as it was written. */
export type Night = { week?: number | undefined; date?: string | undefined; dateCell?: DateReadings };

/** When a game was played. The cells are what the file says, and `Calendar.settle` works out the rest from them. */
type Dated = Night & { bowled?: string | undefined; bowledCell?: DateReadings | undefined };

const YEAR_MS = 366 * 24 * 60 * 60 * 1000;
const WRITE_YEAR_FIRST = 'Write year, month and day, as in 2027-01-12.';
const SAY_THE_ORDER =
  'Put the line "Dates: month first" or "Dates: day first" at the top, or put it in the league\'s rules and send the sheet again.';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d\d(?::?\d\d)?)?$/;

const WEEK_IN_LABEL = /\b(?:week|wk|w)\.?[ -]?(?:#|no\.? )?(\d{1,3})\b(?![/.]\d)/i;

const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
/** The forms that mean the same day in either order. */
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

/** A day that is so far from its night has a mistyped year, which would keep its games out of the averages. */
export function checkBowled(bowled: string | undefined, night: string | undefined): Fault | undefined {
  if (!bowled || !night || Math.abs(Date.parse(bowled) - Date.parse(night)) <= YEAR_MS) return undefined;
  const problem = `The day bowled, ${bowled}, is more than a year from its night, ${night}.`;
  return new Fault('bad-date', `${problem} Correct the year of one of them.`);
}

/** The day when a game was bowled is its night, if it has no other. */
export function nameNightByBowled<Game extends Dated>(game: Game): Game {
  if (game.date || game.week !== undefined) return game;
  game.date = game.bowled;
  game.bowled = undefined;
  return game;
}

export function readWeek(written: string): number | undefined {
  const digits = /^(?:week|wk|w)?\.? ?#?(\d{1,4})$/i.exec(plainRound(written))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** `Week 2`, a date, or both. A day without its year may stand beside the week. */
export function readNightLabel(written: string): Night | undefined {
  const text = written
    .replaceAll('_', ' ')
    .replace(/^(\d+)(?:st|nd|rd|th) week\b/i, 'week $1')
    .replace(/(?<=^week )[a-z]+/i, numberWordToDigits);
  const [weekText = '', digits] = WEEK_IN_LABEL.exec(text) ?? [];
  const week = digits ? Number(digits) : undefined;
  const rest = text.replace(weekText, '').replace(/^[\s,:(–-]+|[\s,:)–-]+$/g, '');
  if (/\D/.test(rest) && looksLikeDate(rest)) return { week, date: rest };
  if (week === undefined) return undefined;
  return /^(scores?|results)?$/i.test(rest) || isDayWithoutYear(rest) ? { week } : undefined;
}

function numberWordToDigits(word: string): string {
  const at = NUMBER_WORDS.indexOf(word.toLowerCase());
  return at < 0 ? word : String(at + 1);
}

export function isDayWithoutYear(written: string): boolean {
  if (!/\d/.test(written) || !/\D/.test(written)) return false;
  // The year is a leap year, so that 29 February is a day.
  return [' ', '/', '-'].some((mark) => looksLikeDate(`${written}${mark}2028`));
}

/** A bare count, such as a timestamp, is read under a Date heading but is not taken for a date elsewhere. */
export function looksLikeDate(written: string): boolean {
  if (written.length < 6 || !/\d\d/.test(written) || readTimestamp(written)) return false;
  return /^\d|, ?\d| \d{4}/.test(written) && Object.values(readBothWays(written)).some(Boolean);
}

/** A date, or a try at one that deserves an error. `3/3` and `2.5` are more likely counts than days. */
export function mayBeMeantAsDate(written: string): boolean {
  if (/^\d+[-/.]\d+[-/.]\d+$/.test(written) || Object.values(readBothWays(written)).some(Boolean)) return true;
  return isDayWithoutYear(written) && !/^\d[-/.]\d$/.test(written);
}

/**
 * A file's dates, wherever they stand. The last may be what settles the order of day and month, so entries get theirs
 * after `finish`.
 */
export class Calendar {
  /** Whether any row says when it was bowled. */
  hasBowled = false;
  /** The first date that can be read in only one order, and that order. */
  #shown: { order: DateOrder; by: string } | undefined;
  /** The error to give if nothing settles the order. */
  #ambiguity: Problem | undefined;
  /** The error that each order would give, for a day bowled that is too far from its night. */
  readonly #tooFar: Partial<Record<DateOrder, Problem>> = {};
  #order: DateOrder = 'month first';
  readonly #weeks = new Set<number>();
  /** The last date that was read. It is kept because a night's rows repeat one date. */
  #above: { written: string; readings: DateReadings } | undefined;

  get isUnsettled(): boolean {
    return this.#ambiguity !== undefined && !this.#shown;
  }

  /** `stated` is the order that a `Dates:` line gives. */
  read(written: string, stated: DateOrder | undefined, findings: Findings, line: Line, offset = 0): DateReadings {
    if (this.#above?.written !== written) this.#above = { written, readings: readBothWays(written) };
    const readings = stated ? sameBothWays(this.#above.readings[stated]) : this.#above.readings;
    const monthFirst = readings['month first'];
    const dayFirst = readings['day first'];
    const makeFault = (problem: string): TextFault => new TextFault(offset, 'bad-date', `${quote(written)} ${problem}`);
    if (monthFirst && dayFirst) {
      if (monthFirst !== dayFirst)
        this.#ambiguity ??= findings.locate(line, makeFault(`may be ${monthFirst} or ${dayFirst}. ${SAY_THE_ORDER}`));
    } else if (monthFirst || dayFirst) {
      const order = monthFirst ? 'month first' : 'day first';
      this.#shown ??= { order, by: written };
      if (order !== this.#shown.order) {
        const problem = `has day and month in another order than ${quote(this.#shown.by)}. ${WRITE_YEAR_FIRST}`;
        findings.errorOnce('dates', line, makeFault(problem));
      }
    } else {
      const problem = `cannot be read as a date${stated ? `, ${stated}` : ''}. ${WRITE_YEAR_FIRST}`;
      findings.errorOnce('dates', line, makeFault(problem));
    }
    return readings;
  }

  addBowled(bowled: DateReadings, night: DateReadings, locate: (fault: Fault) => Problem): void {
    this.hasBowled = true;
    for (const order of DATE_ORDERS) {
      const fault = checkBowled(bowled[order], night[order]);
      if (fault) this.#tooFar[order] ??= locate(fault);
    }
  }

  addWeek(week: number): void {
    this.#weeks.add(week);
  }

  /** The league's order counts where the file shows none. Gives an error if neither does, or if a day is too far off. */
  finish(ofLeague: DateOrder | undefined): Problem | undefined {
    if (this.isUnsettled && !ofLeague) return this.#ambiguity;
    this.#order = this.#shown?.order ?? ofLeague ?? 'month first';
    return this.#tooFar[this.#order];
  }

  /** `fallback` dates a game that the file does not, unless that would merge the file's weeks into one night. */
  settle<Game extends Dated>(entry: Game, fallback: string | undefined): Game {
    if (entry.dateCell) entry.date = entry.dateCell[this.#order];
    else if (entry.week === undefined || this.#weeks.size === 1) entry.date = fallback;
    if (!entry.bowledCell) return entry;
    entry.bowled = entry.bowledCell[this.#order];
    return nameNightByBowled(entry);
  }
}

function readBothWays(written: string): DateReadings {
  const text = (readTimestamp(written) ?? written)
    .slice(0, 60)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(WEEKDAY, '')
    .replace(TIME, '');
  for (const form of PLAIN_FORMS) {
    const { year, month = '', day = '' } = form.exec(text)?.groups ?? {};
    if (!year) continue;
    const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
    return sameBothWays(makeDate(year, monthNumber, Number(day)));
  }
  const [, first, , second, year = ''] = EITHER_ORDER.exec(text) ?? [];
  return {
    'month first': makeDate(year, Number(first), Number(second)),
    'day first': makeDate(year, Number(second), Number(first)),
  };
}

export function sameBothWays(date: string | undefined): DateReadings {
  return { 'month first': date, 'day first': date };
}

/** An app's seconds or milliseconds since 1970, or a spreadsheet's days since 1900, for a day from about 2001 to 2036. */
function readTimestamp(written: string): string | undefined {
  if (/^[12]\d{9}(\d{3})?$/.test(written)) return new Date(Number(written.padEnd(13, '0'))).toJSON();
  const isDays = /^(3[7-9]|4\d)\d{3}(\.\d+)?$/.test(written);
  return isDays ? new Date(Date.UTC(1899, 11, 30 + Math.floor(Number(written)))).toJSON() : undefined;
}

/** Gives nothing for a day that does not exist. */
function makeDate(year: string, month: number, day: number): string | undefined {
  if (year === '' || day < 1) return undefined;
  const century = year < '70' ? '20' : '19';
  const fullYear = year.length === 2 ? century + year : year;
  // Date rolls a day such as 31 April over into the next month.
  if (new Date(Date.UTC(Number(fullYear), month - 1, day)).getUTCMonth() !== month - 1) return undefined;
  return `${fullYear}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}
