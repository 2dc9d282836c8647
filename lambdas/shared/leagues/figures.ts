// Keeps a page's figures in the table, so that a new process can draw the page without playing the season.
import { getOrAdd } from '@glibwon/core';
import { BUILD } from '../build.ts';
import {
  digestRows,
  type FiguresItem,
  makeFiguresKey,
  packFigures,
  readVersion,
  unpackFigures,
} from '../table/figures-item.ts';
import { FORMAT } from '../table/keys.ts';
import type { LeagueReader } from '../table/league-reader.ts';
import type { Table } from '../table/table.ts';
import { findSeason, findSeasonsToday, hasKeptSeason, KEPT_MS, type StoredSeason } from './season-cache.ts';

/** `describe` may depend on nothing but the season, and must give plain values. */
export interface Page<Figures extends object> {
  name: string;
  describe(season: StoredSeason): Figures;
}

/** Figures that were read from the table, and when they were checked against the index. */
type Loaded = { item: FiguresItem; figures: object; checkedAt: number };

const MOST_LOADED = 8;

const loadedByTable = new WeakMap<Table, Map<string, Loaded>>();
const describedBySeason = new WeakMap<StoredSeason, Map<string, object>>();

/** Gives the very same object for as long as nothing has changed, and for at most a minute. */
export async function readFigures<Figures extends object>(
  reader: LeagueReader,
  game: string,
  page: Page<Figures>,
): Promise<Figures> {
  const { table, league } = reader;
  // A season in memory is brought up to date quickly. A league with no item may be a mistyped name, and stores nothing.
  if (!reader.item || (await hasKeptSeason(reader, game))) return describeOnce(await findSeason(reader, game), page);

  const hiddenPlayers = await table.listHidden(league);
  const hidden = JSON.stringify(hiddenPlayers);
  const pk = makeFiguresKey(league, game, page.name, hiddenPlayers.length > 0 ? 'hidden' : 'whole');
  const now = table.now();
  const mayBeCurrent = (item: FiguresItem): boolean =>
    item.build === BUILD &&
    item.hidden === hidden &&
    reader.knowsOfNoneSince(item.listed) &&
    item.today === findSeasonsToday(item.timeZone ?? undefined, now);

  const loaded = loadedByTable.get(table.whole)?.get(pk);
  if (loaded && now - loaded.checkedAt < KEPT_MS && mayBeCurrent(loaded.item)) return loaded.figures as Figures;

  const item = await table.whole.get<FiguresItem>(pk);
  // The league's item may not have been told of a write, so the index has the last word.
  if (item && mayBeCurrent(item) && item.version === (await readVersion(table, league, game))) {
    const figures = unpackFigures(item);
    remember(table, { item, figures, checkedAt: now });
    return figures as Figures;
  }

  const season = await findSeason(reader, game);
  const figures = describeOnce(season, page);
  const packed = packFigures(figures);
  if (packed) {
    const { today = '', rows } = season;
    const version = digestRows([...rows.sheets, ...rows.rules]);
    const timeZone = season.rules.timeZone ?? null;
    const listed = reader.item.listed ?? 0;
    const next = { pk, format: FORMAT, build: BUILD, hidden, today, timeZone, listed, version, figures: packed };
    // If this fails, the next new process only has to play the season too.
    await table.whole.putIfUnchanged<FiguresItem>(next, item).catch(() => {});
  }
  return figures;
}

function describeOnce<Figures extends object>(season: StoredSeason, { name, describe }: Page<Figures>): Figures {
  const described = getOrAdd(describedBySeason, season, () => new Map<string, object>());
  return getOrAdd(described, name, () => describe(season)) as Figures;
}

function remember({ whole }: Table, loaded: Loaded): void {
  const others = [...(loadedByTable.get(whole) ?? [])].filter(([pk]) => pk !== loaded.item.pk);
  loadedByTable.set(whole, new Map([...others.slice(1 - MOST_LOADED), [loaded.item.pk, loaded]]));
}
