// Tells a submission that has been saved how it stands in its league.
import {
  type BestGames,
  congratulate,
  formatTitledHall,
  type HallEntry,
  type Report,
  type ScoredGame,
} from '@glibwon/core';
import type { Recorded } from '@glibwon/core/schemas';
import { getListName, isForStandings, type Submission } from './table/item.ts';
import { SIZE_NOTES } from './table/packing.ts';
import { readHall } from './table/queries.ts';
import type { Table } from './table/table.ts';

export interface Announcement {
  /** What a report gains by being recorded. */
  fields: Pick<Recorded, 'id' | 'league' | 'message' | 'notes'>;
  /** The places in the hall of fame, by each game's index in the report. */
  ranks: Map<number, number>;
  /** What follows the report's text: notes, the congratulation, who else got in, and the league's hall of fame. */
  footer: string;
}

export async function announce(
  table: Table,
  saved: Submission,
  games: BestGames,
  notes: string[],
): Promise<Announcement> {
  return makeAnnouncement(saved, games, notes, await readHall(table, getListName(saved), saved));
}

/** Without `hall`, no place is claimed. */
export function makeAnnouncement(
  saved: Submission,
  { best, winners }: BestGames,
  fileNotes: string[],
  hall?: HallEntry[],
): Announcement {
  const { door, source, league } = saved.shortlist;
  // The submission's places are its best games, in the same order.
  const places = (hall ?? []).filter((entry) => entry.door === door && entry.source === source);
  const ranks = new Map(places.map(({ rank }, at) => [best[at]?.index ?? -1, rank]));

  const top = best[0]?.contender;
  const message = top ? congratulate(winners, top.score, places.length > 0) : 'There is no score to rank.';
  const others = places.filter(
    ({ name }, at) => !winners.includes(name) && places.findIndex((place) => place.name === name) === at,
  );
  const notes = [...fileNotes, ...listSizeNotes(saved)];
  const lines = [
    ...notes.map((note) => `Note: ${note}`),
    message,
    ...others.map(({ name, rank, score }) => `${name} also got in, at number ${rank} with ${score}.`),
    ...(hall && top ? ['', formatTitledHall(getListName(saved), hall).trimEnd()] : []),
  ];
  return { fields: { id: source, league, message, notes }, ranks, footer: `\n${lines.join('\n')}\n` };
}

export function* addRanks<Game extends ScoredGame>(
  games: Iterable<Game>,
  { ranks }: Announcement,
): Generator<Game & { rank?: number }> {
  let index = 0;
  for (const game of games) {
    const rank = ranks.get(index++);
    yield rank ? { ...game, rank } : game;
  }
}

export function makeRecordedReport(report: Report, announcement: Announcement): Recorded {
  return { ...report, ...announcement.fields, games: [...addRanks(report.games, announcement)] };
}

function listSizeNotes({ format, summary, totals }: Submission): string[] {
  if (!totals) return isForStandings(summary) ? [SIZE_NOTES.leftOut] : [];
  // Format 1 kept only sums whatever the size.
  return typeof totals === 'string' && format > 1 ? [SIZE_NOTES.onlySums] : [];
}
