import { LIMITS } from '../../limits.ts';
import { foldName, readPublicName } from '../../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../../text/problems.ts';
import { type Mistake, reportMistake } from './explain.ts';
import type { GameParts } from './game-row.ts';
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
  /** Whether a game or a header has been seen. */
  hasBegun = false;
  readonly #findings: Findings;
  readonly #teams = new Map<string | null, Team>();
  #folded: string | null = null;
  #team: Team | undefined;
  #fileTotal = 0;
  /** Since the team's name, or the last totals row. */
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

  get canNameComeNext(): boolean {
    return this.#waiting.length === 0 ? this.#isAfterBlank || this.#isAfterBreak || !this.hasBegun : this.#isAfterBlank;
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
    this.#isAfterBlank = this.#isAfterBreak = false;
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

  /** From a line that says outright whose games follow. */
  nameTeam(line: Line, name: string): void {
    this.#dismissLabels();
    this.#changeTeam(line, name, 0);
    this.#isAfterBlank = this.#isAfterBreak = false;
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
    if (cell?.name === this.current) this.#repeatsTeamCell ||= this.#rowsInTeam > 0;
    else if (cell?.name) this.#changeTeam(line, cell.name, cell.offset);
    else if (cell && this.current !== null && (this.#repeatsTeamCell || this.#rowsInTeam === 0)) {
      this.#findings.note({ code: 'blank-team', name: this.current }, line);
    }
    this.#rowsInTeam++;
  }

  /** Adds to the current team's total, and gives its name as the file first spells it. */
  addPoints(points: number): string | null {
    if (!this.#team) {
      this.#team = { name: this.current, total: 0 };
      this.#teams.set(this.#folded, this.#team);
    }
    this.#team.total += points;
    this.#subtotal += points;
    this.#fileTotal += points;
    return this.#team.name;
  }

  /** What a totals row may rightly give: the sum of the rows above it, the team's or the file's. */
  takeSums(): number[] {
    const sums = [this.#subtotal || (this.#team?.total ?? 0), this.#team?.total ?? 0, this.#fileTotal];
    this.#subtotal = 0;
    return sums;
  }

  finish(): void {
    for (const label of this.#waiting) {
      if (this.hasBegun || label.mayBeGame || label.isTotals) reportMistake(label, this.#findings);
    }
  }

  #changeTeam(line: Line, written: string, offset: number): void {
    const name = readPublicName(written);
    if (name instanceof Fault) return void this.#findings.error(line, name.at(offset));
    const folded = foldName(name);
    if (folded !== this.#folded) this.changes++;
    this.current = name;
    this.#folded = folded;
    this.#team = this.#teams.get(folded);
    this.#subtotal = this.#rowsInTeam = 0;
  }

  /** A game or header has come, so the waiting label is its team's name. */
  #takeLabel(): void {
    const first = this.#waiting[0];
    if (first) {
      // Among whole teams, a blank line and a name are plain. Elsewhere they may be a player without rounds.
      const isDoubtful =
        this.hasBegun && (this.#rowsInTeam < 2 || this.#hasBlanksBetweenGames || isSummaryLabel(first.text));
      if (isDoubtful) this.#findings.note({ code: 'further-team', name: first.text }, first.line);
      else if (first.mayBeGame) this.#findings.note({ code: 'team-like-game', name: first.text }, first.line);
      this.#changeTeam(first.line, first.text, 0);
      this.changes++;
      for (const { line } of this.#waiting.splice(0).slice(1)) {
        const remedy = 'Put a blank line after a title, or give a player their rounds.';
        const message = `Either this line or line ${first.line.number} could be the team's name. ${remedy}`;
        this.#findings.error(line, new TextFault(0, 'ambiguous', message));
      }
    }
    this.hasBegun = true;
    this.#isAfterBlank = this.#isAfterBreak = false;
  }

  /** The waiting labels are not the team's name. At the top they are titles, and further down they are mistakes. */
  #dismissLabels(): void {
    for (const label of this.#waiting.splice(0)) {
      if (this.hasBegun) reportMistake(label, this.#findings);
      else this.#findings.note({ code: 'title' }, label.line);
    }
  }
}
