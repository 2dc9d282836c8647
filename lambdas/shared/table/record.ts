// Decides what a submission's item becomes, and writes it. The API and uploads both come through here.
import { type DatedScore, describeErasedNight, isGame, type Origin, type Recorder } from '@glibwon/core';
import { noteWrite } from './directory.ts';
import type { Contents, Item, LastChange, RulesContents, Stored, Submission, Withdrawn } from './item.ts';
import { activeRules, activeSubmission, isActive, makeRulesItem, makeSubmission } from './item.ts';
import { FORMAT, makePartitionKey } from './keys.ts';
import { expandItem, unpackScores } from './packing.ts';
import type { Table, Write } from './table.ts';

// Importing node:util would load all that it offers, worker threads included, at every cold start.
const { isDeepStrictEqual } = process.getBuiltinModule('node:util');

/** What the file or request turned out to be. */
export type NewState = Contents | RulesContents | 'rejected' | 'deleted';

/** What led to the change. */
export interface Cause {
  /** Removing one version of an object may leave the key in place, so that is only `maybe deleted`. */
  kind: 'created' | 'deleted' | 'maybe deleted';
  /** Only S3's events have one. */
  sequencer?: string | undefined;
  /** A digest of a request that may be retried. */
  request?: string | undefined;
  by?: Recorder;
  /** The sender's own date. */
  today?: string | undefined;
  /** Whether a withdrawal keeps the sheet, for `bringBack`. */
  isUndoable?: boolean;
}

type Update = { origin: Origin; found: NewState; cause: Cause };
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
export async function bringBack(store: Store, origin: Origin, check: (found: Withdrawn) => void): Promise<Outcome> {
  const decide = (stored: Stored | undefined): Item | undefined => {
    if (stored?.withdrawn) check(stored.withdrawn);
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

function makeNextItem(stored: Stored | undefined, { origin, found, cause }: Update, now: number): Item | undefined {
  const isNewest = isLater(cause.sequencer, stored?.sequencer);
  const sequencer = (isNewest ? cause.sequencer : stored?.sequencer) ?? '';
  // The table numbers the write. Until then the item keeps its number, so that it can be compared.
  const tombstone = { pk: makePartitionKey(origin), format: FORMAT, serial: stored?.serial ?? 0, sequencer };
  if (typeof found !== 'string' && 'rules' in found) {
    const [next, earlier] = [makeRulesItem(origin, found, tombstone, now), activeRules(stored)];
    return earlier?.version === found.version ? { ...next, place: earlier.place } : next;
  }
  const [earlier, replaced] = [activeSubmission(stored), findReplaced(stored, cause)];
  const changed = { changedAt: now, ...(cause.by && { changedBy: cause.by }) };
  const acceptedAt = replaced?.shortlist.acceptedAt ?? now;
  const acceptedOn = replaced ? replaced.acceptedOn : cause.today;
  const history = { ...tombstone, acceptedAt, ...(acceptedOn && { acceptedOn }), since: replaced?.since ?? sequencer };
  if (typeof found !== 'string')
    return makeSubmission(found, { ...history, change: findLastChange(replaced, found) ?? changed });

  if (earlier && cause.isUndoable && cause.by) return { ...tombstone, withdrawn: { sheet: earlier, by: cause.by } };
  // Only a deletion's own event withdraws. The tombstone also tells a late create event why its object is missing.
  const isGone = found === 'deleted' && cause.kind !== 'created';
  if ((isNewest && (cause.kind === 'deleted' || isGone)) || (isGone && isActive(stored))) return tombstone;
  // A rejection must not advance the sequencer: a deletion that came before it may still be on its way.
  if (!earlier || replaced) return undefined;
  return { ...makeSubmission(earlier, { ...history, change: changed }), format: earlier.format };
}

/** The same file or body is no change, even if this release stores more of it. */
function findLastChange(earlier: Submission | undefined, later: Contents): LastChange | undefined {
  const identify = ({ gameLeague, etag, sent }: Contents): unknown[] => [gameLeague, etag, sent];
  if (!earlier || !isDeepStrictEqual(identify(earlier), identify(later))) return undefined;
  const { changedAt, changedBy } = earlier.summary;
  return { changedAt, ...(changedBy && { changedBy }) };
}

/** What a new version takes the place of. A file that is deleted and uploaded again is new, even if the deletion's event comes late. */
function findReplaced(stored: Stored | undefined, { kind, sequencer }: Cause): Submission | undefined {
  const earlier = activeSubmission(stored);
  return kind === 'deleted' && isLater(sequencer, earlier?.since) ? undefined : earlier;
}

/** What another night's sheet must not erase. A deletion frees the key only of what was recorded before it. */
export function findProtected(stored: Stored | undefined, { kind, sequencer }: Cause): Submission | undefined {
  return kind === 'deleted' && isLater(sequencer, stored?.sequencer) ? undefined : activeSubmission(stored);
}

/** Says which night would be lost if `later` took the place of `earlier`. Gives nothing for a correction. */
export function checkReplacement(earlier: Contents | undefined, later: Contents): string | undefined {
  if (!earlier) return undefined;
  // Of a very large sheet, only the best games are kept.
  const areWhole = [earlier, later].every(({ totals }) => typeof totals === 'object');
  const listGames = ({ totals, shortlist: { best }, date }: Contents): DatedScore[] =>
    areWhole && totals ? unpackScores(totals).entries.filter(isGame) : best.map((game) => ({ date, ...game }));
  return describeErasedNight(listGames(earlier), listGames(later));
}

/** Whether the newest event known for the key is a deletion, which would explain a 404 without a delete marker. */
export function isDeletionProven(stored: Stored | undefined, { sequencer, kind }: Cause): boolean {
  return sequencer !== undefined && isLater(stored?.sequencer, sequencer) ? !isActive(stored) : kind !== 'created';
}

/** Sequencers are hexadecimal, of varying length. */
function isLater(a = '', b = ''): boolean {
  return BigInt(`0x0${a}`) > BigInt(`0x0${b}`);
}
