// Tells submissions that have been saved how they stand in their league.
import * as core from '@glibwon/core';
import { type BestLeft, findBestLeft } from '../hall/best-left.ts';
import { readHall } from '../hall/top-ten.ts';
import { readSeason, SeasonTooLarge, type StoredSeason } from '../leagues/seasons.ts';
import { getListName, isForStandings, mayBeReplaced, type Submission } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { MOST_SCORES_BYTES, unpackScores } from '../table/packing.ts';
import { MOST_NAMES } from '../table/sums.ts';
import type { Table } from '../table/table.ts';
import { listCopyNotes, listOverlapNotes, OTHER_SHEET_NOTES } from './other-sheets.ts';

const SCORES_KIB = MOST_SCORES_BYTES / core.KiB;

const NOTES = {
  /** From the sheet's own report, or about the request. */
  worded: ({ text }: { text: string }) => text,
  ...OTHER_SHEET_NOTES,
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

/** A submission as it was saved, with its best games and what has been noted of it so far. */
export type Saved = { item: Submission; best: core.BestGames; notes: RecordNote[] };

/** What the league says of a submission. `left` is set if some of its games are replaced. */
type Standing = { hall?: core.HallEntry[]; recap?: core.OwnRecap | undefined; left?: BestLeft | undefined };

export interface Announcement {
  /** What a report gains by being recorded. */
  fields: Pick<core.Recorded, 'id' | 'url' | 'league' | 'message' | 'notes' | 'recap' | 'etag'>;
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

/** Gives a function that announces any of these submissions. It reads each league once, and plays each season once. */
export function makeAnnouncer(table: Table, items: Submission[]): (saved: Saved) => Promise<Announcement> {
  const readers = new Map<string, Promise<LeagueReader>>();
  const seasons = new Map<string, Promise<SeasonOrRefusal>>();
  return async (saved) => {
    const { summary, gameLeague, totals, shortlist } = saved.item;
    const { league } = summary;
    const reader = await core.getOrAdd(readers, league, () => LeagueReader.open(table, league, ...items));
    const play = (): Promise<SeasonOrRefusal> =>
      core.getOrAdd(seasons, gameLeague, () => readSeason(table, { ...summary, reader }).catch(SeasonTooLarge.keep));
    // The other team's sheet may be the one that names the match, so any submission with a team needs its season.
    const hasTeam = totals && unpackScores(totals).entries.some(({ team }) => team !== null);
    const [hall, copies, own] = await Promise.all([
      readHall(table, getListName(saved.item), { reader, play }),
      reader.findCopies(saved.item),
      hasTeam ? play() : undefined,
    ]);
    const played = own ?? (copies.some(mayBeReplaced) ? await play() : undefined);
    const season = played instanceof SeasonTooLarge ? undefined : played;
    const digests = new Set([shortlist, ...copies].map(({ digest }) => digest));
    const submissions = season?.submissions.filter(({ digest }) => digests.has(digest)) ?? [];
    const left = season && findBestLeft(summary.game, { submissions, replaced: season.replaced });
    const countedTwice = copies.filter(({ digest }) => !left?.has(digest) && !left?.has(shortlist.digest));
    const notes = [
      ...saved.notes,
      ...(season ? listOverlapNotes(season, shortlist.digest) : []),
      ...(await listCopyNotes(table, countedTwice)),
      ...(own instanceof SeasonTooLarge ? [asNote(own.message)] : []),
    ];
    const recap = own && season && core.formatOwnRecap(season, shortlist.digest);
    return makeAnnouncement({ ...saved, notes }, { hall, recap, left: left?.get(shortlist.digest) });
  };
}

/** Without `hall`, no place is claimed. */
export function makeAnnouncement(saved: Saved, { hall, recap, left }: Standing = {}): Announcement {
  const { item } = saved;
  const { best, winners } = left?.best.length ? left : saved.best;
  const { door, source, league } = item.summary;
  // The submission's places are the best of its games that count, in the same order.
  const places = (hall ?? []).filter((entry) => entry.door === door && entry.source === source);
  // A report that was too large to keep lists only the stored ten.
  const isShortened = left && left.count !== saved.best.count;
  const indexed = isShortened ? left.best.map(({ storedAt }) => saved.best.best[storedAt]) : best;
  const ranks = new Map(places.map(({ rank }, at) => [indexed[at]?.index ?? -1, rank]));
  const [top, gotIn] = [best[0]?.contender, places.length > 0];
  const message = top ? core.congratulate(winners, top.score, gotIn) : 'There is no score to rank.';
  const headline = top && recap ? core.describeHighGame(winners, top.score, gotIn) : message;
  const bestOfEach = places.filter(({ name }, at) => places.findIndex((place) => place.name === name) === at);
  const others = bestOfEach.filter(({ name }) => !winners.includes(name));
  const notes = [...saved.notes, ...listSizeNotes(item)];
  const sentences = notes.map(describeRecordNote);
  const noted = sentences.map((note) => `Note: ${note}`);
  const news = [
    headline,
    ...others.map(({ name, rank, score }) => `${name} also got in, at number ${rank} with ${score}.`),
  ];
  const tables = [hall && top && core.formatTitledHall(getListName(item), hall), recap?.text];
  const after = tables.map((table) => (table ? `\n${table.trimEnd()}\n` : '')).join('');
  const log = { before: `${[...(recap?.results ?? []), ...news, ...noted].join('\n')}\n\n`, after };
  const url = core.makeReportUrl(item.summary);
  const fields = {
    id: source,
    url,
    league,
    message,
    notes: sentences,
    ...(recap && { recap: recap.text }),
    etag: item.etag,
  };
  return { fields, notes, headline, ranks, footer: `\n${[...noted, ...news].join('\n')}\n${after}`, log };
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
