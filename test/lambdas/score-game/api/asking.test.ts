// What a reader gets who leaves out the game, or passes a cursor that we did not give.
import { expect, test } from 'vitest';
import { glibwon } from '../../../support/command.ts';
import { game } from '../../../support/samples.ts';
import { folder } from '../../../support/scratch.ts';
import { totals } from '../../../support/trios.ts';
import { plainBench } from '../../../support/workbench.ts';

const HERONS = totals('2027-01-05', 'Herons', 'Ann 150 160');
const READS = [
  'hall-of-fame?',
  'standings?',
  'nights?',
  'recap?',
  'schedule?',
  'awards?',
  'scores?',
  'player?name=Ann&',
];

test("a league's only game needs no naming", async () => {
  await using bench = await plainBench();
  await bench.upload('l/tenpin/1.txt', HERONS);
  for (const path of READS)
    expect(await bench.get(`/${path}league=l`), path).toEqual(await bench.get(`/${path}league=l&game=tenpin`));
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  for (const command of ['top', 'standings'])
    expect((await glibwon([command, '--league', 'l', '--outputs', 'outputs.json'], { cwd })).stdout).toContain('Ann');
});

test.each([
  ['glibwon', [150]],
  ['yahtzee', []],
])('in a league that plays tenpin and %s, the game is glibwon unless one is named', async (other, scores) => {
  await using bench = await plainBench();
  await bench.upload('l/tenpin/1.txt', HERONS);
  await bench.upload(`l/${other}/1.txt`, 'Scores: totals\nBo 150');
  const { players } = await bench.get('/standings?league=l');
  expect([await bench.scores('league=l'), players.map(({ total }) => total)]).toEqual([scores, scores]);
});

test('a cursor is good only for the list that gave it', async () => {
  await using bench = await plainBench();
  for (const key of ['a/1.txt', 'a/2.txt', 'b/1.txt']) await bench.upload(key, game('Al', key.charCodeAt(2)));
  const lists = ['/games?league=a&', '/games?', '/scores?league=a&', '/leagues?'];
  const cursors = await Promise.all(lists.map(async (list) => (await bench.get(`${list}limit=1`)).next));
  for (const [at, list] of [...lists, '/levels?', '/view/level?'].entries()) {
    for (const cursor of ['zz', 'YQ', `${cursors[0]}A`, ...cursors]) {
      const { status } = await bench.api('GET', `${list}after=${cursor}`);
      expect(status, list + cursor).toBe(cursor === cursors[at] ? 200 : 400);
    }
  }
});
