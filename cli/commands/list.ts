import { compareTexts, Fault, formatTable, type TableCell } from '@glibwon/core';
import { listAllSubmissions, listRules } from '../../lambdas/shared/submissions/lists.ts';
import { REPORT_SUFFIX } from '../../lambdas/shared/uploads/buckets.ts';
import { readKey } from '../../lambdas/shared/uploads/keys.ts';
import { type Connection, uploadCounts } from '../connection.ts';
import { runInPool } from '../pool.ts';
import { listObjects, readRejection } from '../reports.ts';
import { print, tell } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export function list({ league, ...options }: StackOptions & { league?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const [counted, rejected] = await Promise.all([listCounted(stack, league), listRejected(stack, league)]);
    const headings = ['Key or id', 'From', 'League', 'Game', 'Date', 'Team', 'Games', 'Total'];
    const tables: string[] = [];
    if (counted.length > 0) tables.push(formatTable(headings, counted));
    else tell(`Nothing is recorded ${league ? `in league ${league}` : 'yet'}. Add a file with glibwon upload FILE.`);
    if (rejected.length > 0) tables.push(formatTable(['Rejected upload', 'Counts', 'Line', 'First error'], rejected));
    await print(tables.join('\n'));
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
    if (!Key.endsWith(REPORT_SUFFIX.json)) continue;
    const key = Key.slice(0, -REPORT_SUFFIX.json.length);
    const target = readKey(key);
    const league = target instanceof Fault ? undefined : target.league;
    if (!only || league === only) keys.push(key);
  }
  const rows: [string, ...TableCell[]][] = [];
  await runInPool(keys, 16, async (key) => {
    const [first] = (await readRejection(stack, key))?.errors ?? [];
    if (!first) return;
    const place = first.sheet === undefined ? key : `${key}[${first.sheet}]`;
    const whatCounts = (await uploadCounts(stack, key)) ? 'an earlier version' : 'nothing';
    rows.push([place, whatCounts, first.line, first.message]);
  });
  return rows.sort(([a], [b]) => compareTexts(a, b));
}
