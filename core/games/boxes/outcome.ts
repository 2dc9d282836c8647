import { MiB } from '../../limits.ts';
import { Fault, type Findings } from '../../reading/findings.ts';
import { readName } from '../../reading/names.ts';
import type { Report, ScoredGame } from '../../report.ts';
import { grouped } from '../../text/echo.ts';
import { utf8Length } from '../../text/measure.ts';
import { Printer } from '../../text/printer.ts';
import type { Hints } from '../game.ts';
import type { Engine } from './engine.ts';
import { BOX_LIMITS } from './level.ts';

export const NAME = 'boxes';

export function tooManySteps(at: number): Fault {
  return new Fault(
    at,
    'too-large',
    `This takes the file past the limit of ${grouped(BOX_LIMITS.steps)} steps. Use fewer.`,
  );
}

/** What a replay prints, kept within the limit. */
export class Transcript {
  static readonly TOO_LONG = new Fault(
    0,
    'too-large',
    `This takes the output past the limit of ${BOX_LIMITS.outputBytes / MiB} MiB. Print less, or split the file.`,
  );
  readonly #printer = new Printer();
  #bytes = 0;

  /** False once the limit is passed. */
  add(text: string): boolean {
    this.#printer.line(text);
    this.#bytes += utf8Length(text) + 1;
    return this.#bytes <= BOX_LIMITS.outputBytes;
  }

  text(): string {
    return this.#printer.text();
  }
}

/** For a file that names nobody: the door's word, else the file's own name. */
export function defaultPlayer({ player, fileName = '' }: Hints): string {
  const name = readName(player ?? [...fileName.replace(/(?<=.)\.\w+$/, '')].slice(0, 100).join(''));
  return name instanceof Fault ? 'Anonymous' : name;
}

export function gameOf(
  { score, moves, pushes }: Engine,
  solved: boolean,
  who: Pick<ScoredGame, 'name' | 'line' | 'level' | 'title'>,
): ScoredGame {
  return { ...who, score: solved ? score : null, solved, moves, pushes };
}

/** `level` is given only for a file of one level, since a submission sits in one list. */
export function reportOf(
  games: ScoredGame[],
  transcript: Transcript,
  findings: Findings,
  level: string | undefined,
): Report {
  const total = games.reduce((sum, { score }) => sum + (score ?? 0), 0);
  return {
    accepted: true,
    game: NAME,
    team: null,
    total,
    text: transcript.text(),
    games,
    notes: findings.notes(),
    ...(level && { level }),
  };
}
