// A sheet sent as JSON, in which nothing is guessed.
import { expect, test } from 'vitest';
import { plainBench, TOKEN } from '../../../support/workbench.ts';

const FRAMES = 'X 7/ 9- X -8 8/ -6 X X X81'.split(' ');
const HEADERS = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
const post = async (bench, path, json) =>
  (await bench.api('POST', `${path}?game=tenpin`, JSON.stringify(json), HEADERS)).json();

test('a sheet in JSON gets the same report as its file, and no name in it is taken for anything else', async () => {
  await using bench = await plainBench();
  const games = [
    { name: 'Total', rounds: FRAMES, number: 1 },
    { name: 'Player 1', score: 150, number: 1, team: 'WEEK 2' },
    { name: 'Dian', kind: 'blind', score: 140, number: 1 },
    { name: 'Vacant', kind: 'vacant' },
  ];
  const report = await post(bench, '/games', {
    date: '2027-01-12',
    team: 'Week 2',
    against: 'Otters (forfeit)',
    lane: '3',
    games,
  });
  expect(report).toMatchObject({
    team: 'Week 2',
    date: '2027-01-12',
    total: 457,
    notes: [],
    games: [
      { name: 'Total', score: 167, line: 1, lane: '3', against: 'Otters (forfeit)' },
      { name: 'Player 1', score: 150, given: true },
    ],
    absences: [
      { kind: 'blind', blind: 140 },
      { kind: 'vacant', blind: null },
    ],
    recap: expect.stringContaining('Otters forfeited'),
  });
  const [{ name, rounds, score }] = report.games;
  expect((await post(bench, '/score', { games: [{ name, rounds, score }] })).total).toBe(167);
});

test.each([
  [{ name: 'Al', score: 301 }, 'bad-score', /game 2, "score".*0 to 300/],
  [{ name: 'Al', score: '150' }, 'bad-score', /game 2, "score"/],
  [{ name: 'Al', score: 160, rounds: FRAMES }, 'bad-score', /rounds make 167/],
  [{ name: 'Al', rounds: ['X', '78'] }, 'bad-round', /game 2, "rounds": Frame 2/],
  [{ name: 'Al' }, 'no-rounds', /a score, its rounds or a kind/],
  [{ name: 'Al', kind: 'absent', score: 5 }, 'bad-score', /absent has no score/],
  [{ score: 150 }, 'bad-name', /game 2, "name": It is missing/],
  [{ name: 'Al', score: 150, date: '1/5/2027' }, 'bad-date', /game 2, "date"/],
  [{ name: 'Al', pins: 150 }, 'bad-cell', /"pins": This field is not known/],
  [7, 'bad-cell', /game 2: Give an object/],
])('%j is refused, with its place and field', async (game, code, message) => {
  await using bench = await plainBench();
  expect(await post(bench, '/games', { games: [{ name: 'Bo', score: 100 }, game] })).toMatchObject({
    status: 422,
    errors: [{ line: 2, code, message: expect.stringMatching(message) }],
  });
  expect(await bench.scores('game=tenpin')).toEqual([]);
});
