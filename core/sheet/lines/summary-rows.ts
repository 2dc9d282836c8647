// Rows that sum up others: a team's pins, its handicap, the best game. They never count.
import { startsWithLetter } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import type { Note } from '../../text/notes.ts';
import { type Result, sumScores } from '../entry.ts';
import type { GameParts } from './game-row.ts';
import type { SheetRow, SheetState } from './row-kinds.ts';
import { findLabelKind, isSummaryLabel, type LabelKind, SAYS_TOTAL } from './summary-labels.ts';

const LEFT_OUT: Note = { code: 'summary-row' };
/** More than this is a score, and not points won. */
const MOST_POINTS = 20;

/** The sum, the highest and the lowest of each column, over some players' rows. */
export class Tally {
  /** How many of the rows have a score. */
  rows = 0;
  /** Whether a player has the team's own name. */
  hasNamesake = false;
  readonly sums: number[] = [];
  readonly highs: number[] = [];
  readonly lows: number[] = [];

  add({ rounds, name }: GameParts, team: string | null): void {
    if (rounds.some((cell) => /[1-9]/.test(cell))) this.rows++;
    this.hasNamesake ||= name === team;
    for (let at = 0; at < rounds.length; at++) {
      const cell = rounds[at] ?? '';
      const score = Number(cell) || Number(cell.replace(/\D/g, ''));
      this.sums[at] = (this.sums[at] ?? 0) + score;
      if (score > 0) this.highs[at] = Math.max(this.highs[at] ?? score, score);
      if (score > 0) this.lows[at] = Math.min(this.lows[at] ?? score, score);
    }
  }
}

/** Gives nothing for a player's row. In a sheet of rounds, call it only for a row that is no valid game. */
export function readSummary(row: Row, parts: GameParts, sheet: SheetState, holdsTotals: boolean): SheetRow | undefined {
  const { rounds, writtenTotal, name } = parts;
  const { teams } = sheet;
  const figures = rounds.filter((round) => round !== '' && !(startsWithLetter(round) && SAYS_TOTAL.test(round)));
  if (!teams.hasBegun || !(figures.length > 0 || writtenTotal)) return undefined;
  const label = findLabel(row, parts, sheet);
  // `Team 4` and `High 5` are teams.
  const mayBeTeam = !row.delimiter && figures.length === 1 && (teams.canNameComeNext || /^team$/i.test(name));
  if (mayBeTeam && !/total|sum/i.test(name) && !(holdsTotals && Number(figures[0]) >= 100)) return undefined;
  if (!holdsTotals && mayBeRounds(figures, writtenTotal)) return undefined;

  const written = findLabelKind(label);
  const kind =
    written === 'total' || written === 'other' ? written : holdsTotals && judge(written, label, parts, sheet);
  // Words under a total's label are the headings of another table.
  if (!kind || (kind === 'total' && !/\d/.test(row.line.text))) return undefined;
  const note = kind === 'total' ? checkTotal(label, figures, writtenTotal, teams.takeSums()) : LEFT_OUT;
  return { kind: 'summary', note };
}

/** The label may stand in the first cell, or in place of the game's number, the week or the date. */
function findLabel({ values }: Row, { name, team, slots }: GameParts, { header }: SheetState): string {
  const first = values.find((value) => value !== '') ?? '';
  if (!slots || !header) return SAYS_TOTAL.test(first) ? first : name || first;
  for (const heading of [header.fields.number, header.fields.week, header.fields.date]) {
    const cell = heading && values[heading.column];
    if (cell && startsWithLetter(cell) && isSummaryLabel(cell)) return cell;
  }
  return SAYS_TOTAL.test(first) || !header.fields.name ? first : name || team?.name || first;
}

/** A player called Total with a mistyped game is no total. */
function mayBeRounds(figures: string[], writtenTotal: string | undefined): boolean {
  if (!figures.every((figure) => /^[-+]?[\d.,]+$/.test(figure))) return true;
  return figures.length > 1 && !writtenTotal && figures.every((figure) => /^(\d|10)$/.test(figure));
}

/** Where the label may be a player's name, the figures must follow from the rows above. */
function judge(kind: LabelKind, label: string, parts: GameParts, sheet: SheetState): LabelKind {
  const { rounds, name, team } = parts;
  const { tallies, teams, game } = sheet;
  const [{ rows, sums, hasNamesake }] = tallies;
  const holds = (test: (figure: number, at: number) => boolean): boolean =>
    rounds.length > 0 && rounds.every((cell, at) => cell === '' || test(Number(cell), at));
  const equal = (column: number[]): boolean => holds((figure, at) => figure === column[at]);

  if (kind === 'name' && /wo|wi/i.test(label)) return holds((figure) => !(figure > MOST_POINTS)) ? 'other' : undefined;
  const isExtreme = (tally: Tally): boolean =>
    tally.rows > 1 && equal(/max|best/i.test(label) ? tally.highs : tally.lows);
  if (kind === 'name' && tallies.some(isExtreme)) return 'other';
  if (rows < 2) return undefined;
  // The team's own row may add its handicap.
  const isTeam = label === teams.current && (team?.name || label) === label && !hasNamesake;
  if (isTeam && holds((figure, at) => figure >= Math.min(sums[at] ?? 0, game.range[1] + 1))) return 'total';
  if (!equal(sums)) return undefined;
  return name === '' ? 'total' : rounds.filter(Boolean).length > 1 ? 'other' : undefined;
}

/** A note, unless the row's figure is one of `sums`. The first of those is the one that the note gives. */
function checkTotal(
  label: string,
  figures: string[],
  writtenTotal: string | undefined,
  sums: number[],
): Note | undefined {
  const written = writtenTotal || figures.at(-1) || '';
  const ofEachGame = figures.reduce((sum, figure) => sum + Number(figure), 0);
  if (sums.some((sum) => matches(written, sum) || (!writtenTotal && sum === ofEachGame))) return undefined;
  if (!/total|sum/i.test(label) && figures.length > 0) return LEFT_OUT;
  return { code: !writtenTotal && figures.length > 1 ? 'wrong-totals' : 'wrong-total', written, sum: sums[0] ?? 0 };
}

/** A note if a row's own Score or Series column disagrees with its rounds or games. */
export function checkWrittenTotal({ name, writtenTotal }: GameParts, results: readonly Result[]): Note | undefined {
  const [first] = results;
  // A blind that the league's rules fill in has a score that the file cannot know.
  if (!writtenTotal || !first || results.some(({ score, kind }) => score === null && kind !== 'absent'))
    return undefined;
  const sum = sumScores(results);
  if (matches(writtenTotal, sum) || (sum === 0 && first.kind === 'absent')) return undefined;
  return { code: first.kind === 'played' ? 'wrong-score' : 'wrong-series', name, written: writtenTotal, sum };
}

function matches(written: string, figure: number): boolean {
  return plainRound(written.replace(/[,' ](?=\d{3}\b)/g, '')) === String(figure);
}
