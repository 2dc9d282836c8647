// A night is named by its date, such as 2027-01-12, or by its week, such as week-3.
import type { Occasion } from '../../sheet/entry.ts';
import { readDate, readWeek } from '../../sheet/occasion/dates.ts';
import { Fault } from '../../text/fault.ts';

type When = Pick<Occasion, 'date' | 'week'>;

const WEEK_PREFIX = 'week-';

/** A night as a flag, a parameter or a rule names it: a date, `week-3`, or only the week's number. */
export function readNight(written: string): string | Fault {
  const week = readWeek(written.replace(/^week-/i, ''));
  const night = week === undefined ? readDate(written) : nameWeek(week);
  return night instanceof Fault ? new Fault('bad-date', 'Name a night as 2027-01-12 or week-3.') : night;
}

export function nameWeek(week: number): string {
  return WEEK_PREFIX + week;
}

export function isWeek(night: string): boolean {
  return night.startsWith(WEEK_PREFIX);
}

/** Nothing for a night that is named by its date. */
export function findWeek(night: string): number | undefined {
  return isWeek(night) ? Number(night.slice(WEEK_PREFIX.length)) : undefined;
}

/** Whether the sheet says which night a game was on. */
export function isStated({ date, week }: When): boolean {
  return date !== undefined || week !== undefined;
}

/** The night of a game. One that states none is of the day when its sheet was accepted. */
export function nameNight({ date, week }: When, acceptedOn: string): string {
  if (date !== undefined) return date;
  return week === undefined ? acceptedOn : nameWeek(week);
}

/** How a sentence writes a night or a day. A page hands in `formatNight`. */
export type DateFormat = (night: string) => string;

/** Text, JSON and the log write a date as it is stored. */
export const keepIso: DateFormat = (night) => night;

/** Such as `12 Jan 2027`, or `Week 3`. */
export function formatNight(night: string): string {
  if (isWeek(night)) return night.replace(WEEK_PREFIX, 'Week ');
  // Intl would be slow to load in a new process. This text is always like `Tue, 05 Jan 2027 00:00:00 GMT`.
  return new Date(night).toUTCString().slice(5, 16).replace(/^0/, '');
}
