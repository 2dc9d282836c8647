import { formatHall, formatHighScoresFile } from '@glibwon/core';
import { expect, test } from 'vitest';
import { count, ROUNDS, TEAM } from '../../support/samples.ts';
import { readReport } from '../../support/scoring.ts';

const read = (text, fileName) => readReport(text, { fileName });

test('a file of SCORE=NAME lines is imported whatever it is called, and exports to the same bytes', async () => {
  const file = '300=Mary Ann\n9=A=B\n9="李雷":\n0=# 1\n';
  const report = await read(file, 'old.txt');
  expect(report.imported).toBe(true);
  expect(formatHighScoresFile(report.games)).toBe(file);
});

test.each([
  'Mary Ann:42',
  'Mary Ann, 42',
  'Mary Ann 42',
  '42 = Mary Ann',
  'Mary Ann - 42',
  'Mary Ann=42',
  '"Mary Ann",42',
  '42 Mary Ann',
  '1. Mary Ann 42',
  '10) 42 Mary Ann',
  '1. 42=Mary Ann',
])('HighScores.txt may say %s', async (line) => {
  expect((await read(line, 'HIGHSCORES.TXT')).games).toEqual([{ name: 'Mary Ann', score: 42, line: 1 }]);
});

test.each([
  ['an impossible score', '5=Al\n301=Bo', 2, 1],
  ['further numbers', 'Odile 212 31 4', 1, 1],
  ['further cells', 'Odile,212,31', 1, 1],
  ['a number at each end', '1 Odile 212', 1, 1],
  ['a missing name', '5=Al\n6=', 2, 3],
  ['a missing score', '5=Al\nBo', 2, 1],
  ['a team file under this name', TEAM.replace('142', '1'), 2, 1],
])('%s is refused', async (_, text, line, column) => {
  expect((await read(text, 'HighScores.txt')).errors[0]).toMatchObject({ line, column });
});

test('a team or player whose name starts like an entry is not an import', async () => {
  expect(await read(`1=Fun\n2=Al ${ROUNDS}`)).toMatchObject({ team: '1=Fun', games: [{ name: '2=Al', score: 111 }] });
});

test('of a longer list the ten best are kept, with a note', async () => {
  const report = await read(
    count(12)
      .map((n) => `${n}=P`)
      .join('\n'),
  );
  expect([report.games.map(({ score }) => score), report.notes.length]).toEqual([count(10, 2), 1]);
});

test.each(['HighScores.txt', 'top.txt'])('what glibwon top prints reads back as %s', async (fileName) => {
  const entries = [
    { name: 'Player 1', score: 212 },
    { name: 'Bram', score: 87 },
    { name: '7', score: 3 },
  ];
  expect(await read(formatHall(entries), fileName)).toMatchObject({ imported: true, games: entries });
});

test.each(['Player 1: 42', '"Player 1" 42'])('%s shows where the name ends', async (line) => {
  expect((await read(line, 'HighScores.txt')).games).toMatchObject([{ name: 'Player 1', score: 42 }]);
});

test('the other lines settle whether 2 94 is a player called 2', async () => {
  const { games } = await read('2 94\nHen 20\nBet 14\n', 'HighScores.txt');
  expect(games.map(({ name, score }) => [name, score])).toEqual([
    ['2', 94],
    ['Hen', 20],
    ['Bet', 14],
  ]);
  for (const text of ['2 94\n', '2 94\nHen 20\n14 Bet\n'])
    expect((await read(text, 'HighScores.txt')).errors).toMatchObject([{ line: 1, code: 'ambiguous' }]);
});
