// Each night has one list of points, so the table and the recaps cannot disagree.
import { findNight, formatRecap, makeRecap } from '@glibwon/core';
import { expect, test } from 'vitest';
import { play, standingsOf } from '../../../support/league.ts';

const match = (date, teams, games = '100 100 100') =>
  [`Date: ${date}`, ...[...teams].map((team) => `Team: ${team}\n${team}man ${games}\n`)].join('\n');
const [ONE, TWO, THREE] = ['2027-01-05', '2027-01-12', '2027-01-19'];

test.each([
  ['that has no sheet that night', TWO],
  ['on a night that has no games at all', THREE],
])('a penalty on a team %s is in the table and in the recap', (_, night) => {
  const adjustments = [{ night, team: 'c', points: -2, why: 'No show' }];
  const season = play({ one: match(ONE, 'AC'), two: match(TWO, 'AB') }, { adjustments });
  expect(standingsOf(season).table.find(({ team }) => team === 'C')).toMatchObject({ won: 0, lost: 4 });
  expect(formatRecap(findNight(season, night))).toContain(`For ${night}, C loses 2 points: No show`);
  expect(makeRecap(findNight(season, night)).adjustments).toEqual([{ ...adjustments[0], team: 'C' }]);
  expect(findNight(season).name).toBe(TWO);
});

test.each([
  ['no later night', {}, 'waiting'],
  ['a later match of other teams', { later: match(THREE, 'CD') }, 'waiting'],
  ['a later match of one of its teams', { later: match(THREE, 'AC') }, 'waiting'],
  ['later matches of both its teams', { later: match(THREE, 'AC'), other: match(THREE, 'BD') }, 'played'],
])('a short match, with %s', (_, later, state) => {
  const season = play({ whole: match(ONE, 'AB'), short: match(TWO, 'AB', '100 100'), ...later });
  expect(makeRecap(findNight(season, TWO)).teams.map((team) => team.state)).toEqual([state, state]);
});
