import { readdirSync, readFileSync } from 'node:fs';
import { GAMES, listGameNames } from '@glibwon/core';
import { expect, test } from 'vitest';
import { scoreTeam } from '../../core/public.ts';
import { ROUNDS } from '../support/samples.ts';

test.each(GAMES)('$name has a valid example, and a sample file that names its game', ({ name, example }) => {
  expect(scoreTeam(example, { game: name })).toMatchObject({ game: name, games: [{ score: expect.any(Number) }] });
  const sample = readFileSync(`examples/${name === 'glibwon' ? 'team142' : name}.txt`, 'utf8');
  expect(scoreTeam(sample)).toMatchObject({ game: name, notes: [] });
});

test("glibwon's JSON carries each round's running total", () => {
  expect(scoreTeam(`Al ${ROUNDS}`).games[0].running).toEqual([8, 17, 24, 33, 51, 59, 87, 96, 104, 111]);
});

test('no code outside core names a game', () => {
  const others = listGameNames().filter((name) => name !== 'glibwon');
  const names = new RegExp(`['"\`](${others.join('|')})['"\`]|[=!]== ['"]glibwon`);
  const files = ['lambdas', 'lib', 'cli'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  expect(files.filter((file) => file.endsWith('.ts') && names.test(readFileSync(file, 'utf8')))).toEqual([]);
});
