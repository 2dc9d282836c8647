// Keeps played seasons in the warm function. A kept season's rows are treated as an index that lags: the league's item
// says which writes have come since, and only those are fetched.
import * as core from '@glibwon/core';
import { summariseLeague } from '../table/directory.ts';
import { readPlace } from '../table/keys.ts';
import type { LeagueReader } from '../table/league-reader.ts';
import { type PackedScores, unpackScores } from '../table/packing.ts';
import { listAllSubmissions, type RulesRow } from '../table/queries.ts';
import type { Row, Table } from '../table/table.ts';
import type { SeasonName } from './lists.ts';
import { chooseRules } from './rules.ts';

export interface StoredSeason extends core.Season {
  /** What it was played from, for trying other rules. */
  readonly stored: core.League;
  /** The digests of submissions that are ranked, but whose games the season does not have one by one. */
  readonly withoutGames: ReadonlySet<string>;
  /** The index's rows that `stored` was unpacked from. */
  readonly rows: Rows;
}

type SheetRow = Row<'catalogue'>;
type Rows = { sheets: SheetRow[]; rules: RulesRow[] };

interface Kept extends Rows {
  /** When the rows were last read from the index. */
  readAt: number;
  /** How many writes the league's item had listed when they were last checked. */
  listed: number;
  season: StoredSeason;
  bytes: number;
}

/** A write that its league's item was never told of shows within this long. */
export const KEPT_MS = 60_000;
const MOST_KEPT_BYTES = 96 * core.MiB;
/** The memory that a played season takes for each of these, with room to spare. */
const BYTES = { game: 700, lineup: 3000, fixture: 200, sheet: 3000, season: 20_000 };
/** A season's limit on games can be checked only after unpacking, so this limit on bytes stops the fetching sooner. */
const MOST_STORED_MIB = 16;

/** A cache for each table. The season that was used longest ago comes first in it. */
const caches = new WeakMap<Table, Map<string, Kept>>();
/** A sheet stays unpacked, and weighed, for as long as its row or its packed scores are kept. */
const unpacked = new WeakMap<object, core.LeagueSubmission>();
/** The season that was last played to see what a sheet would change. Once that sheet is saved, it need not be played again. */
const foreseen = new WeakMap<Table, core.Season>();
const weights = new WeakMap<core.LeagueSubmission, number>();

/** The season would not fit in a function's memory or time. */
export class SeasonTooLarge extends Error {
  constructor({ league, game }: SeasonName, limit: string) {
    const remedy = 'Withdraw some sheets, or give each season a league of its own.';
    const season = `The ${game} season of league ${core.quote(league)}`;
    super(`${season} is past the limit of ${limit}, and cannot be shown. ${remedy}`);
  }

  /** Pass it to `catch`, to get this refusal as a value and go on without the season. */
  static asValue(error: unknown): SeasonTooLarge {
    if (error instanceof SeasonTooLarge) return error;
    throw error;
  }
}

/** Makes room for other heavy work. */
export function forgetSeasons({ whole }: Table): void {
  caches.delete(whole);
  foreseen.delete(whole);
}

/** A season in which names are hidden is kept apart from the one that has them. */
function makeKey(league: string, game: string, hidden: core.HiddenPlayer[]): string {
  return JSON.stringify([league, game, hidden]);
}

/** Whether this process has played the season, however long ago. */
export async function hasKeptSeason({ table, league }: LeagueReader, game: string): Promise<boolean> {
  const key = makeKey(league, game, await table.listHidden(league));
  return caches.get(table.whole)?.has(key) ?? false;
}

