// Chooses the column that gives a row's night, and the one that gives the day when it was really bowled.
import { isNoDay } from '../occasion/bowled.ts';
import { mayBeMeantAsDate } from '../occasion/dates.ts';
import { type Draft, listCellsBelow } from './draft.ts';
import type { Fields, Header } from './header.ts';
import { type Heading, saysBowled } from './headings.ts';

/** A Bowled column gives the night itself, unless another column does. A Timestamp is only when the row was typed. */
export function findDateColumns(draft: Draft): Pick<Fields, 'date' | 'bowled'> {
  const best = draft.find('date');
  const dates = draft.headings.filter(({ role }) => role === 'date');
  const givesNight = (each: Heading): boolean =>
    !saysBowled(each) && !/stamp/i.test(each.text) && holdsNights(draft, each);
  const date = best && saysBowled(best) ? (dates.find(givesNight) ?? best) : best;
  const bowled = dates.find((each) => each !== date && saysBowled(each) && holdsDays(draft, each));
  return { date: date && holdsNights(draft, date) ? date : undefined, bowled };
}

/** Beside a week, or under a line that states the night, a Bowled column gives only the day. Several seasons' weeks need it as their date. */
export function settleBowledColumn(header: Header, hasStatedNight: boolean): Header {
  const { date, week, season } = header.fields;
  const isOnlyTheDay = date && saysBowled(date) && !season && (week || hasStatedNight);
  return isOnlyTheDay ? { ...header, fields: { ...header.fields, date: undefined, bowled: date } } : header;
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
