// Decides what a submission's item becomes. The API and uploads both come through here.
import { type DatedScore, describeErasedNight, isGame, type Origin } from '@glibwon/core';
import { noteWrite } from './directory.ts';
import {
  activeRules,
  activeSubmission,
  type Contents,
  type Item,
  isActive,
  makeRulesItem,
  makeSubmission,
  makeTombstone,
  numberWrite,
  type RulesContents,
  type RulesItem,
  type Stored,
  type Submission,
} from './item.ts';
import { expandItem, unpackScores } from './packing.ts';
import type { Table, Write } from './table.ts';

// Importing node:util would load all that it offers, worker threads included, at every cold start.
const { isDeepStrictEqual } = process.getBuiltinModule('node:util');

/** What the file or request turned out to be. */
export type NewState = Contents | RulesContents | 'rejected' | 'deleted';

/** Removing one version of an object may leave the key in place, so that is only `maybe deleted`. */
export type EventKind = 'created' | 'deleted' | 'maybe deleted';

/** What led to the change. Only S3's events have a sequencer. */
export interface Cause {
  kind: EventKind;
  now: number;
  sequencer?: string | undefined;
  /** A digest of a request that has an Idempotency-Key. */
  request?: string | undefined;
}

export interface Store {
  table: Table;
  log: { failure(error: unknown): void };
}

export type Change = 'new' | 'replaced' | 'withdrawn' | 'unchanged';

export interface Outcome {
  change: Change;
  /** What is stored now. */
  item: Stored | undefined;
  before: Stored | undefined;
}

/**
 * Records, corrects or withdraws a submission in at most one write. `mayWrite` judges the very item that the write is
 * conditional on, so no other writer can come between the two.
 */
export async function record(
  store: Store,
  origin: Origin,
  found: NewState,
  cause: Cause,
  mayWrite: (stored: Stored | undefined) => boolean = () => true,
): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Item | undefined =>
    mayWrite(stored) ? decideItem(origin, stored, found, cause) : undefined;
  return finishWrite(store, origin, await store.table.update(origin, decide));
}

/** The same, but only if the item is still `stored`. Gives nothing if another writer has changed it. */
export async function tryToRecord(
  store: Store,
  origin: Origin,
  stored: Stored | undefined,
  found: NewState,
  cause: Cause,
): Promise<Outcome | undefined> {
  const write = await store.table.replace(stored, decideItem(origin, stored, found, cause));
  return write && finishWrite(store, origin, write);
}

/**
 * Puts back an item from a backup, and says whether it did. The bucket has the last word on uploads, so one that has
 * since been deleted, or has given way to another night's, stays as it is.
 */
export async function restoreItem(store: Store, origin: Origin, kept: Submission | RulesItem): Promise<boolean> {
  const write = await store.table.update(origin, (live) => {
    const [then, now] = [activeSubmission(kept), activeSubmission(live)];
    const isGone = live && (!isActive(live) || (now && checkReplacement(then, now)));
    return origin.door === 'upload' && isGone ? undefined : { ...kept, sequencer: live?.sequencer || kept.sequencer };
  });
  return (await finishWrite(store, origin, write)).change !== 'unchanged';
}

/** A repeat is noted too, in case the first attempt ended before it could be. The write stands even if this fails. */
async function finishWrite({ table, log }: Store, origin: Origin, write: Write): Promise<Outcome> {
  await noteWrite(table, origin, write).catch((error) => log.failure(error));
  const { before, after } = write;
  const [was, active] = [isActive(before), isActive(after)];
  const change = before === after || (!was && !active) ? 'unchanged' : !active ? 'withdrawn' : was ? 'replaced' : 'new';
  return { change, item: after, before };
}

/** Gives nothing if there is nothing to write. */
function decideItem(origin: Origin, stored: Stored | undefined, found: NewState, cause: Cause): Item | undefined {
  const [made, request] = [makeNextItem(origin, stored, found, cause), stored?.request ?? cause.request];
  const next = made && request ? { ...made, request } : made;
  if (!next || !stored) return next;
  const asIfSame = { ...expandItem(numberWrite(next, stored.serial ?? 1)), revision: stored.revision };
  const isSame = isDeepStrictEqual(asIfSame, expandItem(numberWrite(stored, stored.serial ?? 1)));
  return isSame ? undefined : next;
}

function makeNextItem(origin: Origin, stored: Stored | undefined, found: NewState, cause: Cause): Item | undefined {
  const { kind, now, sequencer: eventSequencer = '' } = cause;
  const isNewest = isLater(eventSequencer, stored?.sequencer ?? '');
  const sequencer = isNewest ? eventSequencer : (stored?.sequencer ?? '');
  if (typeof found !== 'string' && 'rules' in found) {
    const next = makeRulesItem(origin, found, { changedAt: now, sequencer });
    const rules = activeRules(stored);
    return rules?.version === found.version ? { ...next, place: rules.place } : next;
  }
  const [earlier, replaced] = [activeSubmission(stored), findReplaced(stored, cause)];
  const history = replaced
    ? { acceptedAt: replaced.shortlist.acceptedAt, since: replaced.since, sequencer }
    : { acceptedAt: now, since: sequencer, sequencer };
  if (typeof found !== 'string') return makeSubmission(found, history);

  // Only a deletion's own event withdraws. The tombstone also tells a late create event why its object is missing.
  const isGone = found === 'deleted' && kind !== 'created';
  if ((isNewest && (kind === 'deleted' || isGone)) || (isGone && isActive(stored)))
    return makeTombstone(origin, sequencer);
  // A rejection must not advance the sequencer: a deletion that came before it may still be on its way.
  return earlier && !replaced ? makeSubmission(earlier, history) : undefined;
}

/** What a new version takes the place of. A file that is deleted and uploaded again is new, even if the deletion's event comes late. */
export function findReplaced(stored: Stored | undefined, cause: Omit<Cause, 'now'>): Submission | undefined {
  const earlier = activeSubmission(stored);
  return earlier && cause.kind === 'deleted' && isLater(cause.sequencer ?? '', earlier.since) ? undefined : earlier;
}

/** Says which night would be lost if `later` took the place of `earlier`. Gives nothing for a correction. */
export function checkReplacement(earlier: Contents | undefined, later: Contents): string | undefined {
  if (!earlier) return undefined;
  const [then, now] = [earlier, later].map(({ totals }) => totals && unpackScores(totals));
  if (Array.isArray(then) && Array.isArray(now)) return describeErasedNight(then.filter(isGame), now.filter(isGame));
  // Of a very large sheet, only the best games are kept.
  const listBest = ({ shortlist, date }: Contents): DatedScore[] => shortlist.best.map((game) => ({ date, ...game }));
  return describeErasedNight(listBest(earlier), listBest(later));
}

/** Whether the newest event known for the key is a deletion, which would explain a 404 without a delete marker. */
export function isDeletionProven(stored: Stored | undefined, { sequencer, kind }: Omit<Cause, 'now'>): boolean {
  const isOvertaken = stored !== undefined && sequencer !== undefined && isLater(stored.sequencer, sequencer);
  return isOvertaken ? !isActive(stored) : kind !== 'created';
}

/** Sequencers are hexadecimal, of varying length. */
function isLater(a: string, b: string): boolean {
  return BigInt(`0x0${a}`) > BigInt(`0x0${b}`);
}
