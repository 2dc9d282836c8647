// The first night from which a change leaves every finished match alone.
import { isDecided } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import type { Team } from '../roster/roster.ts';
import { addDays } from '../rules/clock.ts';
import { findWeek, isWeek, nameWeek } from '../rules/night-names.ts';
import { hasSchedule, listPlayingDates } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { WEEK_DAYS } from './moving.ts';

export function hasFinishedMatch({ matches }: PlayedNight): boolean {
  return matches.some(isDecided);
}

/** The next night or, if matches have been bowled ahead, the night after the last of them. */
export function findNightToAmend({ nights, rules, nextDate, ahead }: Season): string {
  const last = nights.findLast((night) => (ahead.has(night) ? hasFinishedMatch(night) : night.hasGames));
  if (!last) return nextDate;
  const week = findWeek(last.name);
  if (week !== undefined) return hasSchedule(rules) ? nextDate : nameWeek(week + 1);
  if (last.name < nextDate) return nextDate;
  return listPlayingDates(rules).find((date) => date > last.name) ?? addDays(last.name, WEEK_DAYS);
}

/** The team's first night after all that it has bowled. A finished position round counts too, since it was in the draw. */
export function findNightToLeave({ nights, rules, nextDate }: Season, team: Team): string {
  const restsOnTeam = (night: PlayedNight): boolean =>
    night.lineups.some((lineup) => lineup.team === team) ||
    (rules.schedule[night.name] === 'position' && hasFinishedMatch(night));
  const dates = listPlayingDates(rules);
  const last = nights.findLast((night) => restsOnTeam(night) && !isWeek(night.date))?.date;
  if (!last) return dates[0] ?? nextDate;
  return dates.find((date) => date > last) ?? addDays(last, 1);
}
