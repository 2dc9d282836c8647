// What is printed on a night's blank score sheets.
import { SERIES } from '../match/tallies.ts';
import { findNextNight, listSchedule } from '../results/schedule.ts';
import { listSquads } from '../results/squads.ts';
import { hasDroppedOut } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { describeMember, type MemberLine } from './common.ts';

export type BlankTeam = { name: string; regulars: MemberLine[] };

export interface BlankSheetsPage {
  title: string;
  /** Each is absent where the schedule does not say. */
  night: string | undefined;
  week: number | undefined;
  isProvisional: boolean;
  games: number;
  /** A scheduled sheet with one team is for a bye. One with no lanes has two places, and either may be empty. */
  sheets: { lanes?: string; teams: (BlankTeam | undefined)[] }[];
}

/** For the next night, unless one is `asked` for. Without scheduled matches, the teams go two to a sheet, unpaired. */
export function describeBlankSheets(season: Season, asked: string | undefined): BlankSheetsPage {
  const schedule = listSchedule(season);
  const named = asked && dateNight(asked, season.rules);
  const scheduled = named ? schedule.find(({ night }) => night === named) : findNextNight(schedule);
  const squads = listSquads(season, scheduled?.night).filter(
    ({ team }) => !hasDroppedOut(team, scheduled?.night ?? season.nextDate),
  );
  const teams = squads.map(({ team, regulars }) => ({ name: team.name, regulars: regulars.map(describeMember) }));
  const byName = new Map<string | null, BlankTeam>(teams.map((team) => [team.name, team]));

  const paired = scheduled?.matches.map(({ lanes, team, opponent }) => ({
    lanes,
    teams: [team, opponent].flatMap((name) => byName.get(name) ?? []),
  }));
  const length = Math.ceil(teams.length / 2) || 1;
  const inTwos = Array.from({ length }, (_, at) => ({ teams: [teams[2 * at], teams[2 * at + 1]] }));
  return {
    title: season.rules.title,
    night: scheduled?.night ?? named,
    week: scheduled?.week,
    isProvisional: scheduled?.provisional ?? false,
    games: (scheduled && findRulesOn(season.ruleBook, scheduled.night).games) ?? season.usualGames ?? SERIES,
    sheets: paired?.length ? paired : inTwos,
  };
}
