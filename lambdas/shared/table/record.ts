// Decides what a submission's item becomes, and writes it. The API and uploads both come through here.
import type { Origin, Recorder } from '@glibwon/core';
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
import { isSamePacked } from './packing.ts';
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
  /** The league's own date, or else the sender's. */
  today?: string | undefined;
  /** Whether a withdrawal keeps the sheet, for `bringBack`. */
  isUndoable?: boolean;
}

/** `version` is S3's version of the object that was read. */
type Update = { origin: Origin; found: NewState; cause: Cause; version?: string | undefined };
/** Gives false, or throws, if the stored item may not be written over. */
type Guard = (stored: Stored | undefined) => boolean;
/** Throws if the stored item may not be written over. */
type Check = (stored: Stored | undefined) => void;

export interface Store {
  table: Table;
  log: { failure(error: unknown): void };
  now(): number;
}

/** Gives the item that is about to be written, with its effect on finished matches. */
export type AddEffect = (stored: Stored | undefined, next: Item) => Promise<Item>;
export type Writer = Store & { addEffect: AddEffect };

export type Change = 'new' | 'replaced' | 'withdrawn' | 'unchanged';
export type Outcome = Write & { change: Change };

/**
 * Records, corrects or withdraws a submission in at most one write. `guard` judges the very item that the write is
 * conditional on, so no other writer can come between the two.
 */
export async function record(
  writer: Writer,
  origin: Origin,
  to: NewState,
  why: Cause,
  guard?: Guard,
): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Promise<Item | undefined> | undefined =>
    guard?.(stored) === false ? undefined : decideItem(writer, stored, { origin, found: to, cause: why });
  return finishWrite(writer, origin, await writer.table.update(origin, decide));
}

/** As `record`, but only if the item is still `stored`. Gives nothing if another writer has changed it. */
export async function tryToRecord(
  writer: Writer,
  stored: Stored | undefined,
  to: Update,
): Promise<Outcome | undefined> {
  const write = await writer.table.replace(stored, await decideItem(writer, stored, to));
  return write && finishWrite(writer, to.origin, write);
}

/** Undoes a withdrawal that kept its sheet. The sheet keeps its date and its place among ties. */
export async function bringBack(writer: Writer, origin: Origin, check: Check): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Promise<Item> | undefined => {
    check(stored);
    return stored?.withdrawn && writer.addEffect(stored, stored.withdrawn.sheet);
  };
  return finishWrite(writer, origin, await writer.table.update(origin, decide));
}

/** Tells the league's item of a write. The write stands even if that fails. */
export async function finishWrite({ table, log }: Store, origin: Origin, write: Write): Promise<Outcome> {
  // A repeat that wrote nothing is noted too, in case the first attempt ended before it got this far.
  await noteWrite(table.whole, origin, write).catch((error) => log.failure(error));
  return { ...write, change: nameChange(write) };
}

function nameChange({ before, after }: Write): Change {
  if (before === after) return 'unchanged';
  if (isActive(after)) return isActive(before) ? 'replaced' : 'new';
  return isActive(before) ? 'withdrawn' : 'unchanged';
}

/** Gives nothing if there is nothing to write. */
async function decideItem(writer: Writer, stored: Stored | undefined, update: Update): Promise<Item | undefined> {
  const made = makeNextItem(stored, update, writer.now());
  if (!made) return undefined;
  const request = stored?.request ?? update.cause.request;
  const next = request ? { ...made, request } : made;
  return stored && isSameItem(next, stored) ? undefined : writer.addEffect(stored, next);
}

function isSameItem(next: Item, stored: Stored): boolean {
  const leftOut = { revision: undefined, totals: undefined, report: undefined, effect: undefined };
  if (!isDeepStrictEqual({ ...next, ...leftOut }, { ...stored, ...leftOut })) return false;
  const a = activeSubmission(next);
  const b = activeSubmission(stored);
  return isSamePacked(a?.totals, b?.totals) && isSamePacked(a?.report, b?.report);
}

function makeNextItem(stored: Stored | undefined, update: Update, now: number): Item | undefined {
  const { origin, found, cause, version } = update;
  // Every item has a tombstone's fields. It keeps its serial until the table numbers the write, so that it can be compared.
  const tombstone = {
    pk: makePartitionKey(origin),
    format: FORMAT,
    serial: stored?.serial ?? 0,
    sequencer: findNewestSequencer(stored, cause),
  };
  if (typeof found === 'string') return withdrawOrKeep(stored, update, tombstone, now);

  const makeBase = (isStored: boolean): Tombstone =>
    version && isAheadOfEvents(version, stored, cause, isStored) ? { ...tombstone, awaited: version } : tombstone;
  if ('rules' in found) {
    const earlier = activeRules(stored);
    const isStored = earlier?.version === found.version;
    const rules = makeRulesItem(origin, found, makeBase(isStored), now);
    // Reading the same file again must not put it back in force ahead of a later one.
    return earlier && isStored ? { ...rules, place: earlier.place } : rules;
  }
  const base = makeBase(activeSubmission(stored)?.etag === found.etag);
  return makeSubmission(found, makeHistory(base, findReplaced(stored, cause), found, cause, now));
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
  const isLatestEvent = isLater(cause.sequencer, stored?.sequencer);
  if (isDeletedSince(stored, cause) || (isGone && (isLatestEvent || isActive(stored)))) return tombstone;
  if (!isActive(stored)) return undefined;
  // The sequencer stays as it is, because a deletion that came before this event may still be on its way.
  const deferred = defer(stored, cause);
  if (deferred) return { ...stored, deferred };
  if (!earlier || isLatestEvent || !isDeletionAfterFirst(cause, earlier)) return undefined;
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

/** Gives the earlier sheet's last change if the file or body is the same, even if this release stores more of it. */
function findLastChange(earlier: Submission | undefined, later: Contents): LastChange | undefined {
  const identify = ({ gameLeague, etag, sent }: Contents): unknown[] => [gameLeague, etag, sent];
  if (!earlier || !isDeepStrictEqual(identify(earlier), identify(later))) return undefined;
  const { changedAt, changedBy } = earlier.summary;
  return { changedAt, ...(changedBy && { changedBy }) };
}

/** The sheet that a new version corrects. A file that was deleted and uploaded again corrects nothing. */
function findReplaced(stored: Stored | undefined, cause: Cause): Submission | undefined {
  const earlier = activeSubmission(stored);
  if (!earlier) return undefined;
  const events = [...(earlier.deferred ?? []), cause];
  return events.some((event) => isDeletionAfterFirst(event, earlier)) ? undefined : earlier;
}

/** Whether the key was deleted after this submission was first accepted. */
function isDeletionAfterFirst({ kind, sequencer }: Cause, { since }: Submission): boolean {
  return kind === 'deleted' && isLater(sequencer, since);
}

/** The stored sheet, which another night's must not erase, unless its file is known to have been deleted. */
export function findProtected(stored: Stored | undefined, cause: Cause): Submission | undefined {
  return isDeletedSince(stored, cause) ? undefined : activeSubmission(stored);
}

/** Whether the newest event known for the key is a deletion, which would explain a 404 without a delete marker. */
export function isDeletionProven(stored: Stored | undefined, { sequencer, kind }: Cause): boolean {
  const isStoredNewer = sequencer !== undefined && isLater(stored?.sequencer, sequencer);
  return isStoredNewer ? !isActive(stored) : kind !== 'created';
}
