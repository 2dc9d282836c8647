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
  readonly #game: TeamGame;
  readonly #games: ScoredGame[] = [];
  readonly #blocks = new Map<string | null, Block>();
  #latest: Block | undefined;

  constructor(game: TeamGame) {
    this.#game = game;
  }

  get empty(): boolean {
    return this.#blocks.size === 0;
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
    return {
      accepted: true,
      game: this.#game.name,
      team: blocks.length === 1 ? (blocks[0]?.team ?? null) : null,
      total: blocks.reduce((sum, block) => sum + block.total, 0),
      text: blocks.map((block) => block.printer.text()).join('\n'),
      games: this.#games,
      notes,
    };
  }

  #print(team: string | null, text: string, points: number): Block {
    if (this.#latest?.team !== team) {
      const key = team && folded(team);
      this.#latest = this.#blocks.get(key) ?? { team, total: 0, lines: 0, printer: new Printer() };
      this.#blocks.set(key, this.#latest);
    }
    const block = this.#latest;
    block.printer.line(text);
    block.lines++;
    block.total += points;
    return block;
  }
}
