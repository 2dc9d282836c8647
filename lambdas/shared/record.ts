import { isDeepStrictEqual } from 'node:util';
import {
  contentsOf,
  type Item,
  type Origin,
  type Stored,
  type Submission,
  standing,
  submission,
  tombstone,
  type Version,
} from './item.ts';
import type { Table } from './table.ts';

/** What a door found: something to record, something that must change nothing, a deletion, or an unexplained 404. */
export type Found = Version | 'rejected' | 'deleted' | 'not found';

/** Removing one version of an object may leave the key in place, so that is only `maybe deleted`. */
export type EventKind = 'created' | 'deleted' | 'maybe deleted';

/** Why a door looked. Only S3's events have a sequencer. */
export interface Cause {
  now: number;
  sequencer?: string | undefined;
  kind: EventKind;
}

export type Change = 'new' | 'replaced' | 'withdrawn' | 'unchanged';

export interface Outcome {
  change: Change;
  /** What counts now. */
  standing: Submission | undefined;
  revision: string | undefined;
}

/**
 * Records, corrects or withdraws a submission in at most one write. Both doors come through here.
 * `look` runs after each read of the item, so what it finds is at least as new as what it would replace.
 */
export async function record(table: Table, origin: Origin, cause: Cause, look: () => Promise<Found>): Promise<Outcome> {
  const { before, after } = await table.update(origin, async (stored) => {
    const next = nextItem(origin, stored, await look(), cause);
    return next && !isDeepStrictEqual({ ...next, revision: stored?.revision }, stored) ? next : undefined;
  });
  const [was, is] = [standing(before), standing(after)];
  const change = before === after || (!was && !is) ? 'unchanged' : !is ? 'withdrawn' : was ? 'replaced' : 'new';
  return { change, standing: is, revision: after?.revision };
}

function nextItem(origin: Origin, stored: Stored | undefined, found: Found, cause: Cause): Item | undefined {
  const { now, sequencer: seen = '', kind } = cause;
  const deleted = kind === 'deleted';
  const isNews = isLater(seen, stored?.sequencer ?? '');
  const sequencer = isNews ? seen : (stored?.sequencer ?? '');
  const earlier = standing(stored);

  // Even a deletion that arrives after the next upload makes the submission forget when it was first accepted.
  const continues = earlier && !(deleted && isLater(seen, earlier.since));
  const history = continues
    ? { acceptedAt: earlier.shortlist.acceptedAt, since: earlier.since, sequencer }
    : { acceptedAt: now, since: sequencer, sequencer };

  if (typeof found !== 'string') return submission(contentsOf(origin, found), history);
  if (found === 'not found' && !isDeletionProven(stored, cause)) {
    throw new Error('S3 cannot find the object yet, as happens in the first 15 minutes of a new bucket.');
  }
  // Only a deletion's own event withdraws. The tombstone also tells a late create event why its object is missing.
  const isGone = found !== 'rejected' && kind !== 'created';
  if ((isNews && (deleted || isGone)) || (isGone && earlier)) return tombstone(origin, sequencer);
  // A rejection must not advance the sequencer: a deletion that came before it may still be on its way.
  return earlier && !continues ? submission(earlier, history) : undefined;
}

/** Whether a plain 404 can be believed: the newest event known for the key is a deletion. */
function isDeletionProven(stored: Stored | undefined, { sequencer, kind }: Cause): boolean {
  const isOvertaken = stored !== undefined && sequencer !== undefined && isLater(stored.sequencer, sequencer);
  return isOvertaken ? !standing(stored) : kind !== 'created';
}

/** Sequencers are hexadecimal, of varying length. */
function isLater(a: string, b: string): boolean {
  return BigInt(`0x0${a}`) > BigInt(`0x0${b}`);
}