/** Gives the very same object for as long as nothing has changed. */
export async function findSeason(reader: LeagueReader, game: string): Promise<StoredSeason> {
  const { table, league } = reader;
  const hidden = await table.listHidden(league);
  const key = makeKey(league, game, hidden);
  const now = table.now();
  const kept = caches.get(table.whole)?.get(key);
  // A fresh season's rows can be brought up to date from the league's item. Any other's must be queried again.
  const isFresh = kept && now - kept.readAt < KEPT_MS && reader.listsAllSince(kept.listed);
  const fresh = isFresh ? kept : undefined;
  if (fresh && reader.knowsOfNoneSince(fresh.listed) && isOfToday(fresh.season, now)) return keep(table, key, fresh);

  const readSheets = async (): Promise<SheetRow[]> => {
    const rows = fresh?.sheets ?? (await fetchSheets(table, { league, game }, kept));
    return reader.catchUpSubmissions(game, rows);
  };
  const [sheets, rules] = await Promise.all([readSheets(), reader.listRules(fresh?.rules)]);
  const hasSameRules = rules.at(-1)?.summary.rules === kept?.rules.at(-1)?.summary.rules;
  const reusable = hasSameRules ? kept : undefined;
  let season: StoredSeason;
  if (reusable && isSameList(sheets, reusable.sheets) && isOfToday(reusable.season, now)) {
    // An expired season is copied, so that whatever callers have cached by its identity expires with it.
    season = fresh?.season ?? { ...reusable.season };
  } else {
    season = play(reader, game, { sheets, rules, hidden }, hidden.length > 0 ? undefined : reusable?.season);
  }
  await mendSummary(reader, game, season, sheets.at(-1));

  // An index that lacks many of the listed writes may lack earlier ones too, so its rows are not kept.
  if (!fresh && reader.isIndexFarBehind()) return season;
  const readAt = fresh?.readAt ?? now;
  const listed = reader.item?.listed ?? 0;
  const bytes = weighSeason(season, rules);
  return keep(table, key, { sheets, rules, season, readAt, listed, bytes });
}

function isOfToday({ today, rules }: StoredSeason, now: number): boolean {
  return today === findSeasonsToday(rules.timeZone, now);
}

/** Without a time zone it is the date in UTC, by which a sheet of this evening is never taken to be ahead. */
export function findSeasonsToday(timeZone: string | undefined, now: number): string {
  return timeZone ? core.findToday(now, { timeZone }) : new Date(now).toISOString().slice(0, 10);
}

/** A writer may have failed to update the league's summary. If mending it fails too, the reader still has its season. */
async function mendSummary(reader: LeagueReader, game: string, season: StoredSeason, newest?: SheetRow): Promise<void> {
  const summary = reader.item?.summary;
  const time = newest && readPlace(newest.place).acceptedAt;
  const title = season.hasRulesFile ? season.rules.title : undefined;
  const { timeZone, previous } = season.rules;
  const hasRulesInForce = summary?.title === title && summary?.timeZone === timeZone && summary?.previous === previous;
  if (summary?.newest[game] !== time || !hasRulesInForce)
    await summariseLeague(reader.table, reader.league).catch(() => {});
}

/** Marks a season as the last used, and drops the oldest until the rest fit. */
function keep({ whole: table }: Table, key: string, kept: Kept): StoredSeason {
  const cache = caches.get(table) ?? new Map<string, Kept>();
  cache.delete(key);
  caches.set(table, cache.set(key, kept));
  let bytes = core.sumOf([...cache.values()], (each) => each.bytes);
  for (const [oldest, each] of cache) {
    if (bytes <= MOST_KEPT_BYTES) break;
    cache.delete(oldest);
    bytes -= each.bytes;
  }
  return kept.season;
}

const isSameList = (a: readonly object[], b: readonly object[]): boolean =>
  a.length === b.length && a.every((row, at) => row === b[at]);

function weighSheets(submissions: readonly core.LeagueSubmission[]): number {
  return core.sumOf(submissions, (sheet) => {
    const games = (sheet.totals?.players ?? sheet.entries).length;
    const bytes = weights.get(sheet) ?? BYTES.sheet + BYTES.game * games + BYTES.lineup * core.countLineups(sheet);
    weights.set(sheet, bytes);
    return bytes;
  });
}

