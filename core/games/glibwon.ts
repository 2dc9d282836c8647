import { indexSymbols } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { CellFault, type Played, type TeamGame } from './game.ts';

const ROUNDS = 10;

interface Round {
  symbol: string;
  value: number;
  /** How many times the next round's own value is added: once for a serap, twice for a skerit. */
  bonuses: 0 | 1 | 2;
}

const MISS: Round = { symbol: '0', value: 0, bonuses: 0 };
const SKERIT: Round = { symbol: 'X', value: 10, bonuses: 2 };
const findRound = indexSymbols<Round>({
  ...Object.fromEntries([...'0123456789'].map((symbol, value) => [symbol, { symbol, value, bonuses: 0 }])),
  '-': MISS,
  '/': { symbol: '/', value: 10, bonuses: 1 },
  X: SKERIT,
  x: SKERIT,
});

export const glibwon: TeamGame = {
  kind: 'team',
  name: 'glibwon',
  title: 'Glibwon',
  example: 'Ann X X 9 / 8 X 7 9 / 6',
  range: [0, 300],
  score(cells, _, isUnfinished) {
    const rounds = readRounds(cells, isUnfinished);
    return rounds instanceof CellFault ? rounds : scoreRounds(rounds);
  },
};

/** Ten rounds, and an eleventh exactly when the tenth is a mark. */
function readRounds(cells: readonly string[], isUnfinished = false): Round[] | CellFault {
  const rounds: Round[] = [];
  let due = ROUNDS;
  for (const cell of cells) {
    if (rounds.length === due) return tooMany(due);
    const round = cell.length === 1 && findRound(cell, 0);
    if (!round) return notARound(cell, rounds.length);
    if (rounds.push(round) === ROUNDS && round.bonuses > 0) due++;
  }
  return rounds.length === due || isUnfinished ? rounds : tooFew(rounds.length);
}

function scoreRounds(rounds: readonly Round[]): Played {
  let score = 0;
  let marks = 0;
  const running = new Array<number>(Math.min(rounds.length, ROUNDS));
  for (let at = 0; at < running.length; at++) {
    const { value, bonuses } = rounds[at] ?? MISS;
    score += value;
    if (bonuses > 0) {
      score += bonuses * (rounds[at + 1] ?? MISS).value;
      marks++;
    }
    running[at] = score;
  }
  // The published output says "marks" even for one.
  return { score, detail: `${marks} marks`, facts: { marks, running }, rounds: () => fillBoxes(rounds) };
}

/** The eleventh round shares the tenth's box. */
function fillBoxes(rounds: readonly Round[]): string[][] {
  const symbols = rounds.map(({ symbol }) => symbol);
  return symbols.slice(0, ROUNDS).map((symbol, at) => (at < ROUNDS - 1 ? [symbol] : symbols.slice(at)));
}

function notARound(text: string, cell: number): CellFault {
  const problem =
    text === '10'
      ? '10. Write / for a serap or X for a skerit.'
      : `${quote(text)}. Write a digit 0-9, / for a serap or X for a skerit.`;
  return new CellFault(cell, 'bad-round', `Round ${cell + 1} is ${problem}`);
}

function tooFew(found: number): CellFault {
  const message =
    found === ROUNDS
      ? 'The mark in round 10 earns an eleventh round. Add it.'
      : `The game has only ${found} of its ${ROUNDS} rounds. Add the rest, with 0 for a miss.`;
  return new CellFault(found, 'too-few-rounds', message);
}

function tooMany(due: number): CellFault {
  const why = due === ROUNDS ? 'only a mark in round 10 earns an eleventh' : 'the game ends with the eleventh';
  return new CellFault(due, 'too-many-rounds', `There are too many rounds: ${why}. Remove the extra.`);
}
