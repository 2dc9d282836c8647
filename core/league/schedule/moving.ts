// Moves nights of the schedule, with everything that the rules tie to them.
import { groupBy } from '../../text/maps.ts';
import { addDays, DAY_MS } from '../rules/clock.ts';
import { isWeek } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { dateNight, listPlayingDates, listScheduledDates } from '../rules/scheduled-nights.ts';

export const WEEK_DAYS = 7;

type MoveDate = (date: string) => string;

/** With no `to`, the night is cancelled. Its adjustments then stay where they are, and still count. */
export function moveNight(rules: Rules, from: string, to: string | undefined): Rules {
  const { [from]: pairs = [], ...others } = rules.schedule;
  const passes = (date: string): boolean => to !== undefined && date !== from && date < from !== date < to;
  const schedule = { ...others };
  // An empty night is left behind, so that the weeks after it keep their numbers.
  if (!to || Object.keys(others).some(passes)) schedule[from] = [];
  if (to) schedule[to] = pairs;

  const moveOwn: MoveDate = (date) => (date === from ? (to ?? from) : date);
  // A night stays in its part and under its rules, unless that would take other nights along with it.
  const moveStart: MoveDate = (date) => {
    if (!to || listPlayingDates(rules).some(passes)) return date;
    if (date === from || (to < date && date < from)) return to;
    return from < date && date <= to ? addDays(to, 1) : date;
  };
  return redate(rules, schedule, moveOwn, moveStart);
}

/** The night and every later one move back one league night. Its date leaves the schedule, so that it keeps its week's number. */
export function snowOff(rules: Rules, night: string): Rules {
  const move = planSnow(rules, night);
  const nights = listScheduledDates(rules).map((date) => {
    const pairs = rules.schedule[date] ?? [];
    return [pairs.length > 0 ? move(date) : date, pairs] as const;
  });
  return redate(rules, Object.fromEntries(nights), move, move);
}

/** Where each date goes if this night is snowed off. A date between two nights stays between them. */
export function planSnow(rules: Rules, night: string): MoveDate {
  const dates = listPlayingDates(rules).filter((date) => date >= night);
  const interval = findUsualInterval(listScheduledDates(rules));
  let end = addDays(dates.at(-1) ?? night, interval);
  while (rules.schedule[end]) end = addDays(end, interval);
  const newDates = [...dates.slice(1), end];
  return (date) => {
    const at = dates.findLastIndex((each) => each <= date);
    if (at < 0) return date;
    const moved = addDays(newDates[at] ?? end, countDays(dates[at] ?? date, date));
    const following = newDates[at + 1];
    return following && moved >= following ? addDays(following, -1) : moved;
  };
}

function countDays(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The commonest number of days between nights. Of two as common, the smaller, since the other spans a holiday. */
function findUsualInterval(dates: string[]): number {
  const gaps = dates.slice(1).map((date, at) => countDays(dates[at] ?? date, date));
  const [commonest] = [...groupBy(gaps, (gap) => gap)].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a - b);
  return commonest?.[0] ?? WEEK_DAYS;
}

/** `moveOwn` is for what belongs to one night, and `moveStart` for what holds from a date on. */
function redate(rules: Rules, schedule: Rules['schedule'], moveOwn: MoveDate, moveStart: MoveDate): Rules {
  const rename = (night: string, move: MoveDate): string => {
    const date = dateNight(night, rules);
    if (isWeek(date)) return night;
    // A week's number may now mean another date, and then it gives way to the date.
    return dateNight(night, { schedule }) === move(date) ? night : move(date);
  };
  const teams = Object.entries(rules.teams).map(
    ([name, team]) => [name, team.left ? { ...team, left: moveStart(team.left) } : team] as const,
  );
  return {
    ...rules,
    schedule,
    splits: rules.splits.map(moveStart),
    amendments: rules.amendments.map((each) => ({ ...each, from: rename(each.from, moveStart) })),
    adjustments: rules.adjustments.map((each) => ({ ...each, night: rename(each.night, moveOwn) })),
    rollOffs: rules.rollOffs.map((each) => ({ ...each, night: rename(each.night, moveOwn) })),
    teams: Object.fromEntries(teams),
  };
}
