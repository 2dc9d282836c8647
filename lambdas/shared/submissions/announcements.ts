// Says how a saved submission stands in its league: its places in the hall of fame, its recap and its notes.
import * as core from '@glibwon/core';
import { type BestLeft, findBestLeft } from '../hall/best-left.ts';
import { readHall } from '../hall/top-ten.ts';
import { readSeason, SeasonTooLarge, type StoredSeason } from '../leagues/seasons.ts';
import { describeEffect, type Effect, openEffect, reportEffect } from '../table/effect.ts';
import { getListName, isForStandings, mayBeReplaced, type Submission } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { MOST_SCORES_BYTES } from '../table/packing.ts';
import type { Prepared } from '../table/prepare.ts';
import { MOST_NAMES } from '../table/sums.ts';
import type { Table } from '../table/table.ts';
import { listCopyNotes, listOverlapNotes, OTHER_SHEET_NOTES } from './other-sheets.ts';

const SCORES_KIB = MOST_SCORES_BYTES / core.KiB;

const NOTES = {
  /** From reading the sheet. */
  read: ({ note }: { note: core.ScoredSheet['notes'][number] }) => core.describeNote(note),
  /** A note that exists only as a sentence: one from a stored report, or about the request. */
  worded: ({ text }: { text: string }) => text,
  ...OTHER_SHEET_NOTES,
  effect: ({ effect }: { effect: Effect }) => describeEffect(effect),
  moved: ({ game, league }: { game: string; league: string }) =>
    `This sheet was moved, and no longer counts for ${game} in league ${league}.`,
  'no-league': () => 'It is recorded, but its league could not be read, so no place or recap is shown.',
  'no-rounds': () =>
    `Rounds are kept only for a sheet of up to ${core.formatNumber(core.LIMITS.gamesWithRounds)} games. Split it to keep them.`,
  'only-sums': () =>
    `It counts in the standings, but only its sums are kept, as it has more than ${core.formatNumber(core.LIMITS.entriesHeld)} games or ${SCORES_KIB} KiB of them. Split it to keep each game.`,
  'left-out': () =>
    `It is scored and ranked, but left out of the standings, which cover ${core.formatNumber(MOST_NAMES)} players and teams or ${SCORES_KIB} KiB of their totals from one sheet.`,
};

type SeasonOrRefusal = StoredSeason | SeasonTooLarge;
type RankedGame = core.Recorded['games'][number];
export type RecordNote = core.Coded<typeof NOTES>;

export const describeRecordNote = (note: RecordNote): string => core.word(NOTES, note);
export const asNote = (text: string): RecordNote => ({ code: 'worded', text });

/** A submission as it was saved, with what its announcement needs. */
export interface Saved {
  item: Submission;
  best: core.BestGames;
  /** Whether the season has any game of it with a team. */
  hasTeam: boolean;
  notes: RecordNote[];
}

/** What the league says of a submission. `left` is set if some of its games are replaced. */
type Standing = { hall?: core.HallEntry[]; recap?: core.OwnRecap | undefined; left?: BestLeft | undefined };

export interface Announcement {
  /** What a report gains by being recorded. */
  fields: Pick<core.Recorded, 'id' | 'url' | 'league' | 'message' | 'notes' | 'recap' | 'etag' | 'changedResults'>;
  notes: RecordNote[];
  /** The congratulation or, in a match, the high game. */
  headline: string;
  /** The places in the hall of fame, by each game's index in the report. */
  ranks: Map<number, number>;
  /** What follows the report's text: notes, the headline, who else got in, the league's hall of fame and any recap. */
  footer: string;
  /** The same for the log, which starts with who won and who got in. */
  log: { before: string; after: string };
}

export function toSaved(item: Submission, { sheet, best, entries }: Prepared): Saved {
  const notes = sheet.notes.map((note): RecordNote => ({ code: 'read', note }));
  return { item, best, hasTeam: entries.some(({ team }) => team !== null), notes };
}

/** Gives a function that announces any of these submissions. It reads each league once, and plays each season once. */
export function makeAnnouncer(table: Table, items: Submission[]): (saved: Saved) => Promise<Announcement> {
  const readers = new Map<string, Promise<LeagueReader>>();
  const seasons = new Map<string, Promise<SeasonOrRefusal>>();
  return async (saved) => {
    const { summary, gameLeague } = saved.item;
    const { league, game } = summary;
    const reader = await core.getOrAdd(readers, league, () => LeagueReader.open(table, league, ...items));
    const play = (): Promise<SeasonOrRefusal> =>
      core.getOrAdd(seasons, gameLeague, () =>
        readSeason(table, { league, game, reader }).catch(SeasonTooLarge.asValue),
      );
    return announceInLeague(saved, reader, play);
  };
}