function weighSeason({ stored, nights }: StoredSeason, rules: RulesRow[]): number {
  const fixtures = core.sumOf(nights, (night) => night.fixtures.length);
  const ofRules = core.sumOf(rules, ({ summary }) => 10 * summary.rules.length);
  return BYTES.season + weighSheets(stored.submissions) + BYTES.fixture * fixtures + ofRules;
}

/** A row that has not changed is given as it was `kept`, so that it is not unpacked again. */
async function fetchSheets(table: Table, name: SeasonName, kept: Kept | undefined): Promise<SheetRow[]> {
  const known = new Map(kept?.sheets.map((row) => [row.place, row]));
  const rows: SheetRow[] = [];
  let bytes = 0;
  for await (const row of listAllSubmissions(table, name.league, name.game)) {
    const own = known.get(row.place);
    bytes += row.totals?.length ?? 0;
    rows.push(own && own.summary.serial >= row.summary.serial ? own : row);
    if (rows.length > core.SEASON_LIMITS.sheets) throw new SeasonTooLarge(name, core.describeSeasonLimit('sheets'));
    if (bytes > MOST_STORED_MIB * core.MiB) throw new SeasonTooLarge(name, `${MOST_STORED_MIB} MiB of stored scores`);
  }
  return rows;
}

function play(
  { table, league }: LeagueReader,
  game: string,
  { sheets, rules, hidden }: Rows & { hidden: core.HiddenPlayer[] },
  earlier?: StoredSeason,
): StoredSeason {
  const submissions = core.takeSeason(unpackAll(sheets));
  if (typeof submissions === 'string')
    throw new SeasonTooLarge({ league, game }, core.describeSeasonLimit(submissions));
  // The largest seasons need all the memory that there is.
  if (weighSheets(submissions) > MOST_KEPT_BYTES) forgetSeasons(table);
  const inForce = earlier?.stored.rules ?? chooseRules(rules, league);
  const today = findSeasonsToday(inForce.timeZone, table.now());
  const named = { rules: inForce, hasRulesFile: rules.length > 0, submissions, today };
  const stored = hidden.length > 0 ? core.hideInLeague(named, new core.Pseudonyms(inForce, hidden)) : named;
  const withoutGames = sheets
    .filter(({ totals }) => typeof totals !== 'object')
    .map(({ place }) => readPlace(place).digest);
  const season = takeForeseen(table, stored) ?? core.playSeason(stored, {}, earlier);
  return { ...season, stored, withoutGames: new Set(withoutGames), rows: { sheets, rules } };
}

/** Plays the season as a write would leave it. */
export function foresee(table: Table, league: core.League, earlier: StoredSeason): core.Season {
  const season = core.playSeason(league, {}, earlier);
  if (league.rules === earlier.stored.rules) foreseen.set(table.whole, season);
  return season;
}

function takeForeseen({ whole: table }: Table, { rules, today, submissions }: core.League): core.Season | undefined {
  const season = foreseen.get(table);
  foreseen.delete(table);
  if (season?.ruleBook !== rules || season.today !== today) return undefined;
  return isSameList([...season.sorted.dated.keys()], submissions) ? season : undefined;
}

function* unpackAll(rows: SheetRow[]): Generator<core.LeagueSubmission> {
  for (const row of rows) if (row.totals) yield unpack(row, row.totals);
}

/** An item that has just been written shares its packed scores with its row, so both give the same object. */
export function unpack(row: Pick<SheetRow, 'summary' | 'place'>, totals: PackedScores): core.LeagueSubmission {
  const key = typeof totals === 'object' ? totals : row;
  const { door, source, date, changedAt, changedBy } = row.summary;
  const known = unpacked.get(key);
  if (known?.changedAt === changedAt && known.date === date) return known;
  const fileName = row.summary.fileName ?? undefined;
  const submission = {
    door,
    source,
    date,
    changedAt,
    changedBy,
    fileName,
    ...readPlace(row.place),
    ...unpackScores(totals),
  };
  unpacked.set(key, submission);
  return submission;
}
