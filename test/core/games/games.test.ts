import { readFileSync } from 'node:fs';
import { GAMES } from '@glibwon/core';
import { expect, test } from 'vitest';
import { scoreTeam } from '../../../core/public.ts';
import { ROUNDS } from '../../support/samples.ts';

const EXAMPLE_SCORES = { glibwon: 155, tenpin: 167, yahtzee: 282, boxes: 3 };

test.each(GAMES)('$name has a valid example, and a sample file that names its game', ({ name, example }) => {
  expect(scoreTeam(example, { game: name })).toMatchObject({ game: name, games: [{ score: EXAMPLE_SCORES[name] }] });
  const sample = readFileSync(`examples/${name === 'glibwon' ? 'team142' : name}.txt`, 'utf8');
  expect(scoreTeam(sample)).toMatchObject({ game: name, notes: [] });
});

test("glibwon's JSON carries each round's running total", () => {
  expect(scoreTeam(`Al ${ROUNDS}`).games[0].running).toEqual([8, 17, 24, 33, 51, 59, 87, 96, 104, 111]);
});
