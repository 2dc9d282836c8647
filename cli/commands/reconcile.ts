import { paginateListObjectsV2 } from '@aws-sdk/client-s3';
import { findBestGames, formatCount, listGames, printable } from '@glibwon/core';
import { scoreSentBody } from '../../lambdas/score-game/request.ts';
import { REPORT_SUFFIX } from '../../lambdas/score-upload/buckets.ts';
import { syncUpload } from '../../lambdas/score-upload/sync.ts';
import { ResultsLog } from '../../lambdas/shared/log.ts';
import { activeSubmission, FORMAT, makeContents, type Origin } from '../../lambdas/shared/table/item.ts';
import { listAllSubmissions } from '../../lambdas/shared/table/queries.ts';
import { tryToRecord } from '../../lambdas/shared/table/record.ts';
import { Table } from '../../lambdas/shared/table/table.ts';
import type { Connection } from '../connection.ts';
import { describeError, Failure } from '../failure.ts';
import { runInPool } from '../pool.ts';
import { print, reportFailure } from '../terminal.ts';
import { FAILURES_ONLY, type StackOptions, withStack } from '../with-stack.ts';

/**
 * Runs `score-upload`'s own work on every key that either bucket or the table knows, and upgrades items of an earlier
 * format. Safe beside live uploads.
 */
export function reconcile(options: StackOptions & { restoreFrom?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const { table, buckets } = stack;
    const { restoreFrom } = options;
    if (restoreFrom) {
      await restore(table, new Table(stack.dynamo, restoreFrom)).catch((error) => {
        throw new Failure(`Cannot restore from the table ${restoreFrom}: ${describeError(error)}`);
      });
    }

    const recorded = await listRecorded(table);
    const keys = await listKeys(stack, recorded);
    const outdated = recorded.filter(({ format }) => format < FORMAT);
    const outdatedKeys = new Set(outdated.flatMap(({ door, source }) => (door === 'upload' ? source : [])));
    const log = new ResultsLog(FAILURES_ONLY, table.name);
    let changed = 0;
    await runInPool(keys, 4, async ([key, uploadedAt]) => {
      try {
        // A missed upload dates from when it arrived, so it keeps its place among ties and in the standings.
        const now = (): number => uploadedAt ?? Date.now();
        const kind = uploadedAt === undefined ? 'maybe deleted' : 'created';
        const change = await syncUpload({ table, buckets, log, now }, key, { kind });
        if (change === 'unchanged') return;
        changed++;
        await print(`${printable(key)}: ${change === 'replaced' && outdatedKeys.has(key) ? 'upgraded' : change}\n`);
      } catch (error) {
        reportFailure(key, error);
      }
    });
    for (const origin of outdated.filter(({ door }) => door === 'api')) {
      try {
        if (!(await upgradeApiItem(table, origin))) continue;
        changed++;
        await print(`${printable(origin.source)}: upgraded\n`);
      } catch (error) {
        reportFailure(origin.source, error);
      }
    }
    await print(`Checked ${formatCount(keys.size, 'key')} and changed ${formatCount(changed, 'submission')}.\n`);
  });
}

/** Scores the stored body again to write it in today's format. It keeps its time, and so its place among ties. */
async function upgradeApiItem(table: Table, origin: Origin): Promise<boolean> {
  const stored = await table.read(origin);
  const { format = FORMAT, sent, summary } = activeSubmission(stored) ?? {};
  if (format === FORMAT || !sent || !summary) return false;
  const file = await scoreSentBody(sent, summary.game);
  if (!file.accepted) throw new Failure('it still counts, but this release refuses its body. PUT a corrected one');
  const contents = makeContents(origin, file, findBestGames(listGames(file), file), { league: summary.league, sent });
  // A caller who has changed it meanwhile has already written today's format.
  return (await tryToRecord(table, origin, stored, contents, { kind: 'created', now: Date.now() })) !== undefined;
}

async function listRecorded(table: Table): Promise<(Origin & { format: number })[]> {
  const found: (Origin & { format: number })[] = [];
  for await (const { summary, format } of listAllSubmissions(table))
    found.push({ door: summary.door, source: summary.source, format });
  return found;
}

/** A backup can only be restored as a new table, and is the only other copy of what came through the API. */
async function restore(table: Table, backup: Table): Promise<void> {
  let restored = 0;
  for await (const { summary } of listAllSubmissions(backup)) {
    const kept = activeSubmission(await backup.read(summary));
    if (!kept) continue;
    await table.update(summary, (live) => ({ ...kept, sequencer: live?.sequencer || kept.sequencer }));
    restored++;
  }
  await print(`Restored ${formatCount(restored, 'submission')} from ${backup.name}.\n`);
}

/** Each key, with the time of its upload if it still has one. */
async function listKeys({ buckets }: Connection, recorded: Origin[]): Promise<Map<string, number | undefined>> {
  const keys = new Map<string, number | undefined>();
  async function* objects(Bucket: string): AsyncGenerator<{ Key?: string; LastModified?: Date }> {
    for await (const page of paginateListObjectsV2({ client: buckets.s3 }, { Bucket })) yield* page.Contents ?? [];
  }
  for (const { door, source } of recorded) if (door === 'upload') keys.set(source, undefined);
  for await (const { Key = '' } of objects(buckets.reports)) {
    const suffix = Object.values(REPORT_SUFFIX).find((each) => Key.endsWith(each));
    if (suffix) keys.set(Key.slice(0, -suffix.length), undefined);
  }
  for await (const { Key = '', LastModified } of objects(buckets.uploads)) keys.set(Key, LastModified?.getTime());
  return keys;
}
