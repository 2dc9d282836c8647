import { expect, test } from 'vitest';
import { hallOfFame, scoreFile, scoreGame, scoreTeam } from '../../dist/core/public.js';
import { count, game, PRINTED, sheet, TEAM } from '../support/samples.ts';
import { workbook } from '../support/workbook.ts';

const BOOK = workbook(
  TEAM.trim()
    .split('\n')
    .map((line, at) => (at ? line.split(/ +/) : [line])),
);

test('text may come as a string or as bytes', async () => {
  const bytes = new TextEncoder().encode(TEAM);
  for (const content of [TEAM, bytes, bytes.buffer, Buffer.from(`\ufeff${TEAM}`, 'utf16le')])
    expect([scoreTeam(content).text, (await scoreFile(content)).text]).toEqual([PRINTED, PRINTED]);
});

test('only scoreFile reads a workbook, and scoreTeam says so', async () => {
  expect((await scoreFile(BOOK)).text).toBe(PRINTED);
  expect(scoreTeam(BOOK).errors).toMatchObject([{ message: expect.stringContaining('use scoreFile') }]);
});

test.each([undefined, null, 5, {}, ['Al']])('%j gets a rejection, and nothing is thrown', async (content) => {
  for (const score of [scoreGame, scoreTeam, scoreFile])
    expect((await score(content)).errors).toMatchObject([{ code: 'not-text' }]);
});

test('scoreGame takes a game in progress only if asked to', () => {
  expect(scoreGame('Zed 5 4 X', { partial: true })).toMatchObject({ score: 19, marks: 1, finished: false });
  expect(scoreGame('Zed 5 4 X').accepted).toBe(false);
});

test('a hall of fame keeps ten, with the newer of equals above, and passes over rejections', () => {
  const reports = [scoreTeam(sheet(...count(10, 10))), scoreTeam('nonsense'), scoreGame(game('Late', 11))];
  const { entries, text } = hallOfFame(reports);
  expect(entries.slice(-2)).toEqual([
    { rank: 9, name: 'Late', score: 11, team: null, report: 2, line: 1 },
    { rank: 10, name: 'P11', score: 11, team: 'Reds', report: 0, line: 3 },
  ]);
  expect([text.split('\n')[1], hallOfFame([]).text]).toEqual(['  19 P19', 'Highscores:\nnone available yet\n']);
});

test("a level's lowest score leads, and two games cannot share a list", () => {
  const solved = (moves) => scoreTeam(`######\n#@ $.#\n######\n${moves}`);
  expect(hallOfFame([solved('rR'), solved('rlrR')]).entries.map(({ score }) => score)).toEqual([2, 4]);
  expect(() => hallOfFame([solved('rR'), scoreTeam(TEAM)])).toThrow('one game or level');
});
