import type { Game } from '../games/game.ts';
import type { Report } from '../report.ts';
import { compareTexts } from '../text/order.ts';

export const PLACES = 10;

/** One of a submission's own ten best games. */
export interface Contender {
  name: string;
  score: number;
  /** Among equal scores, the lower goes first. */
  tieBreak: number;
  team: string | null;
  line: number;
}

/** All that a hall of fame needs to know of one submission. */
export interface Shortlist {
  /** The S3 key or the API id. */
  source: string;
  door: 'upload' | 'api';
  /** Stands for the door and source in the order, where a key of 1,012 bytes would not fit. */
  digest: string;
  league: string;
  /** When it was first accepted, in milliseconds. */
  acceptedAt: number;
  date: string;
  imported: boolean;
  /** Best first. */
  best: Contender[];
}

export interface Entry extends Pick<Shortlist, 'source' | 'door' | 'league' | 'date' | 'imported'> {
  rank: number;
  name: string;
  score: number;
  team: string | null;
  line: number;
}

/** Beyond any score or time, and small enough that sums with it stay exact. */
const FAR = 1e15;

/** The lower, the better. */
function merit(game: Game, score: number): number {
  return game.kind === 'level' ? score : -score;
}

function byScore(game: Game, a: Contender, b: Contender): number {
  return merit(game, a.score) - merit(game, b.score) || a.tieBreak - b.tieBreak;
}

/** A later line is the newer, but an imported list is already in order. */
function byLine(imported: boolean, a: Contender, b: Contender): number {
  return imported ? a.line - b.line : b.line - a.line;
}

/** The games that can be ranked. */
export function* contenders(game: Game, report: Report): Generator<Contender> {
  if (game.kind === 'level' && !report.level) return;
  for (const played of report.games) {
    const { name, score, line, team = report.team } = played;
    if (score !== null) yield { name, score, tieBreak: game.kind === 'level' ? game.tieBreak(played) : 0, team, line };
  }
}

/** The ten best of one submission, in one pass. */
export function bestOf(game: Game, all: Iterable<Contender>, imported: boolean): Contender[] {
  const order = (a: Contender, b: Contender): number => byScore(game, a, b) || byLine(imported, a, b);
  const best: Contender[] = [];
  for (const contender of all) {
    const last = best[PLACES - 1];
    if (last && order(last, contender) < 0) continue;
    const place = best.findIndex((other) => order(contender, other) < 0);
    best.splice(place < 0 ? best.length : place, 0, contender);
    if (best.length > PLACES) best.pop();
  }
  return best;
}

/** The submission's best player, and those level with them, in file order. */
export function winners(game: Game, report: Report, best: Contender): string[] {
  const names = new Set<string>();
  for (const contender of contenders(game, report)) if (byScore(game, contender, best) === 0) names.add(contender.name);
  return [...names];
}

/**
 * A text that sorts as the game ranks: by score, tie-break, newer first, then digest.
 * The table's indexes and `topTen` both sort by it, so they cannot disagree.
 */
export function rankKey(game: Game, list: Shortlist, contender = list.best[0]): string {
  if (!contender) return `~${list.digest}`;
  const figures = [FAR + merit(game, contender.score), contender.tieBreak, FAR - list.acceptedAt];
  return [...figures.map((figure) => String(figure).padStart(16, '0')), list.digest].join('.');
}

/** Exact when given at least the ten best submissions, since every top-ten game lies in one of those. */
export function topTen(game: Game, lists: readonly Shortlist[]): Entry[] {
  // The sort is stable, so equal keys, which come from one submission, keep its order.
  return lists
    .flatMap((list) => list.best.map((contender) => ({ list, contender, key: rankKey(game, list, contender) })))
    .sort((a, b) => compareTexts(a.key, b.key))
    .slice(0, PLACES)
    .map(({ list: { league, date, imported, source, door }, contender: { name, score, team, line } }, at) => {
      return { rank: at + 1, name, score, team, league, date, imported, source, door, line };
    });
}
