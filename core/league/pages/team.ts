// The figures of a team's page.

import type { Standings } from '../../schemas.ts';
import { sum } from '../../text/maps.ts';
import { hasOwnHandicaps } from '../match/handicaps.ts';
import { isDecided, type Match } from '../match/matches.ts';
import { listOwnPoints, sumLost, sumWon } from '../match/points.ts';
import { listSchedule } from '../results/schedule.ts';
import { listSquads } from '../results/squads.ts';
import { computeStandings } from '../results/standings.ts';
import { listShownTables, type ShownRow, type ShownTable } from '../results/tables.ts';
import type { Team } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import {
  describeHeader,
  describeMember,
  describeOutlook,
  describeTeamsNight,
  followPlaces,
  type LeagueHeader,
  type MemberLine,
  type Outlook,
  type PlacesByNight,
  type TeamsNight,
} from './common.ts';

export interface TeamResult {
  night: string;
  state: Match['state'];
  against: string | null;
  forfeits: boolean;
  /** Absent until the match is decided. */
  points: { won: number; lost: number } | undefined;
  withHandicap: number;
}

export interface TeamPage {
  header: LeagueHeader;
  name: string;
  division: string | undefined;
  regulars: MemberLine[];
  substitutes: MemberLine[];
  /** Its row in each table where it has a rank. `teams` is how many that table has. */
  rows: (Omit<ShownTable, 'rows'> & { row: ShownRow; teams: number })[];
  /** In a league that plays no matches. */
  totals: Standings['teams'][number] | undefined;
  places: PlacesByNight;
  results: TeamResult[];
  outlook: Outlook;
  hasHandicaps: boolean;
  laterNights: TeamsNight[];
}

/** Gives nothing for a team that the season does not have. */
export function describeTeam(season: Season, asked: string, period: Period): TeamPage | undefined {
  const team = season.roster.findTeam(asked);
  const squad = listSquads(season).find((each) => each.team === team);
  if (!squad) return undefined;
  const { name } = team;
  const standings = computeStandings(season, period);
  const tables = listShownTables(season, standings);
  const schedule = listSchedule(season);
  const outlook = describeOutlook(season, schedule, name);
  const { nextMatch } = outlook;
  const later = schedule.filter(({ week, stage }) => nextMatch && week > nextMatch.week && stage === 'to come');
  return {
    header: describeHeader(season, period),
    name,
    division: team.listed?.division,
    regulars: squad.regulars.map(describeMember),
    substitutes: squad.substitutes.map(describeMember),
    rows: tables.flatMap(({ title, kind, rows }) => {
      const row = rows.find((each) => each.team === name);
      return row?.rank ? { title, kind, row, teams: rows.length } : [];
    }),
    totals: tables.length === 0 ? standings.teams.find((each) => each.name === name) : undefined,
    places: followPlaces(season, period),
    results: listResults(season, team, period),
    outlook,
    hasHandicaps: hasOwnHandicaps(season.rules),
    laterNights: later.map((night) => describeTeamsNight(night, name)),
  };
}

function listResults(season: Season, team: Team, period: Period): TeamResult[] {
  const results: TeamResult[] = [];
  for (const { name: night, matches } of countedNights(season, period)) {
    for (const match of matches) {
      const side = match.sides.find(({ lineup }) => lineup.team === team);
      if (!side) continue;
      const own = listOwnPoints(match.points, team);
      results.push({
        night,
        state: match.state,
        against: side.against?.name ?? null,
        forfeits: Boolean(side.forfeits),
        points: isDecided(match) ? { won: sumWon(own), lost: sumLost(own) } : undefined,
        withHandicap: sum(side.lineup.withHandicap),
      });
    }
  }
  return results;
}
