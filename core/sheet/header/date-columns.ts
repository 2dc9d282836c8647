// Chooses the column that gives a row's night, and the one that gives the day when it was really bowled.
import { isNoDay } from '../occasion/bowled.ts';
import { mayBeMeantAsDate } from '../occasion/dates.ts';
import { type Draft, listCellsBelow } from './draft.ts';
import type { Fields, Header } from './header.ts';
import { type Heading, saysBowled } from './headings.ts';

/** A Bowled column gives the night itself, unless another column is at least as plainly the date. */
export function findDateColumns(draft: Draft): Pick<Fields, 'date' | 'bowled'> {
  const best = draft.find('date');
  const dates = draft.headings.filter(({ role }) => role === 'date');
  const date = dates.find((each) => each.rank === best?.rank && !saysBowled(each)) ?? best;
  const bowled = dates.find((each) => each !== date && saysBowled(each) && holdsDays(draft, each));
  return { date: date && holdsNights(draft, date) ? date : undefined, bowled };
}

/** Gives a Bowled column that is read as the night though the sheet has another date or week, which deserves a note. */
export function findBowledAsNight({ fields, headings }: Header, hasStatedNight: boolean): Heading | undefined {
  const { date, week } = fields;
  if (!date || !saysBowled(date)) return undefined;
  const hasOtherDate = headings.some((each) => each !== date && each.role === 'date' && !/stamp/i.test(each.text));
  return hasStatedNight || week || hasOtherDate ? date : undefined;
}

/** `Day` may hold weekdays and `Played` a yes. Beside a Week, a Timestamp is only when the row was typed. */
function holdsNights(draft: Draft, date: Heading): boolean {
  if (/date/i.test(date.text)) return true;
  if (/stamp/i.test(date.text) && draft.find('week')) return false;
  const digitsOfADate = /day|night/i.test(date.text) ? /\d/ : /\d.*\d.*\d/;
  const cells = listCellsBelow(draft, date).flat().filter(Boolean);
  return cells.length === 0 || cells.some((cell) => digitsOfADate.test(cell));
}

/** `Bowled` may hold a yes, or a count of games or pins. */
function holdsDays(draft: Draft, bowled: Heading): boolean {
  if (/date/i.test(bowled.text)) return true;
  const cells = listCellsBelow(draft, bowled).flat();
  const filled = cells.filter((cell) => !isNoDay(cell) && cell !== bowled.text);
  return filled.length === 0 || filled.some(mayBeMeantAsDate);
}
