// The figures of the secretary's desk.
import type { PlayedNight } from '../match/played-night.ts';
import { type ChangedSheet, listChangedSheets } from '../results/changed-sheets.ts';
import { listNights } from '../results/recap.ts';
import { listSchedule, type ScheduledNight } from '../results/schedule.ts';
import { listSquads } from '../results/squads.ts';
import { listTeams } from '../results/tables.ts';
import { listTies, type Tie } from '../results/ties.ts';
import { hasDroppedOut } from '../roster/roster.ts';
import { describeOwnHandicap } from '../rules/rule-book.ts';
import { listPlayingDates } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { listWarnings } from '../warnings/warnings.ts';
import type { Warning } from '../warnings/wording.ts';
import { describeContents, type SheetContents } from './sheet-contents.ts';

/** A night that is under way or just played, and the teams that still owe it a sheet or some games. */
export type OpenNight = { night: string; teams: string[] };

/** `contents` is set if the warning is about two sheets, of which one is likely to be unwanted. It goes by their digests. */
export type DeskWarning = Warning & { contents?: Map<string, SheetContents | undefined> };

export interface DeskPage {
  title: string;
  timeZone: string | undefined;
  handicap: string;
  scheduledNights: number;
  hasRecap: boolean;
  lacksGame: boolean;
  teams: { name: string; players: number; left: string | undefined }[];
  ties: Tie[];
  changedSheets: ChangedSheet[];
  openNights: OpenNight[];
  warnings: DeskWarning[];
}

export function describeDesk(season: Season): DeskPage {
  const schedule = listSchedule(season);
  const open = schedule.length > 0 ? listScheduledOpenNights(season, schedule) : listUnscheduledOpenNight(season);
  return {
    title: season.rules.title,
    timeZone: season.rules.timeZone,
    handicap: describeOwnHandicap(season.rules),
    scheduledNights: listPlayingDates(season.rules).length,
    hasRecap: listNights(season).length > 0,
    lacksGame: lacksGame(season),
    teams: listSquads(season).map(({ team, regulars }) => ({
      name: team.name,
      players: regulars.length,
      left: team.listed?.left,
    })),
    ties: listTies(season, schedule),
    changedSheets: listChangedSheets(season),
    openNights: open.map(({ night, teams }) => ({ night, teams: [...teams, ...listBehind(season, night)] })),
    warnings: listWarnings(season, schedule).map((warning) => addContents(warning, season)),
  };
}

function addContents(warning: Warning, { roster, sorted }: Season): DeskWarning {
  switch (warning.code) {
    case 'copy':
    case 'second-series':
    case 'clash':
    case 'replaced': {
      const digests = warning.sheets.map(({ digest }) => digest);
      const sheets = [...sorted.dated.values()].filter(({ digest }) => digests.includes(digest));
      return {
        ...warning,
        contents: new Map(sheets.map((sheet) => [sheet.digest, describeContents(sheet, warning, roster)])),
      };
    }
    default:
      return warning;
  }
}

/** Whether nothing says yet which game the league plays. */
export function lacksGame({ rules, submissions }: Season): boolean {
  return rules.plays === undefined && submissions.length === 0;
}

/** The latest night that was played, and any later one that has begun but is not ahead. */
function listScheduledOpenNights({ ahead }: Season, schedule: ScheduledNight[]): OpenNight[] {
  const early = new Set(Array.from(ahead, ({ name }) => name));
  const due = schedule.filter(({ night, position, matches }) => !early.has(night) && (position || matches.length > 0));
  const lastPlayed = due.findLast(({ stage }) => stage === 'played');
  const open = due.filter((night) => night === lastPlayed || night.stage === 'begun');
  return open.map(({ night, missing }) => ({ night, teams: missing }));
}

/** With no schedule, the teams that came the night before are expected again. */
function listUnscheduledOpenNight(season: Season): OpenNight[] {
  const isLeagueNight = (night: PlayedNight): boolean =>
    listPresent(night).length > 0 && !season.ahead.has(night) && night.matches.some(({ isRollOff }) => !isRollOff);
  const [last, before] = season.nights.filter(isLeagueNight).reverse();
  if (!last) return [];
  const present = new Set(listPresent(last));
  const expected = before ? listPresent(before) : listTeams(season).map(({ name }) => name);
  const isMissing = (team: string) => !present.has(team) && !hasDroppedOut(season.roster.findTeam(team), last.name);
  return [{ night: last.name, teams: expected.filter(isMissing) }];
}

function listPresent({ lineups }: PlayedNight): string[] {
  return lineups.flatMap(({ team, rows }) => (team && rows.length > 0 ? team.name : []));
}

/** The teams whose sheets have come, but lack games that their matches are waiting for. */
function listBehind({ nights, usualGames = 0 }: Season, night: string): string[] {
  const matches = nights.find(({ name }) => name === night)?.matches ?? [];
  return matches
    .filter(({ state, isRollOff }) => state === 'waiting' && !isRollOff)
    .flatMap(({ sides }) => {
      const games = Math.max(usualGames, ...sides.map(({ lineup }) => lineup.numbers.at(-1) ?? 0));
      return sides.flatMap(({ lineup: { team, numbers } }) => (team && numbers.length < games ? team.name : []));
    });
}
