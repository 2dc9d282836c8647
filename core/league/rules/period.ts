// The days that a view counts.
import { addDays } from './clock.ts';
import type { Rules } from './rule-book.ts';

/** The first and last days that are counted. Either may be open. Handicaps still come from the whole season. */
export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

export function isBetween(date: string, { from, to }: Period): boolean {
  return (!from || date >= from) && (!to || date <= to);
}

export function countedNights<Night extends { date: string }>(
  { nights }: { nights: readonly Night[] },
  period: Period,
): Night[] {
  return nights.filter(({ date }) => isBetween(date, period));
}

/** The parts of a season, such as its halves. Points start again in each. With no splits there is one part. */
export function listParts({ splits }: Pick<Rules, 'splits'>): Period[] {
  const starts = [undefined, ...new Set(splits.toSorted())];
  return starts.map((from, at) => {
    const next = starts[at + 1];
    return { from, to: next && addDays(next, -1) };
  });
}

/** The days that are in both. */
export function overlap(a: Period, b: Period): Period {
  const starts = [a.from, b.from].filter(Boolean).sort();
  const ends = [a.to, b.to].filter(Boolean).sort();
  return { from: starts.at(-1), to: ends[0] };
}
