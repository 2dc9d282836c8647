// Decides the state of each match of a night. Points come only from a whole one.
import { isGame } from '../../sheet/entry.ts';
import { compareTexts } from '../../text/format.ts';
import { countPlayers, fillWithBlinds, type Lineup, shorten } from '../nights/lineups.ts';
import { findLastDay } from '../nights/nights.ts';
import type { Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { decide } from './deciding.ts';
import { findMatchDay, type Hold, isCounted, type Match, type Side } from './matches.ts';
import type { Pairing } from './opponents.ts';
import { listOwnPoints } from './points.ts';
import { forfeitGames, type ScoringContext, scoreLineup } from './scored-lineups.ts';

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
  const byes = giveUnbowledByes(matches, new Set(lineups.map(({ team }) => team)), context);
  const replaced = new Set(byes.map(({ sides }) => sides[0]));
  return [...matches.filter(({ sides }) => !replaced.has(sides[0])), ...byes];
}

/** Under `bye: win` a team may stay at home, or stop early. It gets all that a match is worth, once another shows how much that is. */
function giveUnbowledByes(matches: Match[], present: ReadonlySet<Team | null>, context: MatchContext): Match[] {
  if (context.rules.bye !== 'win') return [];
  const finished = matches.filter(isCounted).map((match) => ({ match, day: findMatchDay(match, context.date) }));
  const [first] = finished.sort((a, b) => compareTexts(a.day, b.day));
  if (!first) return [];
  // A position round's bye can pass to another team for as long as one of its matches has not begun.
  const isAwaited = ([team, other]: [Team, Team | 'bye']): boolean => other !== 'bye' && !present.has(team);
  if (context.rules.schedule[context.date] === 'position' && [...context.pairing.opponents].some(isAwaited)) return [];
  const model = listOwnPoints(first.match.points, first.match.sides[0]?.lineup.team ?? null);
  const begun = matches.filter((match) => !isCounted(match) && !match.hold && !match.sides[0]?.lineup.isTooLong);
  const findSides = (team: Team): Side[] | undefined =>
    begun.find(({ sides }) => sides[0]?.lineup.team === team)?.sides;
  const unbowled = [...context.pairing.opponents].filter(
    ([team, other]) => other === 'bye' && (!present.has(team) || findSides(team)),
  );
  return unbowled.map(([team]) => ({
    state: 'bye',
    sides: findSides(team) ?? makeSides([makeEmptyLineup(team)], context),
    points: model.map(({ for: cause, game, won, lost }) => ({
      team,
      for: cause,
      game,
      won: won + lost,
      lost: 0,
      unearned: 0,
    })),
    day: first.day,
  }));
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
  // A team that wins outright, because it names the other as forfeiting, need not bowl.
  const needNotBowl = rules.forfeit === 'win' && !written.every(came);
  const isLegal = (lineup: Lineup): boolean => needNotBowl || listIllegalGames(lineup, rules).includes(false);
  const forfeiters = written.filter((lineup) => !came(lineup) || !isLegal(lineup)).map(({ team }) => team);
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

  const sides = makeSides(filled, context).map(({ lineup, against }, at) => {
    const forfeits = !plays(lineup);
    const illegal = forfeits ? [] : listIllegalGames(filled[at] as Lineup, rules);
    return { lineup: forfeitGames(lineup, illegal), against, forfeits };
  });
  const inOrder = sides.sort((a, b) => Number(a.forfeits) - Number(b.forfeits));
  return decide(inOrder, rules, needNotBowl);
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

/** For each game, whether the team has too few real players in it. */
function listIllegalGames(lineup: Lineup, { legalLineup }: Rules): boolean[] {
  return countPlayers(lineup, isGame).map((players) => players < legalLineup);
}

/** How many players each team must have, game by game. Nothing if any number will do. */
function countNeeded(lineups: Lineup[], rules: Rules): number[] {
  const { lineup: size } = rules;
  if (size === 'any') return [];
  const [own = [], other = []] = lineups.map((lineup) => {
    const illegal = listIllegalGames(lineup, rules);
    return countPlayers(lineup).map((players, game) => (illegal[game] ? 0 : players));
  });
  return own.map((players, game) => size ?? Math.max(players, other[game] ?? 0));
}

/** A game that a team forfeits may have any number of its players. */
function findUneven(lineups: Lineup[], needed: number[], rules: Rules): Hold | undefined {
  for (const lineup of lineups) {
    const counts = countPlayers(lineup);
    const illegal = listIllegalGames(lineup, rules);
    const game = needed.findIndex((expected, at) => counts[at] !== expected && !illegal[at]);
    if (game < 0) continue;
    // Without a size in the rules, it may be the other team's sheet that is wrong.
    const rival = rules.lineup ? undefined : lineups.find((other) => other !== lineup);
    return { lineup, cause: 'players', game: game + 1, players: counts[game] ?? 0, expected: needed[game] ?? 0, rival };
  }
  return undefined;
}

function makeEmptyLineup(team: Team): Lineup {
  return { team, appearances: [], numbers: [], isTooLong: false, isAllAway: false, rows: [] };
}
