import { expect, test } from 'vitest';
import { scoreStructured } from '../../../core/score.ts';

const CARD = '6 9 12 15 18 22 0 25 30 40 50 17'.split(' ');

test.each([
  ['yahtzee', [' 5', ...CARD], false, 284],
  ['yahtzee', ['5.0\t', ...CARD, ' '], false, 284],
  ['yahtzee', ['3', ' ', '9'], true, 12],
  ['glibwon', ['5', ' 4 ', ' '], true, 9],
  ['tenpin', [['7 ', ' /'], '9', ' '], true, 28],
])('%s: the spaces around the rounds in %j are ignored', (game, rounds, partial, score) => {
  const result = scoreStructured({ name: 'Al', rounds }, { game, partial });
  expect(result).toMatchObject({ accepted: true, entries: [{ score }] });
});
