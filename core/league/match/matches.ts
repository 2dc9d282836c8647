// Decides the state of each match of a night. Points come only from a whole one.
import type { RecapTeam } from '../../schemas.ts';
import { isGame } from '../../sheet/entry.ts';
import { countPlayers, fillWithBlinds, type Lineup, shorten } from '../nights/lineups.ts';
import type { Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { type Contest, holdContests } from './contests.ts';
import type { Pairing } from './opponents.ts';
import { type Figuring, fillSheet, meet, type TeamSheet } from './team-scores.ts';

/** One team in a match. */
export interface Side {
  sheet: TeamSheet;
  against: Team | null;
  forfeits?: boolean;
}

/** Why a match is held, and the team whose sheets show it. */
export type Hold = { lineup: Lineup } & (
  | { cause: 'clash' }
  | { cause: 'games'; expected: number }
  | { cause: 'players'; game: number; players: number; expected: number; rival: Lineup | undefined }
);

export interface Match {
  state: RecapTeam['state'];
  /** One or two. A team that forfeits is last. */
  sides: Side[];
  /** None until points are awarded. */
  contests: Contest[];
  hold?: Hold;
  /** Whether its points were earned by reaching a target. */
  hasTarget?: boolean;
}

export interface Evening extends Figuring {
  pairing: Pairing;
  /** The teams whose sheets clash. */
  clashes: ReadonlySet<Team | null>;
  /** A match with fewer is not over. */
  fewestGames: number;
}

export function playMatches(lineups: Lineup[], evening: Evening): Match[] {
  const byTeam = new Map(lineups.filter(({ isTooLong }) => !isTooLong).map((lineup) => [lineup.team, lineup]));
  const done = new Set<Lineup | undefined>();
  return lineups.flatMap((lineup): Match[] => {
    if (done.has(lineup)) return [];
    const opponent = lineup.team && !lineup.isTooLong && evening.pairing.opponents.get(lineup.team);
    if (!opponent)
      return [{ state: 'unpaired', sides: [{ sheet: fillSheet(lineup, evening), against: null }], contests: [] }];
    if (opponent === 'bye') return [playMatch([lineup], evening)];
    done.add(byTeam.get(opponent));
    return [playMatch([lineup, byTeam.get(opponent) ?? makeEmptyLineup(opponent)], evening)];
  });
}

/** `written` has one team for a bye. */
function playMatch(written: Lineup[], evening: Evening): Match {
  const { rules, pairing } = evening;
  const gaveUp = ({ team }: Lineup): boolean => team !== null && pairing.forfeited.has(team);
  const forfeiters = written.filter((lineup) => gaveUp(lineup) || !isLegal(lineup, rules)).map(({ team }) => team);
  const forfeits = ({ team }: Lineup): boolean => forfeiters.includes(team);
  const plays = (lineup: Lineup): boolean => !forfeits(lineup);
  const games = countGames(written.every(gaveUp) ? written : written.filter((lineup) => !gaveUp(lineup)));
  const lineups = written.map((lineup) => (lineup.isAllAway ? shorten(lineup, games) : lineup));

  const came = lineups.filter((lineup) => !gaveUp(lineup));
  const doubt = findDoubt(came, evening);
  if (doubt || !isOver(came, games, evening)) return leaveUndecided(lineups, evening, doubt);

  const needed = countNeeded(lineups.filter(plays), rules);
  const filled = lineups.map((lineup) => (plays(lineup) ? fillWithBlinds(lineup, needed) : lineup));
  const uneven = findUneven(filled.filter(plays), needed, rules);
  if (uneven) return leaveUndecided(filled, evening, uneven);

  const sides = makeSides(filled, evening, forfeits).sort((a, b) => Number(a.forfeits) - Number(b.forfeits));
  return awardPoints(sides, rules);
}

function makeSides(lineups: Lineup[], evening: Evening, forfeits: (lineup: Lineup) => boolean): Side[] {
  return lineups.map((lineup, at) => {
    const against = lineups[1 - at]?.team ?? null;
    return { sheet: fillSheet(lineup, evening), against, forfeits: forfeits(lineup) };
  });
}

/** The match is held if there is a `hold`, and otherwise waits for more games. */
function leaveUndecided(lineups: Lineup[], evening: Evening, hold: Hold | undefined): Match {
  const sides = makeSides(lineups, evening, () => false).filter(({ sheet }) => sheet.rows.length > 0);
  return hold ? { state: 'held', sides, contests: [], hold } : { state: 'waiting', sides, contests: [] };
}

/** Whether each team that came has all of the `games`, and those are enough for a match. */
function isOver(came: Lineup[], games: number, { fewestGames }: Evening): boolean {
  return came.every(({ numbers }) => games >= fewestGames && numbers.length === games && numbers.at(-1) === games);
}

/** A team of nothing but blinds plays as many games as its opponent. */
function countGames(lineups: Lineup[]): number {
  const present = lineups.filter(({ isAllAway, rows }) => !isAllAway && rows.length > 0);
  return Math.max(...(present.length > 0 ? present : lineups).map(({ numbers }) => numbers.length));
}

function findDoubt(lineups: Lineup[], { clashes, rules: { games } }: Evening): Hold | undefined {
  for (const lineup of lineups) {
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
  const [own = [], other = []] = size === 'any' ? [] : lineups.map((lineup) => countPlayers(lineup));
  return own.map((players, game) => (typeof size === 'number' ? size : Math.max(players, other[game] ?? 0)));
}

/** Without a size in the rules, either team's sheets may be the wrong ones. */
function findUneven(lineups: Lineup[], needed: number[], rules: Rules): Hold | undefined {
  for (const lineup of lineups) {
    const counts = countPlayers(lineup);
    const rival = rules.lineup ? undefined : lineups.find((other) => other !== lineup);
    const game = needed.findIndex((expected, at) => counts[at] !== expected);
    if (game < 0) continue;
    return { lineup, cause: 'players', game: game + 1, players: counts[game] ?? 0, expected: needed[game] ?? 0, rival };
  }
  return undefined;
}

function awardPoints(sides: Side[], rules: Rules): Match {
  const [first, second] = sides as [Side, Side?];
  if (second && !second.forfeits) {
    const sheet = meet(first.sheet, second.sheet, rules);
    const other = meet(second.sheet, first.sheet, rules);
    const met = sides.map((side) => ({ ...side, sheet: side === first ? sheet : other }));
    return { state: 'played', sides: met, contests: holdContests({ sheet, other, rules }) };
  }
  const state = second || first.forfeits ? 'forfeit' : 'bye';
  const earned = holdContests({ sheet: first.sheet, rules });
  if (!first.forfeits && rules[state] === 'earn') return { state, sides, contests: earned, hasTarget: true };
  const winner = first.forfeits ? null : first.sheet.team;
  return { state, sides, contests: earned.map((contest) => ({ ...contest, winner })) };
}

function makeEmptyLineup(team: Team): Lineup {
  return { team, appearances: [], numbers: [], isTooLong: false, isAllAway: false, rows: [] };
}
