import { LIMITS } from '../../limits.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { foldName, readPublicName } from '../../text/names.ts';
import type { Findings, Line } from '../../text/problems.ts';
import type { GameParts } from '../header/records.ts';
import { type Mistake, reportMistake } from './explain.ts';
import { isSummaryLabel } from './summary-labels.ts';

/** A line of plain words. Only the lines around it show whether it is a title, a team or a player's bad row. */
export interface Label extends Mistake {
  text: string;
  /** Whether it has two words that look like rounds or scores. */
  mayBeGame: boolean;
}

type Team = { name: string | null; total: number };

/** Follows which team each row belongs to, from labels, blank lines and the Team column. */
export class Teams {
  /** The team's name as last written. */
  current: string | null = null;
  /** How many times the sheet has moved to a team. */
  changes = 0;
  /** The number of the line that named the current team. Infinite while there is none. */
  namedOn = Number.POSITIVE_INFINITY;
  /** Whether a game or a header has been seen. */
  hasBegun = false;
  readonly #findings: Findings;
  readonly #teams = new Map<string | null, Team>();
  /** The current team's key in `#teams`. */
  #foldedName: string | null = null;
  #team: Team | undefined;
  #fileTotal = 0;
  /** The points since the team's name, or since the last totals row. */
  #subtotal = 0;
  #rowsInTeam = 0;
  /** Labels with no blank line between them, waiting for the game or header that shows what they are. */
  #waiting: Label[] = [];
  #isAfterBlank = false;
  #isAfterBreak = false;
  // How this sheet is usually written, which says whether a gap is meant or is a slip.
  #hasBlanksBetweenGames = false;
  #repeatsTeamCell = false;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** Whether a line of plain words here could be a team's name. */
  get canNameComeNext(): boolean {
    if (this.#isAfterBlank) return true;
    return this.#waiting.length === 0 && (this.#isAfterBreak || !this.hasBegun);
  }

  get isUnderGames(): boolean {
    return this.#rowsInTeam > 0 && this.#waiting.length === 0 && !this.canNameComeNext;
  }

  addBlank(): void {
    this.#isAfterBlank = true;
  }

  /** A line that starts a new night. Like a blank line, it may have a team's name after it. */
  addBreak(): void {
    this.#isAfterBreak = this.#waiting.length === 0;
  }

  /** Below the first game, a team's name needs a blank line before it. */
  addLabel(label: Label): void {
    const isSetOff = this.#isAfterBlank || this.#isAfterBreak;
    this.#closeGap();
    if (isSetOff) this.#dismissLabels();
    const isPlayerAtTop = this.#waiting.length > 0 && (label.mayBeGame || label.isTotals);
    const isPlayer = this.hasBegun ? !isSetOff || label.mayBeGame : isPlayerAtTop;
    if (isPlayer) reportMistake(label, this.#findings);
    else if (this.#waiting.length <= LIMITS.listed) this.#waiting.push(label);
  }

  /** Acts as if the team's name stood above the sheet's first line. */
  assumeTeam(name: string): void {
    const explain = (): TextFault => new TextFault(0, 'no-games', 'The team has no games. Add one.');
    this.addLabel({ text: name, line: { number: 0, text: '' }, mayBeGame: false, explain });
  }

  /** For a line that says outright whose games follow. */
  nameTeam(line: Line, name: string): void {
    this.#dismissLabels();
    this.#changeTeam(line, name, 0);
    this.#closeGap();
  }

  /** Above a header with a Team column, several labels are all titles, as is one that could be no team's name. */
  startHeader(hasTeamColumn: boolean): void {
    const [first, second] = this.#waiting;
    if (hasTeamColumn && first && (second || readPublicName(first.text) instanceof Fault)) this.#dismissLabels();
    this.#takeLabel();
  }

  startRow(line: Line, cell: GameParts['team']): void {
    if (cell?.name) this.#dismissLabels();
    this.#hasBlanksBetweenGames ||= this.#isAfterBlank && this.#waiting.length === 0 && this.#rowsInTeam > 0;
    this.#takeLabel();
    if (cell) this.#readTeamCell(line, cell);
    this.#rowsInTeam++;
  }

  /** Adds to the current team's total, and gives its name as the file first spells it. */
  addPoints(points: number): string | null {
    if (!this.#team) {
      this.#team = { name: this.current, total: 0 };
      this.#teams.set(this.#foldedName, this.#team);
    }
    this.#team.total += points;
    this.#subtotal += points;
    this.#fileTotal += points;
    return this.#team.name;
  }

  /** What a totals row may rightly give: the sum of the rows above it, the team's or the file's. */
  takeSums(): number[] {
    const teamTotal = this.#team?.total ?? 0;
    const sums = [this.#subtotal || teamTotal, teamTotal, this.#fileTotal];
    this.#subtotal = 0;
    return sums;
  }

  finish(): void {
    for (const label of this.#waiting) {
      if (this.hasBegun || label.mayBeGame || label.isTotals) reportMistake(label, this.#findings);
    }
  }

  /** An empty cell continues the team above. It gets a note where the sheet otherwise fills in every cell. */
  #readTeamCell(line: Line, { name, offset }: NonNullable<GameParts['team']>): void {
    if (name === this.current) {
      this.#repeatsTeamCell ||= this.#rowsInTeam > 0;
    } else if (name) {
      this.#changeTeam(line, name, offset);
    } else if (this.current !== null && (this.#repeatsTeamCell || this.#rowsInTeam === 0)) {
      this.#findings.note({ code: 'blank-team', name: this.current }, line);
    }
  }

  #changeTeam(line: Line, written: string, offset: number): void {
    const name = readPublicName(written);
    if (name instanceof Fault) {
      this.#findings.error(line, name.at(offset));
      return;
    }
    const foldedName = foldName(name);
    if (foldedName !== this.#foldedName) this.changes++;
    this.current = name;
    this.namedOn = line.number;
    this.#foldedName = foldedName;
    this.#team = this.#teams.get(foldedName);
    this.#subtotal = 0;
    this.#rowsInTeam = 0;
  }

  /** A game or header has come, so the waiting label is its team's name. */
  #takeLabel(): void {
    if (this.#waiting.length > 0) this.#startLabelledTeam(this.#waiting.splice(0));
    this.hasBegun = true;
    this.#closeGap();
  }

  #startLabelledTeam([first, ...others]: Label[]): void {
    if (!first) return;
    // A name after a blank line starts a team. It gets a note if it might be a player's row, as after a team of one.
    const isDoubtful =
      this.hasBegun && (this.#rowsInTeam < 2 || this.#hasBlanksBetweenGames || isSummaryLabel(first.text));
    if (isDoubtful) this.#findings.note({ code: 'further-team', name: first.text }, first.line);
    else if (first.mayBeGame) this.#findings.note({ code: 'team-like-game', name: first.text }, first.line);
    this.#changeTeam(first.line, first.text, 0);
    // A label starts a new block even if it repeats the current team's name.
    this.changes++;
    for (const { line } of others) {
      const remedy = 'Put a blank line after a title, or give a player their rounds.';
      const message = `Either this line or line ${first.line.number} could be the team's name. ${remedy}`;
      this.#findings.error(line, new TextFault(0, 'ambiguous', message));
    }
  }

  #closeGap(): void {
    this.#isAfterBlank = false;
    this.#isAfterBreak = false;
  }

  /** The waiting labels are not the team's name. At the top they are titles, and further down they are mistakes. */
  #dismissLabels(): void {
    if (this.#waiting.length === 0) return;
    for (const label of this.#waiting.splice(0)) {
      if (this.hasBegun) reportMistake(label, this.#findings);
      else this.#findings.note({ code: 'title' }, label.line);
    }
  }
}
