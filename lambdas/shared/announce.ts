import {
  congratulation,
  type Entry,
  type Report,
  type ScoredGame,
  TOO_LARGE_FOR_STANDINGS,
  winners,
} from '@glibwon/core';
import { hallOfFame, listOf, titledHall } from './hall.ts';
import { gameOf, isForStandings, type Submission } from './item.ts';
import type { Table } from './table.ts';

/** The report of a submission that counts. */
export interface Recorded extends Report {
  id: string;
  league: string;
  message: string;
  games: (ScoredGame & { rank?: number })[];
}

export interface Announcement {
  report: Recorded;
  /** What follows the report's text: notes, the congratulation, who else got in, and the league's hall of fame. */
  tidings: string;
}

/** Says how a saved submission stands in its league. */
export async function announce(table: Table, saved: Submission, report: Report): Promise<Announcement> {
  return announcement(saved, report, await hallOfFame(table, listOf(saved), saved));
}

/** Without `hall`, no place is claimed. */
export function announcement(saved: Submission, report: Report, hall?: Entry[]): Announcement {
  const { door, source, league, best } = saved.shortlist;
  const places = (hall ?? []).filter((entry) => entry.door === door && entry.source === source);
  const ranks = new Map(places.map(({ line, rank }) => [line, rank]));
  const games = report.games.map((game) => (ranks.has(game.line) ? { ...game, rank: ranks.get(game.line) } : game));

  const [top] = best;
  const names = top ? winners(gameOf(report), report, top) : [];
  const message = top ? congratulation(names, top.score, places.length > 0) : 'There is no score to rank.';
  const others = places.filter(
    ({ name }, at) => !names.includes(name) && places.findIndex((place) => place.name === name) === at,
  );
  const notes = isForStandings(report) && !saved.totals ? [...report.notes, TOO_LARGE_FOR_STANDINGS] : report.notes;
  const lines = [
    ...notes.map((note) => `Note: ${note}`),
    message,
    ...others.map(({ name, rank, score }) => `${name} also got in, at number ${rank} with ${score}.`),
    ...(hall && top ? ['', titledHall(listOf(saved), hall).trimEnd()] : []),
  ];
  return { report: { ...report, id: source, league, message, games, notes }, tidings: `\n${lines.join('\n')}\n` };
}
