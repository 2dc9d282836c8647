// The two large attributes of an item: the league's scores, and the report. Both are stored formats.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  buildReportWithRounds,
  formatNumber,
  KiB,
  type LeagueEntry,
  LIMITS,
  type ReportWithRounds,
  type ScoredFile,
  SUMS_LIMITS,
  type Sums,
  sumEntries,
} from '@glibwon/core';

/** Bytes are the entries, as compressed JSON with a list for each field, which packs well. Text is Sums as JSON. */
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
  'place',
] as const satisfies (keyof LeagueEntry)[];
type Columns = { [Field in keyof LeagueEntry]: LeagueEntry[Field][] };

const MOST_ENTRIES = 20_000;
/** A larger upload's report is only in the report bucket. */
const MOST_GAMES_WITH_ROUNDS = 1000;
/** What DynamoDB's 400 KB leaves for the report and the API body, after the league's scores and the rest. */
const REPORT_AND_BODY_BYTES = 240 * KiB;

export const SIZE_NOTES = {
  onlySums: `It counts in the standings, but only its sums are kept, as it has more than ${formatNumber(MOST_ENTRIES)} games or ${SUMS_LIMITS.bytes / KiB} KiB of them. Split it to keep each game.`,
  leftOut: `It is scored and ranked, but left out of the standings, which cover ${formatNumber(SUMS_LIMITS.names)} players and teams or ${SUMS_LIMITS.bytes / KiB} KiB of their totals from one submission.`,
};

/** Gives nothing for a submission that is too large even for sums. */
export function packScores({ entries, counts }: ScoredFile): PackedScores | undefined {
  const sums = JSON.stringify(sumEntries(entries()));
  if (!sums || Buffer.byteLength(sums) > SUMS_LIMITS.bytes) return undefined;
  if (counts.games + counts.absences > MOST_ENTRIES) return sums;
  const all = [...entries()];
  const used = FIELDS.filter((field) => all.some((entry) => entry[field] !== undefined));
  const packed = compress(Object.fromEntries(used.map((field) => [field, all.map((entry) => entry[field])])));
  return packed.length <= SUMS_LIMITS.bytes ? packed : sums;
}

export function unpackScores(packed: PackedScores): LeagueEntry[] | Sums {
  if (typeof packed === 'string') return JSON.parse(packed);
  const { kind, name, team, score, date, week, number, lane, against, place }: Columns = JSON.parse(decompress(packed));
  return kind.map((each, at) => ({
    kind: each,
    name: name[at] ?? '',
    team: team[at] ?? null,
    score: score[at] ?? null,
    date: date?.[at] ?? undefined,
    week: week?.[at] ?? undefined,
    number: number?.[at] ?? undefined,
    lane: lane?.[at] ?? undefined,
    against: against?.[at] ?? undefined,
    place: place?.[at] ?? undefined,
  }));
}

/** An API submission has no report bucket, so only the item's room limits its report. */
export function packReport(file: ScoredFile, apiBody: Uint8Array | undefined): Uint8Array | undefined {
  const { text, counts } = file;
  if (!apiBody && counts.games > MOST_GAMES_WITH_ROUNDS) return undefined;
  if (text.reduce((length, piece) => length + piece.length, 0) > LIMITS.replyBytes) return undefined;
  const packed = compress(buildReportWithRounds(file));
  return packed.length + (apiBody?.length ?? 0) <= REPORT_AND_BODY_BYTES ? packed : undefined;
}

export function unpackReport(packed: Uint8Array): ReportWithRounds {
  return JSON.parse(decompress(packed));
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

function compress(value: object): Uint8Array {
  return deflateRawSync(JSON.stringify(value));
}

function decompress(packed: Uint8Array): string {
  return inflateRawSync(packed).toString();
}
