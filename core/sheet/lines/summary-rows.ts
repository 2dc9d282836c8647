// Rows that sum up others: a team's pins, its handicap, the best game. They never count.
import { isLoneCell } from '../../input/cells.ts';
import { startsWithLetter } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import type { Note } from '../../text/notes.ts';
import { type Result, sumScores } from '../entry.ts';
import type { Header } from '../header/header.ts';
import type { GameParts } from '../header/records.ts';
import { holdsTotals, type SheetState } from './sheet-state.ts';
import { findLabelKind, hasSummaryWord, isSummaryLabel, type LabelKind, SAYS_TOTAL } from './summary-labels.ts';
import type { Tally } from './tallies.ts';

export type SummaryRow = { kind: 'summary'; note: Note | undefined };
type SummaryKind = Exclude<LabelKind, 'name'>;

const LEFT_OUT: Note = { code: 'summary-row' };
/** More than this is a score, and not points won. */
const MOST_POINTS = 20;

/** Gives nothing for a player's row. In a sheet of rounds, call it only for a row that is no valid game. */
export function readSummary(row: Row, parts: GameParts, sheet: SheetState): SummaryRow | undefined {
  const { rounds, writtenTotal } = parts;
  const figures = rounds.filter((round) => round !== '' && !(startsWithLetter(round) && SAYS_TOTAL.test(round)));
  if (!sheet.teams.hasBegun) return undefined;
  const aside = parts.slots && sheet.header ? findLabelAside(row, parts, sheet.header) : undefined;
  if (figures.length === 0 && !writtenTotal)
    return aside && !isLoneCell(row) ? { kind: 'summary', note: LEFT_OUT } : undefined;
  if (!row.delimiter && mayBeTeamName(parts.name, figures, sheet)) return undefined;
  if (!holdsTotals(sheet) && mayBeRounds(figures, writtenTotal)) return undefined;

  const label = aside ?? findLabel(row, parts, sheet);
  const kind = findSummaryKind(label, parts, sheet) ?? (aside ? 'other' : undefined);
  if (kind === 'other') return { kind: 'summary', note: LEFT_OUT };
  // A total's label with no digit in its row starts the headings of another table.
  if (kind !== 'total' || !/\d/.test(row.line.text)) return undefined;
  return { kind: 'summary', note: checkTotal(label, figures, writtenTotal, sheet.teams.takeSums()) };
}

/** `Team 4` and `High 5` are teams. */
function mayBeTeamName(name: string, figures: string[], sheet: SheetState): boolean {
  if (figures.length !== 1 || /total|sum/i.test(name)) return false;
  if (holdsTotals(sheet) && Number(figures[0]) >= 100) return false;
  return sheet.teams.canNameComeNext || /^team$/i.test(name);
}

/** A player called Total with a mistyped game is no total. */
function mayBeRounds(figures: string[], writtenTotal: string | undefined): boolean {
  if (!figures.every((figure) => /^[-+]?[\d.,]+$/.test(figure))) return true;
  return figures.length > 1 && !writtenTotal && figures.every((figure) => /^(\d|10)$/.test(figure));
}

/**
 * A label outside the column of names. A player's row may have a remark such as `high game`, so the label must take the
 * place of the row's occasion, end in a colon, or stand in a row that is nobody's.
 */
function findLabelAside({ values, line }: Row, { name }: GameParts, { fields, scores }: Header): string | undefined {
  let hasOccasion = false;
  for (const heading of [fields.number, fields.week, fields.date, fields.lane]) {
    const cell = heading && values[heading.column];
    if (!cell) continue;
    hasOccasion = true;
    if (!startsWithLetter(cell)) continue;
    const isNoDate = heading === fields.date && !/\d/.test(cell);
    if (isSummaryLabel(cell) || (isNoDate && hasSummaryWord(cell))) return cell;
  }
  const isUndatedInLog = !fields.name && !hasOccasion && (fields.date ?? fields.week) !== undefined;
  if (name !== '' && !isUndatedInLog && !line.text.includes(':')) return undefined;
  return values.find((cell, column) => {
    if (column === fields.name?.column) return false;
    if (cell.endsWith(':')) return hasSummaryWord(cell);
    const isInPlace = name === '' || (isUndatedInLog && column < (scores[0]?.column ?? 0));
    return isInPlace && isSummaryLabel(cell);
  });
}

