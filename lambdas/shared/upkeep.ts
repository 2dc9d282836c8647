// What `glibwon reconcile` does to the table beyond scoring uploads again: restoring, upgrading and summarising.
import type { Origin } from '@glibwon/core';
import { scoreAgain } from './submissions.ts';
import { activeSubmission, isActive, prepareSheet } from './table/item.ts';
import { FORMAT } from './table/keys.ts';
import { collect, listAllSubmissions, listRules } from './table/queries.ts';
import { type Change, checkReplacement, finishWrite, type Store, tryToRecord } from './table/record.ts';
import type { Table } from './table/table.ts';

export { summariseLeague } from './table/directory.ts';

export type Listed = Origin & { league: string; isOutdated: boolean };

export async function listRecorded(table: Table): Promise<Listed[]> {
  const listed: Listed[] = (await collect(listRules(table))).map(({ summary }) => ({ ...summary, isOutdated: false }));
  for await (const row of listAllSubmissions(table)) listed.push({ ...row.summary, isOutdated: isOutdated(row) });
  return listed;
}

export function isOutdated(item: { format: number } | undefined): boolean {
  return item !== undefined && item.format < FORMAT;
}

/**
 * Puts back an item from a backup, and says whether it did. The bucket has the last word on uploads, so one that has
 * since been deleted, or has given way to another night's, stays as it is.
 */
export async function restore(store: Store, backup: Table, origin: Origin): Promise<boolean> {
  const kept = await backup.read(origin);
  if (!isActive(kept)) return false;
  const write = await store.table.update(origin, (live) => {
    const [then, now] = [activeSubmission(kept), activeSubmission(live)];
    const isGone = live && (!isActive(live) || (now && checkReplacement(then, now)));
    return origin.door === 'upload' && isGone ? undefined : { ...kept, sequencer: live?.sequencer || kept.sequencer };
  });
  return (await finishWrite(store, origin, write)).change !== 'unchanged';
}

/** Records an API submission again from its stored body. It keeps its time, and so its place among ties. */
export async function rescoreBody(store: Store, origin: Origin): Promise<Change> {
  const stored = await store.table.read(origin);
  const saved = activeSubmission(stored);
  const sheet = saved && (await scoreAgain(saved));
  if (!saved || !sheet) return 'unchanged';
  const { contents } = prepareSheet(origin, sheet, { league: saved.summary.league, sent: saved.sent });
  // A caller who has changed it meanwhile has already written today's format.
  const outcome = await tryToRecord(store, stored, { origin, found: contents, cause: { kind: 'created' } });
  return outcome?.change ?? 'unchanged';
}
