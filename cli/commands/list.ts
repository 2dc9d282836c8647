import { compareTexts, Fault, formatTable, type TableCell } from '@glibwon/core';
import { REPORT_SUFFIX } from '../../lambdas/shared/buckets.ts';
import { listAllSubmissions, listRules } from '../../lambdas/shared/lists.ts';
import { isActive } from '../../lambdas/shared/submissions.ts';
import { readKey } from '../../lambdas/shared/upload-keys.ts';
import type { Connection } from '../connection.ts';
import { runInPool } from '../pool.ts';
import { listObjects, readRejection } from '../reports.ts';
import { print, tell } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function list(options: StackOptions & { league?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const [counted, rejected] = await Promise.all([
      listCounted(stack, options.league),
      listRejected(stack, options.league),
    ]);
    if (counted.length === 0)
      tell(
        `Nothing is recorded ${options.league ? `in league ${options.league}` : 'yet'}. Add a file with glibwon upload FILE.`,
      );
    const tables = [
      counted.length > 0 &&
        formatTable(['Key or id', 'From', 'League', 'Game', 'Date', 'Team', 'Games', 'Total'], counted),
      rejected.length > 0 && formatTable(['Rejected upload', 'Counts', 'Line', 'First error'], rejected),
    ];
    await print(tables.filter(Boolean).join('\n'));
  });
}

async function listCounted({ table }: Connection, only: string | undefined): Promise<TableCell[][]> {
  const scope = only ? [only] : [];
  const rows: TableCell[][] = [];
  for await (const { summary } of listAllSubmissions(table, ...scope)) {
    const { source, door, league, game, date, team, games, total } = summary;
    rows.push([source, door, league, game, date, team, games, total]);
  }
  for await (const { summary } of listRules(table, ...scope)) {
    rows.push([summary.source, summary.door, summary.league, '(rules)', null, null, null, null]);
  }
  return rows;
}

/** A rejection changes nothing in the table, so only its report knows of it. */
async function listRejected(stack: Connection, only: string | undefined): Promise<TableCell[][]> {
  const keys: string[] = [];
  for await (const { Key = '' } of listObjects(stack, stack.buckets.reports)) {
    const key = Key.slice(0, -REPORT_SUFFIX.json.length);
    const target = readKey(key);
    const isWanted = !only || (!(target instanceof Fault) && target.league === only);
    if (Key.endsWith(REPORT_SUFFIX.json) && isWanted) keys.push(key);
  }
  const rows: [string, ...TableCell[]][] = [];
  await runInPool(keys, 16, async (key) => {
    const [first] = (await readRejection(stack, key))?.errors ?? [];
    if (!first) return;
    const earlierStands = isActive(await stack.table.read({ door: 'upload', source: key }));
    rows.push([key, earlierStands ? 'an earlier version' : 'nothing', first.line, first.message]);
  });
  return rows.sort(([a], [b]) => compareTexts(a, b));
}
