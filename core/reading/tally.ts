import type { Played, TeamGame } from '../games/game.ts';
import type { Report, ScoredGame } from '../report.ts';
import { Printer } from '../text/printer.ts';
import { folded } from './names.ts';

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
  readonly #games: ScoredGame[] = [];
  readonly #blocks = new Map<string | null, Block>();
  /** Each change of team, with the index of its first game: a game names its team only if there are several. */
  readonly #runs: { from: number; written: string | null; block: Block }[] = [];

  constructor(game: TeamGame) {
    this.#game = game;
  }

  get empty(): boolean {
    return this.#blocks.size === 0;
  }

  totalOf(team: string | null): number {
    return this.#blocks.get(team && folded(team))?.total ?? 0;
  }

  addGame(team: string | null, name: string, line: number, { score, detail, facts }: Played): void {
    this.#print(team, `${name}: ${score} (${detail})`, score);
    this.#games.push({ name, score, ...facts, line });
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
    return {
      accepted: true,
      game: this.#game.name,
      team: blocks.length === 1 ? (blocks[0]?.team ?? null) : null,
      total: this.total,
      text: blocks.map((block) => block.printer.text()).join('\n'),
      games: this.#games,
      notes,
    };
  }

  #print(team: string | null, text: string, points: number): void {
    const run = this.#runs.at(-1);
    const block = run?.written === team ? run.block : this.#changeTo(team);
    block.printer.line(text);
    block.lines++;
    block.total += points;
    this.total += points;
  }

  #changeTo(team: string | null): Block {
    const key = team && folded(team);
    const block = this.#blocks.get(key) ?? { team, total: 0, lines: 0, printer: new Printer() };
    this.#blocks.set(key, block);
    this.#runs.push({ from: this.#games.length, written: team, block });
    return block;
  }
}
