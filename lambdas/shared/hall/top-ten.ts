// Reads a top ten. The indexes rank what each submission holds, and only a season knows which of its games were replaced.
import * as core from '@glibwon/core';
import { hideInShortlists } from '../leagues/hidden-names.ts';
import { fillInGame, LeagueReader, readSeason, SeasonTooLarge } from '../leagues/seasons.ts';
import { activeSubmission, mayBeReplaced, type StoredShortlist } from '../table/item.ts';
import { KEY_SEPARATOR, type KeyRange, under } from '../table/keys.ts';
import { unpackReport } from '../table/packing.ts';
import { queryByRank } from '../table/queries.ts';
import type { Row, Table } from '../table/table.ts';
import { type BestLeft, findBestLeft, UNKNOWN_LINE } from './best-left.ts';

/** A league that the caller has opened. With `findLeft`, its season is the caller's own, and is not read again. */
type OpenLeague = { reader: LeagueReader; findLeft?: () => Promise<Map<string, BestLeft>> };

/** Each further query fetches this many times more rows than the last. */
const GROWTH = 4;
const MOST_ROWS_AT_ONCE = 1000;

/** For a caller who may have named no game. It tries glibwon first, and the league's own game only if that list is empty. */
export async function readAskedHall(table: Table, asked: Partial<core.ListName>): Promise<core.HallEntry[]> {
  const list = { ...asked, game: asked.game ?? core.DEFAULT_GAME.name };
  const entries = await readHall(table, list);
  if (entries.length > 0 || asked.game || !asked.league) return entries;
  const { game } = await fillInGame(table, { league: asked.league });
  return game === list.game ? entries : readHall(table, { ...list, game });
}

/** The exact top ten. It takes one query, unless a game that would be in it may have been replaced. */
export async function readHall(table: Table, list: core.ListName, opened?: OpenLeague): Promise<core.HallEntry[]> {
  const candidates = new Candidates(table, core.requireGame(list.game), opened);
  const range = under(list.level ?? '');
  const rows: Row<'byGame'>[] = [];
  let from = range.from;
  // An index that is moving an item may show it twice, which is why an eleventh is fetched.
  let limit = core.PLACES + 1 + (opened?.reader.countRewrites() ?? 0);
  for (;;) {
    const page = await queryByRank(table, list, { ...range, from, limit });
    rows.push(...page.rows);
    const last = page.rows.at(-1);
    // Submissions with no score come last, so the first of them ends the list too.
    if (!page.more || !last?.shortlist.best[0]) return candidates.describe(await candidates.rank(rows, range));

    const places = await candidates.rank(rows, { ...range, to: last.rankKey });
    const tenth = places[core.PLACES - 1];
    // Every game that has not been fetched ranks below the last row's best, so it cannot displace this tenth place.
    if (tenth && range.from + tenth.key <= last.rankKey) return candidates.describe(places);
    // Replaced games have left fewer than ten certain places, so fetch more rows.
    from = last.rankKey + KEY_SEPARATOR;
    limit = Math.min(limit * GROWTH, MOST_ROWS_AT_ONCE);
  }
}

/** Ranks the rows of one list, and reads a league's season only when a place depends on it. */
class Candidates {
  readonly #table: Table;
  readonly #game: core.Game;
  readonly #opened: OpenLeague | undefined;
  readonly #readers = new Map<string, LeagueReader>();
  /** For each league whose season has been read, what is left of its replaced sheets, by their digests. */
  readonly #left = new Map<string, Map<string, BestLeft>>();
  /** Each sheet's own key or id, by its digest. The one that is shown may have a name taken out. */
  readonly #origins = new Map<string, core.Origin>();

  constructor(table: Table, game: core.Game, opened: OpenLeague | undefined) {
    this.#table = table;
    this.#game = game;
    this.#opened = opened;
    if (opened) this.#readers.set(opened.reader.league, opened.reader);
  }

  /** `rows` are all that the index has in `range`. */
  async rank(rows: Row<'byGame'>[], range: KeyRange): Promise<core.Placed<StoredShortlist>[]> {
    for (;;) {
      const lists = (await this.#catchUp(rows, range)).map((list) => this.#leaveOutReplaced(list));
      const places = core.findTopTen(this.#game, lists);
      const doubtful = places.find(({ list }) => mayBeReplaced(list) && !this.#left.has(list.league));
      if (!doubtful) return places;
      // One season at a time, since each may take most of the function's memory.
      await this.#readLeague(doubtful.list.league);
    }
  }

  /** For a game from beyond a sheet's stored ten, this reads the sheet's report to find its line, week and number. */
  async describe(places: core.Placed<StoredShortlist>[]): Promise<core.HallEntry[]> {
    const reports = new Map<string, Promise<core.Report | undefined>>();
    const entries = places.map(async (place, at) => {
      const { list, contender } = place;
      const entry = core.describePlaced(place, at);
      const left = this.#findLeft(list)?.best.find((each) => each.contender === contender);
      if (!left || entry.line !== UNKNOWN_LINE) return entry;
      const report = await core.getOrAdd(reports, list.digest, () => this.#readReport(list));
      const { line = UNKNOWN_LINE, date, week, number } = report?.games[left.index] ?? {};
      return { ...entry, line, ...(!date && week !== undefined && { week }), ...(number && { number }) };
    });
    return Promise.all(entries);
  }

  /** A season is up to date, so its league's rows must be too, or a withdrawn copy would stand beside its original. */
  async #catchUp(rows: Row<'byGame'>[], range: KeyRange): Promise<StoredShortlist[]> {
    const lists = rows.map(({ shortlist }) => shortlist).filter(({ league }) => !this.#readers.has(league));
    for (const reader of this.#readers.values()) {
      const own = rows.filter(({ shortlist }) => shortlist.league === reader.league);
      lists.push(...(await reader.catchUpShortlists(this.#game.name, own, range)));
    }
    // Of an item that is shown twice, the later write is kept.
    lists.sort((a, b) => a.serial - b.serial);
    for (const list of lists) this.#origins.set(list.digest, list);
    return hideInShortlists(this.#table, [...new Map(lists.map((list) => [list.digest, list])).values()]);
  }

  async #readLeague(league: string): Promise<void> {
    const table = this.#table;
    const game = this.#game.name;
    const reader = this.#readers.get(league) ?? (await LeagueReader.open(table, league));
    const readLeft = async () =>
      findBestLeft(game, await readSeason(table, { league, game, reader }).catch(SeasonTooLarge.asValue));
    this.#left.set(league, await (this.#opened?.findLeft ?? readLeft)());
    this.#readers.set(league, reader);
  }

  #findLeft({ league, digest }: StoredShortlist): BestLeft | undefined {
    return this.#left.get(league)?.get(digest);
  }

  #leaveOutReplaced(list: StoredShortlist): StoredShortlist {
    const best = this.#findLeft(list)?.best.map(({ contender, storedAt }) => {
      const stored = list.best[storedAt];
      return stored?.name === contender.name && stored.score === contender.score ? stored : contender;
    });
    return best ? { ...list, best } : list;
  }

  /** Only figures are taken from it, so it may be one that the visitor cannot open. */
  async #readReport(list: StoredShortlist): Promise<core.Report | undefined> {
    const packed = activeSubmission(await this.#table.whole.read(this.#origins.get(list.digest) ?? list))?.report;
    return packed && unpackReport(packed);
  }
}
