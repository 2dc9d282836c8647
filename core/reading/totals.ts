import { cited } from '../text/echo.ts';
import type { Cells } from './cells.ts';
import { folded } from './names.ts';
import type { Row } from './row.ts';
import { plainRound } from './symbols.ts';

const TOTAL = /^((sub|grand|team)[ -]?)?(totals?|sum):?$/;

/** For a row that is not a valid game. A player called Total with a mistyped game is not a totals row. */
export function isTotalsRow({ name, rounds, claimed }: Row, { values }: Cells, team: string | null): boolean {
  if (!values.some((value) => value.length > 2 && /total|sum/i.test(value))) return false;
  const labels = [name, values.find((value) => value !== '') ?? ''].map((label) => folded(label.slice(0, 200)));
  if (!labels.some((label) => TOTAL.test(label) || label === `${folded(team ?? '')} total`)) return false;
  const figures = figuresOf(rounds);
  if (!figures.every((figure) => /^\d+$/.test(figure))) return false;
  return figures.length > 1 && !claimed
    ? figures.some((figure) => Number(figure) > 10)
    : figures.length === 1 || claimed !== undefined;
}

/** A note, unless the row's figure is the team's total or the whole file's. */
export function totalsNote({ rounds, claimed }: Row, ofTeam: number, ofFile: number): string | undefined {
  const figures = figuresOf(rounds);
  const written = claimed || figures.at(-1) || '';
  if (written === '' || matches(written, ofTeam) || matches(written, ofFile)) return undefined;
  if (!claimed && figures.length > 1)
    return `This row is read as totals. It ends in ${written.slice(0, 20)}, and the games add up to ${ofTeam}.`;
  return `The total is given as ${cited(written)}, but the games add up to ${ofTeam}.`;
}

/** A note if a Score column disagrees with the rounds. */
export function scoreNote(name: string, claimed: string, score: number): string | undefined {
  return matches(claimed, score)
    ? undefined
    : `${name}'s score is given as ${cited(claimed)}, but the rounds make ${score}.`;
}

function figuresOf(rounds: string[]): string[] {
  return rounds.filter((round) => round !== '' && !TOTAL.test(round.toLowerCase()));
}

function matches(written: string, figure: number): boolean {
  return plainRound(written.replace(/[,' ](?=\d{3}\b)/g, '')) === String(figure);
}
