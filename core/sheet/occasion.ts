import type { Row } from '../input/source.ts';
import { plainRound } from '../input/symbols.ts';
import { readName } from '../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../text/problems.ts';
import { DATE_ORDERS, type DateColumn, type DateOrder } from './dates.ts';
import type { Entry, Occasion, Opponent } from './entry.ts';
import type { Header } from './header.ts';

type Match = Pick<Occasion, 'lane' | 'against'>;

const REMEDIES = { week: 'a whole number', lane: 'a number, or a pair such as 3-4', against: "a team's name, or bye" };

export function readWeek(written: string): number | undefined {
  const digits = /^(?:week|wk|w)?\.? ?#?(\d{1,4})$/i.exec(plainRound(written))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function readLane(written: string): string | undefined {
  const [, first, second] = /^(?:lanes? ?)?(\d{1,3})(?: ?(?:[-/&+]|and) ?(\d{1,3}))?$/i.exec(plainRound(written)) ?? [];
  return first && (second ? `${Number(first)}-${Number(second)}` : String(Number(first)));
}

export function readAgainst(written: string): Opponent | undefined {
  const [, team = '', forfeit] =
    /^(.+?)( ?\(forfeit(?:ed|s)?\)|(?: [-–—]|,)? forfeit(?:ed|s)?)?$/is.exec(written.slice(0, 1000)) ?? [];
  const name = readName(team);
  if (name instanceof Fault || !/[^-–—?]/.test(name)) return undefined;
  return { team: !forfeit && /^bye$/i.test(name) ? null : name, forfeits: Boolean(forfeit) };
}

/** A Game column may also hold an app's ids, or the name of the game. */
function readGameNumber(written: string): number | undefined {
  const digits = /^(?:game ?|g)?#?([1-9]\d?)$/i.exec(plainRound(written))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function pickCell({ values }: Row, column: number | undefined): string | undefined {
  return column === undefined ? undefined : values[column];
}

/** Follows the date, week, lane and opponent down a sheet, from its lines and its columns. */
export class Occasions {
  /** What holds for the row being read. */
  current: Occasion & Pick<Entry, 'dateCell'> = {};
  readonly #dates: DateColumn;
  readonly #findings: Findings;
  /** -1 before the first row. */
  #teamChanges = -1;
  /** From lines that are waiting for their team's first game. */
  #nextMatch: Match | undefined;
  /** Such a line that stands under games. It must not be taken for the next team's. */
  #lineUnderGames: Line | undefined;
  /** The file's first date or week, until a row follows it. At the end of a file it would date nothing. */
  #firstNightLine: Line | undefined;

  constructor(dates: DateColumn, findings: Findings) {
    this.#dates = dates;
    this.#findings = findings;
  }

  addLine(line: Line, { date, week, lane, against }: Occasion, isUnderGames: boolean): void {
    if ((date || week) && !this.current.date && !this.current.week) this.#firstNightLine = line;
    if (date) [this.current.date, this.current.dateCell] = [date, undefined];
    this.current.week = week ?? this.current.week;
    if (!lane && !against) return;
    this.#nextMatch = { ...this.#nextMatch, ...(lane && { lane }), ...(against && { against }) };
    if (isUnderGames) this.#lineUnderGames = line;
  }

  /** `teamChanges` counts how often the sheet has named a team. A lane or opponent holds for one team only. */
  startRow(teamChanges: number): void {
    if (teamChanges !== this.#teamChanges) {
      this.#refuseLineUnderGames();
      this.#teamChanges = teamChanges;
      this.current.lane = this.current.against = undefined;
    }
    if (this.#nextMatch) Object.assign(this.current, this.#nextMatch);
    this.#nextMatch = this.#lineUnderGames = this.#firstNightLine = this.current.number = undefined;
  }

  /** A blank cell repeats the one above, though a lane or opponent not into another night. */
  readColumns(row: Row, columns: Header['occasion'], dateOrder: DateOrder | undefined): void {
    const { current } = this;
    const { dateCell: above, week } = current;
    const dateCell = pickCell(row, columns.date);
    const weekCell = pickCell(row, columns.week);
    if (dateCell) current.dateCell = this.#dates.read(dateCell, row.line, dateOrder);
    if (weekCell) current.week = this.#readCell('week', weekCell, readWeek, row.line);

    const isNewDate = DATE_ORDERS.some((order) => current.dateCell?.[order] !== above?.[order]);
    const isNewNight = isNewDate || current.week !== week;
    const lane = pickCell(row, columns.lane);
    const against = pickCell(row, columns.against);
    if (lane) current.lane = this.#readCell('lane', lane, readLane, row.line);
    else if (isNewNight && columns.lane !== undefined) current.lane = undefined;
    if (against) current.against = this.#readCell('against', against, readAgainst, row.line);
    else if (isNewNight && columns.against !== undefined) current.against = undefined;

    const number = pickCell(row, columns.number);
    current.number = number ? readGameNumber(number) : undefined;
  }

  #readCell<Value>(column: keyof typeof REMEDIES, cell: string, read: (cell: string) => Value, line: Line): Value {
    const value = read(cell);
    if (value === undefined)
      this.#findings.noteOnce(column, { code: 'bad-cell', cell, wanted: REMEDIES[column] }, line);
    return value;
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
