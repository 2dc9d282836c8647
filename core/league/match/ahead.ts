// Which nights have been bowled ahead of their time, what they still wait for, and which night comes next.
import { hasDroppedOut, type Roster, type Team } from '../roster/roster.ts';
import { addDays, DAY_MS } from '../rules/clock.ts';
import { isStated, isWeek } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { isBye, listPlayingDates, listScheduledDates } from '../rules/scheduled-nights.ts';
import { isCounted, isDecided } from './matches.ts';
import type { PlayedNight } from './played-night.ts';

const WEEK_DAYS = 7;

/** A night after today is ahead while some team has no sheet for it. A season that is wholly in the future has none. */
export function findNightsAhead(
  nights: readonly PlayedNight[],
  teams: ReadonlySet<Team>,
  today: string | undefined,
): Set<PlayedNight> {
  const bowled = nights.filter(({ hasGames }) => hasGames);
  const later = bowled.filter((night) => today !== undefined && isAfter(night, today));
  if (later.length === bowled.length) return new Set();
  // Once the whole league has bowled a later night, a missing sheet is only late.
  const lastWhole = later.findLastIndex((night) => !lacksATeam(night, teams));
  return new Set(later.slice(lastWhole + 1));
}

/** A night that no sheet states is the day when its sheets came, so it has been. */
function isAfter({ name, lineups }: PlayedNight, today: string): boolean {
  return (
    !isWeek(name) && name > today && lineups.some(({ appearances }) => appearances.some(({ entry }) => isStated(entry)))
  );
}

function lacksATeam({ name, fixtures, lineups }: PlayedNight, teams: ReadonlySet<Team>): boolean {
  const scheduled = fixtures.flatMap(({ teams: [team, other] }) => (other === 'bye' ? [] : [team, other]));
  // A team that is recorded as forfeiting has a line-up too.
  const came = new Set(lineups.map(({ team }) => team));
  const expected = scheduled.length > 0 ? scheduled : [...teams].filter((team) => !hasDroppedOut(team, name));
  return expected.some((team) => !came.has(team));
}

/** The teams that the schedule gives a match before this date, which has no result among the `nights`. */
export function listTeamsOwing(
  date: string,
  nights: readonly PlayedNight[],
  rules: Rules,
  roster: Roster,
  teams: ReadonlySet<Team>,
): Set<Team> {
  const byName = new Map(nights.map((night) => [night.name, night]));
  const owing = listScheduledDates(rules)
    .filter((each) => each < date)
    .flatMap((earlier) => {
      const pairs = rules.schedule[earlier] ?? [];
      const due =
        pairs === 'position'
          ? [...teams]
          : pairs
              .filter((pair) => !pair.some(isBye))
              .flat()
              .map((name) => roster.findTeam(name));
      const finished = byName.get(earlier)?.matches.filter(isDecided) ?? [];
      const done = new Set(finished.flatMap(({ sides }) => sides.map(({ lineup }) => lineup.team)));
      return due.filter((team) => !done.has(team));
    });
  return new Set(owing);
}

/** The date of the next night to be bowled: by the schedule, or else a whole number of weeks after the last. */
export function findNextDate(bowled: readonly PlayedNight[], rules: Rules, today: string | undefined): string {
  // A roll-off is seldom on the league's own weekday.
  const regular = bowled.filter(
    ({ matches }) => !matches.some(({ isRollOff }) => isRollOff) || matches.some(isCounted),
  );
  const last = regular.reduce((latest, { date }) => (date > latest && !isWeek(date) ? date : latest), '');
  const scheduled = listPlayingDates(rules).find((date) => date > last);
  if (scheduled || !last) return scheduled ?? today ?? '';
  const daysSince = (Date.parse(today ?? last) - Date.parse(last)) / DAY_MS;
  return addDays(last, WEEK_DAYS * Math.max(1, Math.ceil(daysSince / WEEK_DAYS)));
}
