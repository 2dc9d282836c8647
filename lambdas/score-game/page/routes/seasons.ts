// Which leagues and games there are, and which of them an address means.
import { listGameNames, requireGame } from '@glibwon/core';
import { listLeagueSummaries } from '../../../shared/table/directory.ts';
import { LeagueReader } from '../../../shared/table/league-reader.ts';
import type { SeasonName } from '../../../shared/table/queries.ts';
import type { Table } from '../../../shared/table/table.ts';
import type { Scope } from '../links.ts';

/** Each game of each league, or of `only` one, with the time of its newest sheet. */
export async function listSeasons(table: Table, only?: string): Promise<(SeasonName & { time: number })[]> {
  const leagues = only
    ? [{ league: only, newest: await (await LeagueReader.open(table, only)).listGames() }]
    : await listLeagueSummaries(table);
  return leagues.flatMap(({ league, newest }) =>
    listGameNames().flatMap((game) => (newest[game] ? { league, game, time: newest[game] } : [])),
  );
}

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
