// The ways in which a league evens out its players. A method is one entry here, and nothing else asks which is in use.
import type { Rules } from './rules.ts';

type Handicap = Rules['handicap'];

interface Method {
  /** A player's own, for one game. `written` is the sheet's. */
  own(average: number, handicap: Handicap, written: number | undefined): number;
  /** What a team or a player gains for one game by having the lower average. */
  against(average: number, opponents: number, handicap: Handicap): number;
}

const METHODS: Record<Handicap['method'], Method> = {
  player: {
    own: (average, handicap, written) => written ?? takePercent(handicap.base - average, handicap, handicap.min),
    against: () => 0,
  },
  difference: {
    own: () => 0,
    against: (average, opponents, handicap) => takePercent(opponents - average, handicap, 0),
  },
};

export function computeHandicap(average: number, { handicap }: Pick<Rules, 'handicap'>, written?: number): number {
  return handicap.percent === 0 ? 0 : METHODS[handicap.method].own(average, handicap, written);
}

/** Not in a scratch league, nor where only teams have one. */
export function hasOwnHandicaps(rules: Pick<Rules, 'handicap'>): boolean {
  return computeHandicap(0, rules) !== 0;
}

export function computeHandicapAgainst(average: number, opponents: number, { handicap }: Rules): number {
  return METHODS[handicap.method].against(average, opponents, handicap);
}

function takePercent(pins: number, { percent, max = Infinity }: Handicap, min: number): number {
  // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62. Adding 0 turns -0 into 0.
  return Math.min(max, Math.max(min, Math.trunc((pins * percent) / 100))) + 0;
}
