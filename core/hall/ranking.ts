import type { Game } from '../games/game.ts';
import { requireGame } from '../games/list.ts';
import type { HallEntry, Report, ScoredGame } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { makeReportUrl } from './origin.ts';

export const PLACES = 10;
/** Tied winners are counted only this far, since counting them means holding every name in memory. */
export const MOST_WINNERS = 100_000;

/** One of a submission's own ten best games. This is a stored format. */
interface Contender extends Pick<HallEntry, 'name' | 'score' | 'team' | 'line' | 'given' | 'week' | 'number'> {
  /** Absent if the game has the submission's date. */
  date?: string;
  /** Among equal scores, the lower goes first. */
  tieBreak: number;
}

/** All that a hall of fame needs to know of one submission. This is a stored format. */
export interface Shortlist extends Pick<HallEntry, 'source' | 'door' | 'league' | 'date' | 'imported'> {
  /** A hash of the door and source. It breaks ties in the rank key, where a source of 1,012 bytes would not fit. */
  digest: string;
  /** When it was first accepted, in milliseconds. */
  acceptedAt: number;
  /** Best first. */
  best: Contender[];
}

export interface BestGames<Played = ScoredGame> {
  /** Up to ten, best first. `index` is the game's place among the submission's games. */
  best: { contender: Contender; index: number; game: Played }[];
  /** The best player and those level with them, in file order. */
  winners: string[];
  /** How many games were looked at. */
  count: number;
}

type Ranked = Pick<Contender, 'score' | 'tieBreak'>;
type Acceptance = Pick<Shortlist, 'acceptedAt' | 'digest'>;

/** Larger than any score or time, and small enough that sums with it stay exact. */
const OFFSET = 1e15;

/** A number that is lower for a better score. */
function toSortOrder(game: Game, score: number): number {
  return game.kind === 'level' ? score : -score;
}

/** The ten best games of one submission, in one pass. */
export function findBestGames<Played extends Omit<ScoredGame, 'rounds' | 'against'>>(
  games: Iterable<Played>,
  report: Pick<Report, 'game' | 'team' | 'date' | 'imported' | 'level'>,
): BestGames<Played> {
  const rules = requireGame(report.game);
  const compare = (a: Contender, b: Contender): number =>
    toSortOrder(rules, a.score) - toSortOrder(rules, b.score) || a.tieBreak - b.tieBreak;
  const goesAbove = (later: Contender, earlier: Contender): boolean => {
    const order = compare(later, earlier);
    // Among equals a later game is the newer and goes above, but an imported list is already in order.
    return report.imported ? order < 0 : order <= 0;
  };
  const best: BestGames<Played>['best'] = [];
  const winners = new Set<string>();
  let count = 0;

  // Each level has a list of its own, so a file of several levels is not ranked.
  if (rules.kind === 'level' && !report.level) return { best, winners: [], count };

  for (const game of games) {
    const index = count++;
    const { name, score, line, team = report.team, date, week, number, given } = game;
    if (score === null) continue;
    const tieBreak = rules.kind === 'level' ? rules.tieBreak(game) : 0;
    const contender: Contender = { name, score, tieBreak, team, line };

    const leader = best[0]?.contender ?? contender;
    const againstLeader = compare(contender, leader);
    if (againstLeader < 0) winners.clear();
    if (againstLeader <= 0 && winners.size < MOST_WINNERS) winners.add(name);

    const tenth = best[PLACES - 1]?.contender;
    if (tenth && !goesAbove(contender, tenth)) continue;
    const place = best.findIndex((other) => goesAbove(contender, other.contender));
    // These are assigned, not spread: in a file of a million tied games, the spread copies would fill the heap.
    if (date && date !== report.date) contender.date = date;
    if (!date && week !== undefined) contender.week = week;
    if (number) contender.number = number;
    if (given) contender.given = given;
    best.splice(place < 0 ? best.length : place, 0, { contender, index, game });
    if (best.length > PLACES) best.pop();
  }
  return { best, winners: [...winners], count };
}

/**
 * A text that sorts as the game ranks: by score, tie-break, newer first, then digest.
 * A submission with no ranked game starts with `~`, and so sorts last.
 * The table's indexes and `findTopTen` both sort by it, so they cannot disagree.
 */
export function makeRankKey(game: Game, { acceptedAt, digest }: Acceptance, contender: Ranked | undefined): string {
  return contender ? `${makeScoreKey(game, contender)}${pad(OFFSET - acceptedAt)}.${digest}` : `~${digest}`;
}

/** How the rank keys of all equal scores start. */
export function makeScoreKey(game: Game, { score, tieBreak }: Ranked): string {
  return `${pad(OFFSET + toSortOrder(game, score))}.${pad(tieBreak)}.`;
}

function pad(figure: number): string {
  return String(figure).padStart(16, '0');
}

/** A game in a top ten, with its submission and its rank key. */
export type Placed<List = Shortlist> = { list: List; contender: Contender; key: string };

/** The result is exact if `lists` has at least the ten best submissions, since every top-ten game is in one of those. */
export function findTopTen<List extends Shortlist>(game: Game, lists: readonly List[]): Placed<List>[] {
  // The sort is stable, so equal keys, which come from one submission, keep its order.
  return lists
    .flatMap((list) => list.best.map((contender) => ({ list, contender, key: makeRankKey(game, list, contender) })))
    .sort((a, b) => compareTexts(a.key, b.key))
    .slice(0, PLACES);
}

export function describePlaced({ list, contender }: Placed, at: number): HallEntry {
  const { league, imported, source, door } = list;
  const { name, score, team, line, date = list.date, week, number, given } = contender;
  return {
    rank: at + 1,
    name,
    score,
    team,
    league,
    date,
    ...(week !== undefined && { week }),
    ...(number && { number }),
    imported,
    ...(given && { given }),
    source,
    door,
    url: makeReportUrl(list),
    line,
  };
}

export function mergeTopTen(game: Game, lists: readonly Shortlist[]): HallEntry[] {
  return findTopTen(game, lists).map(describePlaced);
}
