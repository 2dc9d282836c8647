import { requireGame } from '../games/list.ts';
import { listMarks, type Mark } from '../games/marks.ts';
import { LimitReached } from '../input/budget.ts';
import { LIMITS, MiB } from '../limits.ts';
import type { Report } from '../schemas.ts';
import type { Entry } from '../sheet/entry.ts';
import { formatCount } from '../text/format.ts';
import { type LongText, PieceSupply, TextWriter } from '../text/long-text.ts';
import { getOrAdd } from '../text/maps.ts';
import { formatColumns } from '../text/table.ts';

/** One team's part of the text. */
interface Block {
  team: string | null;
  total: number;
  count: number;
  text: TextWriter;
}

const LINES_IN_A_WRITE = 256;
const SPLIT_KEY = 'S marks a ball that left a split.\n';

export function formatEntry({ name, score, detail }: Entry): string {
  return score === null ? `${name}: ${detail}\n` : `${name}: ${score} (${detail})\n`;
}

/** Prints a sheet's entries, with a block for each team. It keeps no entry. */
export class TeamPrinter {
  readonly #blocks = new Map<string | null, Block>();
  readonly #supply = new PieceSupply();
  #block: Block | undefined;
  /** The block's latest lines. Writing several at once is much quicker. */
  #lines = '';
  #bytes = 0;

  add(entry: Entry): void {
    const block = this.#block?.team === entry.team ? this.#block : this.#open(entry);
    this.#lines += formatEntry(entry);
    block.total += entry.score ?? 0;
    block.count++;
    if (block.count % LINES_IN_A_WRITE === 0) this.#write();
    const limit = LIMITS.reportTextBytes;
    if (this.#bytes > limit) refuse(`${limit / MiB} MiB of text in its report`, entry);
  }

  finish(): { text: LongText; teams: (string | null)[] } {
    this.#write();
    const { size } = this.#blocks;
    const text = [...this.#blocks.values()].flatMap(({ team, total, count, text }, at) => {
      if (team !== null) text.write(`\n${team} Total: ${total}\n`);
      else if (count > 1 || size > 1) text.write(`\nTotal: ${total}\n`);
      if (at < size - 1) text.write('\n');
      return text.finish();
    });
    return { text, teams: [...this.#blocks.keys()] };
  }

  #open(entry: Entry): Block {
    const { team } = entry;
    this.#write();
    const makeBlock = (): Block => ({ team, total: 0, count: 0, text: new TextWriter(this.#supply) });
    this.#block = getOrAdd(this.#blocks, team, makeBlock);
    if (this.#blocks.size > LIMITS.teams) refuse(formatCount(LIMITS.teams, 'team'), entry);
    return this.#block;
  }

  #write(): void {
    this.#bytes += this.#block?.text.write(this.#lines) ?? 0;
    this.#lines = '';
  }
}

function refuse(limit: string, { line, sheet }: Entry): never {
  throw new LimitReached(`The file goes past the limit of ${limit}. Split it.`, line, sheet);
}

/** The rounds of each game, lined up, and then a blank line. Nothing if no game has any. */
export function formatScoresheets({ game, games }: Report): string {
  const played = games.flatMap((each) => (each.rounds ? { ...each, rounds: listMarks(each) } : []));
  if (played.length === 0) return '';
  const rules = requireGame(game);
  const boxes = Array.from({ length: Math.max(...played.map(({ rounds }) => rounds.length)) }, (_, box) => box);
  const ownTitles = rules.kind === 'team' ? rules.boxTitles : undefined;
  const titles = boxes.map((box) => ownTitles?.[box] ?? box + 1);
  const printMark = ({ symbol, isSplit }: Mark): string => (isSplit ? `S${symbol}` : symbol);
  const fillBoxes = (rounds: Mark[][]): string[] => boxes.map((box) => rounds[box]?.map(printMark).join('') ?? '');
  const rows = played.map(({ name, score, rounds }) => [name, ...fillBoxes(rounds), score]);
  const key = played.some(({ splits }) => splits?.length) ? SPLIT_KEY : '';
  return `${formatColumns([['Player', ...titles, 'Score'], ...rows], (column) => column > 0)}${key}\n`;
}
