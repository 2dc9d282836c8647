// One night's matches as plain figures. The JSON, the text and the page are all drawn from these.
import type { Recap, RecapTeam } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { groupBy, sum, sumOf } from '../../text/maps.ts';
import { isDecided, type Match, type Side } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { isPlayersPoint, listOwnPoints, type Points, sumWon } from '../match/points.ts';
import type { CountedGame } from '../match/scored-lineups.ts';
import type { LeagueEntry } from '../nights/submission.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { type GameOnSheet, locateGame } from './games.ts';
import { listAdjustments } from './tables.ts';

export interface RecapGame {
  score: number;
  kind: LeagueEntry['kind'];
  onSheet: GameOnSheet;
}

export interface RecapPlayer {
  name: string;
  average: number | null;
  handicap: number | null;
  /** One for each of the team's games, undefined where the player missed it. */
  games: (RecapGame | undefined)[];
  total: number;
  /** Only in a match that has players' points. */
  points: number | undefined;
}

/** One team's part of a recap. */
export interface RecapSide {
  team: string | null;
  /** Which games it played, from 1. */
  numbers: number[];
  players: RecapPlayer[];
  /** The rows under the players, such as the pins and the handicap. Each has a figure for each game. */
  sums: { label: string; games: number[]; total: number }[];
  /** What it won for each game, for the total and by its players. Absent until the match is decided. */
  points: { games: number[]; total: number; players: number | undefined; all: number } | undefined;
}

/** A night of which only sums are kept has no recap. */
export function listNights({ nights }: Season): { night: string; games: number }[] {
  const recapped = nights.filter(({ matches }) => matches.length > 0);
  return recapped.map(({ name, tallies }) => ({ night: name, games: sumOf(tallies, ({ games }) => games) }));
}

/** The latest night with games that is not ahead, unless one is named. A night that has only adjustments can be named too. */
export function findNight({ nights, rules, ahead }: Season, asked: string | undefined): PlayedNight | undefined {
  if (asked === undefined) return nights.findLast((night) => night.matches.length > 0 && !ahead.has(night));
  const name = dateNight(asked, rules);
  return nights.find((night) => night.name === name && night.matches.length + night.points.length > 0);
}

/** About how many figures a recap of these matches has. */
export function countFigures(matches: readonly Match[]): number {
  const sides = matches.flatMap((match) => match.sides);
  return sumOf(sides, ({ lineup: { rows, pins } }) => (rows.length + 8) * (pins.length + 4));
}

/** By lane, and then by name. Players of no team come last. */
export function sortMatches(matches: readonly Match[]): Match[] {
  const keyOf = ({ lineup }: Side): string => {
    if (!lineup.team) return 'last';
    const lane = Number.parseInt(lineup.appearances[0]?.entry.lane ?? '9999', 10);
    return `${String(lane).padStart(4, '0')} ${lineup.team.name}`;
  };
  const compare = (a: Side | undefined, b: Side | undefined): number => (a && b ? compareTexts(keyOf(a), keyOf(b)) : 0);
  // In a forfeit, the team that came stays first.
  const sortSides = (match: Match): Match =>
    match.state === 'forfeit' ? match : { ...match, sides: match.sides.toSorted(compare) };
  return matches.map(sortSides).sort((a, b) => compare(a.sides[0], b.sides[0]));
}

export function recapSide(match: Match, side: Side): RecapSide {
  const { team, rows, pins, numbers, isTooLong } = side.lineup;
  const own = listOwnPoints(match.points, team);
  const ofPlayers = own.filter(isPlayersPoint);
  const hasPlayersPoints = ofPlayers.length > 0;
  const byRow = groupBy(ofPlayers, ({ row }) => row);
  const players = rows.map((row) => ({
    name: row.player.name,
    average: row.average,
    handicap: row.handicap,
    games: (isTooLong ? row.games : pins).map((_, at) => recapGame(row.games[at])),
    total: sumOf(row.games, (game) => game?.score ?? 0),
    points: hasPlayersPoints ? sumWon(byRow.get(row) ?? []) : undefined,
  }));
  const wonFor = (isCounted: (points: Points) => boolean): number => sumWon(own.filter(isCounted));
  const points = {
    games: numbers.map((game) => wonFor((each) => each.for === 'game' && each.game === game)),
    total: wonFor((each) => each.for === 'total'),
    players: hasPlayersPoints ? sumWon(ofPlayers) : undefined,
    all: sumWon(own),
  };
  return {
    team: team?.name ?? null,
    numbers,
    players,
    sums: team && !isTooLong ? listSums(match, side) : [],
    points: isDecided(match) ? points : undefined,
  };
}

function recapGame(game: CountedGame | undefined): RecapGame | undefined {
  return game && { score: game.score, kind: game.appearance.entry.kind, onSheet: locateGame(game.appearance) };
}

function listSums(match: Match, side: Side): RecapSide['sums'] {
  const { pins, withHandicap, target } = side.lineup;
  const handicaps = withHandicap.map((figure, game) => figure - (pins[game] ?? 0));
  const rows: [string, number[]][] = [['Pins', pins]];
  // A target is compared with the pins alone.
  if (playsForTarget(match, side)) rows.push(['Pins needed', target]);
  else rows.push(['Handicap', handicaps], ['Total', withHandicap]);
  return rows.map(([label, games]) => ({ label, games, total: sum(games) }));
}

export function playsForTarget({ hasTarget, state, sides }: Match, side: Side): boolean {
  const facesForfeitedGame = sides.some(({ lineup }) => lineup.team !== side.lineup.team && lineup.forfeited);
  return Boolean(hasTarget) && !side.forfeits && (state !== 'played' || facesForfeitedGame);
}

/** The recap as the API gives it. */
export function makeRecap(night: PlayedNight): Recap {
  const teams = sortMatches(night.matches).flatMap((match) => match.sides.map((side) => makeRecapTeam(match, side)));
  const adjustments = listAdjustments([night]);
  return { night: night.name, teams, ...(adjustments.length > 0 && { adjustments }) };
}

function makeRecapTeam(match: Match, side: Side): RecapTeam {
  const { team, numbers, players, points } = recapSide(match, side);
  const { pins, withHandicap, target } = side.lineup;
  return {
    name: team,
    against: side.against?.name ?? null,
    state: match.state,
    ...(match.isRollOff && { rollOff: true as const }),
    points: points?.all ?? null,
    numbers,
    pins,
    withHandicap,
    ...(playsForTarget(match, side) && { target }),
    players: players.map(({ name, average, handicap, games, points }) => ({
      name,
      average,
      handicap,
      scores: games.map((game) => game?.score ?? null),
      ...(points !== undefined && { points }),
    })),
  };
}
