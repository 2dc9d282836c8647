// The ways in which a league evens out its players. A method is one entry here, and nothing else asks which is in use.
import { foldName } from '../../text/names.ts';
import type { Rules } from '../rules/rule-book.ts';

type Handicap = Rules['handicap'];

interface Method {
  /** A player's own, for one game. `written` is the sheet's. */
  own(average: number, handicap: Handicap, written: number | undefined): number;
  /** What a team or a player gains for one game by having the lower average. */
  against(average: number, opponents: number, handicap: Handicap): number;
  /** The working of `own`, and of `against` if that can give anything. */
  explainOwn(...figures: Parameters<Method['own']>): string;
  explainAgainst?(...figures: Parameters<Method['against']>): string;
}

const METHODS: Record<Handicap['method'], Method> = {
  player: {
    own: (average, handicap, written) => written ?? takePercent(handicap.base - average, handicap, handicap.min),
    against: () => 0,
    explainOwn(average, handicap, written) {
      if (written !== undefined) return `The handicap, ${written}, is written on the sheet.`;
      return explainPercent(handicap.base, average, handicap, this.own(average, handicap, undefined));
    },
  },
  difference: {
    own: () => 0,
    against: (average, opponents, handicap) => takePercent(opponents - average, handicap, 0),
    explainOwn: () => 'Only the team has a handicap.',
    explainAgainst(average, opponents, handicap) {
      const sums = `The averages add up to ${average}, and the opponents' to ${opponents}.`;
      if (average >= opponents) return `${sums} Only the lower team gets a handicap.`;
      return `${sums} ${explainPercent(opponents, average, handicap, this.against(average, opponents, handicap))}`;
    },
  },
};

/** The rules as they are for a player of this group. */
export function forGroup<Given extends Pick<Rules, 'handicap'>>(rules: Given, group: string | undefined): Given {
  const { groups } = rules.handicap;
  if (!groups || !group) return rules;
  const own = Object.entries(groups).find(([name]) => foldName(name) === foldName(group))?.[1];
  return own ? { ...rules, handicap: { ...rules.handicap, ...own } } : rules;
}

export function computeHandicap(average: number, { handicap }: Pick<Rules, 'handicap'>, written?: number): number {
  return handicap.percent === 0 ? 0 : METHODS[handicap.method].own(average, handicap, written);
}

/** Whether players have handicaps. They do not in a scratch league, nor where only the team gets one. */
export function hasOwnHandicaps(rules: Pick<Rules, 'handicap'>): boolean {
  const groups = [undefined, ...Object.keys(rules.handicap.groups ?? {})];
  return groups.some((group) => computeHandicap(0, forGroup(rules, group)) !== 0);
}

export function computeHandicapAgainst(average: number, opponents: number, { handicap }: Rules): number {
  return METHODS[handicap.method].against(average, opponents, handicap);
}

export function explainHandicap(average: number, { handicap }: Rules, written?: number): string {
  if (handicap.percent === 0) return 'There is no handicap.';
  return METHODS[handicap.method].explainOwn(average, handicap, written);
}

export function explainHandicapAgainst(average: number, opponents: number, { handicap }: Rules): string | undefined {
  return handicap.percent === 0 ? undefined : METHODS[handicap.method].explainAgainst?.(average, opponents, handicap);
}

function takePercent(pins: number, { percent, max = Infinity }: Handicap, min: number): number {
  return Math.min(max, Math.max(min, takeWholePins(pins, percent)));
}

function takeWholePins(pins: number, percent: number): number {
  // Multiplying first keeps it whole: in floating point, 70% of 90 rounds down to 62. Adding 0 turns -0 into 0.
  return Math.trunc((pins * percent) / 100) + 0;
}

function explainPercent(from: number, average: number, { percent }: Handicap, given: number): string {
  const pins = takeWholePins(from - average, percent);
  const fraction = ((from - average) * percent) % 100 === 0 ? '' : ', dropping the fraction';
  const sum = `${percent}% of (${from} − ${average}) = ${String(pins).replace('-', '−')}${fraction}`;
  if (given === pins) return `The handicap is ${sum}.`;
  return `${sum}, but the handicap is ${given}, the ${given < pins ? 'most' : 'least'} that the rules allow.`;
}
