// What an item keeps of a sheet's games: the league's entries, the report and a digest. All are stored formats.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as core from '@glibwon/core';
import { openOpponent, openReport } from './older-formats.ts';
import { packSums, unpackSums, willSumsFit } from './sums.ts';

/** Bytes hold the entries, as compressed JSON with a list for each field, which packs well. Text holds only their sums. */
export type PackedScores = Uint8Array | string;

const OCCASION = ['date', 'week', 'bowled', 'number', 'lane', 'against'] as const;
const FIELDS = ['kind', 'name', 'team', 'score', ...OCCASION, 'average', 'handicap', 'position'] as const;
type Field = (typeof FIELDS)[number];
/** `unpackScores` names each field, which is quicker than a loop over FIELDS. This type keeps it from missing one. */
type Unpacked = core.LeagueEntry & Record<Field, unknown>;
/** `place` is the stored name of an entry's `vacancy`. */
type Columns = { [Each in Field | 'place']?: (core.LeagueEntry & { place: number })[Each][] } & {
  counts?: Record<string, (number | null)[]>;
};

export const MOST_SCORES_BYTES = 128 * core.KiB;
/** A reply, less the most that recording adds to a report: its id, message, ranks, notes and recap. */
export const MOST_REPORT_BYTES = core.LIMITS.replyBytes - 64 * core.KiB;
/** What DynamoDB's 400 KB leaves for the report and the API body, after the league's scores and the rest. */
const REPORT_AND_BODY_BYTES = 240 * core.KiB;

/** Gives the fullest form that fits. A sheet whose sums would not fit gives nothing, and is left out of the standings. */
export function packScores(entries: Iterable<core.Entry>): PackedScores | undefined {
  if (!Array.isArray(entries)) return packSums(entries, MOST_SCORES_BYTES);
  if (willSumsFit(entries, MOST_SCORES_BYTES)) return packEntries(entries) ?? packSums(entries, MOST_SCORES_BYTES);
  const sums = packSums(entries, MOST_SCORES_BYTES);
  if (!sums) return undefined;
  return packEntries(entries) ?? sums;
}

/** Leaves out each game's counts, such as its strikes, if that is what it takes to fit. */
function packEntries(entries: core.Entry[]): Uint8Array | undefined {
  const unlessEmpty = <Value>(values: Value[]): Value[] | undefined =>
    values.some((value) => value !== undefined) ? values : undefined;
  const columns = Object.fromEntries(FIELDS.map((field) => [field, unlessEmpty(entries.map((entry) => entry[field]))]));
  const place = unlessEmpty(entries.map(({ vacancy }) => vacancy));
  const counted = entries.map(({ played }) => played?.counts?.());
  const names = Object.keys(counted.find(Boolean) ?? {});
  const allCounts = Object.fromEntries(names.map((name) => [name, counted.map((each) => each?.[name])]));
  for (const counts of [allCounts, undefined]) {
    const packed = deflateRawSync(JSON.stringify({ ...columns, place, counts }));
    if (packed.length <= MOST_SCORES_BYTES) return packed;
  }
  return undefined;
}

export function unpackScores(packed: PackedScores): Pick<core.LeagueSubmission, 'entries' | 'totals'> {
  if (typeof packed === 'string') return { entries: [], totals: unpackSums(packed) };
  const { kind = [], counts = {}, ...columns }: Columns = JSON.parse(decompress(packed));
  // Sharing one string among all the games of a name keeps a season of long names small.
  const names = new Map<string, string>();
  const share = <Name extends string | null>(name: Name): Name =>
    name ? (core.getOrAdd(names, name, () => name) as Name) : name;
  const counted = Object.entries(counts);
  const [firstCounts = []] = Object.values(counts);
  const readCounts = (at: number): core.LeagueEntry['counts'] => {
    if (typeof firstCounts[at] !== 'number') return undefined;
    const own: Record<string, number> = {};
    for (const [what, all] of counted) own[what] = all[at] ?? 0;
    return own;
  };
  const entries = kind.map<Unpacked>((each, at) => ({
    kind: each,
    name: share(columns.name?.[at] ?? ''),
    team: share(columns.team?.[at] ?? null),
    score: columns.score?.[at] ?? null,
    date: columns.date?.[at] ?? undefined,
    week: columns.week?.[at] ?? undefined,
    bowled: columns.bowled?.[at] ?? undefined,
    number: columns.number?.[at] ?? undefined,
    lane: columns.lane?.[at] ?? undefined,
    against: openOpponent(columns.against?.[at] ?? undefined),
    average: columns.average?.[at] ?? undefined,
    handicap: columns.handicap?.[at] ?? undefined,
    position: columns.position?.[at] ?? undefined,
    vacancy: columns.place?.[at] ?? undefined,
    counts: readCounts(at),
  }));
  return { entries };
}

/** Gives nothing for a report that would not fit in a reply, or in the item. */
export function packReport(report: core.Report, apiBody: Uint8Array | undefined): Uint8Array | undefined {
  const json = Buffer.from(JSON.stringify(report));
  if (json.length > MOST_REPORT_BYTES) return undefined;
  const packed = deflateRawSync(json);
  return packed.length + (apiBody?.length ?? 0) <= REPORT_AND_BODY_BYTES ? packed : undefined;
}

export function unpackReport(packed: Uint8Array): core.Report {
  return openReport(JSON.parse(decompress(packed)));
}

/** Digests these games with their stated nights, in any order, and the sheet's count and total. */
export function digestGames({ counts, total }: core.ScoredSheet, games: core.ScoredGame[]): string {
  // A foul is the same ball as a miss, however a sheet writes it.
  const dropFouls = (box: string[]): string[] => box.map((mark) => (mark === 'F' ? '-' : mark));
  const lines = games.map(({ name, score, rounds, moves, date, week }) =>
    JSON.stringify([core.foldName(name), score, rounds?.map(dropFouls) ?? moves, date ?? week]),
  );
  const text = [counts.games, total, ...lines.sort()].join('\n');
  return createHash('sha256').update(text).digest('base64url').slice(0, 16);
}

/** Compares what was packed, since zlib may compress the same text differently on another machine. */
export function isSamePacked(a: Uint8Array | string | undefined, b: Uint8Array | string | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Buffer.compare(a, b) === 0 || decompress(a) === decompress(b);
}

function decompress(packed: Uint8Array): string {
  // A season unpacks thousands of small sheets at once, and by default each would leave a buffer of 16 KiB behind.
  return inflateRawSync(packed, { chunkSize: 2 * core.KiB }).toString();
}
