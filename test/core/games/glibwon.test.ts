import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreGame, scoreTeam } from '../../../core/public.ts';
import { PRINTED, ROUNDS, TEAM } from '../../support/samples.ts';

test('the published team prints exactly', () => {
  expect(scoreTeam(TEAM)).toMatchObject({
    accepted: true,
    game: 'glibwon',
    team: 'Team CSE 142',
    total: 615,
    text: PRINTED,
    notes: [],
  });
});

test('scoreGame gives the name, score, marks and text', () => {
  expect(scoreGame(`Brett ${ROUNDS}`)).toEqual({
    accepted: true,
    name: 'Brett',
    score: 111,
    marks: 2,
    text: 'Brett: 111 (2 marks)\n',
  });
  expect(scoreGame(TEAM).accepted).toBe(false);
});

test.each([
  ['digits add up', '1 2 3 4 5 6 7 8 9 0', '45 (0 marks)'],
  ['a serap adds the next round once', '/ 4 0 0 0 0 0 0 0 0', '18 (1 marks)'],
  ['a skerit adds the next round twice', 'X 4 0 0 0 0 0 0 0 0', '22 (1 marks)'],
  ['bonuses do not chain', 'X X 4 0 0 0 0 0 0 0', '52 (2 marks)'],
  ['the eleventh round only supplies the bonus', '0 0 0 0 0 0 0 0 0 / 7', '17 (1 marks)'],
  ['a mark in the eleventh round is not counted as one', 'X X X X X X X X X X X', '300 (10 marks)'],
])('%s', (_, rounds, result) => {
  expect(scoreGame(`Al ${rounds}`).text).toBe(`Al: ${result}\n`);
});

test.each([
  ['a wrong symbol', '1 2 Q 4 5 6 7 8 9 1', 8, 'bad-round'],
  ['10', '1 10 3 4 5 6 7 8 9 1', 6, 'bad-round'],
  ['nine rounds', '1 2 3 4 5 6 7 8 9', 21, 'too-few-rounds'],
  ['a missing eleventh', '1 2 3 4 5 6 7 8 9 X', 23, 'too-few-rounds'],
  ['an unearned eleventh', '1 2 3 4 5 6 7 8 9 1 2', 24, 'too-many-rounds'],
  ['a twelfth', '1 2 3 4 5 6 7 8 9 X X X', 26, 'too-many-rounds'],
])('%s is refused at its column', (_, rounds, column, code) => {
  expect(scoreTeam(`Reds\nAl ${rounds}`)).toMatchObject({ accepted: false, errors: [{ line: 2, column, code }] });
});

test('several games without a team end with a plain total', () => {
  expect(scoreTeam(`Al ${ROUNDS}\nBo ${ROUNDS}\n`).text).toBe('Al: 111 (2 marks)\nBo: 111 (2 marks)\n\nTotal: 222\n');
});

test('each round counts once, and again as the bonus of a mark before it', () => {
  const value = (round) => (Number.isNaN(Number(round)) ? 10 : Number(round));
  const again = (round) => ({ '/': 1, X: 2 })[round] ?? 0;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...'0123456789//XX'), { minLength: 11, maxLength: 11 }), (all) => {
      const rounds = all.slice(0, again(all[9]) ? 11 : 10);
      const expected = rounds.reduce(
        (sum, round, at) => sum + value(round) * (Number(at < 10) + again(rounds[at - 1])),
        0,
      );
      expect(scoreGame(`Al ${rounds.join(' ')}`)).toMatchObject({
        score: expected,
        marks: rounds.slice(0, 10).filter(again).length,
      });
    }),
  );
});
