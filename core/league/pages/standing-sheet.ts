// The figures of the weekly standing sheet.

import type { Standings } from '../../schemas.ts';
import { sum } from '../../text/maps.ts';
import { hasOwnHandicaps } from '../match/handicaps.ts';
import { isDecided, type Match, type Side } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { listOwnPoints, sumWon } from '../match/points.ts';
import { type AwardSection, arrangeAwards } from '../results/award-lists.ts';
import { listAwards } from '../results/awards.ts';
import { playsForTarget, sortMatches } from '../results/recap.ts';
import {
  findLastNight,
  findNextNight,
  listSchedule,
  type ScheduledMatch,
  type ScheduledNight,
} from '../results/schedule.ts';
import { listSquads } from '../results/squads.ts';
import { computeStandings } from '../results/standings.ts';
import { listFootnotes, listShownTables, type ShownTable } from '../results/tables.ts';
import { formatNight } from '../rules/night-names.ts';
import { describeOwnHandicap } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { describeMember, type MemberLine } from './common.ts';

/** A match in one row, with the winner first. */
export interface MatchLine {
  state: Match['state'] | 'no sheets';
  isDecided: boolean;
  /** The first side's opponent. It is known even while that team's sheet is awaited. */
  against: string | null;
  /** The pins that the first side needed, if it played against a target. */
  target: number | undefined;
  /** `total` is what was compared: the pins alone against a target, and otherwise the pins with handicap. */
  sides: { team: string; total: number; points: number; forfeits: boolean }[];
}

export type UnfinishedMatch = Pick<ScheduledMatch, 'team' | 'opponent'> & { night: string };

export interface StandingSheetPage {
  title: string;
  handicap: string;
  hasHandicaps: boolean;
  /** How many nights the schedule has. */
  weeks: number;
  tables: ShownTable[];
  footnotes: string[];
  lastNight: { night: string; week: number | undefined; matches: MatchLine[] } | undefined;
  /** The matches of earlier nights that the table still lacks. */
  unfinished: UnfinishedMatch[];
  nextNight: ScheduledNight | undefined;
  highs: AwardSection[];
  teams: { name: string; regulars: MemberLine[] }[];
  /** Everyone who is no team's regular. */
  otherPlayers: Standings['players'];
}

export function describeStandingSheet(season: Season): StandingSheetPage {
  const schedule = listSchedule(season);
  const standings = computeStandings(season);
  const squads = listSquads(season);
  const last = findLastNight(season, season.nights.filter(isLeagueNight), schedule);
  const regulars = new Set(squads.flatMap((squad) => squad.regulars.map(({ player }) => player.name)));
  return {
    title: season.rules.title,
    handicap: describeOwnHandicap(season.rules),
    hasHandicaps: hasOwnHandicaps(season.rules),
    weeks: schedule.length,
    tables: listShownTables(season, standings),
    footnotes: listFootnotes(standings, formatNight),
    lastNight: last && describeLastNight(last, schedule),
    unfinished: schedule
      .filter(({ night, stage }) => stage === 'played' && night !== last?.name)
      .flatMap(listUnfinished),
    nextNight: findNextNight(schedule),
    highs: listHighs(season),
    teams: squads.map((squad) => ({ name: squad.team.name, regulars: squad.regulars.map(describeMember) })),
    otherPlayers: standings.players.filter(({ name }) => !regulars.has(name)),
  };
}

/** A night of nothing but roll-offs is left to the footnotes. */
function isLeagueNight({ matches }: PlayedNight): boolean {
  return matches.length === 0 || matches.some(({ isRollOff }) => !isRollOff);
}

function describeLastNight({ name, matches }: PlayedNight, schedule: ScheduledNight[]): StandingSheetPage['lastNight'] {
  const scheduled = schedule.find(({ night }) => night === name);
  const played = sortMatches(matches).filter(({ sides, isRollOff }) => sides[0]?.lineup.team && !isRollOff);
  const missing = scheduled?.matches.filter((match) => hasNoSheets(match, scheduled)) ?? [];
  return {
    night: name,
    week: scheduled?.week,
    matches: [...played.map(describeLine), ...missing.map(describeMissing)],
  };
}

function hasNoSheets({ team, opponent, result }: ScheduledMatch, { missing }: ScheduledNight): boolean {
  return !result && missing.includes(team) && (opponent === null || missing.includes(opponent));
}

function describeMissing({ team, opponent }: ScheduledMatch): MatchLine {
  const sides = [{ team, total: 0, points: 0, forfeits: false }];
  return { state: 'no sheets', isDecided: false, against: opponent, target: undefined, sides };
}

function describeLine(match: Match): MatchLine {
  const countWon = ({ lineup }: Side): number => sumWon(listOwnPoints(match.points, lineup.team));
  const winnerFirst = match.sides.toSorted((a, b) => countWon(b) - countWon(a));
  const [first] = winnerFirst;
  return {
    state: match.state,
    isDecided: isDecided(match),
    against: first?.against?.name ?? null,
    target: first && playsForTarget(match, first) ? sum(first.lineup.target) : undefined,
    sides: winnerFirst.map((side) => ({
      team: side.lineup.team?.name ?? '',
      total: sum(playsForTarget(match, side) ? side.lineup.pins : side.lineup.withHandicap),
      points: countWon(side),
      forfeits: Boolean(side.forfeits),
    })),
  };
}

function listUnfinished(night: ScheduledNight): UnfinishedMatch[] {
  const isOpen = (match: ScheduledMatch): boolean =>
    hasNoSheets(match, night) || match.result?.state === 'waiting' || match.result?.state === 'held';
  return night.matches.filter(isOpen).map(({ team, opponent }) => ({ night: night.night, team, opponent }));
}

/** The awards for a game or a series, which are those that have a night. */
function listHighs(season: Season): AwardSection[] {
  return arrangeAwards(listAwards(season).filter(({ places }) => places[0]?.night));
}
