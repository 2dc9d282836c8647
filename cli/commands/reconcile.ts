import { paginateListObjectsV2 } from '@aws-sdk/client-s3';
import { counted, printable } from '@glibwon/core';
import { REPORT_SUFFIX } from '../../lambdas/score-upload/buckets.ts';
import { settle } from '../../lambdas/score-upload/settle.ts';
import { allSubmissions } from '../../lambdas/shared/catalogue.ts';
import { standing } from '../../lambdas/shared/item.ts';
import { ResultsLog } from '../../lambdas/shared/log.ts';
import { Table } from '../../lambdas/shared/table.ts';
import type { Connection } from '../connection.ts';
import { Failure, reasonOf } from '../failure.ts';
import { inTurn } from '../in-turn.ts';
import { complain, print } from '../terminal.ts';
import { FAILURES_ONLY, type StackOptions, withStack } from '../with-stack.ts';

/** Runs `score-upload`'s own work on every key that either bucket or the table knows. Safe beside live uploads. */
export function reconcile(options: StackOptions & { restoreFrom?: string }): Promise<void> {
  return withStack(options, async (stack) => {
    const { table, buckets } = stack;
    const { restoreFrom } = options;
    if (restoreFrom) {
      await restore(table, new Table(stack.dynamo, restoreFrom)).catch((error) => {
        throw new Failure(`Cannot restore from the table ${restoreFrom}: ${reasonOf(error)}`);
      });
    }

    const keys = await everyKey(stack);
    const log = new ResultsLog(FAILURES_ONLY, table.name);
    let changed = 0;
    await inTurn(keys, 4, async ([key, uploadedAt]) => {
      try {
        // A missed upload dates from when it arrived, so it keeps its place among ties and in the standings.
        const now = (): number => uploadedAt ?? Date.now();
        const kind = uploadedAt === undefined ? 'maybe deleted' : 'created';
        const change = await settle({ table, buckets, log, now }, key, { kind });
        if (change === 'unchanged') return;
        changed++;
        await print(`${printable(key)}: ${change}\n`);
      } catch (error) {
        complain(key, error);
      }
    });
    await print(`Checked ${counted(keys.size, 'key')} and changed ${counted(changed, 'submission')}.\n`);
  });
}

/** A backup can only be restored as a new table, and is the only other copy of what came through the API. */
async function restore(table: Table, backup: Table): Promise<void> {
  let restored = 0;
  for await (const { summary } of allSubmissions(backup)) {
    const kept = standing(await backup.read(summary));
    if (!kept) continue;
    await table.update(summary, async (live) => ({ ...kept, sequencer: live?.sequencer || kept.sequencer }));
    restored++;
  }
  await print(`Restored ${counted(restored, 'submission')} from ${backup.name}.\n`);
}

/** Each key, with the time of its upload if it still has one. */
async function everyKey({ table, buckets }: Connection): Promise<Map<string, number | undefined>> {
  const keys = new Map<string, number | undefined>();
  async function* objects(Bucket: string): AsyncGenerator<{ Key?: string; LastModified?: Date }> {
    for await (const page of paginateListObjectsV2({ client: buckets.s3 }, { Bucket })) yield* page.Contents ?? [];
  }
  for await (const { summary } of allSubmissions(table))
    if (summary.door === 'upload') keys.set(summary.source, undefined);
  for await (const { Key = '' } of objects(buckets.reports)) {
    const suffix = Object.values(REPORT_SUFFIX).find((each) => Key.endsWith(each));
    if (suffix) keys.set(Key.slice(0, -suffix.length), undefined);
  }
  for await (const { Key = '', LastModified } of objects(buckets.uploads)) keys.set(Key, LastModified?.getTime());
  return keys;
}
