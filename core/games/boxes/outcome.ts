import { MiB } from '../../limits.ts';
import type { ScoredGame } from '../../schemas.ts';
import { formatNumber } from '../../text/format.ts';
import { type LongText, TextWriter } from '../../text/long-text.ts';
import { readName } from '../../text/names.ts';
import { TextFault } from '../../text/problems.ts';
import type { Hints } from '../game.ts';
import type { Engine } from './engine.ts';
import { BOX_LIMITS } from './level.ts';

export function tooManySteps(at: number): TextFault {
  return new TextFault(
    at,
    'too-large',
    `This takes the file past the limit of ${formatNumber(BOX_LIMITS.steps)} steps. Use fewer.`,
  );
}

/** What a replay prints, kept within the limit. */
export class Transcript {
  static readonly TOO_LONG = new TextFault(
    0,
    'too-large',
    `This takes the output past the limit of ${BOX_LIMITS.outputBytes / MiB} MiB. Print less, or split the file.`,
  );
  readonly #text = new TextWriter();
  #bytes = 0;

  /** False once the limit is passed. */
  add(line: string): boolean {
    this.#bytes += this.#text.write(`${line}\n`);
    return this.#bytes <= BOX_LIMITS.outputBytes;
  }

  finish(): LongText {
    return this.#text.finish();
  }
}

/** For a file that names nobody: the caller's player, or else the file's own name. */
export function defaultPlayer({ player, fileName = '' }: Hints): string {
  const name = readName(player ?? [...fileName.replace(/(?<=.)\.\w+$/, '')].slice(0, 100).join(''));
  return typeof name === 'string' ? name : 'Anonymous';
}

export function describeGame(
  { score, moves, pushes }: Engine,
  solved: boolean,
  { name, line, level, title }: Pick<ScoredGame, 'name' | 'line' | 'level' | 'title'>,
): ScoredGame {
  const game: ScoredGame = { name, line, level, score: solved ? score : null, solved, moves, pushes };
  if (title !== undefined) game.title = title;
  return game;
}

export function formatMoves(moves: number): string {
  return `${moves} ${moves === 1 ? 'move' : 'moves'}`;
}

export function formatPushes(pushes: number): string {
  return `${pushes} ${pushes === 1 ? 'push' : 'pushes'}`;
}
