// What a match gives points for, and who wins each. A kind of point is one function here, listed in KINDS.
import { isGame } from '../../sheet/entry.ts';
import { sum, sumOf } from '../../text/maps.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player, Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { findTarget } from './averages.ts';
import { computeHandicapAgainst } from './handicaps.ts';
import type { CountedGame, PlayerRow, ScoredLineup } from './scored-lineups.ts';

/** One thing that a match gives points for. */
export interface Contest {
  name: keyof Rules['points'];
  /** Which game, from 1. */
  game?: number;
  worth: number;
  /** A tie splits the points. With no winner, nobody gets them. */
  winner: Team | 'tie' | null;
  /** For a player's point: the row of the first team's player, and then that of the other team's. */
  rows?: (PlayerRow | undefined)[];
}

/** A team and its opponent, if one came. */
interface Meeting {
  own: ScoredLineup;
  other?: ScoredLineup | undefined;
  rules: Rules;
}

type Outcome = Omit<Contest, 'name' | 'worth'>;
/** Who bowled in one place of the line-up, game by game. */
type Place = (PlayerRow | undefined)[];

const KINDS: Record<Contest['name'], (meeting: Meeting) => Outcome[]> = {
  game: (meeting) => listGames(meeting).map((game) => ({ game: game + 1, winner: judgeTeams(meeting, [game]) })),
  total: (meeting) => [{ winner: judgeTeams(meeting, listGames(meeting)) }],
  playerGame: (meeting) =>
    pairPlaces(meeting).flatMap((pair) =>
      listGames(meeting).map((game) => ({ game: game + 1, ...judgePlayers(meeting, pair, [game]) })),
    ),
  playerTotal: (meeting) => pairPlaces(meeting).map((pair) => judgePlayers(meeting, pair, listGames(meeting))),
};

export function holdContests(meeting: Meeting): Contest[] {
  const names = Object.keys(KINDS) as Contest['name'][];
  // The total is always contested, so that a match counts as played even if nothing in it is worth a point.
  const contested = names.filter((name) => meeting.rules.points[name] > 0 || name === 'total');
  return contested.flatMap((name) => {
    const worth = meeting.rules.points[name];
    return KINDS[name](meeting).map((outcome) => ({ name, worth, ...outcome }));
  });
}

function listGames({ own }: Meeting): number[] {
  return [...own.pins.keys()];
}

/** `lead` is by how much the first team is ahead. */
function chooseWinner({ own, other }: Meeting, lead: number): Contest['winner'] {
  if (lead === 0) return 'tie';
  return lead > 0 ? own.team : (other?.team ?? null);
}

/** With no opponent, the team plays against its target. */
function judgeTeams(meeting: Meeting, games: number[]): Contest['winner'] {
  const { own, other } = meeting;
  const addUp = (figures: number[]): number => sumOf(games, (game) => figures[game] ?? 0);
  if (other) return chooseWinner(meeting, addUp(own.withHandicap) - addUp(other.withHandicap));
  return addUp(own.pins) >= addUp(own.target) ? own.team : null;
}

/** A blind or a vacancy cannot win, so whoever meets one plays against their own target. */
function judgePlayers(meeting: Meeting, pair: Place[], games: number[]): Outcome {
  const { other, rules } = meeting;
  const [own, theirs] = pair.map((place) => listBowled(place, games));
  const rows = pair.map((place) => games.map((game) => place[game]).findLast(Boolean));
  if (own && theirs) {
    const lead = addUpAgainst(own, theirs, rules) - addUpAgainst(theirs, own, rules);
    return { rows, winner: chooseWinner(meeting, lead) };
  }
  if (own) return { rows, winner: chooseWinner(meeting, reachesTarget(own, rules) ? 1 : -1) };
  if (theirs) return { rows, winner: chooseWinner(meeting, reachesTarget(theirs, rules) ? -1 : 1) };
  return { rows, winner: other ? judgeTeams(meeting, games) : null };
}

/** A player's pins, with their own handicap and any that they get against these opponents. */
function addUpAgainst(bowled: CountedGame[], opponents: CountedGame[], rules: Rules): number {
  const withHandicap = bowled.map(
    ({ score, handicap, average }, at) =>
      score + handicap + computeHandicapAgainst(average, opponents[at]?.average ?? 0, rules),
  );
  return sum(withHandicap);
}

function reachesTarget(bowled: CountedGame[], rules: Rules): boolean {
  return sumOf(bowled, ({ score, average }) => score - findTarget(average, rules)) >= 0;
}

/** Nothing unless a real player bowled each of these games in the place. */
function listBowled(place: Place, games: number[]): CountedGame[] | undefined {
  const counted = games.map((game) => place[game]?.games[game]);
  const isBowled = (game: CountedGame | undefined): game is CountedGame =>
    game !== undefined && isGame(game.appearance.entry);
  return counted.every(isBowled) ? counted : undefined;
}

function pairPlaces(meeting: Meeting): Place[][] {
  const own = listPlaces(meeting.own);
  const theirs = meeting.other ? listPlaces(meeting.other) : [];
  return Array.from({ length: Math.max(own.length, theirs.length) }, (_, at) => [own[at] ?? [], theirs[at] ?? []]);
}

/** Players take their places in the first game. Someone who comes in takes the first place left empty. */
function listPlaces({ rows, pins, appearances }: ScoredLineup): Place[] {
  const findLine = makeLineFinder(appearances);
  const places: Place[] = [];
  for (const game of pins.keys()) {
    const playing = rows.filter(({ games }) => games[game]).sort((a, b) => findLine(a, game) - findLine(b, game));
    takePlaces(places, playing, game);
  }
  return places;
}

/** Whoever played the game before keeps their place. The others fill the empty places, and then new ones. */
function takePlaces(places: Place[], playing: PlayerRow[], game: number): void {
  const waiting = new Set(playing);
  for (const place of places) {
    const row = place[game - 1];
    if (row && waiting.delete(row)) place[game] = row;
  }
  const empty = places.filter((place) => !place[game]).reverse();
  for (const row of waiting) {
    const vacated = empty.pop();
    const place = vacated ?? [];
    place[game] = row;
    if (!vacated) places.push(place);
  }
}

/**
 * Finds the line on which a player's game is written, since each of a night's sheets may have its own order. A blind
 * for an absence has no line of its own, and takes its player's first.
 */
function makeLineFinder(appearances: Appearance[]): (row: PlayerRow, game: number) => number {
  const lines = new Map<Appearance | Player | undefined, number>();
  for (const [line, appearance] of appearances.entries()) {
    lines.set(appearance, line);
    if (!lines.has(appearance.player)) lines.set(appearance.player, line);
  }
  return ({ games, player }, game) => lines.get(games[game]?.appearance) ?? lines.get(player) ?? 0;
}
