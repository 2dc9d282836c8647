// What an item keeps of a file's games: the league's scores, the report and a digest. All are stored formats.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  type BestGames,
  buildReport,
  foldName,
  formatNumber,
  KiB,
  type LeagueEntry,
  LIMITS,
  listGames,
  type Report,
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
/** A reply, less the most that recording adds to a report: its id, message, ranks, notes and recap. */
export const MOST_REPORT_BYTES = LIMITS.replyBytes - 64 * KiB;
/** What DynamoDB's 400 KB leaves for the report and the API body, after the league's scores and the rest. */
const REPORT_AND_BODY_BYTES = 240 * KiB;

export const SIZE_NOTES = {
  onlySums: `It counts in the standings, but only its sums are kept, as it has more than ${formatNumber(MOST_ENTRIES)} games or ${SUMS_LIMITS.bytes / KiB} KiB of them. Split it to keep each game.`,
  leftOut: `It is scored and ranked, but left out of the standings, which cover ${formatNumber(SUMS_LIMITS.names)} players and teams or ${SUMS_LIMITS.bytes / KiB} KiB of their totals from one sheet.`,
};

/** Gives nothing for a submission that is too large even for sums. */
export function packScores({ entries, counts }: ScoredFile): PackedScores | undefined {
  const sums = JSON.stringify(sumEntries(entries()));
  if (!sums || Buffer.byteLength(sums) > SUMS_LIMITS.bytes) return undefined;
  if (counts.games + counts.absences > MOST_ENTRIES) return sums;
  const all = [...entries()];
  const used = FIELDS.filter((field) => all.some((entry) => entry[field] !== undefined));
  const columns = used.map((field) => [field, all.map((entry) => entry[field])]);
  const packed = deflateRawSync(JSON.stringify(Object.fromEntries(columns)));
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

/** Gives nothing for a report that would not fit in a reply, or in the item. */
export function packReport(file: ScoredFile, apiBody: Uint8Array | undefined): Uint8Array | undefined {
  const { text, counts } = file;
  const length = text.reduce((sum, piece) => sum + piece.length, 0);
  if (counts.games + counts.absences > MOST_ENTRIES || length > MOST_REPORT_BYTES) return undefined;
  const json = Buffer.from(JSON.stringify(buildReport(file)));
  if (json.length > MOST_REPORT_BYTES) return undefined;
  const packed = deflateRawSync(json);
  return packed.length + (apiBody?.length ?? 0) <= REPORT_AND_BODY_BYTES ? packed : undefined;
}

/** Of the games and their stated nights, in any order. A very large file goes by its best games, count and total. */
export function digestGames(file: ScoredFile, { best }: BestGames): string {
  const games = file.counts.games > MOST_ENTRIES ? best.map(({ game }) => game) : [...listGames(file)];
  const lines = games.map(({ name, score, rounds, moves, date, week }) =>
    JSON.stringify([foldName(name), score, rounds ?? moves, date ?? week]),
  );
  return createHash('sha256')
    .update([file.counts.games, file.total, ...lines.sort()].join('\n'))
    .digest('base64url')
    .slice(0, 16);
}

export function unpackReport(packed: Uint8Array): Report {
  const report: Report = JSON.parse(decompress(packed));
  // The notes of earlier releases quote lines that were not read, which may be private.
  const notes = report.notes.map((note) =>
    note.replace(/^(Line \d+: )".*"(?= is read as a title\.$| has (no scores|a series|a score))/s, '$1This line'),
  );
  return { ...report, notes };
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
