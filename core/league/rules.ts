import type { Rules } from '../schemas.ts';

export const HANDICAP = { base: 220, percent: 90, mostBase: 10_000, mostPercent: 200 } as const;

/** The commonest rules in United States ten-pin leagues. */
export function makeDefaultRules(league: string): Rules {
  return {
    title: league,
    handicap: { base: HANDICAP.base, percent: HANDICAP.percent },
    points: { game: 1, total: 1 },
    blind: 10,
    vacancy: 120,
    enteringGames: 3,
    players: {},
  };
}

export function isRulesFile(fileName: string): boolean {
  return /^league\.ya?ml$/i.test(fileName);
}
