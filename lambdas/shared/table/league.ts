// Reads what a league's season is played from.
import { type League, type LeagueSubmission, listGameNames, makeDefaultRules, quote } from '@glibwon/core';
import type { Rules } from '@glibwon/core/schemas';
import { AFTER_PREFIX, KEY_SEPARATOR, RULES_SHELF, type RulesItem, readPlace, type Submission } from './item.ts';
import { unpackScores } from './packing.ts';
import { listAllSubmissions, listLeagues, listSeasons, type SeasonName } from './queries.ts';
import type { Row, Table } from './table.ts';

export interface LeagueName extends SeasonName {
  /** Set for a caller who may read no other league, and so is not told their names. */
  isOnlyLeague?: boolean;
}

type RulesRow = Pick<RulesItem, 'place' | 'summary'>;

const MOST_LEAGUES_NAMED = 20;

export interface StoredLeague extends League {
  /** The digests of submissions that are ranked, but of which the season has only sums or nothing. */
  withoutGames: Set<string>;
}

/** Indexes lag, so a submission just written is passed as `fresh`. It takes the place of any older copy. */
export async function readLeagueScores(table: Table, name: LeagueName, fresh?: Submission): Promise<StoredLeague> {
  // Keyed by digest, because an index that is moving an item may show it twice.
  const submissions = new Map<string, LeagueSubmission>();
  const withoutGames = new Set<string>();
  const add = ({ summary: { door, source, date }, totals, place }: Row<'catalogue'>): void => {
    const { acceptedAt, digest } = readPlace(place);
    if (totals) submissions.set(digest, { door, source, date, acceptedAt, digest, scores: unpackScores(totals) });
    if (typeof totals !== 'object') withoutGames.add(digest);
  };
  const readAll = async (): Promise<void> => {
    for await (const row of listAllSubmissions(table, name)) add(row);
  };
  const [rules] = await Promise.all([readRulesInForce(table, name.league), readAll()]);
  if (fresh) add(fresh);
  return { rules, submissions: [...submissions.values()], withoutGames };
}

export async function readRulesInForce(table: Table, league: string): Promise<Rules> {
  const latest = (await listRules(table, league)).at(-1);
  return latest ? JSON.parse(latest.summary.rules) : makeDefaultRules(league);
}

/** The rules files of one league or of all, each league's in the order last changed. */
export async function listRules(table: Table, league?: string): Promise<RulesRow[]> {
  const found: RulesRow[] = [];
  const to = league && league + AFTER_PREFIX;
  for (let more = true; more; ) {
    const from = (found.at(-1)?.place ?? league ?? '') + KEY_SEPARATOR;
    const page = await table.query<'catalogue', RulesRow>('catalogue', { partition: RULES_SHELF, from, to });
    found.push(...page.rows);
    more = page.more;
  }
  return found;
}

/** For a league or game with no scores, which may be mistyped: says which ones have some. */
export async function explainNoScores(table: Table, { league, game, isOnlyLeague }: LeagueName): Promise<string> {
  const played = (await listSeasons(table, {}, league)).found.map((season) => season.game);
  const games = listGameNames('team').filter((each) => each !== game && played.includes(each));
  if (games.length > 0)
    return `League ${quote(league)} has no ${game} scores. Choose a game that it has: ${games.join(', ')}.`;
  if (isOnlyLeague) return `League ${quote(league)} has no scores yet.`;
  const { found, next } = await listLeagues(table, { limit: MOST_LEAGUES_NAMED });
  const others = found.filter((each) => each !== league);
  if (others.length === 0)
    return `League ${quote(league)} has no ${game} scores, nor has any other. Upload a sheet first.`;
  return `League ${quote(league)} has no ${game} scores. Leagues with scores: ${others.join(', ')}${next ? ' and more' : ''}.`;
}
