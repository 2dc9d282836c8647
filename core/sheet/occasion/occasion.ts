import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import { quote } from '../../text/format.ts';
import { readPublicName } from '../../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../../text/problems.ts';
import type { Entry, Occasion, Opponent } from '../entry.ts';
import type { Header } from '../header/header.ts';
import type { Heading } from '../header/headings.ts';
import { pickCell, pickTeam } from '../table/records.ts';
import { type Calendar, DATE_ORDERS, type DateOrder, readNightLabel, readWeek } from './dates.ts';

type Match = Pick<Occasion, 'lane' | 'against'>;
/** As a line or a tab's name gives it. The date is as it was written. */
export type When = Pick<Occasion, 'date' | 'week' | 'number'>;

const REMEDIES = {
  week: 'a whole number',
  number: "the game's number in its night",
  lane: 'a number, or a pair such as 3-4',
  against: "a team's name, or bye",
};

const FORFEIT_ENDING = ' (forfeit)';

const SECOND_SEASON = 'A second season starts here, and would merge with the first. Make each a league of its own.';

export function readLane(written: string): string | undefined {
  const [, first, second] = /^(?:lanes? ?)?(\d{1,3})(?: ?(?:[-/&+]|and) ?(\d{1,3}))?$/i.exec(plainRound(written)) ?? [];
  return first && (second ? `${Number(first)}-${Number(second)}` : String(Number(first)));
}

/** As people write an opponent, with any of their ways to say that it forfeited. */
export function readAgainst(written: string): Opponent | undefined {
  const [, team = '', forfeit] =
    /^(.+?)( ?\(forfeit(?:ed|s)?\)|(?: [-–—]|,)? forfeit(?:ed|s)?)?$/is.exec(written.slice(0, 1000)) ?? [];
  return makeOpponent(team, Boolean(forfeit));
}

/** As a report writes an opponent. Nothing is guessed, so a team may be called Win By Forfeit. */
export function readExactAgainst(written: string): Opponent | undefined {
  const forfeits = written.endsWith(FORFEIT_ENDING);
  return makeOpponent(forfeits ? written.slice(0, -FORFEIT_ENDING.length) : written, forfeits);
}

function makeOpponent(team: string, forfeits: boolean): Opponent | undefined {
  const name = readPublicName(team);
  if (name instanceof Fault || !/[^-–—?]/.test(name)) return undefined;
  return { team: !forfeits && /^bye$/i.test(name) ? null : name, forfeits };
}

