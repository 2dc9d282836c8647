import { LIMITS } from '../../limits.ts';
import { Fault } from '../../text/fault.ts';
import { formatCount, quote } from '../../text/format.ts';
import { foldTeam } from '../roster/roster.ts';
import { addDays } from '../rules/clock.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';

export interface SchedulePlan {
  teams: string[];
  start: string;
  weeks: number;
  /** The weeks, from 1, that are position rounds. */
  position?: number[] | undefined;
  /** Dates with no play. They do not count as weeks. */
  skip?: string[] | undefined;
}

/** `key` is the part of the plan that is wrong. */
export class PlanFault extends Fault {
  readonly key: keyof SchedulePlan;

  constructor(key: keyof SchedulePlan, message: string) {
    super('bad-rules', message);
    this.key = key;
  }
}

/** Two teams by their places in the plan, the odd lane's first. The place after the last is the bye. */
type Pair = [number, number];

const MOST_TEAMS = 100;
const MOST_WEEKS = LIMITS.scheduledNights;
/** How often `spreadLanes` goes through the season. More passes gain little. */
const PASSES = 20;
/** The cost of putting a team on a pair of lanes, for each other night that it plays there. */
const VISIT = 2;
/** The further cost if it plays there the week before or after. */
const STAY = 1;

/** A weekly round robin. Each night's pairs are in the order of their lanes. */
export function planSchedule(
  plan: SchedulePlan,
  formatDate: DateFormat = keepIso,
): Record<string, string[][] | 'position'> | PlanFault {
  const { teams, start, weeks, position = [], skip = [] } = plan;
  const mistake = findMistake(plan);
  if (mistake) return mistake;

  const dates: string[] = [];
  const skipsAhead = new Set(skip);
  for (let date = start; dates.length < weeks; date = addDays(date, 7)) {
    if (skipsAhead.has(date)) skipsAhead.delete(date);
    else dates.push(date);
  }
  const [stray] = skipsAhead;
  if (stray !== undefined) {
    const season = `which is weekly from ${formatDate(start)} to ${formatDate(dates.at(-1) ?? start)}`;
    return new PlanFault(
      'skip',
      `The skipped date ${formatDate(stray)} is not in the season, ${season}. Correct or remove it.`,
    );
  }

  let round = 0;
  const nights = dates.map((_, at) => (position.includes(at + 1) ? [] : pairRound(teams.length, round++)));
  spreadLanes(nights, teams.length);
  const named = nights.map((pairs) => pairs.map((pair) => pair.map((team) => teams[team] ?? 'bye')));
  return Object.fromEntries(dates.map((date, at) => [date, named[at]?.length ? named[at] : 'position']));
}

function findMistake({ teams, weeks, position = [] }: SchedulePlan): PlanFault | undefined {
  if (teams.length < 2 || teams.length > MOST_TEAMS)
    return new PlanFault(
      'teams',
      `A schedule cannot be made for ${formatCount(teams.length, 'team')}. Name from 2 to ${MOST_TEAMS}.`,
    );
  const folded = teams.map(foldTeam);
  const bye = teams[folded.indexOf('bye')];
  if (bye !== undefined)
    return new PlanFault('teams', `A team cannot be called ${quote(bye)}. Leave it out: byes are added where needed.`);
  const twice = teams.find((team, at) => folded.indexOf(foldTeam(team)) < at);
  if (twice !== undefined)
    return new PlanFault('teams', `The team ${quote(twice)} is named twice. Name each team once.`);
  if (!isWithin(weeks, 1, MOST_WEEKS))
    return new PlanFault('weeks', `A schedule cannot have ${weeks} weeks. Give from 1 to ${MOST_WEEKS}.`);
  const week = position.find((each) => !isWithin(each, 2, weeks));
  if (week === undefined) return undefined;
  return new PlanFault(
    'position',
    `Week ${week} cannot be a position round. Choose a week after the first, and no later than week ${weeks}.`,
  );
}

function isWithin(number: number, least: number, most: number): boolean {
  return Number.isInteger(number) && number >= least && number <= most;
}

/** The circle method: the last team, or the bye, stays put while the rest turn. Sides alternate as they do. */
function pairRound(teams: number, round: number): Pair[] {
  const circle = teams % 2 ? teams : teams - 1;
  const cycle = Math.floor(round / circle);
  const turn = round % circle;
  return Array.from({ length: (circle + 1) / 2 }, (_, step): Pair => {
    const one = (turn + step) % circle;
    const other = step === 0 ? circle : (turn - step + circle) % circle;
    const isBye = other === teams;
    // The team that stays put changes sides at each turn. Each cycle reverses the sides of the one before.
    const parity = step === 0 ? turn + 1 : step;
    const keepsSides = (parity + cycle) % 2 === 1;
    return isBye || keepsSides ? [one, other] : [other, one];
  });
}

/** Swaps matches between lanes, to lower the sum of the squares of each team's visits to each pair of lanes. */
function spreadLanes(nights: Pair[][], teams: number): void {
  // The cost of each team on each pair of lanes. The bye's row would lie past the end, so it reads as 0.
  const weights = new Int32Array(teams * teams);
  const weigh = (team: number, lanes: number): number => weights[team * teams + lanes] ?? 0;
  const costOf = (pair: Pair, lanes: number): number => weigh(pair[0], lanes) + weigh(pair[1], lanes);
  const add = (pairs: Pair[] | undefined, weight: number): void =>
    pairs?.forEach((pair, lanes) => {
      for (const team of pair) if (team < teams) weights[team * teams + lanes] = weigh(team, lanes) + weight;
    });

  for (let pass = 0; pass < PASSES; pass++) {
    for (const [week, pairs] of nights.entries()) {
      // In the first pass, this night and later ones have no lanes yet.
      if (pass > 0) add(pairs, -VISIT);
      const neighbours = [nights[week - 1], pass > 0 ? nights[week + 1] : []];
      for (const night of neighbours) add(night, STAY);
      for (let a = 1; a < pairs.length; a++) {
        for (let b = 0; b < a; b++) {
          const one = pairs[a];
          const other = pairs[b];
          if (!one || !other) continue;
          // A swap that gains nothing is made too, as it often opens the way to one that does.
          if (costOf(one, b) + costOf(other, a) > costOf(one, a) + costOf(other, b)) continue;
          pairs[a] = other;
          pairs[b] = one;
        }
      }
      for (const night of neighbours) add(night, -STAY);
      add(pairs, VISIT);
    }
  }
}