async function announceInLeague(
  saved: Saved,
  reader: LeagueReader,
  play: () => Promise<SeasonOrRefusal>,
): Promise<Announcement> {
  const { item, hasTeam } = saved;
  const { digest } = item.shortlist;
  const [hall, copies] = await Promise.all([
    readHall(reader.table, getListName(item), { reader, findLeft: async () => findBestLeft(item.game, await play()) }),
    reader.findCopies(item),
    // The other team's sheet may be the one that names the match, so any submission with a team needs its season.
    hasTeam ? play() : undefined,
  ]);
  const played = hasTeam || copies.some(mayBeReplaced) ? await play() : undefined;
  const season = played instanceof SeasonTooLarge ? undefined : played;

  const digests = new Set([digest, ...copies.map((copy) => copy.digest)]);
  const submissions = season?.submissions.filter((sheet) => digests.has(sheet.digest)) ?? [];
  const unreplacedOfEach = season && findBestLeft(item.game, { submissions, replaced: season.replaced });
  const left = unreplacedOfEach?.get(digest);
  const countedTwice = left ? [] : copies.filter((copy) => !unreplacedOfEach?.has(copy.digest));

  const notes = [...saved.notes];
  if (season) notes.push(...listOverlapNotes(season, digest));
  notes.push(...(await listCopyNotes(reader, countedTwice)));
  if (hasTeam && played instanceof SeasonTooLarge) notes.push(asNote(played.message));
  const recap = hasTeam && season ? core.formatOwnRecap(season, digest) : undefined;
  return makeAnnouncement({ ...saved, notes }, { hall, recap, left });
}

/** Without `hall`, no place is claimed. */
export function makeAnnouncement(saved: Saved, { hall, recap, left }: Standing = {}): Announcement {
  const { item } = saved;
  const { door, source, league } = item.summary;
  const { best, winners } = left?.best.length ? left : saved.best;
  const top = best[0]?.contender;
  const places = (hall ?? []).filter((entry) => entry.door === door && entry.source === source);
  const gotIn = places.length > 0;
  const message = top ? core.congratulate(winners, top.score, gotIn) : 'There is no score to rank.';
  const headline = top && recap ? core.describeHighGame(winners, top.score, gotIn) : message;
  const news = [headline, ...listOtherPlaces(places, winners)];

  const effect = openEffect(item);
  const notes = [...saved.notes, ...listSizeNotes(item)];
  if (effect) notes.unshift({ code: 'effect', effect });
  const sentences = notes.map(describeRecordNote);
  const noteLines = sentences.map((note) => `Note: ${note}`);

  const hallText = hall && top ? core.formatTitledHall(getListName(item), hall) : undefined;
  const tables = [hallText, recap?.text].map((table) => (table ? `\n${table.trimEnd()}\n` : '')).join('');
  const url = core.makeReportUrl(item.summary);
  return {
    fields: {
      id: source,
      url,
      league,
      message,
      notes: sentences,
      ...(recap && { recap: recap.text }),
      ...reportEffect(effect),
      etag: item.etag,
    },
    notes,
    headline,
    ranks: matchRanks(places, saved.best, left),
    footer: `\n${[...noteLines, ...news].join('\n')}\n${tables}`,
    log: { before: `${[...(recap?.results ?? []), ...news, ...noteLines].join('\n')}\n\n`, after: tables },
  };
}

/** A submission's places in the hall belong to the best of its games that count, in the same order. */
function matchRanks(
  places: core.HallEntry[],
  reported: core.BestGames,
  left: BestLeft | undefined,
): Map<number, number> {
  let games: ({ index: number } | undefined)[] = left?.best.length ? left.best : reported.best;
  // A report that was too large to keep lists only the stored ten, so its indexes are not the season's.
  if (left && left.count !== reported.count) games = left.best.map(({ storedAt }) => reported.best[storedAt]);
  return new Map(places.map(({ rank }, at) => [games[at]?.index ?? -1, rank]));
}

/** A sentence for the best place of each player whom the headline does not name. */
function listOtherPlaces(places: core.HallEntry[], winners: string[]): string[] {
  const bestOfEach = places.filter(({ name }, at) => places.findIndex((place) => place.name === name) === at);
  return bestOfEach
    .filter(({ name }) => !winners.includes(name))
    .map(({ name, rank, score }) => `${name} also got in, at number ${rank} with ${score}.`);
}

export function* addRanks(games: Iterable<core.ScoredGame>, { ranks }: Announcement): Generator<RankedGame> {
  let index = 0;
  for (const game of games) {
    const rank = ranks.get(index++);
    yield rank ? { ...game, rank } : game;
  }
}

function listSizeNotes({ format, summary, totals }: Submission): RecordNote[] {
  if (!totals) return isForStandings(summary) ? [{ code: 'left-out' }] : [];
  // Format 1 kept only sums whatever the size.
  return typeof totals === 'string' && format > 1 ? [{ code: 'only-sums' }] : [];
}
