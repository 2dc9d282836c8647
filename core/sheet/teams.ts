import { LIMITS } from '../limits.ts';
import { quote } from '../text/format.ts';
import { foldName, readName } from '../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../text/problems.ts';
import type { GameParts } from './game-row.ts';

/** A line of plain words. Only the lines around it show whether it is a title, a team or a player with no rounds. */
export interface Label {
  line: Line;
  text: string;
  /** Whether it ends in two or more words that look like rounds. */
  endsInRounds: boolean;
  /** What is wrong with it, should it turn out to be a player. */
  explain(): TextFault;
}

interface Team {
  name: string | null;
  total: number;
}

/** Follows which team each row belongs to, from labels, blank lines and the Team column. */
export class Teams {
  /** The team's name as last written. */
  current: string | null = null;
  /** Whether a game or a header has been seen. */
  hasBegun = false;
  fileTotal = 0;
  readonly #findings: Findings;
  readonly #teams = new Map<string | null, Team>();
  #team: Team | undefined;
  /** Labels with no blank line between them, waiting for the game or header that shows what they are. */
  #waiting: Label[] = [];
  #isAfterBlank = false;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  get teamTotal(): number {
    return this.#team?.total ?? 0;
  }

  get mayBeNamedHere(): boolean {
    return this.#isAfterBlank || (!this.hasBegun && this.#waiting.length === 0);
  }

  addBlank(): void {
    this.#isAfterBlank = true;
  }

  /** Below the first game, a team's name needs a blank line before it. */
  addLabel(label: Label): void {
    const isSetOff = this.#isAfterBlank;
    this.#isAfterBlank = false;
    if (isSetOff) this.#dismissLabels();
    const isPlayer = this.hasBegun ? !isSetOff || label.endsInRounds : this.#waiting.length > 0 && label.endsInRounds;
    if (isPlayer) this.#findings.error(label.line, label.explain);
    else if (this.#waiting.length <= LIMITS.listed) this.#waiting.push(label);
  }

  /** Above a header with a Team column, several labels are all titles. */
  startHeader(hasTeamColumn: boolean): void {
    if (hasTeamColumn && this.#waiting.length > 1) this.#dismissLabels();
    this.#takeLabel();
  }

  startRow(line: Line, cell: GameParts['team']): void {
    if (cell?.name) this.#dismissLabels();
    this.#takeLabel();
    if (cell?.name && cell.name !== this.current) this.#changeTeam(line, cell.name, cell.offset);
    else if (cell?.name === '' && this.current !== null) {
      this.#findings.note(`The team is blank, so it is taken to be "${this.current}".`, line);
    }
  }

  /** Adds to the current team's total, and gives its name as the file first spells it. */
  addPoints(points: number): string | null {
    if (!this.#team) {
      this.#team = { name: this.current, total: 0 };
      this.#teams.set(this.current && foldName(this.current), this.#team);
    }
    this.#team.total += points;
    this.fileTotal += points;
    return this.#team.name;
  }

  finish(): void {
    for (const { line, endsInRounds, explain } of this.#waiting) {
      if (this.hasBegun || endsInRounds) this.#findings.error(line, explain);
    }
  }

  #changeTeam(line: Line, written: string, offset: number): void {
    const name = readName(written);
    if (name instanceof Fault) this.#findings.error(line, name.at(offset));
    else [this.current, this.#team] = [name, this.#teams.get(foldName(name))];
  }

  /** A game or header has come, so the waiting label is its team's name. */
  #takeLabel(): void {
    const first = this.#waiting[0];
    if (first) {
      this.#changeTeam(first.line, first.text, 0);
      if (this.hasBegun) this.#findings.note(`${quote(first.text)} is read as a further team's name.`, first.line);
      for (const { line, text } of this.#waiting.splice(0).slice(1)) {
        const remedy = 'Put a blank line after a title, or give a player their rounds.';
        const message = `Either ${quote(first.text)} or ${quote(text)} could be the team's name. ${remedy}`;
        this.#findings.error(line, new TextFault(0, 'ambiguous', message));
      }
    }
    this.hasBegun = true;
    this.#isAfterBlank = false;
  }

  /** The waiting labels are not the team's name. At the top they are titles, and further down they are mistakes. */
  #dismissLabels(): void {
    for (const { line, text, explain } of this.#waiting.splice(0)) {
      if (this.hasBegun) this.#findings.error(line, explain);
      else this.#findings.note(`${quote(text)} is read as a title.`, line);
    }
  }
}
