// Running figures of a sheet of totals. They show whether a row such as `Max 180 200` sums up the rows above it.
import type { GameParts } from '../header/records.ts';

/** The sum, the highest and the lowest of each column, over some players' rows. */
export class Tally {
  /** How many of the rows have a score. */
  rows = 0;
  /** Whether a player has the team's own name. */
  hasNamesake = false;
  readonly sums: number[] = [];
  readonly highs: number[] = [];
  readonly lows: number[] = [];

  add({ rounds: games, name }: GameParts, team: string | null): void {
    if (games.some((cell) => /[1-9]/.test(cell))) this.rows++;
    this.hasNamesake ||= name === team;
    for (let at = 0; at < games.length; at++) {
      const cell = games[at] ?? '';
      // A blind such as `b140` counts too.
      const score = Number(cell) || Number(cell.replace(/\D/g, ''));
      this.sums[at] = (this.sums[at] ?? 0) + score;
      if (score <= 0) continue;
      this.highs[at] = Math.max(this.highs[at] ?? score, score);
      this.lows[at] = Math.min(this.lows[at] ?? score, score);
    }
  }
}

/** A block is one team's rows on one night. A summary row, a header or a setting also ends it. */
export class Tallies {
  ofBlock = new Tally();
  readonly ofSheet = new Tally();
  #block: number | undefined;
  #isUnderSummary = false;

  /** Whether no player's row has come since the last header, setting or summary. */
  get isBetweenBlocks(): boolean {
    return this.#block === undefined || this.#isUnderSummary;
  }

  /** `block` is any number that changes with the team and the night. */
  addRow(parts: GameParts, team: string | null, block: number): void {
    if (block !== this.#block || this.#isUnderSummary) this.ofBlock = new Tally();
    this.#block = block;
    this.#isUnderSummary = false;
    this.ofBlock.add(parts, team);
    this.ofSheet.add(parts, team);
  }

  addSummary(): void {
    this.#isUnderSummary = true;
  }

  addBlank(): void {
    if (this.#isUnderSummary) this.endBlock();
  }

  endBlock(): void {
    this.#block = undefined;
  }

  /** Whether the next row would stand directly under its own block's summary. */
  isUnderSummaryOf(block: number): boolean {
    return this.#isUnderSummary && block === this.#block;
  }
}
