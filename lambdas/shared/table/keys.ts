// How items are keyed, in the table and in its indexes.
import { createHash } from 'node:crypto';
import type { Origin, Shortlist } from '@glibwon/core';
import { KEY_PREFIX } from '../blueprint.ts';

/** Raise it whenever a stored item's meaning changes, and teach older-formats.ts to open the last one. */
export const FORMAT = 3;

/** Joins the parts of a sort key. No name can hold it, and it sorts before every character that one can. */
export const KEY_SEPARATOR = '\u0001';
/** `prefix + AFTER_PREFIX` sorts after every key that starts with `prefix + KEY_SEPARATOR`, and before any other prefix's. */
export const AFTER_PREFIX = '\u0002';

/** The partitions of the `catalogue` index. */
export const SHELVES = { submissions: 'submissions', rules: 'rules', leagues: 'leagues' } as const;

export function makePartitionKey({ door, source }: Origin): string {
  return KEY_PREFIX[door] + source;
}

export function makeDigest(origin: Origin): string {
  return createHash('sha256').update(makePartitionKey(origin)).digest('hex').slice(0, 24);
}

export type KeyRange = { from: string; to?: string };

/** The range of sort keys that start with these parts, or of all keys if there are none. */
export function under(...parts: string[]): KeyRange {
  const prefix = parts.join(KEY_SEPARATOR);
  const from = prefix + KEY_SEPARATOR;
  return parts.length > 0 ? { from, to: prefix + AFTER_PREFIX } : { from };
}

/** What a submission's `place` says of its order among equal scores. */
export function readPlace(place: string): Pick<Shortlist, 'acceptedAt' | 'digest'> {
  const [, , accepted = '', digest = ''] = place.split(KEY_SEPARATOR);
  return { acceptedAt: Date.parse(accepted), digest };
}
