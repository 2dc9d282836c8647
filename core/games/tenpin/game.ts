import { formatCount, formatNumber } from '../../text/format.ts';
import { makeAverage, makeRate } from '../figures.ts';
import { CellFault, type TeamGame } from '../game.ts';
import { findMarked, OWN_SYMBOLS, printBall, printSymbol, readGame } from './notation.ts';

export const tenpin: TeamGame = {
  kind: 'team',
  name: 'tenpin',
  title: 'Ten-pin',
  example: 'Ann X 7/ 9- X -8 8/ -6 X X X81',
  range: [0, 300],
  ownSymbols: OWN_SYMBOLS,
  takesCommas: true,
  score(cells, slots, isUnfinished = false) {
    const state = readGame(cells, slots, isUnfinished);
    if (state instanceof CellFault) return state;
    const running = state.runningScores();
    return {
      score: running.at(-1) ?? 0,
      detail: `${formatCount(state.strikes, 'strike')}, ${formatCount(state.spares, 'spare')}`,
      facts: { running },
      rounds: () => state.frames().map((balls) => balls.map(printBall)),
      counts: () => state.counts(),
      marked: () => findMarked(state),
    };
  },
  nextSymbols(cells) {
    const state = readGame(cells, undefined, true);
    return state instanceof CellFault ? [] : state.legalBalls().map(printSymbol);
  },
  summarise(sums) {
    const { firstBalls = 0, firstBallPins = 0, strikes = 0, spareChances = 0, spares = 0 } = sums;
    const { splits = 0, splitsConverted = 0, fouls = 0 } = sums;
    return {
      figures: [
        makeAverage('First-ball average', firstBallPins, firstBalls, 2),
        makeRate('Strikes', strikes, firstBalls),
        makeRate('Spares', spares, spareChances),
        { label: 'Splits', value: formatNumber(splits), detail: `${formatNumber(splitsConverted)} converted` },
        { label: 'Fouls', value: formatNumber(fouls) },
      ],
      picture: 'How the frames ended',
      shares: [
        { label: 'Strikes', count: strikes },
        { label: 'Spares', count: spares },
        { label: 'Opens', count: spareChances - spares },
      ],
    };
  },
};