/** The label may stand in the first cell, or in place of the name. */
function findLabel({ values }: Row, { name, team, slots }: GameParts, { header }: SheetState): string {
  const first = values.find((value) => value !== '') ?? '';
  if (!slots || !header) return SAYS_TOTAL.test(first) ? first : name || first;
  if (SAYS_TOTAL.test(first) || !header.fields.name) return first;
  return name || team?.name || first;
}

/** Where the label may be a player's name, the row is a summary only if its figures follow from the rows above. */
function findSummaryKind(label: string, parts: GameParts, sheet: SheetState): SummaryKind | undefined {
  const kind = findLabelKind(label);
  if (kind === 'total' || kind === 'other') return kind;
  if (!holdsTotals(sheet)) return undefined;
  const { ofBlock, ofSheet } = sheet.tallies;
  if (kind === 'name') {
    const saysWon = /wo|wi/i.test(label);
    if (saysWon) return everyFigure(parts, (figure) => !(figure > MOST_POINTS)) ? 'other' : undefined;
    if (isHighOrLow(label, parts, ofBlock) || isHighOrLow(label, parts, ofSheet)) return 'other';
  }
  if (ofBlock.rows < 2) return undefined;
  if (isTeamsOwnRow(label, parts, sheet)) return 'total';
  if (!hasFigures(parts, ofBlock.sums)) return undefined;
  if (parts.name === '') return 'total';
  // One figure alone may equal the sum by chance.
  return parts.rounds.filter(Boolean).length > 1 ? 'other' : undefined;
}

function isHighOrLow(label: string, parts: GameParts, tally: Tally): boolean {
  return tally.rows > 1 && hasFigures(parts, /max|best/i.test(label) ? tally.highs : tally.lows);
}

/** A row under the team's name may add a handicap, so each figure need only reach the sum, or pass any one game. */
function isTeamsOwnRow(label: string, parts: GameParts, { teams, tallies, game }: SheetState): boolean {
  const { sums, hasNamesake } = tallies.ofBlock;
  if (label !== teams.current || hasNamesake || (parts.team?.name && parts.team.name !== label)) return false;
  const [, highestScore] = game.range;
  return everyFigure(parts, (figure, column) => figure >= Math.min(sums[column] ?? 0, highestScore + 1));
}

function hasFigures(parts: GameParts, expected: number[]): boolean {
  return everyFigure(parts, (figure, column) => figure === expected[column]);
}

function everyFigure({ rounds }: GameParts, test: (figure: number, column: number) => boolean): boolean {
  return rounds.length > 0 && rounds.every((cell, column) => cell === '' || test(Number(cell), column));
}

/** Gives a note, unless the row's total is one of `sums`. The note quotes the first of those. */
function checkTotal(
  label: string,
  figures: string[],
  writtenTotal: string | undefined,
  sums: number[],
): Note | undefined {
  const written = writtenTotal || figures.at(-1) || '';
  const sumOfFigures = figures.reduce((sum, figure) => sum + Number(figure), 0);
  if (sums.some((sum) => isWrittenAs(sum, written) || (!writtenTotal && sum === sumOfFigures))) return undefined;
  if (!/total|sum/i.test(label) && figures.length > 0) return LEFT_OUT;
  return { code: !writtenTotal && figures.length > 1 ? 'wrong-totals' : 'wrong-total', written, sum: sums[0] ?? 0 };
}

/** Gives a note if a row's own Score or Series column disagrees with its rounds or games. */
export function checkWrittenTotal(name: string, written: string, results: readonly Result[]): Note | undefined {
  const [first] = results;
  // A blind that the league's rules fill in has a score that the file cannot know.
  if (!first || results.some(({ score, kind }) => score === null && kind !== 'absent')) return undefined;
  const sum = sumScores(results);
  if (isWrittenAs(sum, written) || (sum === 0 && first.kind === 'absent')) return undefined;
  return { code: first.kind === 'played' ? 'wrong-score' : 'wrong-series', name, written, sum };
}

/** The written figure may have a separator of thousands. */
function isWrittenAs(figure: number, written: string): boolean {
  return plainRound(written.replace(/[,' ](?=\d{3}\b)/g, '')) === String(figure);
}
