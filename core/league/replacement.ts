// Tells a correction from another night's sheet that was saved under the same name.
import type { Entry } from '../sheet/entry.ts';
import { formatCount } from '../text/format.ts';
import { groupBy, sumOf } from '../text/maps.ts';
import { foldName } from '../text/names.ts';

export type DatedScore = Pick<Entry, 'name' | 'score' | 'date' | 'week'>;

const MOST_NIGHTS_NAMED = 3;

/** Says what replacing `earlier` with `later` would erase. Gives nothing for a correction. */
export function describeErasedNight(earlier: DatedScore[], later: DatedScore[]): string | undefined {
  // Where both sheets have weeks and only one has dates, the weeks are what can be compared.
  const byWeek = [earlier, later].some((games) => games.every(({ date }) => !date));
  const then = listStatedNights(earlier, byWeek);
  const now = listStatedNights(later, byWeek);
  if (then.size === 0 || now.size === 0 || [...now].some((night) => then.has(night))) return undefined;
  if (countShared(earlier, later) > later.length / 2) return undefined;
  return `This sheet is for ${nameNights(now)}, and would erase the one for ${nameNights(then)}.`;
}

function listStatedNights(games: DatedScore[], byWeek: boolean): Set<string> {
  return new Set(
    games.flatMap(({ date, week }) => (week !== undefined && (byWeek || !date) ? `week ${week}` : (date ?? []))),
  );
}

function countShared(earlier: DatedScore[], later: DatedScore[]): number {
  const identify = ({ name, score }: DatedScore): string => `${score} ${foldName(name)}`;
  const known = groupBy(earlier, identify);
  return sumOf([...groupBy(later, identify)], ([game, { length }]) => Math.min(length, known.get(game)?.length ?? 0));
}

function nameNights(nights: Set<string>): string {
  const named = [...nights].slice(0, MOST_NIGHTS_NAMED).join(', ');
  const others = nights.size - MOST_NIGHTS_NAMED;
  return others > 0 ? `${named} and ${formatCount(others, 'more night')}` : named;
}
