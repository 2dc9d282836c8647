import { expect, test } from 'vitest';
import { dice } from '../../support/dice.ts';
import { count, ROUNDS } from '../../support/samples.ts';
import { readReport } from '../../support/scoring.ts';
import { frames } from '../../support/season.ts';

const soFar = (text, game) => readReport(text, { game, partial: true });

test.each([
  ['glibwon', 'Zed', 0],
  ['glibwon', 'Zed 5', 5],
  ['glibwon', 'Zed 5 4 X', 19],
  ['glibwon', 'Zed 5 4 X 3', 28],
  ['glibwon', 'Zed,5,/', 15],
  ['glibwon', 'Zed 0 0 0 0 0 0 0 0 0 X', 10],
  ['glibwon', 'Name,1,2,3,4,5,6,7,8,9,10\nZed,5,4', 9],
  ['glibwon', 'Name,1,2,3,4,5,6,7,8,9,10,Total\nZed,,,,,,,,,,,0', 0],
  ['tenpin', 'Zed X 7/ 9', 48],
  ['tenpin', 'Zed X X', 30],
  ['tenpin', 'Zed 7 2 7', 16],
  ['tenpin', 'Zed 10 7', 24],
  ['tenpin', 'Zed 10 9-', 10],
  ['tenpin', 'Zed 10 10 10 10 10 10 10 10 10 10', 270],
  ['yahtzee', 'Zed 3 6', 9],
  ['yahtzee', 'Zed,,,15,20,,30,,,25', 125],
])('%s: %j has %i so far', async (game, text, score) => {
  expect((await soFar(text, game)).games).toMatchObject([{ name: 'Zed', score, finished: false }]);
});

test.each([
  ['glibwon', 'Zed 5 Q', 'bad-round', 7],
  ['glibwon', `Zed ${ROUNDS} 1`, 'too-many-rounds', 25],
  ['tenpin', 'Zed 78', 'bad-round', 5],
  ['tenpin', 'Zed 7 X', 'bad-round', 7],
  ['yahtzee', 'Zed 3 7', 'bad-round', 7],
])('%s: %j is still refused', async (game, text, code, column) => {
  expect((await soFar(text, game)).errors).toMatchObject([{ code, column }]);
});

test('every line is a game, but for settings and comments', async () => {
  const { games, team, text } = await soFar(`Week: 3\n# Lane 4\nAl\nBo 5\nCy ${ROUNDS}`);
  expect([team, games.map(({ name, week, finished }) => [name, week, finished])]).toEqual([
    null,
    [
      ['Al', 3, false],
      ['Bo', 3, false],
      ['Cy', 3, true],
    ],
  ]);
  expect(text).toContain('Bo: 5 (0 marks, unfinished)\nCy: 111 (2 marks)');
});

test('a printed card keeps a player who has not yet begun', async () => {
  const boxes =
    'Twos,Threes,Fours,Fives,Sixes,3 of a kind,4 of a kind,Full house,Small straight,Large straight,Yahtzee,Chance';
  const { games } = await soFar(`Category,Al,Bo\nOnes,2,\n${boxes.replaceAll(',', ',,\n')},,`, 'yahtzee');
  expect(games).toMatchObject([
    { name: 'Al', score: 2 },
    { name: 'Bo', score: 0, finished: false },
  ]);
});

test('ball by ball, a ten-pin game is always accepted, never loses points, and ends on its score', async () => {
  const roll = dice('partial');
  for (const line of count(40).map(() => frames(roll, 40))) {
    let last = { score: 0 };
    for (const length of count(line.length, 1)) {
      const [game] = (await soFar(`Zed ${line.slice(0, length)}`, 'tenpin')).games;
      expect([game.score >= last.score, game.finished], line).toEqual([true, length === line.length]);
      last = game;
    }
    expect(last.score).toBe((await readReport(`Zed ${line}`, { game: 'tenpin' })).total);
  }
});
