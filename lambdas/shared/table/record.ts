// Decides what a submission's item becomes, and writes it. The API and uploads both come through here.
import { describeErasedNight, isGame, type Origin, type Recorder, type SheetVersion } from '@glibwon/core';
import { noteWrite } from './directory.ts';
import { defer, findNewestSequencer, isAheadOfEvents, isDeletedSince, isLater } from './event-order.ts';
import type {
  BucketEvent,
  Contents,
  History,
  Item,
  LastChange,
  RulesContents,
  Stored,
  Submission,
  Tombstone,
} from './item.ts';
import { activeRules, activeSubmission, isActive, makeRulesItem, makeSubmission } from './item.ts';
import { FORMAT, makePartitionKey } from './keys.ts';
import { expandItem, unpackScores } from './packing.ts';
import type { Table, Write } from './table.ts';

// Importing node:util would load all that it offers, worker threads included, at every cold start.
const { isDeepStrictEqual } = process.getBuiltinModule('node:util');

/** What the file or request turned out to be. */
export type NewState = Contents | RulesContents | 'rejected' | 'deleted';

/** What led to the change. Only S3's events have a sequencer. */
export interface Cause extends Partial<BucketEvent> {
  kind: BucketEvent['kind'];
  /** A digest of a request that may be retried. */
  request?: string | undefined;
  by?: Recorder;
  /** The sender's own date. */
  today?: string | undefined;
  /** Whether a withdrawal keeps the sheet, for `bringBack`. */
  isUndoable?: boolean;
}

/** `version` is that of the upload that was found. */
type Update = { origin: Origin; found: NewState; cause: Cause; version?: string | undefined };
/** Gives false, or throws, if the stored item may not be written over. */
type Guard = (stored: Stored | undefined) => unknown;

export interface Store {
  table: Table;
  log: { failure(error: unknown): void };
  now(): number;
}

export type Change = 'new' | 'replaced' | 'withdrawn' | 'unchanged';
export type Outcome = Write & { change: Change };

/**
 * Records, corrects or withdraws a submission in at most one write. `guard` judges the very item that the write is
 * conditional on, so no other writer can come between the two.
 */
export async function record(store: Store, origin: Origin, to: NewState, why: Cause, guard?: Guard): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Item | undefined =>
    guard?.(stored) === false ? undefined : decideItem(stored, { origin, found: to, cause: why }, store.now());
  return finishWrite(store, origin, await store.table.update(origin, decide));
}

/** The same, but only if the item is still `stored`. Gives nothing if another writer has changed it. */
export async function tryToRecord(store: Store, stored: Stored | undefined, to: Update): Promise<Outcome | undefined> {
  const write = await store.table.replace(stored, decideItem(stored, to, store.now()));
  return write && finishWrite(store, to.origin, write);
}

/** Undoes a withdrawal that kept its sheet, which so keeps its date and its place among others. `check` may throw. */
export async function bringBack(store: Store, origin: Origin, check: Guard): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Item | undefined => {
    check(stored);
    return stored?.withdrawn?.sheet;
  };
  return finishWrite(store, origin, await store.table.update(origin, decide));
}

/** A repeat is noted too, in case the first attempt ended before it could be. The write stands even if this fails. */
export async function finishWrite({ table, log }: Store, origin: Origin, write: Write): Promise<Outcome> {
  await noteWrite(table, origin, write).catch((error) => log.failure(error));
  const [was, is] = [isActive(write.before), isActive(write.after)];
  const isUnchanged = write.before === write.after || (!was && !is);
  return { ...write, change: isUnchanged ? 'unchanged' : !is ? 'withdrawn' : was ? 'replaced' : 'new' };
}

/** Gives nothing if there is nothing to write. */
function decideItem(stored: Stored | undefined, update: Update, now: number): Item | undefined {
  const [made, request] = [makeNextItem(stored, update, now), stored?.request ?? update.cause.request];
  const next = made && request ? { ...made, request } : made;
  if (!next || !stored) return next;
  return isDeepStrictEqual({ ...expandItem(next), revision: stored.revision }, expandItem(stored)) ? undefined : next;
}

function makeNextItem(stored: Stored | undefined, update: Update, now: number): Item | undefined {
  const { origin, found, cause, version } = update;
  // The table numbers the write. Until then the item keeps its number, so that it can be compared.
  const tombstone = {
    pk: makePartitionKey(origin),
    format: FORMAT,
    serial: stored?.serial ?? 0,
    sequencer: findNewestSequencer(stored, cause),
  };
  if (typeof found === 'string') return withdrawOrKeep(stored, update, tombstone, now);

  const earlierRules = activeRules(stored);
  const isStored =
    'rules' in found ? earlierRules?.version === found.version : activeSubmission(stored)?.etag === found.etag;
  const isAhead = version && isAheadOfEvents(version, stored, cause, isStored);
  const base = isAhead ? { ...tombstone, awaited: version } : tombstone;
  if (!('rules' in found))
    return makeSubmission(found, makeHistory(base, findReplaced(stored, cause), found, cause, now));
  const rules = makeRulesItem(origin, found, base, now);
  return earlierRules && isStored ? { ...rules, place: earlierRules.place } : rules;
}

