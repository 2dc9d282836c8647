// Reads one league through the indexes, and makes up for their lag: whoever has just written sees their own write.
import {
  compareTexts,
  type HallEntry,
  type ListName,
  listGameNames,
  makeScoreKey,
  mergeTopTen,
  type Origin,
  PLACES,
  requireGame,
} from '@glibwon/core';
import {
  activeRules,
  activeSubmission,
  getListName,
  type Item,
  type RulesItem,
  type Stamp,
  type Submission,
} from './item.ts';
import { KEY_SEPARATOR, makePartitionKey, readPlace, SHELVES, under } from './keys.ts';
import {
  describeWrite,
  type LeagueItem,
  type LeagueSummary,
  type ListedWrite,
  makeLeagueItem,
  RULES,
  readLeagueItem,
} from './league-item.ts';
import { collect, listRules, queryByRank, type RulesRow } from './queries.ts';
import type { Row, Table } from './table.ts';

/** How many submissions are searched for a copy. */
const MOST_COMPARED = 100;

export class LeagueReader {
  readonly table: Table;
  readonly league: string;
  readonly item: (LeagueItem & { revision: string }) | undefined;
  /** The last listed write of each item, and the items that have been read whole. Both go by partition key. */
  readonly #writes = new Map<string, ListedWrite>();
  readonly #items = new Map<string, Promise<Item | undefined>>();

  /** `written` is what the caller has just saved. It counts even if the league's item could not be told of it. */
  static async open(table: Table, league: string, ...written: (Submission | RulesItem)[]): Promise<LeagueReader> {
    return new LeagueReader(table, league, await readLeagueItem(table, league), written);
  }

  private constructor(table: Table, league: string, item: LeagueReader['item'], written: (Submission | RulesItem)[]) {
    [this.table, this.league, this.item] = [table, league, item];
    const own = written.map((saved) => describeWrite(saved.summary, saved, league));
    for (const write of [...(item?.writes ?? []), ...own].sort((a, b) => a.serial - b.serial)) {
      this.#writes.set(makePartitionKey(write), write);
    }
    for (const saved of written) {
      if (this.#writes.get(saved.pk)?.serial === saved.serial) this.#items.set(saved.pk, Promise.resolve(saved));
    }
  }

  /** `rows` are what the catalogue gave for one game. They come back with the stale ones replaced, in its order. */
  async catchUpSubmissions(game: string, rows: Row<'catalogue'>[]): Promise<Row<'catalogue'>[]> {
    const [current, items] = await this.#catchUp(rows, getSummary, ({ holds }) => holds === game);
    return sortByPlace([...current, ...this.#pickSubmissions(items, game)]);
  }

  /** The league's rules files, in the order last changed. */
  async listRules(): Promise<RulesRow[]> {
    const rows = await collect(listRules(this.table, this.league));
    const [current, items] = await this.#catchUp(rows, getSummary, ({ holds }) => holds === RULES);
    return sortByPlace([...current, ...items.flatMap((item) => activeRules(item) ?? [])]);
  }

  async readHall({ game, level = '' }: ListName): Promise<HallEntry[]> {
    return mergeTopTen(requireGame(game), await this.#readShortlists(game, under(level), PLACES));
  }

  /** Other submissions of the same games. They have the same best score, so one short query finds them. */
  async findCopies(saved: Submission): Promise<Origin[]> {
    const { best, digest, gamesDigest } = saved.shortlist;
    if (!best[0] || !gamesDigest) return [];
    const from = (getListName(saved).level ?? '') + KEY_SEPARATOR + makeScoreKey(requireGame(saved.game), best[0]);
    const lists = await this.#readShortlists(saved.game, { from, to: `${from}~` }, MOST_COMPARED);
    return lists.filter((other) => other.gamesDigest === gamesDigest && other.digest !== digest);
  }

  async readSummary(): Promise<LeagueSummary> {
    return this.item?.summary ?? { league: this.league, newest: await this.#findNewest() };
  }

  /**
   * Works the league's summary out again, and saves it. If another writer has come meanwhile, it is left to them. With
   * no item and no games there is nothing to save, unless a write is about to be listed.
   */
  async summarise(isNeeded = false): Promise<LeagueSummary> {
    const summary = { league: this.league, newest: await this.#findNewest() };
    if (this.item || isNeeded || Object.keys(summary.newest).length > 0) {
      await this.table.putIfUnchanged(makeLeagueItem(summary, this.item?.writes), this.item);
    }
    return summary;
  }

  async #findNewest(): Promise<LeagueSummary['newest']> {
    const times = listGameNames().map(async (game) => {
      const range = { partition: SHELVES.submissions, ...under(this.league, game), isBackwards: true };
      const { rows } = await this.table.query('catalogue', { ...range, limit: this.#writes.size + 1 });
      const newest = (await this.catchUpSubmissions(game, rows)).at(-1);
      return newest ? [[game, readPlace(newest.place).acceptedAt]] : [];
    });
    return Object.fromEntries((await Promise.all(times)).flat());
  }

  /** At least the best `count` in a range of rank keys. */
  async #readShortlists(
    game: string,
    { from, to = '' }: { from: string; to?: string },
    count: number,
  ): Promise<Submission['shortlist'][]> {
    // A corrected or withdrawn item may still have its old row, which takes up a place.
    const limit = count + 1 + [...this.#writes.values()].filter(({ serial }) => serial > 1).length;
    const { rows, more } = await queryByRank(this.table, { game, league: this.league }, { from, to, limit });
    const isBetween = (key: string, last: string): boolean => key >= from && key <= last;
    const [current, items] = await this.#catchUp(
      rows,
      ({ shortlist }) => shortlist,
      ({ holds, rankKey = '' }) => holds === game && isBetween(rankKey, (more && rows.at(-1)?.rankKey) || to),
    );
    const caughtUp = this.#pickSubmissions(items, game).filter(({ rankKey }) => isBetween(rankKey, to));
    return [...current, ...caughtUp].map(({ shortlist }) => shortlist);
  }

  /** Gives the rows that are up to date, and the items, as they are now, whose rows are stale or should be there. */
  async #catchUp<Found>(
    rows: Found[],
    stampOf: (row: Found) => Stamp,
    isExpected: (write: ListedWrite) => boolean,
  ): Promise<[Found[], (Item | undefined)[]]> {
    const serialOf = (row: Found): number => stampOf(row).serial;
    // An index that is moving an item may show it twice.
    const byKey = new Map<string, Found>();
    for (const row of rows) {
      const pk = makePartitionKey(stampOf(row));
      const other = byKey.get(pk);
      if (!other || serialOf(other) < serialOf(row)) byKey.set(pk, row);
    }
    const late = [...this.#writes].filter(([pk, write]) => {
      const row = byKey.get(pk);
      return row ? serialOf(row) < write.serial : isExpected(write);
    });
    for (const [pk, write] of late) {
      byKey.delete(pk);
      if (!this.#items.has(pk)) this.#items.set(pk, this.table.read(write));
    }
    return [[...byKey.values()], await Promise.all(late.map(([pk]) => this.#items.get(pk)))];
  }

  #pickSubmissions(items: (Item | undefined)[], game: string): Submission[] {
    return items
      .flatMap((item) => activeSubmission(item) ?? [])
      .filter(({ summary }) => summary.league === this.league && summary.game === game);
  }
}

function getSummary({ summary }: { summary: Stamp }): Stamp {
  return summary;
}

function sortByPlace<Found extends { place: string }>(rows: Found[]): Found[] {
  return rows.sort((a, b) => compareTexts(a.place, b.place));
}