export function readGameNumber(written: string): number | undefined {
  const digits = /^(?:game|gm|g|round|r)? ?#?([1-9]\d?)$/i.exec(plainRound(written))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A text that names a night or a game and nothing else, such as `Week 2`, a date or `Game 2`. */
export function readWhen(written: string): When | undefined {
  const [, night = '', game] = /^(.*?)[\s,:–-]*(game ?#?\d\d?)?:?$/is.exec(written.slice(0, 100)) ?? [];
  const found = night ? readNightLabel(night) : game && {};
  return found ? { ...found, number: game ? readGameNumber(game) : undefined } : undefined;
}

/** Follows the date, week, game, lane and opponent down a sheet, from its lines and its columns. */
export class Occasions {
  /** What holds for the row being read. */
  current: Omit<Occasion, 'date'> & Pick<Entry, 'dateCell'> = {};
  /** How many times the sheet has moved to another night. */
  changes = 0;
  readonly #calendar: Calendar;
  readonly #findings: Findings;
  #dateOrder: DateOrder | undefined;
  /** From the tab's name. It is read only if a row has no date of its own. */
  #tabDate: string | undefined;
  #numberOfLine: number | undefined;
  /** Whether no row has had the date yet. Otherwise a new week ends it. */
  #isDateNew = false;
  #weekCell: string | undefined;
  #season: string | undefined;
  /** -1 before the first row. */
  #teamChanges = -1;
  /** From lines that are waiting for their team's first game. */
  #nextMatch: Match | undefined;
  /** Such a line that stands under games. It must not be taken for the next team's. */
  #lineUnderGames: Line | undefined;
  /** The file's first date or week, until a row follows it. At the end of a file it would date nothing. */
  #firstNightLine: Line | undefined;

  constructor(calendar: Calendar, findings: Findings, tab: When = {}) {
    this.#calendar = calendar;
    this.#findings = findings;
    this.#tabDate = tab.date;
    this.#numberOfLine = tab.number;
    this.#setWeek(tab.week);
  }

  addLine(line: Line, setting: Occasion & { dateOrder?: DateOrder }, isUnderGames: boolean): void {
    const { date, week, number, lane, against, dateOrder } = setting;
    const isNight = date !== undefined || week !== undefined;
    if (isNight && !this.current.dateCell && !this.current.week) this.#firstNightLine = line;
    this.#dateOrder = dateOrder ?? this.#dateOrder;
    if (date) this.#setDate(date, line, Math.max(0, line.text.indexOf(date)));
    this.#setWeek(week);
    if (isNight) this.#weekCell = undefined;
    if (number || (isNight && this.#teamChanges >= 0)) this.#numberOfLine = number;
    if (!lane && !against) return;
    this.#nextMatch = { ...this.#nextMatch, ...(lane && { lane }), ...(against && { against }) };
    if (isUnderGames) this.#lineUnderGames = line;
  }

  /** Reads the weeks and dates across the top. */
  addHeader(line: Line, { scores, headings }: Header): void {
    for (const { night, column } of scores) {
      if (night?.week !== undefined) this.#calendar.addWeek(night.week);
      if (!night?.date) continue;
      night.dateCell = this.#calendar.read(night.date, this.#dateOrder, this.#findings, line, headings[column]?.offset);
    }
  }

  /** `teamChanges` counts how often the sheet has named a team. A lane or opponent holds for one team only. */
  startRow(teamChanges: number, line: Line, row: Row | undefined, header: Header | undefined): void {
    const { current } = this;
    if (teamChanges !== this.#teamChanges) {
      this.#refuseLineUnderGames();
      this.#teamChanges = teamChanges;
      current.lane = current.against = undefined;
    }
    if (this.#nextMatch) Object.assign(current, this.#nextMatch);
    this.#nextMatch = this.#lineUnderGames = this.#firstNightLine = undefined;
    current.number = this.#numberOfLine;
    if (row && header) this.#readColumns(row, header.fields);
    if (this.#tabDate && !current.dateCell) this.#setDate(this.#tabDate, { number: 1, text: '', sheet: line.sheet }, 0);
    this.#tabDate = undefined;
    this.#isDateNew = false;
  }

  /** A blank cell repeats the one above, though a lane or opponent not into another night. */
  #readColumns(row: Row, fields: Header['fields']): void {
    const { current, changes } = this;
    const read = <Value>(field: keyof typeof REMEDIES, reader: (cell: string) => Value): Value | undefined => {
      const cell = pickTeam(row, fields[field]);
      if (!cell) return undefined;
      const value = reader(cell);
      if (value !== undefined) return value;
      const heading = fields[field]?.text ?? '';
      this.#findings.noteOnce(field, { code: 'bad-cell', heading, wanted: REMEDIES[field] }, row.line);
      return undefined;
    };
    this.#readNight(row, fields, () => read('week', readWeek));
    const isNewNight = changes !== this.changes;
    if (pickCell(row, fields.lane) || (isNewNight && fields.lane)) current.lane = read('lane', readLane);
    if (pickCell(row, fields.against) || (isNewNight && fields.against)) current.against = read('against', readAgainst);
    // A Game column may also hold an app's ids, or the name of the game.
    current.number = read('number', readGameNumber) ?? current.number;
  }

  /** A Night or Day column may count the nights, and a Week column may hold dates. */
  #readNight(row: Row, fields: Header['fields'], readOrNoteWeek: () => number | undefined): void {
    const { current } = this;
    const date = pickCell(row, fields.date);
    const week = pickCell(row, fields.week);
    const season = pickCell(row, fields.season);
    const offset = (heading: Heading | undefined): number => row.starts[heading?.column ?? 0] ?? 0;
    const refuse = (heading: Heading | undefined, message: string): void =>
      this.#findings.errorOnce('night', row.line, new TextFault(offset(heading), 'bad-cell', message));

    const counted = date && fields.date?.rank && /night/i.test(fields.date.text) ? readWeek(date) : undefined;
    if (date && counted === undefined) this.#setDate(date, row.line, offset(fields.date));
    if (!week) this.#setWeek(counted);
    else if (week !== this.#weekCell) {
      const night = readWeek(week) === undefined ? readNightLabel(week) : undefined;
      if (this.#weekCell !== undefined && !this.#isDateNew) current.dateCell = undefined;
      if (night?.date && !date) this.#setDate(night.date, row.line, offset(fields.week));
      this.#setWeek(night ? night.week : readOrNoteWeek(), true);
      this.#weekCell = week;
      if (current.week === undefined && !current.dateCell && !this.#tabDate)
        refuse(fields.week, `${quote(week)} is not a week, so its night is not known. Write ${REMEDIES.week}.`);
    }
    this.#season ||= season;
    if (season && season !== this.#season && !current.dateCell) refuse(fields.season, SECOND_SEASON);
  }

  #setDate(written: string, line: Line, offset: number): void {
    const dateCell = this.#calendar.read(written, this.#dateOrder, this.#findings, line, offset);
    if (DATE_ORDERS.some((order) => dateCell[order] !== this.current.dateCell?.[order])) this.changes++;
    this.current.dateCell = dateCell;
    this.#isDateNew = true;
  }

  /** An undefined `week` is ignored, unless `mayUnset`. */
  #setWeek(week: number | undefined, mayUnset = false): void {
    const { current } = this;
    if (week === current.week || (week === undefined && !mayUnset)) return;
    if (current.week !== undefined && !this.#isDateNew) current.dateCell = undefined;
    if (week !== undefined) this.#calendar.addWeek(week);
    current.week = week;
    this.changes++;
  }

  finish(): void {
    this.#refuseLineUnderGames();
    const message = 'This line holds for the games below it, and there are none. Move it above its games.';
    if (this.#firstNightLine && this.#teamChanges >= 0)
      this.#findings.error(this.#firstNightLine, new TextFault(0, 'bad-date', message));
  }

  #refuseLineUnderGames(): void {
    if (!this.#lineUnderGames) return;
    const message = "This line has no games of its team below it. Put it directly under the team's name.";
    this.#findings.error(this.#lineUnderGames, new TextFault(0, 'ambiguous', message));
  }
}
