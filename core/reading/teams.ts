import { LIMITS } from '../limits.ts';
import { cited } from '../text/echo.ts';
import { Fault, type Findings } from './findings.ts';
import type { Line } from './lines.ts';
import { readName } from './names.ts';
import type { Row } from './row.ts';

/** A line that is no game: a title, a team's name, or a player whose rounds are missing. */
export interface Label {
  line: Line;
  text(): string;
  /** Whether it ends in two or more words that look like rounds. */
  hasRounds: boolean;
  /** What is wrong with it, should it turn out to be a player. */
  fault(): Fault;
}

/** Works out from the labels, and the blank lines between them, which team each game belongs to. */
export class Teams {
  readonly #findings: Findings;
  #current: string | null = null;
  /** Labels with no blank line between them, waiting for the game or header that shows what they are. */
  #waiting: Label[] = [];
  #begun = false;
  #afterBlank = false;
  #written: string | undefined;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  get current(): string | null {
    return this.#current;
  }

  /** Whether a game or a header has been seen. */
  get begun(): boolean {
    return this.#begun;
  }

  /** Whether a team's name could stand on this line. */
  get mayBeNamedNow(): boolean {
    return this.#afterBlank || (!this.#begun && this.#waiting.length === 0);
  }

  blank(): void {
    this.#afterBlank = true;
  }

  label(label: Label): void {
    const isSetOff = this.#afterBlank;
    this.#afterBlank = false;
    if (isSetOff) this.#dismiss();
    const isPlayer = this.#begun ? !isSetOff || label.hasRounds : this.#waiting.length > 0 && label.hasRounds;
    if (isPlayer) this.#refuse(label);
    else if (this.#waiting.length <= LIMITS.listed) this.#waiting.push(label);
  }

  /** Under a header with a Team column, the lines above are only titles. */
  header(hasTeamColumn: boolean): void {
    if (hasTeamColumn && this.#waiting.length > 1) this.#dismiss();
    this.#takeName();
  }

  /** The team of the game on this line. */
  of(line: Line, { team }: Row): string | null {
    if (team?.name) this.#dismiss();
    this.#takeName();
    if (team?.name && team.name !== this.#written) {
      const name = readName(team.name, team.at);
      if (name instanceof Fault) this.#findings.error(line, name);
      else [this.#current, this.#written] = [name, team.name];
    } else if (team?.name === '' && this.#current !== null) {
      this.#findings.note(`The team is blank, so it is taken to be "${this.#current}".`, line);
    }
    return this.#current;
  }

  end(): void {
    for (const label of this.#waiting) if (this.#begun || label.hasRounds) this.#refuse(label);
  }

  #takeName(): void {
    const first = this.#waiting[0];
    if (first) {
      const name = readName(first.text());
      if (name instanceof Fault) this.#findings.error(first.line, name);
      else [this.#current, this.#written] = [name, undefined];
      if (this.#begun)
        this.#findings.note(() => `${cited(first.text())} is read as a further team's name.`, first.line);
      for (const { line, text } of this.#waiting.slice(1)) {
        const message = `Either ${cited(first.text())} or ${cited(text())} could be the team's name. Put a blank line after a title, or give a player their rounds.`;
        this.#findings.error(line, new Fault(0, 'ambiguous', message));
      }
      this.#waiting = [];
    }
    this.#begun = true;
    this.#afterBlank = false;
  }

  /** The waiting labels are not the team's name: at the top they are titles, and further down mistakes. */
  #dismiss(): void {
    for (const label of this.#waiting.splice(0)) {
      if (this.#begun) this.#refuse(label);
      else this.#findings.note(() => `${cited(label.text())} is read as a title.`, label.line);
    }
  }

  #refuse({ line, fault }: Label): void {
    this.#findings.error(line, fault);
  }
}
