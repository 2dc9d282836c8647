// Real score sheets through both doors. What the reader makes of each layout is tested in test/core.
import { expect, test } from 'vitest';
import { COSTLY } from '../../../support/costly.ts';
import { count } from '../../../support/samples.ts';
import { plainBench } from '../../../support/workbench.ts';

const TWO_NIGHTS = 'Date,Team,Name,G1,G2\n2027-01-05,Reds,Al,150,200\n2027-01-19,Reds,Al,170,blind';

test("each game of a row has its own place and date, and counts in its own night's standings", async () => {
  await using bench = await plainBench();
  expect((await bench.upload('a/tenpin/1.csv', TWO_NIGHTS)).games.map(({ rank }) => rank)).toEqual([3, 1, 2]);
  expect(await bench.hall('game=tenpin')).toMatchObject([
    { score: 200, date: '2027-01-05', given: true },
    { score: 170, date: '2027-01-19', given: true },
    { score: 150, date: '2027-01-05', given: true },
  ]);
  const players = async (query) => (await bench.get(`/standings?league=a&game=tenpin&${query}`)).players;
  expect(await players('from=2027-01-06')).toMatchObject([{ games: 1, total: 170 }]);
  expect(await players('')).toMatchObject([{ games: 3, highSeries: null }]);
  expect((await bench.get('/games')).submissions).toMatchObject([{ games: 3, given: true }]);
  const page = await (await bench.api('GET', '/?game=tenpin&league=a')).text();
  expect(page.replace(/<.*?>/g, '')).toContain('Reds · 5 Jan 2027 · given');
});

test("a log takes its player from the query or the upload, and the game may be spelled in the command's ways", async () => {
  await using bench = await plainBench();
  const log = 'Date,Score\n2027-01-05,150';
  expect((await bench.api('POST', '/games?game=Ten-pin&player=Odile', log)).status).toBe(201);
  await bench.upload('tenpin/log.csv', log, { Metadata: { player: 'Bram' } });
  expect((await bench.hall('game=ten-pin')).map(({ name }) => name)).toEqual(['Bram', 'Odile']);
});

test.each(Object.entries(COSTLY))('%s is past the work that the API allows', async (_, body) => {
  await using bench = await plainBench();
  const { errors } = await (await bench.api('POST', '/score', body)).json();
  expect(errors.at(-1)).toMatchObject({
    code: 'too-large',
    message: expect.stringMatching(/10,097,152 units of work.*upload it to S3/),
  });
});

test('the API still replays 2,000 solutions, and the most steps that a file may have', async () => {
  await using bench = await plainBench();
  const board = `20#|#@$.15-#|${'#18-#|'.repeat(15)}20#\n`;
  const score = async (body) => (await (await bench.api('POST', '/score', body)).json()).games;
  expect(
    await score(
      board +
        count(2000)
          .map(() => '\nSolution\n100(du)R\n')
          .join(''),
    ),
  ).toHaveLength(2000);
  expect(await score(`${board}2499999(du)R`)).toMatchObject([{ solved: true, moves: 4_999_999 }]);
});
