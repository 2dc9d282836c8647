// What a match gives points for, and who wins each. A kind of point is one function here, listed in KINDS.
import { isGame } from '../../sheet/entry.ts';
import { sum, sumOf } from '../../text/maps.ts';
import { orderByPosition } from '../nights/lineups.ts';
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
  /** For a player's point: the row of the first team's player, and then the other's. A blind or a vacancy has none. */
  rows?: (PlayerRow | undefined)[];
}

/** A team and its opponent, if one came. */
interface Meeting {
  own: ScoredLineup;
  other?: ScoredLineup | undefined;
  rules: Rules;
}

type BowledGame = CountedGame & { isForfeited?: boolean };
type Outcome = Omit<Contest, 'name' | 'worth'>;
/** Who bowled in one place of the line-up, game by game. */
type Place = (PlayerRow | undefined)[];

const KINDS: Record<Contest['name'], (meeting: Meeting) => Outcome[]> = {
  game: (meeting) => listGames(meeting).map((game) => ({ game: game + 1, winner: judgeTeams(meeting, [game], false) })),
  total: (meeting) => [{ winner: judgeTeams(meeting, listGames(meeting), true) }],
  playerGame: (meeting) =>
    pairPlaces(meeting).flatMap((pair) =>
      listGames(meeting).map((game) => ({ game: game + 1, ...judgePlayers(meeting, pair, [game], false) })),
    ),
  playerTotal: (meeting) => pairPlaces(meeting).map((pair) => judgePlayers(meeting, pair, listGames(meeting), true)),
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

/** The teams that contest these games. A team is out of one game that it forfeits, but never out of the total. */
function listContestants({ own, other }: Meeting, games: number[], isTotal: boolean): (ScoredLineup | undefined)[] {
  return [own, other].map((lineup) => (!isTotal && lineup?.forfeited?.[games[0] ?? 0] ? undefined : lineup));
}

/** A side with nobody to beat wins by reaching its target or, against a forfeit that is won outright, in any case. */
function judgeAlone({ other, rules }: Meeting, lineup: ScoredLineup, reaches: boolean): Contest['winner'] {
  return reaches || (other && rules.forfeit === 'win') ? lineup.team : null;
}

function judgeTeams(meeting: Meeting, games: number[], isTotal: boolean): Contest['winner'] {
  const [own, other] = listContestants(meeting, games, isTotal);
  const addUp = (figures: number[]): number => sumOf(games, (game) => figures[game] ?? 0);
  if (own && other) return chooseWinner(meeting, addUp(own.withHandicap) - addUp(other.withHandicap));
  const alone = own ?? other;
  return alone ? judgeAlone(meeting, alone, addUp(alone.pins) >= addUp(alone.target)) : null;
}

/** A blind or a vacancy cannot win, so whoever meets one plays against their own target. A point that it gains is its team's. */
function judgePlayers(meeting: Meeting, pair: Place[], games: number[], isTotal: boolean): Outcome {
  const { rules } = meeting;
  const lineups = [meeting.own, meeting.other];
  const bowled = pair.map((place, side) => listBowled(place, games, lineups[side]));
  const rows = pair.map((place, side) => bowled[side] && place[games.at(-1) ?? 0]);
  const [own, theirs] = bowled;
  const [ownTeam, otherTeam] = listContestants(meeting, games, isTotal);
  if (!ownTeam || !otherTeam) {
    const alone = ownTeam ?? otherTeam;
    const player = ownTeam ? own : theirs;
    return {
      rows,
      winner: alone ? judgeAlone(meeting, alone, player !== undefined && reachesTarget(player, rules)) : null,
    };
  }
  if (own && theirs) {
    const lead = addUpAgainst(own, theirs, rules) - addUpAgainst(theirs, own, rules);
    return { rows, winner: chooseWinner(meeting, lead) };
  }
  if (own) return { rows, winner: chooseWinner(meeting, reachesTarget(own, rules) ? 1 : -1) };
  if (theirs) return { rows, winner: chooseWinner(meeting, reachesTarget(theirs, rules) ? -1 : 1) };
  return { rows, winner: judgeTeams(meeting, games, isTotal) };
}

/** A player's pins, with their own handicap and any that they get against these opponents. */
function addUpAgainst(bowled: BowledGame[], opponents: BowledGame[], rules: Rules): number {
  const withHandicap = bowled.map(({ score, handicap, average, isForfeited }, at) => {
    const opponent = opponents[at];
    const isPlayed = !isForfeited && opponent && !opponent.isForfeited;
    return score + handicap + (isPlayed ? computeHandicapAgainst(average, opponent.average, rules) : 0);
  });
  return sum(withHandicap);
}

function reachesTarget(bowled: CountedGame[], rules: Rules): boolean {
  return sumOf(bowled, ({ score, average }) => score - findTarget(average, rules)) >= 0;
}

/** Nothing unless a real player bowled each of these games in the place. A game that their team forfeits counts as 0. */
function listBowled(place: Place, games: number[], lineup: ScoredLineup | undefined): BowledGame[] | undefined {
  const bowled = games.flatMap((game): BowledGame | [] => {
    const counted = place[game]?.games[game];
    if (!counted || !isGame(counted.appearance.entry)) return [];
    return lineup?.forfeited?.[game] ? { ...counted, score: 0, handicap: 0, isForfeited: true } : counted;
  });
  return bowled.length === games.length ? bowled : undefined;
}

function pairPlaces({ own, other, rules }: Meeting): Place[][] {
  const sides = [listPlaces(own), other ? listPlaces(other) : []];
  const [ownAway, otherAway] = sides.map((places) => places.filter(startsWithStandIn).length);
  // The USBC's Rule 100k: equal numbers of blinds and vacancies go last, so that the players who came meet each other.
  const moveStandInsLast = (places: Place[]): Place[] =>
    places.toSorted((a, b) => Number(startsWithStandIn(a)) - Number(startsWithStandIn(b)));
  const [ownPlaces = [], theirs = []] = ownAway === otherAway ? sides.map(moveStandInsLast) : sides;
  // A team that wins outright may have named fewer players than it has points for.
  const size = typeof rules.lineup === 'number' ? rules.lineup : 0;
  return Array.from({ length: Math.max(ownPlaces.length, theirs.length, size) }, (_, at) => [
    ownPlaces[at] ?? [],
    theirs[at] ?? [],
  ]);
}

function startsWithStandIn([row]: Place): boolean {
  const first = row?.games[0];
  return first !== undefined && !isGame(first.appearance.entry);
}

/** Players take their places in the first game. Someone who comes in takes the first place left empty. */
function listPlaces({ rows, pins, appearances }: ScoredLineup): Place[] {
  const findLine = makeLineFinder(appearances);
  const places: Place[] = [];
  for (const game of pins.keys()) {
    const playing = rows.filter(({ games }) => games[game]).sort((a, b) => findLine(a, game) - findLine(b, game));
    takePlaces(
      places,
      orderByPosition(playing, ({ games }) => games[game]?.appearance),
      game,
    );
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
