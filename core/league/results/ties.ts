// Ties for first place that need a roll-off, since the USBC does not let pins decide one.
import { addDays } from '../rules/clock.ts';
import { countedNights, isBetween, listParts, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import type { ScheduledNight } from './schedule.ts';
import { makeTables } from './tables.ts';

export interface Tie {
  /** The last night of the part that had a league match. */
  lastNight: string;
  teams: string[];
  points: number;
  /** The night of the roll-off that is still to be decided, if there is one. */
  rollOff: string | undefined;
  /** A date in the part that a new roll-off could have. */
  freeDate: string;
}

export function listTies(season: Season, schedule: ScheduledNight[]): Tie[] {
  return listParts(season.rules).flatMap((part) => (isFinished(season, part, schedule) && findTie(season, part)) || []);
}

/** With no schedule, only the start of the next part shows that one is over. */
function isFinished(season: Season, part: Period, schedule: ScheduledNight[]): boolean {
  const matches = countedNights(season, part).flatMap((night) => night.matches.filter(({ isRollOff }) => !isRollOff));
  if (matches.some(({ state }) => state === 'waiting' || state === 'held')) return false;
  const { to } = part;
  if (schedule.length === 0)
    return to !== undefined && season.nights.some((night) => night.date > to && !season.ahead.has(night));
  const own = schedule.filter((each) => isBetween(each.night, part) && (each.position || each.matches.length > 0));
  return own.every(({ stage, missing }) => stage === 'played' && missing.length === 0);
}

function findTie(season: Season, part: Period): Tie | undefined {
  const { table, rollOffs = [] } = makeTables(season, part);
  const points = table[0]?.won ?? 0;
  const leaders = table.filter(({ won }) => won === points).map(({ team }) => team);
  const between = rollOffs.filter(({ teams }) => teams.every((team) => leaders.includes(team)));
  const hasLost = (team: string): boolean => {
    const last = between.findLast(({ teams, winner }) => winner !== null && teams.includes(team));
    return last !== undefined && last.winner !== team;
  };
  const teams = leaders.filter((team) => !hasLost(team));
  const nights = countedNights(season, part).filter(({ hasGames }) => hasGames);
  const last = nights.findLast(({ matches }) => matches.some(({ isRollOff }) => !isRollOff));
  if (teams.length < 2 || !last) return undefined;
  const rollOff = between.findLast((each) => !each.winner && each.teams.every((team) => teams.includes(team)))?.night;
  return { lastNight: last.name, teams, points, rollOff, freeDate: addDays((nights.at(-1) ?? last).date, 1) };
}
