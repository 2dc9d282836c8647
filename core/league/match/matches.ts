// Decides the state of each match of a night. Points come only from a whole one.
import type { RecapTeam } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { countPlayers, fillWithBlinds, type Lineup, shorten } from '../nights/lineups.ts';
import { findLastDay } from '../nights/nights.ts';
import type { Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { type Contest, holdContests } from './contests.ts';
import type { Pairing } from './opponents.ts';
import type { Points } from './points.ts';
import { addHandicapAgainst, type ScoredLineup, type ScoringContext, scoreLineup } from './scored-lineups.ts';

/** One team in a match. */
export interface Side {
  lineup: ScoredLineup;
  against: Team | null;
  forfeits?: boolean;
}

/** Why a match is held, and the team whose sheets show it. */
export type Hold = { lineup: Lineup } & (
  | { cause: 'clash' }
  | { cause: 'opponent'; named: Team | 'bye' }
  | { cause: 'games'; expected: number }
  | { cause: 'players'; game: number; players: number; expected: number; rival: Lineup | undefined }
);

export interface Match {
  state: RecapTeam['state'];
  /** One or two. A team that forfeits is last. */
  sides: Side[];
  /** Its share of the night's list, unless it is a roll-off. There are none until the match is decided. */
  points: Points[];
  hold?: Hold;
  /** Whether its points were earned by reaching a target. */
  hasTarget?: boolean;
  isRollOff?: boolean;
  /** Set while it waits, because it was bowled before games that its handicaps depend on. */
  isEarly?: boolean;
}

export interface MatchContext extends ScoringContext {
  pairing: Pairing;
  /** The teams whose sheets clash. */
  clashes: ReadonlySet<Team | null>;
  /** How many games the league's matches have had most often. */
  usualGames: number | undefined;
  /** The night's. */
  date: string;
  rollOffTeams: ReadonlySet<Team | null>;
  /** Whether the team has bowled a later night, after this day. */
  hasBowledSince(team: Team, day: string): boolean;
  /** Until the night itself comes: the teams that have an earlier match still to finish. */
  owing: ReadonlySet<Team>;
}

export function isDecided({ points }: Match): boolean {
  return points.length > 0;
}

/** Whether it has a result that counts in the tables. */
export function isCounted(match: Match): boolean {
  return isDecided(match) && !match.isRollOff;
}

/** The day on which its last game was bowled. `date` is its night's. */
export function findMatchDay({ sides }: Match, date: string): string {
  return findLastDay(
    sides.flatMap(({ lineup }) => lineup.appearances),
    date,
  );
}

/** Leaves out a team that is only named as an opponent, and has no sheet. */
export function listPresentSides({ sides }: Match): Side[] {
  return sides.filter(({ lineup }) => lineup.rows.length > 0);
}

export function playMatches(lineups: Lineup[], context: MatchContext): Match[] {
  const byTeam = new Map(lineups.filter(({ isTooLong }) => !isTooLong).map((lineup) => [lineup.team, lineup]));
  const placed = new Set<Lineup>();
  const matches: Match[] = [];
  for (const lineup of lineups) {
    if (placed.has(lineup)) continue;
    const opponent = lineup.team && !lineup.isTooLong ? context.pairing.opponents.get(lineup.team) : undefined;
    if (!opponent) {
      matches.push(leaveUnpaired(lineup, context));
    } else if (opponent === 'bye') {
      matches.push(playMatch([lineup], context));
    } else {
      const other = byTeam.get(opponent) ?? makeEmptyLineup(opponent);
      placed.add(other);
      const pair = [lineup, other];
      matches.push(context.rollOffTeams.has(opponent) ? playRollOff(pair, context) : playMatch(pair, context));
    }
  }
  return matches;
}

function leaveUnpaired(lineup: Lineup, context: MatchContext): Match {
  const named = lineup.team && !lineup.isTooLong ? context.pairing.disputed.get(lineup.team) : undefined;
  const sides = [{ lineup: scoreLineup(lineup, context), against: named && named !== 'bye' ? named : null }];
  if (!named) return { state: 'unpaired', sides, points: [] };
  return { state: 'held', sides, points: [], hold: { lineup, cause: 'opponent', named } };
}

/** Any equal number of games is a whole roll-off. */
function playRollOff(pair: Lineup[], context: MatchContext): Match {
  const ofAnyLength = { ...context, rules: { ...context.rules, games: undefined }, usualGames: undefined };
  return { ...playMatch(pair, ofAnyLength), isRollOff: true };
}

/** `written` has one team for a bye. */
function playMatch(written: Lineup[], context: MatchContext): Match {
  const { rules, pairing } = context;
  const came = ({ team }: Lineup): boolean => team === null || !pairing.forfeited.has(team);
  const forfeiters = written.filter((lineup) => !came(lineup) || !isLegal(lineup, rules)).map(({ team }) => team);
  const plays = ({ team }: Pick<Lineup, 'team'>): boolean => !forfeiters.includes(team);
  const games = countGames(written.some(came) ? written.filter(came) : written);
  const lineups = written.map((lineup) => (lineup.isAllAway ? shorten(lineup, games) : lineup));

  const hold = findHold(lineups.filter(came), context);
  if (hold) return leaveUndecided(lineups, context, hold);
  if (!isOver(lineups.filter(came), games, context)) return leaveUndecided(lineups, context);
  if (isEarly(lineups.filter(came), context)) return { ...leaveUndecided(lineups, context), isEarly: true };

  const needed = countNeeded(lineups.filter(plays), rules);
  const filled = lineups.map((lineup) => (plays(lineup) ? fillWithBlinds(lineup, needed) : lineup));
  const uneven = findUneven(filled.filter(plays), needed, rules);
  if (uneven) return leaveUndecided(filled, context, uneven);

  const sides = makeSides(filled, context).map((side) => ({ ...side, forfeits: !plays(side.lineup) }));
  return decide(
    sides.sort((a, b) => Number(a.forfeits) - Number(b.forfeits)),
    rules,
  );
}

function makeSides(lineups: Lineup[], context: MatchContext): Side[] {
  return lineups.map((lineup, at) => ({
    lineup: scoreLineup(lineup, context),
    against: lineups[1 - at]?.team ?? null,
  }));
}

/** The match is held if there is a `hold`, and otherwise waits for more games. */
function leaveUndecided(lineups: Lineup[], context: MatchContext, hold?: Hold): Match {
  const sides = makeSides(lineups, context).filter(({ lineup }) => lineup.rows.length > 0);
  return hold ? { state: 'held', sides, points: [], hold } : { state: 'waiting', sides, points: [] };
}

/** Where the rules do not say how many games a match has, a short one is over once its own teams have all bowled again. */
function isOver(lineups: Lineup[], games: number, context: MatchContext): boolean {
  const { rules, usualGames = 1, hasBowledSince } = context;
  return lineups.every(({ team, numbers }) => {
    const hasEveryGame = numbers.length === games && numbers.at(-1) === games;
    if (!hasEveryGame) return false;
    if (rules.games) return games >= rules.games;
    return games >= usualGames || (team !== null && hasBowledSince(team, findDay(lineups, context)));
  });
}

/** A match uses the handicaps of its own night. A pre-bowl waits while those may change, so that its points never do. */
function isEarly(lineups: Lineup[], { rules, owing }: MatchContext): boolean {
  return rules.handicap.percent > 0 && lineups.some(({ team }) => team && owing.has(team));
}

function findDay(lineups: Lineup[], { date }: MatchContext): string {
  return findLastDay(
    lineups.flatMap(({ appearances }) => appearances),
    date,
  );
}

/** A team of nothing but blinds plays as many games as its opponent. */
function countGames(lineups: Lineup[]): number {
  const present = lineups.filter(({ isAllAway, rows }) => !isAllAway && rows.length > 0);
  const counted = present.length > 0 ? present : lineups;
  return Math.max(...counted.map(({ numbers }) => numbers.length));
}

function findHold(lineups: Lineup[], { clashes, pairing, rules: { games } }: MatchContext): Hold | undefined {
  for (const lineup of lineups) {
    const named = lineup.team && pairing.disputed.get(lineup.team);
    if (named) return { lineup, cause: 'opponent', named };
    if (clashes.has(lineup.team)) return { lineup, cause: 'clash' };
    if (games && (lineup.numbers.at(-1) ?? 0) > games) return { lineup, cause: 'games', expected: games };
  }
  return undefined;
}

function isLegal(lineup: Lineup, { legalLineup }: Rules): boolean {
  return countPlayers(lineup, isGame).some((players) => players >= legalLineup);
}

/** How many players each team must have, game by game. Nothing if any number will do. */
function countNeeded(lineups: Lineup[], { lineup: size }: Rules): number[] {
  if (size === 'any') return [];
  const [own = [], other = []] = lineups.map((lineup) => countPlayers(lineup));
  return own.map((players, game) => size ?? Math.max(players, other[game] ?? 0));
}

function findUneven(lineups: Lineup[], needed: number[], rules: Rules): Hold | undefined {
  for (const lineup of lineups) {
    const counts = countPlayers(lineup);
    const game = needed.findIndex((expected, at) => counts[at] !== expected);
    if (game < 0) continue;
    // Without a size in the rules, it may be the other team's sheet that is wrong.
    const rival = rules.lineup ? undefined : lineups.find((other) => other !== lineup);
    return { lineup, cause: 'players', game: game + 1, players: counts[game] ?? 0, expected: needed[game] ?? 0, rival };
  }
  return undefined;
}

function decide(sides: Side[], rules: Rules): Match {
  const [first, second] = sides as [Side, Side?];
  if (second && !second.forfeits) {
    const own = addHandicapAgainst(first.lineup, second.lineup, rules);
    const other = addHandicapAgainst(second.lineup, first.lineup, rules);
    const met = [
      { ...first, lineup: own },
      { ...second, lineup: other },
    ];
    return { state: 'played', sides: met, points: givePoints(met, holdContests({ own, other, rules })) };
  }
  const state = second || first.forfeits ? 'forfeit' : 'bye';
  const contests = holdContests({ own: first.lineup, rules });
  if (!first.forfeits && rules[state] === 'earn')
    return { state, sides, points: givePoints(sides, contests), hasTarget: true };
  const winner = first.forfeits ? null : first.lineup.team;
  const wonOutright = contests.map((contest) => ({ ...contest, winner }));
  return { state, sides, points: givePoints(sides, wonOutright) };
}

/** Each team wins or loses all that a contest is worth, or half of it in a tie. */
function givePoints(sides: Side[], contests: Contest[]): Points[] {
  const points: Points[] = [];
  for (const [at, { lineup, forfeits }] of sides.entries()) {
    const { team } = lineup;
    if (!team) continue;
    for (const { name, game, worth, winner, rows } of contests) {
      let won = 0;
      if (winner === team) won = worth;
      else if (winner === 'tie') won = worth / 2;
      const unearned = winner === null && !forfeits ? worth : 0;
      points.push({ team, for: name, game, row: rows?.[at], won, lost: worth - won, unearned });
    }
  }
  return points;
}

function makeEmptyLineup(team: Team): Lineup {
  return { team, appearances: [], numbers: [], isTooLong: false, isAllAway: false, rows: [] };
}
