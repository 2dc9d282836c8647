// Which league and game an address means.
import { chooseMainGame, DEFAULT_GAME, DEFAULT_LEAGUE, requireGame } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { listLeagueCards, type SeasonName, toLeagueCard } from '../../../shared/leagues/lists.ts';
import { LeagueReader, readSeason, type StoredSeason } from '../../../shared/leagues/seasons.ts';
import type { Table } from '../../../shared/submissions/submissions.ts';
import type { Call } from '../../http/route.ts';
import type { Scope } from './links.ts';

type Chosen = SeasonName & { reader: LeagueReader };
export type OpenLeague = { scope: Scope & SeasonName; reader: LeagueReader };
export type OpenSeason = { scope: Scope & SeasonName; season: StoredSeason };

export async function listGamesPlayed(table: Table, league: string): Promise<string[]> {
  return (await listLeagueCards(table, league)).flatMap(({ games }) => games.map(({ game }) => game));
}

/** Of the seasons that fit the address, the one with the newest scores. A box game comes last, since it has no table. */
export async function chooseSeason(table: Table, { league, game }: Scope): Promise<Chosen | undefined> {
  if (league) {
    const reader = await LeagueReader.open(table, league);
    if (game) return { league, game, reader };
    const played = toLeagueCard(await reader.readSummary()).games.map((each) => each.game);
    return { league, game: chooseMainGame(played) ?? DEFAULT_GAME.name, reader };
  }
  const seasons = (await listLeagueCards(table)).flatMap(({ games }) => games);
  const fitting = seasons.filter((each) => !game || each.game === game);
  const hasTable = (season: SeasonName): number => Number(requireGame(season.game).kind === 'team');
  const [chosen] = fitting.sort((a, b) => hasTable(b) - hasTable(a) || b.time - a.time);
  return chosen && chooseSeason(table, chosen);
}

/** Always of a game with teams. A league that has no scores of one yet has a season too. */
export async function openSeason(call: Call<Scope>): Promise<OpenSeason> {
  const { scope, reader } = await openLeague(call);
  return { scope, season: await readSeason(call.table, { ...scope, reader }) };
}

/** For a page that must work even if the season cannot be read. */
export async function openLeague({ table, params }: Call<Scope>): Promise<OpenLeague> {
  const keepTeamGame = (game?: string) => (game && requireGame(game).kind === 'team' ? game : undefined);
  const chosen = await chooseSeason(table, { ...params, game: keepTeamGame(params.game) });
  const league = chosen?.league ?? DEFAULT_LEAGUE;
  const game = keepTeamGame((chosen ?? params).game) ?? DEFAULT_GAME.name;
  const { from, to, base, percent } = params;
  const reader = chosen?.reader ?? (await LeagueReader.open(table, league));
  return { scope: { league, game, from, to, base, percent }, reader };
}

/** A page of the season, whose title is followed by the league's. */
export function showInLeague(title: string, { scope, season }: OpenSeason, main: Child) {
  return { title: `${title}, ${season.rules.title}`, leagueTitle: season.rules.title, scope, main };
}
