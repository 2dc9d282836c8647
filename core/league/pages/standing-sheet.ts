// The figures of the weekly standing sheet.
import type { Standings } from '../../schemas.ts';
import { sum } from '../../text/maps.ts';
import { isDecided, type Match, type Side } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { listOwnPoints, sumWon } from '../match/points.ts';
import { type AwardSection, arrangeAwards } from '../results/award-lists.ts';
import { listAwards } from '../results/awards.ts';
import { sortMatches } from '../results/recap.ts';
import { findLastNight, findNextNight, listSchedule, type ScheduledNight } from '../results/schedule.ts';
import { listSquads, type Squad } from '../results/squads.ts';
import { computeStandings } from '../results/standings.ts';
import { listFootnotes, listShownTables, type ShownTable } from '../results/tables.ts';
import { describeOwnHandicap } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { describeMember, type MemberLine } from './common.ts';

/** A match in one row, with the winner first. */
export interface MatchLine {
  state: Match['state'];
  isDecided: boolean;
  /** The first side's opponent. It is known even while that team's sheet is awaited. */
  against: string | null;
  sides: { team: string; withHandicap: number; points: number; forfeits: boolean }[];
}

export interface StandingSheetPage {
  title: string;
  handicap: string;
  /** How many nights the schedule has. */
  weeks: number;
  tables: ShownTable[];
  footnotes: string[];
  lastNight: { night: string; week: number | undefined; matches: MatchLine[] } | undefined;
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
  const last = findLastNight(season, season.nights, schedule);
  const regulars = new Set(squads.flatMap((squad) => squad.regulars.map(({ player }) => player.name)));
  return {
    title: season.rules.title,
    handicap: describeOwnHandicap(season.rules),
    weeks: schedule.length,
    tables: listShownTables(season, standings),
    footnotes: listFootnotes(standings),
    lastNight: last && describeLastNight(last, schedule),
    nextNight: findNextNight(schedule),
    highs: chooseHighs(season, squads),
    teams: squads.map((squad) => ({ name: squad.team.name, regulars: squad.regulars.map(describeMember) })),
    otherPlayers: standings.players.filter(({ name }) => !regulars.has(name)),
  };
}

function describeLastNight({ name, matches }: PlayedNight, schedule: ScheduledNight[]): StandingSheetPage['lastNight'] {
  const ofTeams = sortMatches(matches).filter(({ sides }) => sides[0]?.lineup.team);
  return { night: name, week: schedule.find(({ night }) => night === name)?.week, matches: ofTeams.map(describeLine) };
}

function describeLine(match: Match): MatchLine {
  const countWon = ({ lineup }: Side): number => sumWon(listOwnPoints(match.points, lineup.team));
  const winnerFirst = match.sides.toSorted((a, b) => countWon(b) - countWon(a));
  return {
    state: match.state,
    isDecided: isDecided(match),
    against: winnerFirst[0]?.against?.name ?? null,
    sides: winnerFirst.map((side) => ({
      team: side.lineup.team?.name ?? '',
      withHandicap: sum(side.lineup.withHandicap),
      points: countWon(side),
      forfeits: Boolean(side.forfeits),
    })),
  };
}

/** The high games and series. Where every regular is in a group, the groups' lists stand in for everyone's. */
function chooseHighs(season: Season, squads: Squad[]): AwardSection[] {
  const regulars = squads.flatMap((squad) => squad.regulars);
  const isGrouped = regulars.length > 0 && regulars.every(({ player }) => player.listed?.group);
  const isForEveryPlayer = ({ group, lists }: AwardSection): boolean => !group && lists[0]?.of === 'player';
  const sections = arrangeAwards(listAwards(season)).filter((section) => !(isGrouped && isForEveryPlayer(section)));
  return sections.map((section) => ({ ...section, lists: section.lists.filter(({ places }) => places[0]?.night) }));
}
