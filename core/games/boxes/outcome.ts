// What both kinds of replay report.
import { LIMITS } from '../../limits.ts';
import type { ScoredGame } from '../../schemas.ts';
import { TextWriter } from '../../text/long-text.ts';
import { readPublicName } from '../../text/names.ts';
import type { Hints } from '../game.ts';
import type { Engine } from './engine.ts';
import { BOX_LIMITS } from './problems.ts';

/** What a replay prints, kept within the limit. */
export class Transcript extends TextWriter {
  #bytes = 0;

  /** False once the limit is passed. */
  add(line: string): boolean {
    this.#bytes += this.write(`${line}\n`);
    return this.#bytes <= BOX_LIMITS.outputBytes;
  }
}

/** The player of a file that names nobody: the caller's player, or else the file's own name. */
export function defaultPlayer({ player, fileName = '' }: Hints): string {
  const stem = fileName.replace(/(?<=.)\.\w+$/, '');
  const name = readPublicName(player ?? [...stem].slice(0, LIMITS.nameCharacters).join(''));
  return typeof name === 'string' ? name : 'Anonymous';
}

export function describeResult({ score, won, moves, pushes }: Engine): Omit<ScoredGame, 'name' | 'line'> {
  return { score: won ? score : null, solved: won, moves, pushes };
}

export const formatMoves = ({ moves }: Engine): string => `${moves} ${moves === 1 ? 'move' : 'moves'}`;
export const formatPushes = ({ pushes }: Engine): string => `${pushes} ${pushes === 1 ? 'push' : 'pushes'}`;
