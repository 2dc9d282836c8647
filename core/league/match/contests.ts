// What a match gives points for, and who wins each. A kind of point is one function here, listed in KINDS.
import { isGame } from '../../sheet/entry.ts';
import { sum, sumOf } from '../../text/maps.ts';
import type { Appearance } from '../nights/nights.ts';
import type { Player, Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { findTarget } from './averages.ts';
import { computeHandicapAgainst } from './handicaps.ts';
import type { Counted, PlayerRow, TeamSheet } from './team-scores.ts';

/** One thing that a match gives points for. */
export interface Contest {
  name: keyof Rules['points'];
  /** Which game, from 1. */
  game?: number;
  worth: number;
  /** A tie splits the points. With no winner, nobody gets them. */
  winner: Team | 'tie' | null;
  /** The players whose point it is. */
  rows?: PlayerRow[];
}

/** A team and its opponent, if one came. */
interface Meeting {
  sheet: TeamSheet;
  other?: TeamSheet | undefined;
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
  return (Object.keys(KINDS) as Contest['name'][]).flatMap((name) => {
    const worth = meeting.rules.points[name];
    // A match whose points are all worth nothing is still played.
    return worth > 0 || name === 'total' ? KINDS[name](meeting).map((outcome) => ({ name, worth, ...outcome })) : [];
  });
}

/** With no team, the points that nobody earned. */
export function countPoints(contests: readonly Contest[], team: Team | null): number {
  return sumOf(contests, ({ winner, worth }) => (winner === 'tie' && team ? worth / 2 : winner === team ? worth : 0));
}

export function countWorth(contests: readonly Contest[]): number {
  return sumOf(contests, ({ worth }) => worth);
}

function listGames({ sheet }: Meeting): number[] {
  return [...sheet.pins.keys()];
}

function chooseWinner({ sheet, other }: Meeting, lead: number): Contest['winner'] {
  return lead === 0 ? 'tie' : ((lead > 0 ? sheet : other)?.team ?? null);
}

/** With no opponent, the team plays against its target. */
function judgeTeams(meeting: Meeting, games: number[]): Contest['winner'] {
  const { sheet, other } = meeting;
  const pick = (figures: number[]): number => sum(games.map((game) => figures[game] ?? 0));
  if (other) return chooseWinner(meeting, pick(sheet.withHandicap) - pick(other.withHandicap));
  return pick(sheet.pins) >= pick(sheet.target) ? sheet.team : null;
}

/** A blind or a vacancy cannot win, so whoever meets one plays against their own target. */
function judgePlayers(meeting: Meeting, pair: Place[], games: number[]): Outcome {
  const { other, rules } = meeting;
  const [own, theirs] = pair.map((place) => listBowled(place, games));
  const rows = pair.flatMap((place) => games.map((game) => place[game]).findLast(Boolean) ?? []);
  const reaches = (bowled: Counted[]): boolean =>
    sumOf(bowled, ({ score, average }) => score - findTarget(average, rules)) >= 0;
  const withHandicap = ({ score, handicap, average }: Counted, opponent: Counted | undefined): number =>
    score + handicap + computeHandicapAgainst(average, opponent?.average ?? 0, rules);
  const addUp = (bowled: Counted[], against: Counted[]) =>
    sum(bowled.map((each, at) => withHandicap(each, against[at])));

  if (own && theirs) return { rows, winner: chooseWinner(meeting, addUp(own, theirs) - addUp(theirs, own)) };
  if (own) return { rows, winner: chooseWinner(meeting, reaches(own) ? 1 : -1) };
  if (theirs) return { rows, winner: chooseWinner(meeting, reaches(theirs) ? -1 : 1) };
  return { rows, winner: other ? judgeTeams(meeting, games) : null };
}

/** Nothing unless a real player bowled each of these games in the place. */
function listBowled(place: Place, games: number[]): Counted[] | undefined {
  const counted = games.map((game) => place[game]?.games[game]);
  return counted.every((each): each is Counted => each !== undefined && isGame(each.appearance.entry))
    ? counted
    : undefined;
}

function pairPlaces({ sheet, other }: Meeting): Place[][] {
  const own = listPlaces(sheet);
  const theirs = other ? listPlaces(other) : [];
  return Array.from({ length: Math.max(own.length, theirs.length) }, (_, at) => [own[at] ?? [], theirs[at] ?? []]);
}

/** Players take their places in the first game. Someone who comes in takes the first place left empty. */
function listPlaces({ rows, pins, appearances }: TeamSheet): Place[] {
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
