import { checkListName, findGame, formatHall, formatHighScoresFile, formatTable, type ListName } from '@glibwon/core';
import { readHall } from '../../lambdas/shared/halls.ts';
import { listLevels } from '../../lambdas/shared/lists.ts';
import type { Table } from '../../lambdas/shared/submissions.ts';
import { Failure } from '../failure.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Format = 'text' | 'json' | 'highscores';

export async function top(options: StackOptions & ListName & { format: Format }): Promise<void> {
  const listsLevels = findGame(options.game)?.kind === 'level' && !options.level && options.format !== 'highscores';
  const mismatch = !listsLevels && checkListName(options);
  if (mismatch) throw new Failure(mismatch, 2);
  const describe = listsLevels ? describeLevels : describeHall;
  await withStack(options, async ({ table }) => print(await describe(table, options, options.format)));
}

async function describeHall(table: Table, list: ListName, format: Format): Promise<string> {
  const entries = await readHall(table, list);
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
