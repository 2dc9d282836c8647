// What the rules' schedule says by itself, without any games.

import type { LeagueEntry, LeagueSubmission } from '../nights/submission.ts';
import type { Rules } from './rule-book.ts';

type Scheduled = Pick<Rules, 'schedule'>;

export function isBye(name: string): boolean {
  return name.toLowerCase() === 'bye';
}

/** In order, so week 1 is the first. */
export function listScheduledDates({ schedule }: Scheduled): string[] {
  return Object.keys(schedule).sort();
}

/** As often as they are written on these dates. */
export function listScheduledTeams({ schedule }: Scheduled, dates = Object.keys(schedule)): string[] {
  const pairs = dates.map((date) => schedule[date] ?? []).filter((night) => night !== 'position');
  return pairs.flat(2).filter((name) => !isBye(name));
}

/** Gives the date of a week that the schedule has. Any other night keeps its name. */
export function dateNight(night: string, rules: Scheduled): string {
  return (night.startsWith('week-') && listScheduledDates(rules)[Number(night.slice('week-'.length)) - 1]) || night;
}

type Dated = ReadonlyMap<LeagueSubmission, LeagueSubmission>;

/** Gives each game that has only a week the date of that week. A submission that is `known` keeps its result. */
export function dateWeeks(submissions: readonly LeagueSubmission[], rules: Scheduled, known?: Dated): Dated {
  const dates = listScheduledDates(rules);
  const findDate = ({ date, week = 0 }: LeagueEntry): string | undefined => (date ? undefined : dates[week - 1]);
  const addDate = (entry: LeagueEntry): LeagueEntry => ({ ...entry, date: entry.date ?? findDate(entry) });
  const addDates = (sheet: LeagueSubmission): LeagueSubmission =>
    sheet.entries.some(findDate) ? { ...sheet, entries: sheet.entries.map(addDate) } : sheet;
  return new Map(submissions.map((sheet) => [sheet, known?.get(sheet) ?? addDates(sheet)]));
}

/** Such as `3-4`. `at` counts a night's matches from 0. */
export function nameLanes(at: number, { firstLane }: Pick<Rules, 'firstLane'>): string {
  return `${firstLane + 2 * at}-${firstLane + 2 * at + 1}`;
}
