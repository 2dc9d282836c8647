// Which leagues and games there are, and which of them an address means.
import { requireGame } from '@glibwon/core';
import { listSeasons, type SeasonName } from '../../../shared/lists.ts';
import type { Table } from '../../../shared/submissions.ts';
import type { Scope } from '../links.ts';

export async function listGamesPlayed(table: Table, league: string): Promise<string[]> {
  return (await listSeasons(table, league)).map(({ game }) => game);
}

/** Of the seasons that fit the address, the one with the newest scores. A box game comes last: it has no table. */
export async function chooseSeason(table: Table, { league, game }: Scope): Promise<SeasonName | undefined> {
  if (league && game) return { league, game };
  const fitting = (await listSeasons(table, league)).filter((season) => !game || season.game === game);
  const hasTable = (season: SeasonName): number => Number(requireGame(season.game).kind === 'team');
  const [chosen] = fitting.sort((a, b) => hasTable(b) - hasTable(a) || b.time - a.time);
  return chosen && { league: chosen.league, game: chosen.game };
}
