// Lists submissions. A list that comes straight from an index may be a moment late.
import { KiB, MiB, type SubmissionSummary } from '@glibwon/core';
import { hideInSummary } from '../leagues/hidden-names.ts';
import type { SeasonName } from '../leagues/lists.ts';
import { hasTeamOnStatedNight, type Submission, unpackEntries } from '../table/item.ts';
import { KEY_SEPARATOR, SHELVES, under } from '../table/keys.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { listAllSubmissions, type Page, type Paging } from '../table/queries.ts';
import type { Table } from '../table/table.ts';

export { listAllSubmissions, listRules } from '../table/queries.ts';

type StoredSummary = Submission['summary'];

const MOST_WITHDRAWN = 5;
const MOST_LATEST = 50;
const MOST_LARGEST = 10;
/** About as much as can be read in a request's time. */
const MOST_BYTES_SEARCHED = 16 * MiB;

/** One page of the submissions that count, by league, game and the time they were first accepted. */
export async function listSubmissions(
  table: Table,
  { league, game, after, limit }: Partial<SeasonName> & Paging,
): Promise<Page<SubmissionSummary>> {
  // The sort key starts with the league, so a game alone cannot narrow the query. It filters the page instead.
  const scope = league ? [league] : [];
  if (league && game) scope.push(game);
  const range = under(...scope);
  if (after && league && !after.startsWith(range.from)) return { found: [], next: null };

  const from = after ? after + KEY_SEPARATOR : range.from;
  const { rows, more } = await table.query('catalogue', { partition: SHELVES.submissions, ...range, from, limit });
  const summaries = rows.map(({ summary }) => toPublicSummary(summary)).filter((each) => !game || each.game === game);
  const found = await Promise.all(summaries.map((summary) => hideInSummary(table, summary)));
  return { found, next: more ? (rows.at(-1)?.place ?? null) : null };
}

function toPublicSummary({ serial, changedAt, changedBy, fileName, ...summary }: StoredSummary): SubmissionSummary {
  return summary;
}

/** The sheets that the page withdrew and can bring back, as far as the league's latest writes show them. */
export async function listWithdrawn(table: Table, league: string): Promise<StoredSummary[]> {
  const reader = await LeagueReader.open(table, league);
  const withdrawals = (reader.item?.writes ?? []).filter(({ door, holds }) => door === 'api' && !holds);
  const ids = [...new Set(withdrawals.map(({ source }) => source))].slice(0, MOST_WITHDRAWN);
  const items = await Promise.all(ids.map((source) => table.whole.read({ door: 'api', source })));
  return items.flatMap((item) => item?.withdrawn?.sheet.summary ?? []).filter((sheet) => sheet.league === league);
}

/** A season's latest sheets, for a secretary who must withdraw some because the season is too large to read. */
export async function listLatestSheets(reader: LeagueReader, game: string): Promise<StoredSummary[]> {
  const rows = await reader.listLatestRows(game, MOST_LATEST);
  return rows.slice(0, MOST_LATEST).map(({ summary }) => summary);
}

/** Whether one of a season's latest sheets has a team's games, and states this date. */
export async function hasTeamSheetOn(reader: LeagueReader, game: string, date: string): Promise<boolean> {
  const rows = await reader.listLatestRows(game, MOST_LATEST);
  return rows.some((row) => row.summary.date === date && hasTeamOnStatedNight(unpackEntries(row)));
}

/** A season's sheets with the most games, for the same secretary. */
export async function listLargestSheets(table: Table, { league, game }: SeasonName): Promise<StoredSummary[]> {
  const sheets: StoredSummary[] = [];
  let bytes = 0;
  for await (const { summary, totals } of listAllSubmissions(table, league, game)) {
    sheets.push(summary);
    bytes += KiB + (totals?.length ?? 0);
    if (bytes > MOST_BYTES_SEARCHED) break;
  }
  return sheets.sort((a, b) => b.games - a.games).slice(0, MOST_LARGEST);
}
