// Follows the date, week, game, lane and opponent down a sheet, from its lines and its columns.

import type { Hints } from '../../games/game.ts';
import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import type { Findings, Line } from '../../text/problems.ts';
import { BowledTracker } from './bowled.ts';
import { type Calendar, DATE_ORDERS, type DateOrder, type Night, readNightLabel, readWeek } from './dates.ts';
import { type Occasion, readAgainst, readGameNumber, readLane, type When } from './occasion.ts';

export type OccasionCell = { text: string; offset: number; heading: string };

/** A row's cells about its occasion. One is undefined if the table has no such column. */
export interface OccasionCells
  extends Record<'date' | 'bowled' | 'week' | 'season' | 'number' | 'lane' | 'against', OccasionCell | undefined> {
  /** Whether the dates are headed Night, and so may be the nights' numbers instead. */
  mayCountNights: boolean;
}

/** What a cell that cannot be read should have held. */
const WANTED = {
  week: 'a whole number',
  number: "the game's number in its night",
  lane: 'a number, or a pair such as 3-4',
  against: "a team's name, or bye",
};

const SECOND_SEASON = 'A second season starts here, and would merge with the first. Make each a league of its own.';

export class OccasionTracker {
  /** What holds for the row being read. */
  readonly current: Omit<Occasion, 'date'> & Pick<Night, 'dateCell'> = {};
  /** How many times the sheet has moved to another night. */
  changes = 0;
  /** Whether a line or the tab's name has given a night. */
  hasStatedNight: boolean;
  readonly bowled: BowledTracker;
  /** The count of `changes` at the last row. */
  #changesAtRow = 0;
  readonly #calendar: Calendar;
  readonly #findings: Findings;
  /** From a `Dates:` line. */
  #dateOrder: DateOrder | undefined;
  /** The date in the tab's name. It is read only if the first row has no date of its own. */
  #tabDate: string | undefined;
  /** The game's number from a line or the tab's name. A Game column overrides it. */
  #statedNumber: number | undefined;
  /** A new week ends the current date, unless that date is new too: no row has used it yet. */
  #isDateNew = false;
  #weekCellAbove: string | undefined;
  #firstSeason: string | undefined;
  /** The count of team changes at the last row. Undefined before the first row. */
  #teamChanges: number | undefined;
  /** The lane and opponent of lines that are waiting for their team's first game. */
  #nextMatch: Pick<Occasion, 'lane' | 'against'> | undefined;
  /** A lane's or opponent's line directly under games. It must not be taken for the next team's. */
  #lineUnderGames: Line | undefined;
  /** The line of the file's first date or week, until a row follows it. At the file's end it would date nothing. */
  #firstNightLine: Line | undefined;

  constructor(calendar: Calendar, findings: Findings, hints: Hints, tab: When = {}) {
    this.bowled = new BowledTracker(calendar, findings, hints);
    this.hasStatedNight = tab.date !== undefined || tab.week !== undefined;
    this.#calendar = calendar;
    this.#findings = findings;
    this.#tabDate = tab.date;
    this.#statedNumber = tab.number;
    if (tab.week !== undefined) this.#setWeek(tab.week);
  }

