// Tells a submission that has been saved how it stands in its league.
import {
  type BestGames,
  congratulate,
  describeHighGame,
  formatOwnRecap,
  formatTitledHall,
  type HallEntry,
  makeReportUrl,
  type Origin,
  playSeason,
  printable,
  type Report,
  type ScoredGame,
} from '@glibwon/core';
import type { Recorded } from '@glibwon/core/schemas';
import { getListName, isForStandings, type Submission } from './table/item.ts';
import { readScores, SeasonTooLarge } from './table/league.ts';
import { LeagueReader } from './table/league-reader.ts';
import { SIZE_NOTES, unpackScores } from './table/packing.ts';
import type { Table } from './table/table.ts';

export interface Announcement {
  /** What a report gains by being recorded. */
  fields: Pick<Recorded, 'id' | 'url' | 'league' | 'message' | 'notes' | 'recap' | 'etag'>;
  /** Other submissions of the same games. Each has a note. */
  copies: Origin[];
  /** The congratulation or, in a match, the high game. */
  headline: string;
  /** The places in the hall of fame, by each game's index in the report. */
  ranks: Map<number, number>;
  /** What follows the report's text: notes, the headline, who else got in, the league's hall of fame and any recap. */
  footer: string;
}

const MOST_COPIES_NAMED = 3;

export async function announce(
  table: Table,
  saved: Submission,
  games: BestGames,
  notes: string[],
): Promise<Announcement> {
  const reader = await LeagueReader.open(table, saved.summary.league, saved);
  const [hall, copies, recap] = await Promise.all([
    reader.readHall(getListName(saved)),
    reader.findCopies(saved),
    readOwnRecap(reader, saved).catch((error) => (error instanceof SeasonTooLarge ? error : Promise.reject(error))),
  ]);
  const found = { hall, copies: copies.slice(0, MOST_COPIES_NAMED) };
  return recap instanceof SeasonTooLarge
    ? makeAnnouncement(saved, games, [...notes, recap.message], found)
    : makeAnnouncement(saved, games, notes, { ...found, recap });
}

export function describeCopy(other: Origin): string {
  const name = printable(other.source);
  const [which, remedy] =
    other.door === 'upload'
      ? [`the upload ${name}`, 'delete it from the bucket']
      : [`the id ${name}`, `send DELETE ${makeReportUrl(other)}`];
  return `These games are the same as those of ${which}, and both count. To withdraw that one, ${remedy}, or give it to glibwon remove.`;
}

/** The other team's sheet may be the one that names the match, so any submission with a team must read its league. */
async function readOwnRecap(reader: LeagueReader, saved: Submission): Promise<string | undefined> {
  const scores = saved.totals && unpackScores(saved.totals);
  if (!Array.isArray(scores) || scores.every(({ team }) => team === null)) return undefined;
  const league = await readScores(reader, saved.game);
  const own = league.submissions.find(({ digest }) => digest === saved.shortlist.digest);
  return own && formatOwnRecap(playSeason(league), own);
}

/** Without `hall`, no place is claimed. */
export function makeAnnouncement(
  saved: Submission,
  { best, winners }: BestGames,
  fileNotes: string[],
  { hall, recap, copies = [] }: { hall?: HallEntry[]; recap?: string | undefined; copies?: Origin[] } = {},
): Announcement {
  const { door, source, league } = saved.shortlist;
  // The submission's places are its best games, in the same order.
  const places = (hall ?? []).filter((entry) => entry.door === door && entry.source === source);
  const ranks = new Map(places.map(({ rank }, at) => [best[at]?.index ?? -1, rank]));

  const top = best[0]?.contender;
  const message = top ? congratulate(winners, top.score, places.length > 0) : 'There is no score to rank.';
  const headline = top && recap ? describeHighGame(winners, top.score, places.length > 0) : message;
  const others = places.filter(
    ({ name }, at) => !winners.includes(name) && places.findIndex((place) => place.name === name) === at,
  );
  const notes = [...fileNotes, ...copies.map(describeCopy), ...listSizeNotes(saved)];
  const lines = [
    ...notes.map((note) => `Note: ${note}`),
    headline,
    ...others.map(({ name, rank, score }) => `${name} also got in, at number ${rank} with ${score}.`),
    ...(hall && top ? ['', formatTitledHall(getListName(saved), hall).trimEnd()] : []),
    ...(recap ? ['', recap.trimEnd()] : []),
  ];
  return {
    fields: {
      id: source,
      url: makeReportUrl({ door, source }),
      league,
      message,
      notes,
      ...(recap && { recap }),
      etag: saved.etag,
    },
    copies,
    headline,
    ranks,
    footer: `\n${lines.join('\n')}\n`,
  };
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
