import { Fault } from '../../reading/findings.ts';
import { cited } from '../../text/echo.ts';

export const ROUNDS = 10;

export interface Round {
  value: number;
  /** How many times the next round's own value is added: once for a serap, twice for a skerit. */
  bonuses: 0 | 1 | 2;
}

/** Ten rounds, and an eleventh exactly when the tenth is a mark. */
export type LegalRounds = readonly Round[] & { readonly legal?: unique symbol };

const SYMBOLS = new Map<string, Round>([
  ...Array.from({ length: 10 }, (_, value): [string, Round] => [String(value), { value, bonuses: 0 }]),
  ['-', { value: 0, bonuses: 0 }],
  ['/', { value: 10, bonuses: 1 }],
  ['X', { value: 10, bonuses: 2 }],
  ['x', { value: 10, bonuses: 2 }],
]);

export function readRounds(cells: readonly string[]): LegalRounds | Fault {
  const rounds: Round[] = [];
  let due = ROUNDS;
  for (const cell of cells) {
    if (rounds.length === due) return tooMany(due);
    const round = SYMBOLS.get(cell);
    if (!round) return notARound(cell, rounds.length);
    if (rounds.push(round) === ROUNDS && round.bonuses > 0) due++;
  }
  return rounds.length === due ? rounds : tooFew(rounds.length);
}

function notARound(cell: string, at: number): Fault {
  const round = `Round ${at + 1}`;
  if (cell === '10') return new Fault(at, 'bad-round', `${round} is 10. Write / for a serap or X for a skerit.`);
  return new Fault(at, 'bad-round', `${round} is ${cited(cell)}. Write a digit 0-9, / for a serap or X for a skerit.`);
}

function tooFew(found: number): Fault {
  const message =
    found === ROUNDS
      ? 'The mark in round 10 earns an eleventh round. Add it.'
      : `The game has only ${found} of its ${ROUNDS} rounds. Add the rest, with 0 for a miss.`;
  return new Fault(found, 'too-few-rounds', message);
}

function tooMany(due: number): Fault {
  const why = due === ROUNDS ? 'only a mark in round 10 earns an eleventh' : 'the game ends with the eleventh';
  return new Fault(due, 'too-many-rounds', `There are too many rounds: ${why}. Remove the extra.`);
}