  get #hasRows(): boolean {
    return this.#teamChanges !== undefined;
  }

  addLine(line: Line, setting: Occasion & { dateOrder?: DateOrder }, isUnderGames: boolean): void {
    const { date, week, bowled, number, lane, against } = setting;
    const isNight = date !== undefined || week !== undefined;
    if (isNight && !this.current.dateCell && !this.current.week) this.#firstNightLine = line;
    this.#dateOrder = setting.dateOrder ?? this.#dateOrder;
    if (date) this.#setDate(date, line, Math.max(0, line.text.indexOf(date)));
    if (week !== undefined) this.#setWeek(week);
    if (isNight) {
      this.#weekCellAbove = undefined;
      this.hasStatedNight = true;
      this.bowled.addNightLine(line, this.#hasRows);
    }
    if (bowled) this.bowled.addLine(bowled, line, this.#dateOrder, isUnderGames);
    if (number || (isNight && this.#hasRows)) this.#statedNumber = number;
    if (lane) this.#nextMatch = { ...this.#nextMatch, lane };
    if (against) this.#nextMatch = { ...this.#nextMatch, against };
    if ((lane || against) && isUnderGames) this.#lineUnderGames = line;
  }

  /** Reads the week or date that heads a column of scores, and sets the night's `dateCell`. */
  addColumnNight(night: Night, line: Line, offset: number | undefined): void {
    if (night.week !== undefined) this.#calendar.addWeek(night.week);
    if (night.date) night.dateCell = this.#calendar.read(night.date, this.#dateOrder, this.#findings, line, offset);
  }

  /** `team.changes` counts how often the sheet has named a team. A lane or opponent holds for one team only. */
  startRow(team: { changes: number; namedOn: number }, line: Line, cells: OccasionCells | undefined): void {
    const { current } = this;
    const isNewTeam = team.changes !== this.#teamChanges;
    if (isNewTeam) {
      this.#refuseLineUnderGames();
      this.#teamChanges = team.changes;
      current.lane = undefined;
      current.against = undefined;
    }
    if (this.#nextMatch) Object.assign(current, this.#nextMatch);
    this.#nextMatch = undefined;
    this.#lineUnderGames = undefined;
    this.#firstNightLine = undefined;
    current.number = this.#statedNumber;
    if (cells) this.#readCells(cells, line);
    if (this.#tabDate && !current.dateCell) this.#setDate(this.#tabDate, { number: 1, text: '', sheet: line.sheet }, 0);
    this.#tabDate = undefined;
    this.#isDateNew = false;
    if (cells?.bowled || !this.bowled.isIdle) {
      this.bowled.startRow({
        line,
        night: current,
        isNewNight: this.changes !== this.#changesAtRow,
        isNewTeam,
        teamLine: team.namedOn,
        hasOwnDate: Boolean(cells?.date?.text),
        cell: cells?.bowled,
        order: this.#dateOrder,
      });
    }
    this.#changesAtRow = this.changes;
  }

  finish(): void {
    this.bowled.finish();
    this.#refuseLineUnderGames();
    if (!this.#firstNightLine || !this.#hasRows) return;
    const message = 'This line holds for the games below it, and there are none. Move it above its games.';
    this.#findings.error(this.#firstNightLine, new TextFault(0, 'bad-date', message));
  }

  /** A blank cell repeats the one above, but a lane or opponent does not carry over to another night. */
  #readCells(cells: OccasionCells, line: Line): void {
    const { current } = this;
    const { lane, against } = cells;
    const changesAbove = this.changes;
    this.#readNight(cells, line);
    this.#checkSeason(cells.season, line);
    const isNewNight = this.changes !== changesAbove;
    if (lane && (lane.text || isNewNight)) current.lane = this.#readOrNote(cells, 'lane', readLane, line);
    if (against && (against.text || isNewNight))
      current.against = this.#readOrNote(cells, 'against', readAgainst, line);
    // A Game column may also hold an app's ids, or the name of the game.
    current.number = this.#readOrNote(cells, 'number', readGameNumber, line) ?? current.number;
  }

  /** A Night column may count the nights, and a Week column may hold dates. */
  #readNight(cells: OccasionCells, line: Line): void {
    const { current } = this;
    const { date, week } = cells;
    const nightNumber = date?.text && cells.mayCountNights ? readWeek(date.text) : undefined;
    if (date?.text && nightNumber === undefined) this.#setDate(date.text, line, date.offset);
    if (!week?.text) {
      if (nightNumber !== undefined) this.#setWeek(nightNumber);
      return;
    }
    if (week.text === this.#weekCellAbove) return;

    const night = readWeek(week.text) === undefined ? readNightLabel(week.text) : undefined;
    if (this.#weekCellAbove !== undefined && !this.#isDateNew) current.dateCell = undefined;
    if (night?.date && !date?.text) this.#setDate(night.date, line, week.offset);
    this.#setWeek(night ? night.week : this.#readOrNote(cells, 'week', readWeek, line));
    this.#weekCellAbove = week.text;
    if (current.week === undefined && !current.dateCell && !this.#tabDate)
      this.#refuseNight(
        week,
        line,
        `${quote(week.text)} is not a week, so its night is not known. Write ${WANTED.week}.`,
      );
  }

  /** Without dates, two seasons' weeks cannot be told apart. */
  #checkSeason(season: OccasionCell | undefined, line: Line): void {
    if (!season?.text) return;
    this.#firstSeason ??= season.text;
    if (season.text !== this.#firstSeason && !this.current.dateCell) this.#refuseNight(season, line, SECOND_SEASON);
  }

  #readOrNote<Value>(
    cells: OccasionCells,
    field: keyof typeof WANTED,
    read: (text: string) => Value | undefined,
    line: Line,
  ): Value | undefined {
    const cell = cells[field];
    if (!cell?.text) return undefined;
    const value = read(cell.text);
    if (value === undefined)
      this.#findings.noteOnce(field, { code: 'bad-cell', heading: cell.heading, wanted: WANTED[field] }, line);
    return value;
  }

  #setDate(written: string, line: Line, offset: number): void {
    const dateCell = this.#calendar.read(written, this.#dateOrder, this.#findings, line, offset);
    if (DATE_ORDERS.some((order) => dateCell[order] !== this.current.dateCell?.[order])) this.changes++;
    this.current.dateCell = dateCell;
    this.#isDateNew = true;
  }

  #setWeek(week: number | undefined): void {
    const { current } = this;
    if (week === current.week) return;
    if (current.week !== undefined && !this.#isDateNew) current.dateCell = undefined;
    if (week !== undefined) this.#calendar.addWeek(week);
    current.week = week;
    this.changes++;
  }

  #refuseNight({ offset }: OccasionCell, line: Line, message: string): void {
    this.#findings.errorOnce('night', line, new TextFault(offset, 'bad-cell', message));
  }

  #refuseLineUnderGames(): void {
    if (!this.#lineUnderGames) return;
    const message = "This line has no games of its team below it. Put it directly under the team's name.";
    this.#findings.error(this.#lineUnderGames, new TextFault(0, 'ambiguous', message));
  }
}
