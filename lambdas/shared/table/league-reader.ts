// Reads one league through the indexes, and makes up for their lag: whoever has just written sees their own write.
import * as core from '@glibwon/core';
import { KEY_PREFIX } from '../blueprint.ts';
import type { Item, RulesItem, Stamp, StoredShortlist, Submission } from './item.ts';
import { activeRules, activeSubmission, getListName } from './item.ts';
import { KEY_SEPARATOR, type KeyRange, makePartitionKey, readPlace, SHELVES, under } from './keys.ts';
import type { LeagueItem, LeagueSummary, ListedWrite } from './league-item.ts';
import { describeWrite, isInUse, makeLeagueItem, RULES, WRITES_KEPT } from './league-item.ts';
import { collect, listRules, queryByRank, type RulesRow } from './queries.ts';
import type { Row, Table } from './table.ts';

/** How many submissions are searched for a copy. */
const MOST_COMPARED = 100;

type Stamped = { summary: Stamp } | { shortlist: Stamp };
/** `current` are the rows that are up to date. `items` were read whole, in place of rows that are stale or missing. */
type CaughtUp<Found> = { current: Found[]; items: (Item | undefined)[] };

export class LeagueReader {
  readonly table: Table;
  readonly league: string;
  readonly item: (LeagueItem & { revision: string }) | undefined;
  /** The last listed write of each item, and the items that have been read whole. Both go by partition key. */
  readonly #writes = new Map<string, ListedWrite>();
  readonly #items = new Map<string, Promise<Item | undefined>>();
  /** Whether this process knows of writes that the league's item may not list. */
  readonly #knowsMore: boolean;

  /** `written` is what the caller has just saved. It counts even if the league's item could not be told of it. */
  static async open(table: Table, league: string, ...written: (Submission | RulesItem)[]): Promise<LeagueReader> {
    return new LeagueReader(table, league, await table.get<LeagueItem>(KEY_PREFIX.league + league), written);
  }

