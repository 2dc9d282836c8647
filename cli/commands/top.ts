import {
  checkListName,
  DEFAULT_GAME,
  findGame,
  formatHall,
  formatHighScoresFile,
  formatTable,
  type ListName,
} from '@glibwon/core';
import { listLevels } from '../../lambdas/shared/hall/levels.ts';
import { readAskedHall } from '../../lambdas/shared/hall/top-ten.ts';
import type { Table } from '../../lambdas/shared/submissions/submissions.ts';
import { Failure } from '../failure.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Format = 'text' | 'json' | 'highscores';

export async function top(options: StackOptions & Partial<ListName> & { format: Format }): Promise<void> {
  const { format } = options;
  const list = { ...options, game: options.game ?? DEFAULT_GAME.name };
  const listsLevels = findGame(list.game)?.kind === 'level' && !list.level && format !== 'highscores';
  if (listsLevels) return withStack(options, async ({ table }) => print(await describeLevels(table, list, format)));
  const mismatch = checkListName(list);
  if (mismatch) throw new Failure(mismatch, 2);
  await withStack(options, async ({ table }) => print(await describeHall(table, options, format)));
}

async function describeHall(table: Table, list: Partial<ListName>, format: Format): Promise<string> {
  const entries = await readAskedHall(table, list);
  if (list.level && entries.length === 0)
    tell('No win is recorded under that id. Leave out --level to list the levels.');
  if (format === 'json') return toJsonLine({ entries });
  return format === 'text' ? formatHall(entries) : formatHighScoresFile(entries);
}

async function describeLevels(table: Table, list: ListName, format: Format): Promise<string> {
  const { found } = await listLevels(table, list, {});
  if (format === 'json') return toJsonLine({ levels: found });
  const rows = found.map(({ level, title, best }) => [level, title, best?.score ?? null, best?.name ?? null]);
  return rows.length > 0 ? formatTable(['Level', 'Title', 'Best', 'By'], rows) : 'No level has been played yet.\n';
}
