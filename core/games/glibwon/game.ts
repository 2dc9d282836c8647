import { Fault } from '../../reading/findings.ts';
import type { SheetBox } from '../../report.ts';
import type { Played, TeamGame } from '../game.ts';
import { type LegalRounds, ROUNDS, readRounds } from './rounds.ts';

export const glibwon: TeamGame = {
  kind: 'team',
  name: 'glibwon',
  title: 'Glibwon',
  example: 'Ann X X 9 / 8 X 7 9 / 6',
  range: [0, 300],
  score(cells) {
    const rounds = readRounds(cells);
    return rounds instanceof Fault ? rounds : scoreRounds(rounds);
  },
};

function scoreRounds(rounds: LegalRounds): Played {
  let score = 0;
  let marks = 0;
  const running = new Array<number>(ROUNDS);
  for (let at = 0; at < ROUNDS; at++) {
    const { value = 0, bonuses = 0 } = rounds[at] ?? {};
    score += value;
    if (bonuses > 0) {
      score += bonuses * (rounds[at + 1]?.value ?? 0);
      marks++;
    }
    running[at] = score;
  }
  // The published output says "marks" even for one.
  return { score, detail: `${marks} marks`, facts: { marks, running }, sheet: () => sheetOf(rounds, running) };
}

/** The eleventh round shares the tenth's box. */
function sheetOf(rounds: LegalRounds, running: readonly number[]): SheetBox[] {
  const symbols = rounds.map(({ value, bonuses }) => [String(value), '/', 'X'][bonuses] ?? '');
  return running.map((total, at) => ({
    heading: String(at + 1),
    marks: symbols.slice(at, at === ROUNDS - 1 ? undefined : at + 1),
    running: total,
  }));
}
