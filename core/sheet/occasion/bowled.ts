// Follows down a sheet the day when its games were really bowled, from its `Bowled:` lines and its Bowled column.
import type { Hints } from '../../games/game.ts';
import { TextFault } from '../../text/fault.ts';
import type { Findings, Line } from '../../text/problems.ts';
import { type Calendar, type DateOrder, type DateReadings, type Night, sameBothWays } from './dates.ts';

/** A day, and where it is written. */
type Day = { readings: DateReadings; line: Line; offset: number };

/** What decides whether the day above still holds for a row. */
export interface RowStart {
  line: Line;
  night: Night;
  isNewNight: boolean;
  isNewTeam: boolean;
  /** The number of the line that named the row's team. */
  teamLine: number;
  /** Whether the row's own Date cell is filled in. */
  hasOwnDate: boolean;
  cell: { text: string; offset: number } | undefined;
  order: DateOrder | undefined;
}

const NOT_ABOVE_GAMES =
  "It is not clear which games this line is about. Put it directly under their date, or under their team's name.";
const SEVERAL_NIGHTS =
  'The table below has several nights, and this line can be about only one. Give that night a table of its own.';

/** Under Bowled, these say that the games were bowled on their night. */
export function isNoDay(cell: string): boolean {
  return /^([-–—]*|n\/?a)$/i.test(cell);
}

export class BowledTracker {
  /** The day of the row being read, if it has one. */
  current: DateReadings | undefined;
  readonly #calendar: Calendar;
  readonly #findings: Findings;
  readonly #hints: Hints;
  /** A line that is waiting for its first game. */
  #waiting: { day: Day; isUnderGames: boolean } | undefined;
  #ofNight: Day | undefined;
  #ofTeam: Day | undefined;
  /** The cell that the rows below repeat, as long as they repeat their date too. */
  #repeated: Day | undefined;
  #hasRead = false;

  constructor(calendar: Calendar, findings: Findings, hints: Hints) {
    this.#calendar = calendar;
    this.#findings = findings;
    this.#hints = hints;
  }

  addLine(text: string, line: Line, order: DateOrder | undefined, isUnderGames: boolean): void {
    this.#refuseWaitingLine();
    const day = this.#read(text, line, Math.max(0, line.text.indexOf(text)), order);
    this.#waiting = { day, isUnderGames };
  }

  /** A date's or week's line ends the lines above it. One that stands apart from it may be about the games above. */
  addNightLine(line: Line, hasRows: boolean): void {
    this.#ofNight = undefined;
    this.#ofTeam = undefined;
    const waiting = this.#waiting;
    if (!waiting || !hasRows) return;
    if (waiting.isUnderGames || line.number > waiting.day.line.number + 1) this.#refuseWaitingLine();
  }

  /** Whether nothing has said a day so far, as in nearly every sheet. Its rows then need not be followed. */
  get isIdle(): boolean {
    return !this.#hasRead && !this.#hints.bowled;
  }

  startRow(row: RowStart): void {
    this.#applyLines(row);
    const day = this.#readCell(row) ?? this.#ofTeam ?? this.#ofNight ?? this.#takeHint(row.line);
    this.current = day?.readings;
    if (!day) return;
    const { dateCell, week } = row.night;
    const night = dateCell ?? sameBothWays(week === undefined ? this.#hints.date : undefined);
    this.#calendar.addBowled(day.readings, night, (fault) => this.#findings.locate(day.line, fault.at(day.offset)));
  }

  /** For a row with a column for each of several nights. */
  refuseSeveralNights(): void {
    const day = this.#ofTeam ?? this.#ofNight;
    if (day) this.#findings.errorOnce('bowled', day.line, new TextFault(0, 'ambiguous', SEVERAL_NIGHTS));
  }

  finish(): void {
    this.#refuseWaitingLine();
  }

  /** A line under a team's name holds for that team, and one above it for the rest of the night. */
  #applyLines({ isNewNight, isNewTeam, teamLine }: RowStart): void {
    if (isNewNight) this.#ofNight = undefined;
    if (isNewNight || isNewTeam) {
      this.#ofTeam = undefined;
      if (this.#waiting?.isUnderGames) this.#refuseWaitingLine();
    }
    const day = this.#waiting?.day;
    this.#waiting = undefined;
    if (!day) return;
    if (teamLine <= day.line.number) this.#ofTeam = day;
    else this.#ofNight = day;
  }

  /** A cell further down a team's rows is about its own row, since one player may have bowled ahead. */
  #readCell({ cell, line, order, hasOwnDate, isNewNight, isNewTeam }: RowStart): Day | undefined {
    const own = cell && !isNoDay(cell.text) ? this.#read(cell.text, line, cell.offset, order) : undefined;
    if (hasOwnDate || isNewNight || isNewTeam) this.#repeated = own;
    return cell?.text === '' ? this.#repeated : own;
  }

  #takeHint(line: Line): Day | undefined {
    const { bowled } = this.#hints;
    return bowled ? { readings: sameBothWays(bowled), line, offset: 0 } : undefined;
  }

  #read(text: string, line: Line, offset: number, order: DateOrder | undefined): Day {
    this.#hasRead = true;
    return { readings: this.#calendar.read(text, order, this.#findings, line, offset), line, offset };
  }

  #refuseWaitingLine(): void {
    if (this.#waiting) this.#findings.error(this.#waiting.day.line, new TextFault(0, 'ambiguous', NOT_ABOVE_GAMES));
    this.#waiting = undefined;
  }
}
