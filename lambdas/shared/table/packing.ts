// What an item keeps of a sheet's games: the league's entries, the report and a digest. All are stored formats.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  foldName,
  getOrAdd,
  KiB,
  type LeagueEntry,
  type LeagueSubmission,
  LIMITS,
  type Report,
  type ScoredGame,
  type ScoredSheet,
} from '@glibwon/core';
import { openOpponent, openReport } from './older-formats.ts';
import { packSums, unpackSums } from './sums.ts';

/** Bytes are the entries, as compressed JSON with a list for each field, which packs well. Text is their sums. */
export type PackedScores = Uint8Array | string;

const FIELDS = [
  'kind',
  'name',
  'team',
  'score',
  'date',
  'week',
  'number',
  'lane',
  'against',
  'average',
  'handicap',
] as const;
type Columns = { [Field in (typeof FIELDS)[number] | 'place']?: (LeagueEntry & { place: number })[Field][] } & {
  counts?: Record<string, (number | null)[]>;
};

export const MOST_SCORES_BYTES = 128 * KiB;
/** A reply, less the most that recording adds to a report: its id, message, ranks, notes and recap. */
export const MOST_REPORT_BYTES = LIMITS.replyBytes - 64 * KiB;
/** What DynamoDB's 400 KB leaves for the report and the API body, after the league's scores and the rest. */
const REPORT_AND_BODY_BYTES = 240 * KiB;

/** The fullest form that fits: the entries with their counts, the entries alone, or their sums. */
export function packScores({ entries }: ScoredSheet): PackedScores | undefined {
  const sums = packSums(entries);
  if (!sums || Buffer.byteLength(sums) > MOST_SCORES_BYTES) return undefined;
  if (!Array.isArray(entries)) return sums;
  const all = [...(entries as ScoredSheet['entries'])];
  const column = <Value>(values: Value[]): Value[] | undefined =>
    values.some((value) => value !== undefined) ? values : undefined;
  const columns = Object.fromEntries(FIELDS.map((field) => [field, column(all.map((entry) => entry[field]))]));
  const place = column(all.map(({ vacancy }) => vacancy));
  const counted = all.map(({ played }) => played?.counts?.());
  const names = Object.keys(counted.find(Boolean) ?? {});
  for (const counts of [
    Object.fromEntries(names.map((name) => [name, counted.map((each) => each?.[name])])),
    undefined,
  ]) {
    const packed = deflateRawSync(JSON.stringify({ ...columns, place, counts }));
    if (packed.length <= MOST_SCORES_BYTES) return packed;
  }
  return sums;
}

export function unpackScores(packed: PackedScores): Pick<LeagueSubmission, 'entries' | 'totals'> {
  if (typeof packed === 'string') return { entries: [], totals: unpackSums(packed) };
  const {
    kind = [],
    name,
    team,
    score,
    date,
    week,
    number,
    lane,
    against,
    average,
    handicap,
    place,
    counts = {},
  }: Columns = JSON.parse(decompress(packed));
  // A name that is held once, and not for each game, keeps a season of long names small.
  const names = new Map<string, string>();
  const once = <Name extends string | null>(text: Name): Name => text && (getOrAdd(names, text, () => text) as Name);
  const counted = Object.entries(counts);
  const entries = kind.map((each, at) => ({
    kind: each,
    name: once(name?.[at] ?? ''),
    team: once(team?.[at] ?? null),
    score: score?.[at] ?? null,
    date: date?.[at] ?? undefined,
    week: week?.[at] ?? undefined,
    number: number?.[at] ?? undefined,
    lane: lane?.[at] ?? undefined,
    against: openOpponent(against?.[at] ?? undefined),
    average: average?.[at] ?? undefined,
    handicap: handicap?.[at] ?? undefined,
    vacancy: place?.[at] ?? undefined,
    counts:
      typeof counted[0]?.[1][at] === 'number'
        ? Object.fromEntries(counted.map(([what, all]) => [what, all[at] ?? 0]))
        : undefined,
  }));
  return { entries };
}

/** Gives nothing for a report that would not fit in a reply, or in the item. */
export function packReport(report: Report, apiBody: Uint8Array | undefined): Uint8Array | undefined {
  const json = Buffer.from(JSON.stringify(report));
  const packed = json.length <= MOST_REPORT_BYTES ? deflateRawSync(json) : undefined;
  return packed && packed.length + (apiBody?.length ?? 0) <= REPORT_AND_BODY_BYTES ? packed : undefined;
}

export function unpackReport(packed: Uint8Array): Report {
  return openReport(JSON.parse(decompress(packed)));
}

/** Of these games and their stated nights, in any order, and of the sheet's count and total. */
export function digestGames({ counts, total }: ScoredSheet, games: ScoredGame[]): string {
  const lines = games.map(({ name, score, rounds, moves, date, week }) =>
    JSON.stringify([foldName(name), score, rounds ?? moves, date ?? week]),
  );
  return createHash('sha256')
    .update([counts.games, total, ...lines.sort()].join('\n'))
    .digest('base64url')
    .slice(0, 16);
}

/** For comparing two items: zlib may compress the same text differently on another machine. */
export function expandItem(item: { pk: string; totals?: PackedScores; report?: Uint8Array }): object {
  const { totals, report } = item;
  return {
    ...item,
    totals: typeof totals === 'object' ? decompress(totals) : totals,
    report: report && decompress(report),
  };
}

function decompress(packed: Uint8Array): string {
  return inflateRawSync(packed).toString();
}
