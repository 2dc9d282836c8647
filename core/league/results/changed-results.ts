// Which finished matches differ between two playings of a season.

import type { ChangedResult } from '../../schemas.ts';
import { compareTexts, formatCount } from '../../text/format.ts';
import { isDecided } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { listOwnPoints, sumWon } from '../match/points.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';

type Result = { teams: string[]; points: number[] };

export interface Changes {
  /** The first of the finished matches that changed. */
  results: ChangedResult[];
  /** How many there are in all. Null if the season could not be compared. */
  count: number | null;
}

export const CHANGES_UNKNOWN =
  'The season could not be played again just now, so nothing says whether this changed a finished match.';

const MOST_DESCRIBED = 5;

/** The matches that had points `before`, and have other points or none `after`. They are named as they now are. */
export function findChangedResults(before: Season, after: Season): ChangedResult[] {
  const now = new Map(after.nights.map((night) => [night.name, night]));
  return before.nights.flatMap((earlier) => {
    const later = now.get(earlier.name) ?? now.get(dateNight(earlier.name, after.rules));
    if (later === earlier) return [];
    const results = later ? listResults(later, after) : new Map<string, Result>();
    const inOrder = [...listResults(earlier, after)].sort(([a], [b]) => compareTexts(a, b));
    return inOrder.flatMap(([key, { teams, points }]) => {
      const pointsNow = results.get(key)?.points ?? null;
      const isSame = pointsNow?.every((won, at) => won === points[at]);
      return isSame ? [] : { night: later?.name ?? earlier.name, teams, before: points, after: pointsNow };
    });
  });
}

/** A night's finished matches, by their teams' names in this season. */
function listResults({ matches }: PlayedNight, { roster }: Season): Map<string, Result> {
  const results = matches.filter(isDecided).map(({ sides, points, isRollOff }): [string, Result] => {
    const named = sides.map(({ lineup: { team } }) => ({
      name: roster.findTeam(team?.name ?? '').name,
      won: sumWon(listOwnPoints(points, team)),
    }));
    named.sort((a, b) => compareTexts(a.name, b.name));
    const teams = named.map(({ name }) => name);
    // A match that becomes a roll-off has lost its points in the table, so it is not the same match.
    return [[...teams, isRollOff].join('\n'), { teams, points: named.map(({ won }) => won) }];
  });
  return new Map(results);
}

export function describeChangedResult(
  { night, teams, before, after, game }: ChangedResult,
  formatDate: DateFormat = keepIso,
): string {
  const match = `${teams[0]} against ${teams[1] ?? 'a bye'} on ${formatDate(night)}${game ? ` in ${game}` : ''}`;
  const describe = (points: number[]): string =>
    teams[1] ? points.join(' to ') : formatCount(points[0] ?? 0, 'point');
  // A bye that is gone has most likely become a match, from which the team may have points.
  const gone = teams[1] ? 'now has no points' : 'no longer counts as a bye with points';
  return `${match} was ${describe(before)}, and ${after ? `is now ${describe(after)}` : gone}.`;
}

/** `count` is how many there are in all, of which `results` may be only the first. */
export function describeChangedResults(
  results: ChangedResult[],
  count: number,
  formatDate: DateFormat = keepIso,
): string {
  const named = results.slice(0, MOST_DESCRIBED).map((result) => describeChangedResult(result, formatDate));
  const more = count > named.length ? [`And ${count - named.length} more.`] : [];
  return [`This changed ${formatCount(count, 'finished match', 'finished matches')}.`, ...named, ...more].join(' ');
}
