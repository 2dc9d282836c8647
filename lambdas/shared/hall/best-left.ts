// The best games that a sheet still has once a copy has replaced some. They may lie beyond its stored ten.
import * as core from '@glibwon/core';
import { SeasonTooLarge } from '../leagues/seasons.ts';

/** A season does not know which line of its sheet a game was on. */
export const UNKNOWN_LINE = 0;

export interface BestLeft extends Omit<core.BestGames, 'best'> {
  /** `storedAt` is the game's place among the sheet's stored ten, or -1. */
  best: (Omit<core.BestGames['best'][number], 'game'> & { storedAt: number })[];
}

/** Gives the best games left of each sheet that has a replaced game, by the sheet's digest. */
export function findBestLeft(
  game: string,
  season: Pick<core.Season, 'submissions' | 'replaced'> | SeasonTooLarge,
): Map<string, BestLeft> {
  // A season that cannot be played replaces nothing.
  if (season instanceof SeasonTooLarge || season.replaced.size === 0) return new Map();
  const { submissions, replaced } = season;
  const rank = (games: core.LeagueEntry[], isCounted: (entry: core.LeagueEntry) => boolean): core.BestGames => {
    // A game with no score is passed over, but keeps its index.
    const scored = games.map((entry): core.ScoredGame => {
      const { name, team, date, kind } = entry;
      const score = isCounted(entry) ? entry.score : null;
      return { name, score, team, line: UNKNOWN_LINE, ...(date && { date }), ...(kind === 'given' && { given: true }) };
    });
    return core.findBestGames(scored, { game, team: null });
  };
  const left = new Map<string, BestLeft>();
  for (const { digest, entries } of submissions) {
    if (!entries.some((entry) => replaced.has(entry))) continue;
    const games = entries.filter(core.isGame);
    const stored = rank(games, () => true).best.map(({ index }) => index);
    const { best, ...rest } = rank(games, (entry) => !replaced.has(entry));
    const kept = best.map(({ contender, index }) => ({ contender, index, storedAt: stored.indexOf(index) }));
    left.set(digest, { ...rest, best: kept });
  }
  return left;
}
