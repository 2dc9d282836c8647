// What `glibwon reconcile` does to the table beyond scoring uploads again: restoring, upgrading and summarising.
import type { Origin } from '@glibwon/core';
import { withEffects } from '../leagues/effects.ts';
import { withLeagueDates } from '../leagues/rules.ts';
import { scoreAgain } from '../submissions/submissions.ts';
import { changeSummary, listLeagueItems } from '../table/directory.ts';
import { activeRules, activeSubmission, type Contents, type Item, isActive, type Submission } from '../table/item.ts';
import { FORMAT } from '../table/keys.ts';
import { prepareSheet } from '../table/prepare.ts';
import { listAllSubmissions, listRules } from '../table/queries.ts';
import { type Change, finishWrite, type Store, tryToRecord } from '../table/record.ts';
import { checkReplacement } from '../table/replacement.ts';
import { changeSeasons, raiseRevocations, readSignIns } from '../table/sign-ins.ts';
import type { Table } from '../table/table.ts';
import type { Synced } from './uploads.ts';

export { summariseLeague } from '../table/directory.ts';

export type Listed = Origin & { league: string; isOutdated: boolean };
export type Upgraded = Synced | 'upgraded';

export async function listRecorded(table: Table): Promise<Listed[]> {
  const listed: Listed[] = [];
  for (const rows of [listRules(table), listAllSubmissions(table)])
    for await (const row of rows) listed.push({ ...row.summary, isOutdated: isOutdated(row) });
  return listed;
}

/** Rules from the API have no file to be read again. A sheet of today's format is outdated if it lacks `fileName`. */
function isOutdated({ format, summary }: { format: number; summary: Origin }): boolean {
  if ('rules' in summary) return format < FORMAT && summary.door !== 'api';
  return format < FORMAT || !('fileName' in summary);
}

/** Runs `rewrite` on an item of an earlier format. It is an upgrade only if the total, or the rules file, is as it was. */
export async function upgrade(table: Table, origin: Origin, rewrite: () => Promise<Synced>): Promise<Upgraded> {
  const before = await table.read(origin);
  const change = await rewrite();
  const after = await table.read(origin);
  const identify = (item?: Item): unknown => activeSubmission(item)?.summary.total ?? activeRules(item)?.version;
  if (isActive(after) && isOutdated(after)) return 'rejected';
  return change === 'replaced' && identify(before) === identify(after) ? 'upgraded' : change;
}

/** Puts back an item from a backup. Gives whether it did, or why the live item stays in its place. */
export async function restore(store: Store, backup: Table, origin: Origin): Promise<boolean | string> {
  const kept = await backup.read(origin);
  if (!isActive(kept)) return false;
  const decide = (live?: Item): Item | undefined => (live && findObstacle(origin, kept, live) ? undefined : kept);
  const { change, before } = await finishWrite(store, origin, await store.table.update(origin, decide));
  if (change !== 'unchanged' || !before) return true;
  const identify = (item: Item): unknown => activeSubmission(item)?.etag ?? activeRules(item)?.summary.rules;
  if (origin.door === 'upload' && identify(before) === identify(kept)) return false;
  return findObstacle(origin, kept, before) ?? false;
}

/** What was private must be so before its sheets come back, and a token that had been revoked must stay revoked. */
export async function restoreAccess(table: Table, backup: Table): Promise<void> {
  for (const { summary } of await listLeagueItems(backup)) {
    const { league, privacy } = summary;
    if (privacy) await changeSummary(table, league, (live) => (live.privacy ? undefined : { ...live, privacy }));
    const { revoked, seasons } = await readSignIns(backup, league);
    await raiseRevocations(table, league, revoked);
    const countLinks = ({ earlier, later }: typeof seasons): number => earlier.length + later.length;
    await changeSeasons(table, league, (live) => (countLinks(seasons) > countLinks(live) ? seasons : undefined));
  }
}

/** Why the live item must stay: the bucket has the last word on uploads, and an id may have been used again. */
function findObstacle({ door }: Origin, kept: Item, live: Item): string | undefined {
  if (door === 'upload') return `its file has since been ${isActive(live) ? 'replaced' : 'deleted'}`;
  const earlier = activeSubmission(kept);
  const later = activeSubmission(live);
  if (!earlier || !later) return undefined;
  const isOther =
    earlier.gameLeague !== later.gameLeague || checkReplacement(earlier, { contents: later }, later.summary.changedAt);
  return isOther ? 'its id now holds a sheet of another league, game or night' : undefined;
}

/** Records an API submission again, from its body if its format is earlier. It keeps its time, and its place among ties. */
export async function rescoreBody(store: Store, origin: Origin): Promise<Change> {
  const stored = await store.table.read(origin);
  const saved = activeSubmission(stored);
  if (!saved) return 'unchanged';
  const contents = saved.format < FORMAT ? await prepareAgain(store.table, origin, saved) : saved;
  if (!contents) return 'unchanged';
  // A caller who has changed it meanwhile has already written today's format.
  const outcome = await tryToRecord(withEffects(store), stored, {
    origin,
    found: contents,
    cause: { kind: 'created' },
  });
  return outcome?.change ?? 'unchanged';
}

async function prepareAgain(table: Table, origin: Origin, saved: Submission): Promise<Contents | undefined> {
  const { league } = saved.summary;
  const sheet = await scoreAgain(saved, withLeagueDates(table, league, {}));
  return sheet && prepareSheet(origin, sheet, { league, sent: saved.sent }).contents;
}
