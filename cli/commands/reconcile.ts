import { setTimeout as sleep } from 'node:timers/promises';
import { DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import { formatCount, type Origin, printable } from '@glibwon/core';
import { ResultsLog } from '../../lambdas/shared/submissions/log.ts';
import { type Store, Table } from '../../lambdas/shared/submissions/submissions.ts';
import { REPORT_SUFFIX } from '../../lambdas/shared/uploads/buckets.ts';
import * as upkeep from '../../lambdas/shared/uploads/upkeep.ts';
import { type Synced, syncUpload } from '../../lambdas/shared/uploads/uploads.ts';
import type { Connection } from '../connection.ts';
import { describeError, Failure } from '../failure.ts';
import { runInPool } from '../pool.ts';
import { listObjects } from '../reports.ts';
import { print, reportFailure, tell } from '../terminal.ts';
import { FAILURES_ONLY, type StackOptions, withStack } from '../with-stack.ts';

/**
 * Runs `score-upload`'s own work on every key that either bucket or the table knows, and upgrades items of an earlier
 * format. Safe beside live uploads.
 */
export function reconcile({ restoreFrom, ...options }: StackOptions & { restoreFrom?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const { table, buckets } = stack;
    const store = { table, log: new ResultsLog(FAILURES_ONLY, table.name), now: Date.now };
    const refuse = (error: unknown): never => {
      throw new Failure(`Cannot restore from the table ${restoreFrom}: ${describeError(error)}`);
    };
    const restored = restoreFrom ? await restore(stack, store, restoreFrom).catch(refuse) : [];
    // The index may not list the restored submissions yet, so they are added here.
    const recorded = [...(await upkeep.listRecorded(table)), ...restored];
    const keys = await listKeys(stack, recorded);
    const outdated = recorded.filter(({ isOutdated }) => isOutdated);
    const listOutdated = (door: Origin['door']): Set<string> =>
      new Set(outdated.filter((each) => each.door === door).map(({ source }) => source));
    const outdatedKeys = listOutdated('upload');
    let changed = 0;

    async function attempt(source: string, work: () => Promise<upkeep.Upgraded>): Promise<void> {
      const change = await work().catch((error) => reportFailure(source, error));
      if (!change || change === 'unchanged') return;
      if (change === 'rejected') return tell(`${source}: rejected, so its earlier reading still counts. Correct it.`);
      changed++;
      await print(`${printable(source)}: ${change}\n`);
    }

    await runInPool(keys, 4, ([key, uploadedAt]) => {
      // A missed upload dates from when it arrived, so it keeps its place among ties and in the standings.
      const now = (): number => uploadedAt ?? Date.now();
      const origin = { door: 'upload', source: key } as const;
      const kind = uploadedAt === undefined ? 'maybe deleted' : 'created';
      const sync = (): Promise<Synced> => syncUpload({ ...store, buckets, now }, key, { kind });
      return attempt(key, outdatedKeys.has(key) ? () => upkeep.upgrade(table, origin, sync) : sync);
    });
    for (const source of listOutdated('api')) {
      const origin = { door: 'api', source } as const;
      await attempt(source, () => upkeep.upgrade(table, origin, () => upkeep.rescoreBody(store, origin)));
    }
    for (const league of new Set(recorded.map(({ league }) => league))) await upkeep.summariseLeague(table, league);
    await print(`Checked ${formatCount(keys.size, 'key')} and changed ${formatCount(changed, 'submission')}.\n`);
  });
}

/**
 * Copies submissions back from a backup, which AWS can restore only as a new table. A backup is the only other copy of
 * what came through the API.
 */
async function restore({ dynamo }: Connection, store: Store, TableName: string): Promise<upkeep.Listed[]> {
  const isBeingMade = async (): Promise<boolean> =>
    (await dynamo.send(new DescribeTableCommand({ TableName }))).Table?.TableStatus === 'CREATING';
  for (let waits = 1; await isBeingMade(); waits++) {
    if (waits === 1) tell(`Waiting for AWS to finish restoring ${TableName}, which can take an hour or more...`);
    await sleep(1000 * Math.min(waits, 30));
  }
  const backup = new Table(dynamo, TableName);
  const restored: upkeep.Listed[] = [];
  await upkeep.restoreAccess(store.table, backup);
  for (const listed of await upkeep.listRecorded(backup)) {
    const outcome = await upkeep.restore(store, backup, listed);
    if (outcome === true) restored.push(listed);
    else if (outcome) tell(`${listed.source}: not restored, as ${outcome}.`);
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
