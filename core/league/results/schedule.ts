// The schedule beside the season: each night's matches, how they went, and whose sheets have not come.
import type { Schedule } from '../../schemas.ts';
import { type Fixture, FixtureList } from '../match/fixtures.ts';
import type { Match } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { listOwnPoints, sumWon } from '../match/points.ts';
import { RunningTables } from '../match/table.ts';
import type { Team } from '../roster/roster.ts';
import { listScheduledDates } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';

export interface ScheduledMatch {
  lanes: string;
  team: string;
  /** Null for a bye. */
  opponent: string | null;
  /** Set once a sheet of this match has come. `points` are the team's, and then any opponent's. */
  result?: { state: Match['state']; points: number[]; forfeiters: string[] };
}

export interface ScheduledNight {
  night: string;
  week: number;
  position: boolean;
  /**
   * A night is `played` once half of its teams have a sheet, or a later night is played. Until then, and while it is
   * ahead, it has only `begun`, so one match that is bowled early does not move the season on.
   */
  stage: 'to come' | 'begun' | 'played';
  /** Set for a position round that may yet change, since an earlier night is unfinished. */
  provisional: boolean;
  /** Of the position rounds to come, only the first has any. */
  matches: ScheduledMatch[];
  /** The teams with no sheet, unless the night is still to come. */
  missing: string[];
}

export function listSchedule(season: Season): ScheduledNight[] {
  const { rules, roster, nights } = season;
  const begun = new Map(nights.filter(hasTeams).map((night) => [night.name, night]));
  const dates = listScheduledDates(rules);
  const lastPlayed = dates.findLastIndex((date) => hasHalfItsSheets(begun.get(date), season));
  const nextRound = dates.find((date, at) => at > lastPlayed && rules.schedule[date] === 'position');
  // In some leagues a bye is a night off, and then no sheet is missing for it.
  const bowlsByes = nights.some(({ matches }) =>
    matches.some(({ state, sides }) => state === 'bye' && sides[0]?.lineup.rows.length),
  );
  const fixtureList = new FixtureList(rules, roster, new RunningTables(rules, roster, nights).rankTeams);
  let areEarlierNightsFinished = true;

  return dates.map((night, at) => {
    const played = begun.get(night);
    const position = rules.schedule[night] === 'position';
    const isTooFarOffToDraw = position && at > lastPlayed && night !== nextRound;
    const fixtures = played?.fixtures ?? (isTooFarOffToDraw ? [] : fixtureList.list(night));
    const byTeam = new Map(played?.matches.flatMap((match) => match.sides.map(({ lineup }) => [lineup.team, match])));
    const missing = listExpected(fixtures, bowlsByes).filter((team) => !byTeam.has(team));
    let stage: ScheduledNight['stage'] = played ? 'begun' : 'to come';
    if (at <= lastPlayed) stage = 'played';
    const provisional = position && stage !== 'played' && !areEarlierNightsFinished;
    if (missing.length > 0 || played?.matches.some(isUnfinished)) areEarlierNightsFinished = false;
    return {
      night,
      week: at + 1,
      position,
      stage,
      provisional,
      matches: fixtures.map((fixture) => describeFixture(fixture, byTeam, position)),
      missing: stage === 'to come' ? [] : missing.map(({ name }) => name),
    };
  });
}

function hasTeams({ lineups }: PlayedNight): boolean {
  return lineups.some(({ team }) => team);
}

function hasHalfItsSheets(night: PlayedNight | undefined, { ahead }: Season): boolean {
  if (!night || ahead.has(night)) return false;
  return night.lineups.filter(({ rows }) => rows.length > 0).length >= night.fixtures.length;
}

function isUnfinished({ state }: Match): boolean {
  return state === 'waiting' || state === 'held';
}

function listExpected(fixtures: readonly Fixture[], bowlsByes: boolean): Team[] {
  return fixtures.flatMap(({ teams: [team, other] }) => {
    if (other !== 'bye') return [team, other];
    return bowlsByes ? [team] : [];
  });
}

function describeFixture(
  { lanes, teams }: Fixture,
  byTeam: Map<Team | null, Match>,
  position: boolean,
): ScheduledMatch {
  const [team, other] = teams;
  const opponent = other === 'bye' ? null : other;
  const scheduled = { lanes, team: team.name, opponent: opponent?.name ?? null };
  const match = byTeam.get(team) ?? (opponent ? byTeam.get(opponent) : undefined);
  const side = match?.sides[0];
  if (!match || !side || match.state === 'unpaired') return scheduled;
  // The sheets may have paired these teams with others.
  const met = [side.lineup.team, side.against];
  if (!met.includes(team) || !met.includes(opponent)) return scheduled;

  const points = (opponent ? [team, opponent] : [team]).map((each) => sumWon(listOwnPoints(match.points, each)));
  // In a position round the sheets know the lanes better than the table does.
  const lanesOnSheets = position && listLanePairs(side.lineup);
  const forfeiters = match.sides.flatMap(({ lineup, forfeits }) => (forfeits && lineup.team ? lineup.team.name : []));
  return { ...scheduled, lanes: lanesOnSheets || lanes, result: { state: match.state, points, forfeiters } };
}

/** The first night with any play that is not yet played. */
export function findNextNight(schedule: ScheduledNight[]): ScheduledNight | undefined {
  return schedule.find(({ stage, position, matches }) => stage !== 'played' && (position || matches.length > 0));
}

/** Whether the night's sheets are due: it is played, or it began before today. */
export function isPast({ night, stage }: ScheduledNight, today: string | undefined): boolean {
  return stage === 'played' || (stage === 'begun' && today !== undefined && night < today);
}

/** The first night that is not past, and still needs the team's sheet. */
export function findTeamsNextNight(
  schedule: ScheduledNight[],
  team: string,
  today: string | undefined,
): ScheduledNight | undefined {
  return schedule.find((night) => {
    if (isPast(night, today)) return false;
    if (night.stage !== 'to come') return night.missing.includes(team);
    return night.position || findTeamsMatch(night, team) !== undefined;
  });
}

/** The team's match on a night, as that team sees it. */
export function findTeamsMatch(
  { matches }: ScheduledNight,
  team: string,
): Pick<ScheduledMatch, 'lanes' | 'opponent'> | undefined {
  const match = matches.find((each) => each.team === team || each.opponent === team);
  return match && { lanes: match.lanes, opponent: match.team === team ? match.opponent : match.team };
}

/** The latest of these nights with games, but for one that is ahead, or that the schedule shows to have only begun. */
export function findLastNight(
  season: Season,
  counted: readonly PlayedNight[],
  schedule: ScheduledNight[],
): PlayedNight | undefined {
  const nights = counted.filter((night) => !season.ahead.has(night));
  const onlyBegun = new Set(schedule.filter(({ stage }) => stage === 'begun').map(({ night }) => night));
  const last = nights.findLast((night) => hasTeams(night) && !onlyBegun.has(night.name));
  return last ?? nights.findLast(({ hasGames }) => hasGames);
}

/** The schedule as the API gives it. */
export function makeSchedule(season: Season): Schedule {
  const nights = listSchedule(season).map(({ night, week, position, matches, missing, provisional }) => ({
    night,
    week,
    position,
    matches: matches.map(({ lanes, team, opponent }) => ({ lanes, teams: [team, opponent ?? 'bye'] })),
    ...(provisional && { provisional }),
    ...(missing.length > 0 && { missing }),
  }));
  return { nights };
}
