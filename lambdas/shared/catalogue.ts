import type { Night } from '@glibwon/core';
import { type ListName, ranked } from './hall.ts';
import { JOIN, PAST, SHELF } from './item.ts';
import type { Row, Table } from './table.ts';

export interface Page<Found> {
  found: Found[];
  /** Pass it as `after` for the next page. */
  next: string | null;
}

export interface Paging {
  after?: string | undefined;
  limit?: number | undefined;
}

export interface Scope {
  league?: string | undefined;
  game?: string | undefined;
}

/** Submissions that count, by league, game and the time they were first accepted. */
export async function submissionsPage(
  table: Table,
  { league, game }: Scope,
  { after, limit }: Paging,
): Promise<Page<Row<'catalogue'>>> {
  const prefix = league && game ? league + JOIN + game : league;
  const [first, to] = prefix ? [prefix + JOIN, prefix + PAST] : [JOIN, undefined];
  if (after && prefix && !after.startsWith(first)) return { found: [], next: null };
  const from = after ? after + JOIN : first;
  const { rows, more } = await table.query('catalogue', { partition: SHELF, from, to, limit });
  const found = rows.filter(({ summary }) => !game || summary.game === game);
  return { found, next: more ? (rows.at(-1)?.place ?? null) : null };
}

export async function* allSubmissions(table: Table, scope: Scope = {}): AsyncGenerator<Row<'catalogue'>> {
  let after: string | undefined;
  do {
    const page = await submissionsPage(table, scope, { after });
    yield* page.found;
    after = page.next ?? undefined;
  } while (after);
}

/** What the standings of one league and game are made from, in the order first accepted. */
export async function nightsOf(table: Table, scope: { league: string; game: string }): Promise<Night[]> {
  const nights: Night[] = [];
  for await (const { summary, totals } of allSubmissions(table, scope))
    if (totals) nights.push({ date: summary.date, totals });
  return nights;
}

export function leaguesPage(table: Table, paging: Paging): Promise<Page<string>> {
  return hop(paging, async (from) => {
    const { rows } = await table.query('catalogue', { partition: SHELF, from, limit: 1 });
    const league = rows[0]?.summary.league;
    return league === undefined ? undefined : [league, league];
  });
}

export interface PlayedLevel {
  level: string;
  title: string | null;
  /** Null until somebody wins. */
  best: { name: string; score: number } | null;
}

export function levelsPage(table: Table, list: ListName, paging: Paging): Promise<Page<PlayedLevel>> {
  return hop(paging, async (from) => {
    const [row] = await ranked(table, list, { from, limit: 1 });
    const { level, best: [best] = [] } = row?.shortlist ?? {};
    return (
      level && [
        level.id,
        { level: level.id, title: level.title, best: best ? { name: best.name, score: best.score } : null },
      ]
    );
  });
}

/** Lists the distinct prefixes of a sort key without a scan: read one item, then jump past its prefix. */
async function hop<Found>(
  { after, limit = Infinity }: Paging,
  firstFrom: (from: string) => Promise<[prefix: string, found: Found] | undefined>,
): Promise<Page<Found>> {
  const found: Found[] = [];
  for (let last = after ?? ''; ; ) {
    const first = await firstFrom(last + PAST);
    if (!first) return { found, next: null };
    if (found.length === limit) return { found, next: last };
    found.push(first[1]);
    [last] = first;
  }
}
