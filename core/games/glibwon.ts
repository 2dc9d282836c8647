import { indexSymbols } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { makeAverage, makeRate } from './figures.ts';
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
  nextSymbols(cells) {
    const rounds = readRounds(cells, true);
    return rounds instanceof CellFault || isOver(rounds) ? [] : [...'0123456789/X'];
  },
  summarise({ games, skerits = 0, seraps = 0 }) {
    const rounds = ROUNDS * games;
    return {
      figures: [
        makeAverage('Marks a game', skerits + seraps, games),
        makeRate('Skerits', skerits, rounds),
        makeRate('Seraps', seraps, rounds),
      ],
      picture: 'How the rounds ended',
      shares: [
        { label: 'Skerits', count: skerits },
        { label: 'Seraps', count: seraps },
        { label: 'Other rounds', count: rounds - skerits - seraps },
      ],
    };
  },
};

/** A game has ten rounds, and an eleventh only if the tenth is a mark. */
function isOver(rounds: readonly Round[]): boolean {
  return rounds.length > ROUNDS || (rounds.length === ROUNDS && rounds[ROUNDS - 1]?.bonuses === 0);
}

function readRounds(cells: readonly string[], isUnfinished = false): Round[] | CellFault {
  const rounds: Round[] = [];
  for (const cell of cells) {
    if (isOver(rounds)) return tooMany(rounds.length);
    const round = cell.length === 1 ? findRound(cell, 0) : undefined;
    if (!round) return notARound(cell, rounds.length);
    rounds.push(round);
  }
  return isOver(rounds) || isUnfinished ? rounds : tooFew(rounds.length);
}

function scoreRounds(rounds: readonly Round[]): Played {
  let score = 0;
  const counts = { skerits: 0, seraps: 0 };
  const running = new Array<number>(Math.min(rounds.length, ROUNDS));
  for (let at = 0; at < running.length; at++) {
    const { value, bonuses } = rounds[at] ?? MISS;
    score += value;
    if (bonuses > 0) score += bonuses * (rounds[at + 1] ?? MISS).value;
    if (bonuses === 1) counts.seraps++;
    if (bonuses === 2) counts.skerits++;
    running[at] = score;
  }
  const marks = counts.skerits + counts.seraps;
  // The published output says "marks" even for one.
  const detail = `${marks} marks`;
  return { score, detail, facts: { marks, running }, rounds: () => fillBoxes(rounds), counts: () => counts };
}

/** The eleventh round shares the tenth's box. */
function fillBoxes(rounds: readonly Round[]): string[][] {
  const symbols = rounds.map(({ symbol }) => symbol);
  return symbols.slice(0, ROUNDS).map((symbol, at) => (at < ROUNDS - 1 ? [symbol] : symbols.slice(at)));
}

function notARound(text: string, cell: number): CellFault {
  const problem = text === '10' ? '10. Write' : `${quote(text)}. Write a digit 0-9,`;
  return new CellFault(cell, 'bad-round', `Round ${cell + 1} is ${problem} / for a serap or X for a skerit.`);
}

function tooFew(found: number): CellFault {
  const unfinished = `The game has only ${found} of its ${ROUNDS} rounds. Add the rest, with 0 for a miss.`;
  const message = found === ROUNDS ? 'The mark in round 10 earns an eleventh round. Add it.' : unfinished;
  return new CellFault(found, 'too-few-rounds', message);
}

function tooMany(due: number): CellFault {
  const why = due === ROUNDS ? 'only a mark in round 10 earns an eleventh' : 'the game ends with the eleventh';
  return new CellFault(due, 'too-many-rounds', `There are too many rounds: ${why}. Remove the extra.`);
}
