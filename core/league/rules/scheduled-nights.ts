// What the rules' schedule says by itself, without any games.
import { findWeek } from './night-names.ts';
import type { Rules } from './rule-book.ts';

type Scheduled = Pick<Rules, 'schedule'>;

export function isBye(name: string): boolean {
  return name.toLowerCase() === 'bye';
}

export function hasSchedule({ schedule }: Scheduled): boolean {
  return Object.keys(schedule).length > 0;
}

/** In order, so week 1 is the first. */
export function listScheduledDates({ schedule }: Scheduled): string[] {
  return Object.keys(schedule).sort();
}

/** The scheduled dates, less the holidays. */
export function listPlayingDates(rules: Scheduled): string[] {
  return listScheduledDates(rules).filter((date) => rules.schedule[date]?.length);
}

/** The names in the pairs of these dates. A team is listed once for each of its matches. */
export function listScheduledTeams({ schedule }: Scheduled, dates = Object.keys(schedule)): string[] {
  const pairs = dates.map((date) => schedule[date] ?? []).filter((night) => night !== 'position');
  return pairs.flat(2).filter((name) => !isBye(name));
}

/** Gives the date of a week that the schedule has. Any other night keeps its name. */
export function dateNight(night: string, rules: Scheduled): string {
  const week = findWeek(night);
  if (week === undefined) return night;
  return listScheduledDates(rules)[week - 1] ?? night;
}

/** Such as `3-4`. `at` counts a night's matches from 0. */
export function nameLanes(at: number, { firstLane }: Pick<Rules, 'firstLane'>): string {
  const oddLane = firstLane + 2 * at;
  return `${oddLane}-${oddLane + 1}`;
}

/** Whether the schedule began in an earlier year, and is over. Such rules are probably last season's. */
export function isOfEarlierYear(rules: Scheduled, today: string): boolean {
  const dates = listScheduledDates(rules);
  const [first = today] = dates;
  return first.slice(0, 4) < today.slice(0, 4) && dates.every((date) => date < today);
}