  private constructor(table: Table, league: string, item: LeagueReader['item'], written: (Submission | RulesItem)[]) {
    this.table = table;
    this.league = league;
    this.item = item;
    const own = written.map((saved) => describeWrite(saved.summary, saved, league));
    const unlisted = table.unlisted.filter((write) => write.league === league);
    this.#knowsMore = unlisted.length + own.length > 0;
    const all = [item?.writes ?? [], item?.rulesWrites ?? [], unlisted, own].flat().sort((a, b) => a.serial - b.serial);
    for (const write of all) this.#writes.set(makePartitionKey(write), write);
    for (const saved of written) {
      if (this.#writes.get(saved.pk)?.serial === saved.serial) this.#items.set(saved.pk, Promise.resolve(saved));
    }
  }

  /** Whether the league's item still lists every write that came after its count was `listed`. */
  listsAllSince(listed: number): boolean {
    const since = (this.item?.listed ?? 0) - listed;
    return since >= 0 && since <= WRITES_KEPT;
  }

  /** Whether nothing has been written since the count of the league's item was `listed`. */
  knowsOfNoneSince(listed: number): boolean {
    return (this.item?.listed ?? 0) === listed && !this.#knowsMore;
  }

  /** Judged by how many items have had to be read whole so far. */
  isIndexFarBehind(): boolean {
    return this.#items.size > WRITES_KEPT / 2;
  }

  /** `rows` are what the catalogue gave for one game. They come back with the stale ones replaced, in its order. */
  async catchUpSubmissions(game: string, rows: Row<'catalogue'>[]): Promise<Row<'catalogue'>[]> {
    const { current, items } = await this.#catchUp(rows, ({ holds }) => holds === game);
    // Take only what the index projects, since the season cache keeps rows and an item's report is large.
    const fetched = this.#pickSubmissions(items, game).map(({ format, place, summary, totals }) => ({
      format,
      place,
      summary,
      totals,
    }));
    return sortByPlace([...current, ...fetched]);
  }

  /** The newest `limit` rows of one game, newest first, with any writes that the index lacks. */
  async listLatestRows(game: string, limit: number): Promise<Row<'catalogue'>[]> {
    const range = { partition: SHELVES.submissions, ...under(this.league, game), isBackwards: true, limit };
    const { rows } = await this.table.query('catalogue', range);
    return (await this.catchUpSubmissions(game, rows)).reverse();
  }

  /** The league's rules files, in the order last changed. Rows that the season cache has `kept` spare a query. */
  async listRules(kept?: RulesRow[]): Promise<RulesRow[]> {
    const rows = kept ?? (await collect(listRules(this.table, this.league)));
    const { current, items } = await this.#catchUp(rows, ({ holds }) => holds === RULES);
    return sortByPlace([...current, ...items.flatMap((item) => activeRules(item) ?? [])]);
  }

  /** `rows` are what an index gave for this league in a range of rank keys. The stale ones are replaced. */
  async catchUpShortlists(game: string, rows: Row<'byGame'>[], range: KeyRange): Promise<StoredShortlist[]> {
    const isInRange = (key = ''): boolean => key >= range.from && key <= (range.to ?? key);
    const { current, items } = await this.#catchUp(rows, ({ holds, rankKey }) => holds === game && isInRange(rankKey));
    const caughtUp = this.#pickSubmissions(items, game).filter(({ rankKey }) => isInRange(rankKey));
    return [...current, ...caughtUp].map(({ shortlist }) => shortlist);
  }

  /** How many extra rows a query needs, since a corrected or withdrawn item may still have its old row. */
  countRewrites(): number {
    return [...this.#writes.values()].filter(({ serial }) => serial > 1).length;
  }

  /** Other submissions of the same games. They have the same best score, so one short query finds them. */
  async findCopies(saved: Submission): Promise<StoredShortlist[]> {
    const { best, digest, gamesDigest } = saved.shortlist;
    if (!best[0] || !gamesDigest) return [];
    const scoreKey = core.makeScoreKey(core.requireGame(saved.game), best[0]);
    const from = (getListName(saved).level ?? '') + KEY_SEPARATOR + scoreKey;
    const range = { from, to: `${from}~` };
    const list = { game: saved.game, league: this.league };
    const { rows } = await queryByRank(this.table, list, { ...range, limit: MOST_COMPARED + this.countRewrites() });
    const lists = await this.catchUpShortlists(saved.game, rows, range);
    return lists.filter((other) => other.gamesDigest === gamesDigest && other.digest !== digest);
  }

  async readSummary(): Promise<LeagueSummary> {
    return this.item?.summary ?? this.#makeSummary();
  }

  /**
   * Works the league's summary out again, and saves it, unless another writer has changed the item meanwhile. A league
   * with no games and no rules is given an item only with `evenIfEmpty`, so that a mistyped name leaves nothing behind.
   */
  async summarise({ evenIfEmpty = false } = {}): Promise<LeagueSummary> {
    const summary = await this.#makeSummary();
    if (this.item || evenIfEmpty || isInUse(summary)) {
      await this.table.putIfUnchanged(makeLeagueItem(summary, this.item), this.item);
    }
    return summary;
  }

  async #makeSummary(): Promise<LeagueSummary> {
    const [newest, files] = await Promise.all([this.#findNewest(), this.listRules()]);
    const { title, plays, timeZone, previous }: Partial<core.Rules> = JSON.parse(files.at(-1)?.summary.rules ?? '{}');
    const next = this.item?.summary.next;
    const privacy = await this.#findPrivacy(previous);
    return {
      league: this.league,
      newest,
      ...(title && { title }),
      ...(plays && { plays }),
      ...(timeZone && { timeZone }),
      ...(previous && { previous }),
      ...(next && { next }),
      ...(privacy && { privacy }),
    };
  }

  /** Rules that are carried over list last season's players, so they bring that season's privacy along. */
  async #findPrivacy(previous: string | undefined): Promise<core.Privacy | undefined> {
    const own = this.item?.summary.privacy;
    if (!previous || previous === this.item?.summary.previous) return own;
    const { item } = await LeagueReader.open(this.table.whole, previous);
    return item?.summary.privacy ? core.inheritPrivacy(own, item.summary.privacy) : own;
  }

  async #findNewest(): Promise<LeagueSummary['newest']> {
    const times = core.listGameNames().map(async (game) => {
      // Each listed write may have left a stale row, so one more than that reaches a current one.
      const [newest] = await this.listLatestRows(game, this.#writes.size + 1);
      return newest ? [[game, readPlace(newest.place).acceptedAt]] : [];
    });
    return Object.fromEntries((await Promise.all(times)).flat());
  }

  /** `isExpected` says whether a listed write should have a row among `rows`. */
  async #catchUp<R extends Stamped>(rows: R[], isExpected: (write: ListedWrite) => boolean): Promise<CaughtUp<R>> {
    // An index that is moving an item may show it twice.
    const byKey = new Map<string, R>();
    for (const row of rows) {
      const pk = makePartitionKey(getStamp(row));
      const other = byKey.get(pk);
      if (!other || getStamp(other).serial < getStamp(row).serial) byKey.set(pk, row);
    }
    const late = [...this.#writes].filter(([pk, write]) => {
      const row = byKey.get(pk);
      return row ? getStamp(row).serial < write.serial : isExpected(write);
    });
    for (const [pk, write] of late) {
      byKey.delete(pk);
      if (!this.#items.has(pk)) this.#items.set(pk, this.table.whole.read(write));
    }
    const items = await Promise.all(late.map(([pk]) => this.#items.get(pk)));
    return { current: [...byKey.values()], items };
  }

  #pickSubmissions(items: (Item | undefined)[], game: string): Submission[] {
    return items
      .flatMap((item) => activeSubmission(item) ?? [])
      .filter(({ summary }) => summary.league === this.league && summary.game === game);
  }
}

function getStamp(row: Stamped): Stamp {
  return 'summary' in row ? row.summary : row.shortlist;
}

function sortByPlace<Found extends { place: string }>(rows: Found[]): Found[] {
  return rows.sort((a, b) => core.compareTexts(a.place, b.place));
}
