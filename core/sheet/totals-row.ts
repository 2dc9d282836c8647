// Sums that the sheet's writer worked out. They never count, but a wrong one gets a note.
import { plainRound } from '../input/symbols.ts';
import { foldName } from '../text/names.ts';
import type { Note } from '../text/notes.ts';
import type { Result } from './entry.ts';
import type { GameParts } from './game-row.ts';

const TOTAL = /^((sub|grand|team)[ -]?)?(totals?|sum):?$/;
/** The other rows under a team's games in a printed recap. */
const RECAP_ROW =
  /^(team |total |game )?(scratch|pins|pinfall|handicap|hdcp?|hcp|points|pts|average|avg|series)( total| pins| won)?\.?:?$|^totals? (with|w\/|incl|\+)/;

/** For a row that is not a valid game. A player called Total with a mistyped game is not a totals row. */
export function isTotalsRow(
  parts: GameParts,
  values: string[],
  team: string | null,
  isSheetOfTotals: boolean,
): boolean {
  if (!hasTotalLabel(parts, values, team)) return false;
  if (isSheetOfTotals) return true;
  const { rounds, writtenTotal } = parts;
  const figures = listFigures(rounds);
  if (!figures.every((figure) => /^\d+$/.test(figure))) return false;
  if (figures.length > 1 && !writtenTotal) return figures.some((figure) => Number(figure) > 10);
  return figures.length === 1 || writtenTotal !== undefined;
}

/** Whether a row with numbers gives a team's handicap, points or the like, and not a player's scores. */
export function isRecapRow({ name }: GameParts): boolean {
  return RECAP_ROW.test(name.toLowerCase());
}

/** A note, unless the row's figure is one of `sums`. The first of those is the one that the note gives. */
export function checkTotalsRow({ rounds, writtenTotal }: GameParts, sums: number[]): Note | undefined {
  const figures = listFigures(rounds);
  const written = writtenTotal || figures.at(-1) || '';
  const ofEachGame = figures.reduce((sum, figure) => sum + Number(figure), 0);
  if (written === '' || sums.some((sum) => matches(written, sum) || (!writtenTotal && sum === ofEachGame)))
    return undefined;
  return { code: !writtenTotal && figures.length > 1 ? 'wrong-totals' : 'wrong-total', written, sum: sums[0] ?? 0 };
}

/** A note if a row's own Score or Series column disagrees with its rounds or games. */
export function checkWrittenTotal({ name, writtenTotal }: GameParts, results: readonly Result[]): Note | undefined {
  const [first] = results;
  // A blind that the league's rules fill in has a score that the file cannot know.
  if (!writtenTotal || !first || results.some(({ score, kind }) => score === null && kind !== 'absent'))
    return undefined;
  const sum = results.reduce((total, { score }) => total + (score ?? 0), 0);
  if (matches(writtenTotal, sum) || (sum === 0 && first.kind === 'absent')) return undefined;
  return { code: first.kind === 'played' ? 'wrong-score' : 'wrong-series', name, written: writtenTotal, sum };
}

function hasTotalLabel({ name, team: teamCell }: GameParts, values: string[], team: string | null): boolean {
  if (!values.some((value) => value.length > 2 && /total|sum/i.test(value))) return false;
  const labels = [name, values.find((value) => value !== '') ?? '', name ? '' : (teamCell?.name ?? '')];
  return labels
    .map((label) => foldName(label.slice(0, 200)))
    .some((label) => TOTAL.test(label) || label.replace(/s$/, '') === `${foldName(team ?? '')} total`);
}

function listFigures(rounds: string[]): string[] {
  return rounds.filter((round) => round !== '' && !TOTAL.test(round.toLowerCase()));
}

function matches(written: string, figure: number): boolean {
  return plainRound(written.replace(/[,' ](?=\d{3}\b)/g, '')) === String(figure);
}
