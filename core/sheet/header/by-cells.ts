// Finds the columns that their cells explain better than their headings do: the series, and the order of the line-up.
import { plainRound } from '../../input/symbols.ts';
import { toNumber } from './draft.ts';
import { type Header, listColumnsRead } from './header.ts';
import { type Heading, isUnknown, listWords } from './headings.ts';

/** A player's row under the header, with the count and the sum of the numbers in its columns of scores. */
type SampleRow = { cells: string[]; games: number; sum: number };

const ROWS_SAMPLED = 200;
const POSITION_HEADING =
  /^((line ?up|bowling|playing|bowler|player|roster) )?(position|pos|order|spot|slot)( no)?$|^line ?up( no)?$/;
/** Fewer players than this may well stand in the order of their scores by chance. */
const FEWEST_RANKED = 6;

export function settleByCells(header: Header, listRowsBelow: (delimiter: string) => string[][]): Header {
  const { delimiter, fields, headings } = header;
  const read = new Set(listColumnsRead(header));
  const unread = headings.filter(({ column }) => !read.has(column));
  const position = unread.find(({ text }) => POSITION_HEADING.test(listWords(text.slice(0, 100))));
  const sums = listPossibleSums(header, unread);
  if (!delimiter || (!position && sums.length === 0)) return header;

  const rows = sampleRows(header, listRowsBelow(delimiter));
  const withGames = rows.filter(({ sum }) => sum > 0);
  const total = fields.total ?? sums.find((heading) => holdsSeries(heading, withGames));
  const { handicap } = fields;
  const named = fields.withHandicap === total ? undefined : fields.withHandicap;
  const withHandicap =
    named ?? sums.find((each) => each !== total && handicap && addsHandicap(each, handicap, withGames));
  const isLineup = position && holdsLineup(position, header, rows);
  return { ...header, fields: { ...fields, total, withHandicap, position: isLineup ? position : undefined } };
}

/** A whole number from 1 to 99. */
export function readPosition(cell: string): number | undefined {
  const digits = /^#?0?([1-9]\d?)(?:\.|st|nd|rd|th)?$/i.exec(plainRound(cell))?.[1];
  return digits ? Number(digits) : undefined;
}

/** The columns that may hold a series, with or without the handicap, if the headings have not settled both. */
function listPossibleSums({ holds, scores, fields }: Header, unread: Heading[]): Heading[] {
  const isSettled = fields.total && (fields.withHandicap || !fields.handicap);
  if (holds !== 'totals' || isSettled || scores.length < 2 || scores.some(({ night }) => night)) return [];
  const others = unread.filter((each) => isUnknown(each) || each.role === 'total' || each.role === 'score');
  return fields.withHandicap ? [fields.withHandicap, ...others] : others;
}

function sampleRows({ fields: { name }, scores }: Header, below: string[][]): SampleRow[] {
  return below.slice(0, ROWS_SAMPLED).flatMap((cells) => {
    const written = scores.map(({ column }) => cells[column] ?? '');
    const isPlayers = !name || (cells[name.column] && cells[name.column] !== name.text);
    if (!isPlayers || !written.some((cell) => /^[abv]?\d|^(blind|absent|x)/i.test(cell))) return [];
    const numbers = written.map(toNumber).filter((score) => score > 0);
    return { cells, games: numbers.length, sum: numbers.reduce((sum, score) => sum + score, 0) };
  });
}

function pickNumber({ cells }: SampleRow, { column }: Heading): number {
  return toNumber(cells[column] ?? '');
}

/** A series leaves blinds out, so it may be less than the sum, or 0. It is never more. */
function holdsSeries(heading: Heading, rows: SampleRow[]): boolean {
  const filled = rows.filter((row) => pickNumber(row, heading) > 0);
  const right = filled.filter((row) => pickNumber(row, heading) === row.sum);
  const isEverMore = filled.some((row) => pickNumber(row, heading) > row.sum + row.games);
  return !isEverMore && right.length > filled.length / 2 && right.some(({ games }) => games > 1);
}

function addsHandicap(heading: Heading, handicap: Heading, rows: SampleRow[]): boolean {
  const filled = rows.filter((row) => pickNumber(row, heading) > 0 && pickNumber(row, handicap) > 0);
  const right = filled.filter((row) =>
    [1, row.games].some((times) => pickNumber(row, heading) === row.sum + times * pickNumber(row, handicap)),
  );
  return right.length > filled.length / 2;
}

/** One word such as Anchor leaves the whole column out, since the other numbers alone would give a wrong order. */
function holdsLineup(heading: Heading, header: Header, rows: SampleRow[]): boolean {
  const filled = rows.filter(({ cells }) => !/^-?$/.test(cells[heading.column] ?? ''));
  const placed = filled.flatMap((row) => {
    const place = readPosition(row.cells[heading.column] ?? '');
    return place ? { ...row, place } : [];
  });
  if (placed.length === 0 || placed.length < filled.length) return false;
  return !/^pos/.test(listWords(heading.text)) || !isRanking(placed, header);
}

/** Each team's line-up starts again from 1. A ranking runs on across the teams, or follows the scores. */
function isRanking(rows: (SampleRow & { place: number })[], { fields: { team }, holds }: Header): boolean {
  const teams = new Set(rows.flatMap(({ cells }) => (team && cells[team.column]) || []));
  if (teams.size > 1 && new Set(rows.map(({ place }) => place)).size === rows.length) return true;
  if (holds !== 'totals' || rows.length < FEWEST_RANKED) return false;
  const sums = rows.toSorted((a, b) => a.place - b.place).map(({ sum }) => sum);
  return sums.every((sum, at) => sum <= (sums[at - 1] ?? sum));
}
