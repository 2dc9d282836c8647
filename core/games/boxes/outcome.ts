import { MiB } from '../../limits.ts';
import type { ScoredGame } from '../../schemas.ts';
import { countBytes, formatNumber, LineBuffer } from '../../text/format.ts';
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
  readonly #lines = new LineBuffer();
  #bytes = 0;

  /** False once the limit is passed. */
  add(text: string): boolean {
    this.#lines.add(text);
    this.#bytes += countBytes(text) + 1;
    return this.#bytes <= BOX_LIMITS.outputBytes;
  }

  pieces(): string[] {
    return this.#lines.pieces();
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
  who: Pick<ScoredGame, 'name' | 'line' | 'level' | 'title'>,
): ScoredGame {
  return { ...who, score: solved ? score : null, solved, moves, pushes };
}

export function formatMoves(moves: number): string {
  return `${moves} ${moves === 1 ? 'move' : 'moves'}`;
}

export function formatPushes(pushes: number): string {
  return `${pushes} ${pushes === 1 ? 'push' : 'pushes'}`;
}
