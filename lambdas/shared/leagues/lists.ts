// Lists the leagues, and the games that each has played.
import { listGameNames } from '@glibwon/core';
import { listLeagueSummaries } from '../table/directory.ts';
import type { LeagueSummary } from '../table/league-item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { listLeagueNames, type Page, type Paging } from '../table/queries.ts';
import type { Table } from '../table/table.ts';

export type SeasonName = { league: string; game: string };
/** `time` is when the season's newest sheet was accepted. */
type PlayedSeason = SeasonName & { time: number };
/** A league as the site lists it. The game that it played last comes first. */
export type LeagueCard = { league: string; title: string; timeZone: string | undefined; games: PlayedSeason[] };

/** The names of the leagues that have scores. `only` hides every other league, for a caller whose token opens just one. */
export async function listLeagues(table: Table, paging: Paging, only?: string): Promise<Page<string>> {
  if (!only) return listLeagueNames(table, paging);
  const seasons = await listSeasons(table, only);
  return { found: seasons.length > 0 ? [only] : [], next: null };
}

/** Each game of every league, or of `only` one. */
export async function listSeasons(table: Table, only?: string): Promise<PlayedSeason[]> {
  return (await readSummaries(table, only)).flatMap(listPlayed);
}

/** The games with teams in which a league has scores. */
export async function listTeamGames(table: Table, league: string): Promise<string[]> {
  const played = (await listSeasons(table, league)).map(({ game }) => game);
  return listGameNames('team').filter((game) => played.includes(game));
}

export async function listLeagueCards(table: Table, only?: string): Promise<LeagueCard[]> {
  return (await readSummaries(table, only)).map(toLeagueCard);
}

/** A league with no scores yet is given the game that its rules name, with a time of 0. */
export function toLeagueCard(summary: LeagueSummary): LeagueCard {
  const { league, title = league, plays, timeZone } = summary;
  const games = listPlayed(summary).sort((a, b) => b.time - a.time);
  if (games.length === 0 && plays) games.push({ league, game: plays, time: 0 });
  return { league, title, timeZone, games };
}

async function readSummaries(table: Table, only: string | undefined): Promise<LeagueSummary[]> {
  if (!only) return listLeagueSummaries(table);
  const reader = await LeagueReader.open(table, only);
  return [await reader.readSummary()];
}

function listPlayed({ league, newest }: LeagueSummary): PlayedSeason[] {
  return listGameNames().flatMap((game) => (newest[game] ? { league, game, time: newest[game] } : []));
}
