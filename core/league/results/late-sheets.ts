// What a captain may still do to a night that is past.
import type { Entry } from '../../sheet/entry.ts';
import { groupBy } from '../../text/maps.ts';
import { isDecided } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { listPositions } from '../nights/copies.ts';
import type { Appearance } from '../nights/nights.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import { addDays, DAY_MS, findToday } from '../rules/clock.ts';
import { isWeek, nameNight } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';

/** A captain's sheet holds one night, so its first entry says which. */
type CaptainsSheet = Pick<LeagueSubmission, 'entries' | 'date'>;

const OPEN_DAYS = 7;
const MOST_MAKE_UP_DAYS = 3;

function findNightOf({ entries: [first], date }: CaptainsSheet, rules: Rules): string {
  return dateNight(nameNight(first ?? {}, date), rules);
}

/** Whether the sheet's night was more than a week ago. A week that has no date goes by the day when its sheet came. */
export function isOfOldNight(sheet: CaptainsSheet, rules: Rules, now: number): boolean {
  const night = findNightOf(sheet, rules);
  return findToday(now, rules) > addDays(isWeek(night) ? sheet.date : night, OPEN_DAYS);
}

/** A week after both its night and its first recording, only the secretary can change a sheet. */
export function isClosed(sheet: CaptainsSheet & { acceptedAt: number }, rules: Rules, now: number): boolean {
  return now > sheet.acceptedAt + OPEN_DAYS * DAY_MS && isOfOldNight(sheet, rules, now);
}

/**
 * For an old night, a captain may send only what is missing. Gives the reason if this sheet is not that. `mayChange`
 * says which of the team's sheets are still the captain's own.
 */
export function checkLateSheet(
  season: Season,
  sheet: { entries: Entry[]; date: string },
  mayChange: (sheet: LeagueSubmission) => boolean,
): string | undefined {
  const name = findNightOf(sheet, season.rules);
  const night = season.nights.find((each) => each.name === name && each.hasGames);
  // A wrong year would otherwise put these games into every average of the season.
  if (!night && !season.rules.schedule[name] && hasResultAfter(season, name))
    return `The league had no night on ${name}. Check the date, or ask the secretary to record it.`;
  if (!night || !reopens(night, season, sheet.entries, mayChange)) return undefined;
  return `The team's games of ${name} are recorded, and that was more than a week ago. Ask the secretary to correct them.`;
}

function hasResultAfter({ nights }: Season, night: string): boolean {
  return !isWeek(night) && nights.some(({ date, matches }) => date > night && matches.some(isDecided));
}

function reopens(
  night: PlayedNight,
  { roster }: Season,
  entries: Entry[],
  mayChange: (sheet: LeagueSubmission) => boolean,
): boolean {
  const team = roster.findTeam(entries[0]?.team ?? '');
  const match = night.matches.find(({ sides }) => sides.some(({ lineup }) => lineup.team === team));
  const recorded = match?.sides.find(({ lineup }) => lineup.team === team)?.lineup.appearances ?? [];
  const fixed = recorded.filter(({ submission }) => !mayChange(submission));
  if (match && isDecided(match) && fixed.length === recorded.length) return true;

  const nameGames = (appearances: Pick<Appearance, 'player' | 'entry'>[]): string[] =>
    listPositions(appearances).map(({ player, position }) => `${position} ${player.name}`);
  const taken = new Set([...groupBy(fixed, ({ submission }) => submission).values()].flatMap(nameGames));
  return nameGames(entries.map((entry) => ({ entry, ...roster.identify(entry) }))).some((game) => taken.has(game));
}

/** Whether the league has bowled a night after this one. A sheet for it should then say when it was bowled. */
export function hasLaterNight({ nights, ahead }: Season, night: string): boolean {
  return nights.some((each) => each.hasGames && each.date > night && !ahead.has(each));
}

/** The latest days on which that night's make-ups were bowled. The other sheet of such a match has the same day. */
export function listMakeUpDays({ nights }: Season, night: string): string[] {
  const makeUps = nights.find(({ name }) => name === night)?.makeUps ?? [];
  return [...new Set(makeUps.map(({ bowled }) => bowled))].sort().slice(-MOST_MAKE_UP_DAYS);
}
