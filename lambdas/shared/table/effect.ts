// What a write did to finished matches. The item keeps it, so that a retry, a repeated event and the page all tell the same.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  CHANGES_UNKNOWN,
  type ChangedResult,
  type Changes,
  type DateFormat,
  describeChangedResults,
  KiB,
  LIMITS,
} from '@glibwon/core';
import type { Item } from './item.ts';

export interface Effect extends Changes {
  /** What the writer may have meant instead: a sheet that was `bowled` later, one of the `amendments`, or the same `pairs`. */
  remedy?: keyof typeof REMEDIES | undefined;
}

/** What the largest item has room for. Only names that are very long and unlike each other come near it. */
const MOST_BYTES = 8 * KiB;

const REMEDIES = {
  bowled:
    'If these games were bowled after those matches, say when, and send the sheet again. Use Bowled on in a form, or a line such as "Bowled: 2027-01-14" in a file.',
  pairs:
    'A position round is now paired in another way, because the table before it has changed. To keep its matches as they were bowled, write Against on its sheets.',
  amendments:
    'To change a rule only from some night on, put the earlier rules back, and write the change under amendments.',
};

export function packEffect(effect: Effect, most: number = LIMITS.listed): Uint8Array {
  const packed = deflateRawSync(JSON.stringify({ ...effect, results: effect.results.slice(0, most) }));
  return packed.length <= MOST_BYTES ? new Uint8Array(packed) : packEffect(effect, Math.floor(most / 2));
}

export function openEffect(item: Item | undefined): Effect | undefined {
  return item?.effect && JSON.parse(inflateRawSync(item.effect).toString());
}

export function describeEffect({ results, count, remedy }: Effect, formatDate?: DateFormat): string {
  if (count === null) return CHANGES_UNKNOWN;
  const changes = describeChangedResults(results, count, formatDate);
  return remedy ? `${changes} ${REMEDIES[remedy]}` : changes;
}

/** What a report gains from the effect that an item keeps. */
export function reportEffect(effect: Effect | undefined): { changedResults?: ChangedResult[] } {
  return effect?.count ? { changedResults: effect.results } : {};
}
