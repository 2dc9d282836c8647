// Sums that the sheet's writer worked out. They never count, but a wrong one gets a note.
import { plainRound } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { foldName } from '../text/names.ts';
import type { GameParts } from './game-row.ts';

const TOTAL = /^((sub|grand|team)[ -]?)?(totals?|sum):?$/;

/** For a row that is not a valid game. A player called Total with a mistyped game is not a totals row. */
export function isTotalsRow({ name, rounds, claimed }: GameParts, values: string[], team: string | null): boolean {
  if (!values.some((value) => value.length > 2 && /total|sum/i.test(value))) return false;
  const labels = [name, values.find((value) => value !== '') ?? ''].map((label) => foldName(label.slice(0, 200)));
  if (!labels.some((label) => TOTAL.test(label) || label === `${foldName(team ?? '')} total`)) return false;
  const figures = listFigures(rounds);
  if (!figures.every((figure) => /^\d+$/.test(figure))) return false;
  if (figures.length > 1 && !claimed) return figures.some((figure) => Number(figure) > 10);
  return figures.length === 1 || claimed !== undefined;
}

/** A note, unless the row's figure is the team's total or the whole file's. */
export function checkTotalsRow(
  { rounds, claimed }: GameParts,
  teamTotal: number,
  fileTotal: number,
): string | undefined {
  const figures = listFigures(rounds);
  const written = claimed || figures.at(-1) || '';
  if (written === '' || matches(written, teamTotal) || matches(written, fileTotal)) return undefined;
  return !claimed && figures.length > 1
    ? `This row is read as totals. It ends in ${written.slice(0, 20)}, and the games add up to ${teamTotal}.`
    : `The total is given as ${quote(written)}, but the games add up to ${teamTotal}.`;
}

/** A note if a Score column disagrees with the rounds. */
export function checkClaimedScore(name: string, claimed: string | undefined, score: number): string | undefined {
  if (!claimed || matches(claimed, score)) return undefined;
  return `${name}'s score is given as ${quote(claimed)}, but the rounds make ${score}.`;
}

function listFigures(rounds: string[]): string[] {
  return rounds.filter((round) => round !== '' && !TOTAL.test(round.toLowerCase()));
}

function matches(written: string, figure: number): boolean {
  return plainRound(written.replace(/[,' ](?=\d{3}\b)/g, '')) === String(figure);
}