/** For a key that is empty, or whose file is rejected. */
function withdrawOrKeep(
  stored: Stored | undefined,
  update: Update,
  tombstone: Tombstone,
  now: number,
): Item | undefined {
  const { found, cause } = update;
  const earlier = activeSubmission(stored);
  if (earlier && cause.isUndoable && cause.by) return { ...tombstone, withdrawn: { sheet: earlier, by: cause.by } };
  // Only a deletion's own event withdraws. The tombstone also tells a late create event why its object is missing.
  const isGone = found === 'deleted' && cause.kind !== 'created';
  const isNews = isLater(cause.sequencer, stored?.sequencer);
  if (isDeletedSince(stored, cause) || (isGone && (isNews || isActive(stored)))) return tombstone;
  if (!isActive(stored)) return undefined;
  // The sequencer stays as it is, because a deletion that came before this event may still be on its way.
  const deferred = defer(stored, cause);
  if (deferred) return { ...stored, deferred };
  if (!earlier || isNews || !isDeletionAfterFirst(cause, earlier)) return undefined;
  // A late deletion shows that the stored sheet was a new one, and no correction.
  const history = makeHistory({ ...tombstone, sequencer: earlier.sequencer }, undefined, earlier, cause, now);
  return { ...makeSubmission(earlier, history), format: earlier.format };
}

/** A correction keeps the time when the sheet that it `replaced` was first accepted. */
function makeHistory(
  base: Tombstone,
  replaced: Submission | undefined,
  contents: Contents,
  cause: Cause,
  now: number,
): History {
  const acceptedOn = replaced ? replaced.acceptedOn : cause.today;
  return {
    ...base,
    acceptedAt: replaced?.shortlist.acceptedAt ?? now,
    ...(acceptedOn && { acceptedOn }),
    since: replaced?.since ?? base.sequencer,
    change: findLastChange(replaced, contents) ?? { changedAt: now, ...(cause.by && { changedBy: cause.by }) },
  };
}

/** The same file or body is no change, even if this release stores more of it. */
function findLastChange(earlier: Submission | undefined, later: Contents): LastChange | undefined {
  const identify = ({ gameLeague, etag, sent }: Contents): unknown[] => [gameLeague, etag, sent];
  if (!earlier || !isDeepStrictEqual(identify(earlier), identify(later))) return undefined;
  const { changedAt, changedBy } = earlier.summary;
  return { changedAt, ...(changedBy && { changedBy }) };
}

/** What a new version takes the place of. A file that is deleted and uploaded again is new, even if the deletion's event comes late. */
function findReplaced(stored: Stored | undefined, cause: Cause): Submission | undefined {
  const earlier = activeSubmission(stored);
  const isDeleted = earlier && [...(earlier.deferred ?? []), cause].some((each) => isDeletionAfterFirst(each, earlier));
  return isDeleted ? undefined : earlier;
}

/** Whether the key was deleted after this submission was first accepted. */
function isDeletionAfterFirst({ kind, sequencer }: Cause, { since }: Submission): boolean {
  return kind === 'deleted' && isLater(sequencer, since);
}

/** What another night's sheet must not erase. A deletion frees the key only of what was put there before it. */
export function findProtected(stored: Stored | undefined, cause: Cause): Submission | undefined {
  return isDeletedSince(stored, cause) ? undefined : activeSubmission(stored);
}

/** Says which night would be lost if `later` took the place of `earlier` at that time. Gives nothing for a correction. */
export function checkReplacement(earlier: Submission | undefined, later: Contents, now: number): string | undefined {
  if (!earlier) return undefined;
  // Of a very large sheet only the best games are kept, so the other's best games are all that can be compared.
  const areWhole = [earlier, later].every(({ totals }) => typeof totals === 'object');
  const describe = ({ totals, shortlist, date }: Contents, time: number): SheetVersion => {
    const { entries, totals: sums } = totals ? unpackScores(totals) : { entries: [] };
    const best = shortlist.best.map((game) => ({ kind: 'played' as const, date, ...game }));
    const players = [...entries.filter(isGame), ...(sums?.players ?? []), ...best];
    return { lines: areWhole ? entries : best, players, time };
  };
  return describeErasedNight(describe(earlier, earlier.shortlist.acceptedAt), describe(later, now));
}

/** Whether the newest event known for the key is a deletion, which would explain a 404 without a delete marker. */
export function isDeletionProven(stored: Stored | undefined, { sequencer, kind }: Cause): boolean {
  return sequencer !== undefined && isLater(stored?.sequencer, sequencer) ? !isActive(stored) : kind !== 'created';
}
