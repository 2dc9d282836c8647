import type { Hints, Played, TeamGame } from '../games/game.ts';
import type { Absence, Report, ScoredGame } from '../report.ts';
import { Printer } from '../text/printer.ts';
import { folded } from './names.ts';

/** As many as a page can usefully draw. */
const MOST_SHEETS = 60;

interface Block {
  team: string | null;
  total: number;
  lines: number;
  printer: Printer;
}

/** Adds a team file's games up into its report, with one block of text for each team. */
export class Tally {
  total = 0;
  readonly #game: TeamGame;
  readonly #detail: Hints['detail'];
  readonly #games: ScoredGame[] = [];
  readonly #absences: [Absence, Block][] = [];
  readonly #blocks = new Map<string | null, Block>();
  /** Each change of team, with the index of its first game: a game names its team only if there are several. */
  readonly #runs: { from: number; written: string | null; block: Block }[] = [];

  constructor(game: TeamGame, detail: Hints['detail']) {
    this.#game = game;
    this.#detail = detail;
  }

  get empty(): boolean {
    return this.#blocks.size === 0;
  }

  totalOf(team: string | null): number {
    return this.#blocks.get(team && folded(team))?.total ?? 0;
  }

  addGame(team: string | null, name: string, line: number, { score, detail, facts, sheet }: Played): void {
    this.#print(team, `${name}: ${score} (${detail})`, score);
    if (this.#detail === 'text') return;
    const game: ScoredGame = { name, score, ...facts, line };
    if (this.#games.push(game) <= MOST_SHEETS && this.#detail === 'sheets') game.sheet = sheet();
  }

  addAbsence(team: string | null, absence: Absence): void {
    const { name, blind } = absence;
    this.#absences.push([
      absence,
      this.#print(team, blind === null ? `${name}: absent` : `${name}: ${blind} (blind)`, blind ?? 0),
    ]);
  }

  report(notes: string[]): Report {
    const blocks = [...this.#blocks.values()];
    for (const { team, total, lines, printer } of blocks) {
      if (team !== null) printer.line(`\n${team} Total: ${total}`);
      else if (lines > 1 || blocks.length > 1) printer.line(`\nTotal: ${total}`);
    }
    for (const [at, { from, block }] of blocks.length > 1 ? this.#runs.entries() : []) {
      for (const game of this.#games.slice(from, this.#runs[at + 1]?.from)) game.team = block.team;
    }
    const absences = this.#absences.map(([absence, { team }]) => (blocks.length > 1 ? { ...absence, team } : absence));
    return {
      accepted: true,
      game: this.#game.name,
      team: blocks.length === 1 ? (blocks[0]?.team ?? null) : null,
      total: this.total,
      text: blocks.map((block) => block.printer.text()).join('\n'),
      games: this.#games,
      notes,
      ...(absences.length > 0 && { absences }),
    };
  }

  #print(team: string | null, text: string, points: number): Block {
    const run = this.#runs[this.#runs.length - 1];
    const block = run?.written === team ? run.block : this.#changeTo(team);
    block.printer.line(text);
    block.lines++;
    block.total += points;
    this.total += points;
    return block;
  }

  #changeTo(team: string | null): Block {
    const key = team && folded(team);
    const block = this.#blocks.get(key) ?? { team, total: 0, lines: 0, printer: new Printer() };
    this.#blocks.set(key, block);
    this.#runs.push({ from: this.#games.length, written: team, block });
    return block;
  }
}
