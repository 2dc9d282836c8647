// The figures that several pages share. Everything in this folder is plain values: a view only draws them.
import type { PlayedNight } from '../match/played-night.ts';
import { findTeamsMatch, findTeamsNextNight, isPast, type ScheduledNight } from '../results/schedule.ts';
import type { Member } from '../results/squads.ts';
import { followRanks } from '../results/tables.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';

/** What the top of a league's page says. */
export interface LeagueHeader {
  title: string;
  /** The latest night that is counted. */
  lastNight: string | undefined;
}

/** A player as a team's list shows them. The average and the handicap are those for the next match. */
export interface MemberLine {
  name: string;
  group: string | undefined;
  average: number | undefined;
  handicap: number | undefined;
  games: number;
  total: number | undefined;
  highGame: number | undefined;
  highSeries: number | null | undefined;
}

/** A night of the schedule, as one team sees it. It has no `match` in a position round that is not drawn yet. */
export type TeamsNight = Omit<ScheduledNight, 'matches' | 'missing'> & { match: ReturnType<typeof findTeamsMatch> };

/** A team's next match, and the past nights for which its sheet is awaited. */
export type Outlook = { nextMatch: TeamsNight | undefined; lateNights: string[] };

/** The teams' places after each night, with the teams in their latest order. */
export interface PlacesByNight {
  teams: { name: string; places: { night: string; value: number }[] }[];
  startsAgain: boolean;
}

const MOST_NIGHTS_FOLLOWED = 40;

export function describeHeader(season: Season, period: Period): LeagueHeader {
  return {
    title: season.rules.title,
    lastNight: listBowledNights(season, period).findLast((night) => !season.ahead.has(night))?.name,
  };
}

export function listBowledNights(season: Season, period: Period): PlayedNight[] {
  return countedNights(season, period).filter(({ hasGames }) => hasGames);
}

export function describeMember({ player, average, handicap, tally }: Member): MemberLine {
  const { games = 0, total, highGame, highSeries } = tally ?? {};
  return { name: player.name, group: player.listed?.group, average, handicap, games, total, highGame, highSeries };
}

export function describeTeamsNight(night: ScheduledNight, team: string): TeamsNight {
  const { matches: _, missing: __, ...rest } = night;
  return { ...rest, match: findTeamsMatch(night, team) };
}

export function describeOutlook({ today }: Season, schedule: ScheduledNight[], team: string): Outlook {
  const next = findTeamsNextNight(schedule, team, today);
  const late = schedule.filter((night) => isPast(night, today) && night.missing.includes(team));
  return { nextMatch: next && describeTeamsNight(next, team), lateNights: late.map(({ night }) => night) };
}

/** It has no teams until two nights have had results. */
export function followPlaces(season: Season, period: Period): PlacesByNight {
  const nights = followRanks(season, period, MOST_NIGHTS_FOLLOWED);
  const names = new Set(nights.length > 1 ? nights.toReversed().flatMap(({ ranks }) => [...ranks.keys()]) : []);
  const teams = Array.from(names, (name) => {
    const places = nights.flatMap(({ night, ranks }) => {
      const value = ranks.get(name);
      return value === undefined ? [] : { night, value };
    });
    return { name, places };
  });
  return { teams, startsAgain: season.rules.splits.length > 0 };
}
