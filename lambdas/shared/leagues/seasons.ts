// Reads a league's season. Every view of one, in the API, the page, the log and the command, starts here.
import type { Shortlist } from '@glibwon/core';
import * as core from '@glibwon/core';
import { under } from '../table/keys.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { collect, findRanking } from '../table/queries.ts';
import type { Row, Table } from '../table/table.ts';
import { hideInShortlists } from './hidden-names.ts';
import { listSeasons, listTeamGames, type SeasonName, toLeagueCard } from './lists.ts';
import { findSeason, type StoredSeason } from './season-cache.ts';

export { SeasonTooLarge } from './season-cache.ts';
export { LeagueReader, type StoredSeason };

export interface SeasonQuery extends SeasonName, core.TrialHandicap {
  /** Set for a caller who may read no other league, and so is not told their names. */
  isOnlyLeague?: boolean;
  /** From a caller who has opened the league already. */
  reader?: LeagueReader | undefined;
}

type NightQuery = SeasonQuery & { night?: string | undefined };
type Awards = { awards: core.Award[]; notes?: string[] };

const MOST_LEAGUES_NAMED = 20;
const MOST_NIGHTS_NAMED = 10;

/** Fills in the game, if the caller named none. It is glibwon, unless the league has only one other game with teams. */
export async function fillInGame<Asked extends { league: string; game?: string | undefined }>(
  table: Table,
  asked: Asked,
): Promise<Asked & SeasonName & { reader: LeagueReader }> {
  const reader = await LeagueReader.open(table, asked.league);
  if (asked.game) return { ...asked, game: asked.game, reader };
  const played = toLeagueCard(await reader.readSummary()).games.map(({ game }) => game);
  const [only, second] = core.listGameNames('team').filter((game) => played.includes(game));
  return { ...asked, game: only && !second ? only : core.DEFAULT_GAME.name, reader };
}

export async function readSeason(table: Table, query: SeasonQuery): Promise<StoredSeason> {
  const reader = query.reader ?? (await LeagueReader.open(table, query.league));
  const season = await findSeason(reader, query.game);
  const hasTrialHandicap = query.base !== undefined || query.percent !== undefined;
  return hasTrialHandicap ? { ...season, ...core.playSeason(season.stored, query) } : season;
}

export async function readStandings(table: Table, query: SeasonQuery & core.Period): Promise<core.Standings> {
  const season = await readSeason(table, query);
  const warnings = core.listWarnings(season).map((warning) => core.describeWarning(warning, season.rules.timeZone));
  if (season.submissions.length === 0) warnings.push(await explainNoScores(table, query));
  return { ...core.computeStandings(season, query), warnings };
}

export async function readAwards(table: Table, query: SeasonQuery & core.Period): Promise<Awards> {
  const season = await readSeason(table, query);
  const awards = core.listAwards(season, query);
  return season.submissions.length > 0 ? { awards } : { awards, notes: [await explainNoScores(table, query)] };
}

/** Gives the night, or a sentence that says why there is none. */
export async function readRecap(table: Table, query: NightQuery): Promise<core.PlayedNight | string> {
  const season = await readSeason(table, query);
  const night = core.findNight(season, query.night);
  if (night) return night;
  if (season.submissions.length === 0) return explainNoScores(table, query);
  const latest = core.listNights(season).slice(-MOST_NIGHTS_NAMED);
  if (latest.length === 0)
    return "Only sums are kept of this league's games, so it has no recap. Run glibwon reconcile.";
  return `There are no games on ${query.night}. The latest nights are ${latest.map((each) => each.night).join(', ')}.`;
}

/** The ten best games of each submission that the season does not have game by game. */
export async function readOtherShortlists(table: Table, name: SeasonName, season: StoredSeason): Promise<Shortlist[]> {
  if (season.withoutGames.size === 0) return [];
  const { index, partition } = findRanking(name);
  const rows = await collect(table.queryAll<Row<'byGame'>>(index, { partition, ...under() }));
  const byDigest = new Map(rows.map(({ shortlist }) => [shortlist.digest, shortlist]));
  const lists = [...season.withoutGames].flatMap((digest) => byDigest.get(digest) ?? []);
  return hideInShortlists(table, lists);
}

/** For a league or game with no scores, which may be mistyped: says which ones have some. */
export async function explainNoScores(table: Table, { league, game, isOnlyLeague }: SeasonQuery): Promise<string> {
  const none = `League ${core.quote(league)} has no ${game} scores`;
  const games = (await listTeamGames(table, league)).filter((each) => each !== game);
  if (games.length > 0) return `${none}. Choose a game that it has: ${games.join(', ')}.`;
  if (isOnlyLeague) return `League ${core.quote(league)} has no scores yet.`;
  const leagues = new Set((await listSeasons(table)).map((season) => season.league));
  const others = [...leagues].filter((each) => each !== league);
  if (others.length === 0) return `${none}, nor has any other. Upload a sheet first.`;
  const more = others.length > MOST_LEAGUES_NAMED ? ' and more' : '';
  return `${none}. Leagues with scores: ${others.slice(0, MOST_LEAGUES_NAMED).join(', ')}${more}.`;
}
