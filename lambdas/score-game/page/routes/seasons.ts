// Which league and game an address means.
import { DEFAULT_GAME, DEFAULT_LEAGUE, requireGame } from '@glibwon/core';
import { listLeagueCards, type SeasonName } from '../../../shared/lists.ts';
import { readSeason, type StoredSeason } from '../../../shared/seasons.ts';
import type { Table } from '../../../shared/submissions.ts';
import type { Call } from '../../route.ts';
import type { Scope } from '../links.ts';

export type OpenSeason = { scope: Scope & SeasonName; season: StoredSeason };

export async function listGamesPlayed(table: Table, league: string): Promise<string[]> {
  return (await listLeagueCards(table, league)).flatMap(({ games }) => games.map(({ game }) => game));
}

/** Of the seasons that fit the address, the one with the newest scores. A box game comes last: it has no table. */
export async function chooseSeason(table: Table, { league, game }: Scope): Promise<SeasonName | undefined> {
  if (league && game) return { league, game };
  const all = (await listLeagueCards(table, league)).flatMap((card) =>
    card.games.map((each) => ({ ...card, ...each })),
  );
  const hasTable = (season: SeasonName): number => Number(requireGame(season.game).kind === 'team');
  const [chosen] = all
    .filter((each) => !game || each.game === game)
    .sort((a, b) => hasTable(b) - hasTable(a) || b.time - a.time);
  if (chosen) return { league: chosen.league, game: chosen.game };
  return league ? { league, game: DEFAULT_GAME.name } : undefined;
}

/** Always of a game with teams. A league that has no scores of one yet has a season too. */
export async function openSeason({ table, params }: Call<Scope>): Promise<OpenSeason> {
  const keepTeamGame = (game?: string) => (game && requireGame(game).kind === 'team' ? game : undefined);
  const chosen = await chooseSeason(table, { ...params, game: keepTeamGame(params.game) });
  const [league, game] = [chosen?.league ?? DEFAULT_LEAGUE, keepTeamGame((chosen ?? params).game) ?? DEFAULT_GAME.name];
  const { from, to, base, percent } = params;
  const scope = { league, game, from, to, base, percent };
  return { scope, season: await readSeason(table, scope) };
}
