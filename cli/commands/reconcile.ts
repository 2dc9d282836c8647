import { setTimeout as sleep } from 'node:timers/promises';
import { DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import { findBestGames, formatCount, listGames, type Origin, printable } from '@glibwon/core';
import { scoreSentBody } from '../../lambdas/score-game/request.ts';
import { REPORT_SUFFIX } from '../../lambdas/score-upload/buckets.ts';
import { syncUpload } from '../../lambdas/score-upload/sync.ts';
import { ResultsLog } from '../../lambdas/shared/log.ts';
import { summariseLeague } from '../../lambdas/shared/table/directory.ts';
import { activeSubmission, FORMAT, isActive, makeContents, makePartitionKey } from '../../lambdas/shared/table/item.ts';
import { listAllSubmissions, listRules } from '../../lambdas/shared/table/queries.ts';
import { type Change, restoreItem, type Store, tryToRecord } from '../../lambdas/shared/table/record.ts';
import { Table } from '../../lambdas/shared/table/table.ts';
import type { Connection } from '../connection.ts';
import { describeError, Failure } from '../failure.ts';
import { runInPool } from '../pool.ts';
import { listObjects } from '../reports.ts';
import { print, reportFailure, tell } from '../terminal.ts';
import { FAILURES_ONLY, type StackOptions, withStack } from '../with-stack.ts';

type Recorded = Origin & { league: string; format: number };

/**
 * Runs `score-upload`'s own work on every key that either bucket or the table knows, and upgrades items of an earlier
 * format. Safe beside live uploads.
 */
export function reconcile(options: StackOptions & { restoreFrom?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const { table, buckets } = stack;
    const { restoreFrom } = options;
    const log = new ResultsLog(FAILURES_ONLY, table.name);
    const restored = !restoreFrom
      ? []
      : await restore(stack, { table, log }, restoreFrom).catch((error) => {
          throw new Failure(`Cannot restore from the table ${restoreFrom}: ${describeError(error)}`);
        });

    // The index may not show what was just restored, so that is taken from the restoring itself.
    const known = [...(await listRecorded(table)), ...restored];
    const recorded = [...new Map(known.map((each) => [makePartitionKey(each), each])).values()];
    const keys = await listKeys(stack, recorded);
    const outdated = recorded.filter(({ format }) => format < FORMAT);
    const outdatedKeys = new Set(outdated.flatMap(({ door, source }) => (door === 'upload' ? source : [])));
    let changed = 0;

    async function attempt(source: string, work: () => Promise<Change | 'upgraded'>): Promise<void> {
      const change = await work().catch((error) => reportFailure(source, error));
      if (!change || change === 'unchanged') return;
      changed++;
      await print(`${printable(source)}: ${change}\n`);
    }

    await runInPool(keys, 4, ([key, uploadedAt]) => {
      // A missed upload dates from when it arrived, so it keeps its place among ties and in the standings.
      const now = (): number => uploadedAt ?? Date.now();
      const kind = uploadedAt === undefined ? 'maybe deleted' : 'created';
      const sync = (): Promise<Change> => syncUpload({ table, buckets, log, now }, key, { kind });
      return attempt(key, outdatedKeys.has(key) ? () => upgrade(table, { door: 'upload', source: key }, sync) : sync);
    });
    for (const origin of outdated.filter(({ door }) => door === 'api')) {
      await attempt(origin.source, () => upgrade(table, origin, () => rescoreBody({ table, log }, origin)));
    }
    for (const league of new Set(recorded.map(({ league }) => league))) await summariseLeague(table, league);
    await print(`Checked ${formatCount(keys.size, 'key')} and changed ${formatCount(changed, 'submission')}.\n`);
  });
}

/** Runs `rewrite` on an item of an earlier format. It is called an upgrade only if the total is as it was. */
async function upgrade(table: Table, origin: Origin, rewrite: () => Promise<Change>): Promise<Change | 'upgraded'> {
  const before = activeSubmission(await table.read(origin));
  const change = await rewrite();
  const after = activeSubmission(await table.read(origin));
  if (after && after.format < FORMAT) {
    tell(
      `${origin.source}: not upgraded, as its ${origin.door === 'api' ? 'body' : 'file'} is rejected. Its sums still count. Send a corrected one.`,
    );
  }
  return change === 'replaced' && after?.summary.total === before?.summary.total ? 'upgraded' : change;
}

/** Records an API submission again from its stored body. It keeps its time, and so its place among ties. */
async function rescoreBody(store: Store, origin: Origin): Promise<Change> {
  const stored = await store.table.read(origin);
  const { sent, summary } = activeSubmission(stored) ?? {};
  const file = sent && summary && (await scoreSentBody(sent, summary.game));
  if (!sent || !summary || !file?.accepted) return 'unchanged';
  const contents = makeContents(origin, file, findBestGames(listGames(file), file), { league: summary.league, sent });
  // A caller who has changed it meanwhile has already written today's format.
  return (
    (await tryToRecord(store, origin, stored, contents, { kind: 'created', now: Date.now() }))?.change ?? 'unchanged'
  );
}

async function listRecorded(table: Table): Promise<Recorded[]> {
  const found: Recorded[] = [];
  for await (const { summary, format } of listAllSubmissions(table)) found.push({ ...summary, format });
  for (const { summary } of await listRules(table)) found.push({ ...summary, format: FORMAT });
  return found;
}

/** A backup can only be restored as a new table, and is the only other copy of what came through the API. */
async function restore({ dynamo }: Connection, store: Store, TableName: string): Promise<Recorded[]> {
  const isBeingMade = async (): Promise<boolean> =>
    (await dynamo.send(new DescribeTableCommand({ TableName }))).Table?.TableStatus === 'CREATING';
  for (let waits = 1; await isBeingMade(); await sleep(1000 * Math.min(waits++, 30))) {
    if (waits === 1) tell(`Waiting for AWS to finish restoring ${TableName}, which can take an hour or more...`);
  }
  const backup = new Table(dynamo, TableName);
  const restored: Recorded[] = [];
  for (const listed of await listRecorded(backup)) {
    const kept = await backup.read(listed);
    if (isActive(kept) && (await restoreItem(store, listed, kept))) restored.push(listed);
  }
  await print(`Restored ${formatCount(restored.length, 'submission')} from ${TableName}.\n`);
  return restored;
}

/** Each key, with the time of its upload if it still has one. */
async function listKeys(stack: Connection, recorded: Origin[]): Promise<Map<string, number | undefined>> {
  const keys = new Map<string, number | undefined>();
  for (const { door, source } of recorded) if (door === 'upload') keys.set(source, undefined);
  for await (const { Key = '' } of listObjects(stack, stack.buckets.reports)) {
    const suffix = Object.values(REPORT_SUFFIX).find((each) => Key.endsWith(each));
    if (suffix) keys.set(Key.slice(0, -suffix.length), undefined);
  }
  for await (const { Key = '', LastModified } of listObjects(stack, stack.buckets.uploads))
    keys.set(Key, LastModified?.getTime());
  return keys;
}
