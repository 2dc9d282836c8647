// Each season is a league, so every site comes to have many.
import { DeleteItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { open } from '../../../support/page.ts';
import { count, game } from '../../../support/samples.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { workbench } from '../../../support/workbench.ts';

/** Even the smaller number of leagues is more than the calls that a page may make. */
const NUMBERS = THOROUGH ? count(20, 10) : [10, ...count(6, 24)];

/** The hall of fame of all leagues asks about the privacy of each league in its rows. */
const HALL_ROWS = 11;

const countCalls = ({ tap }, kind) => tap.calls.filter(({ name }) => name === kind).length;

async function benchWithLeagues() {
  const bench = await workbench();
  for (const n of NUMBERS) await bench.api('PUT', `/games/${n}?league=l${n}`, game(`P${n}x`, 5));
  await bench.api('PUT', '/games/pins?league=zed&game=tenpin', 'Scores: totals\nZebedee 150');
  await bench.api('PUT', '/games/last?league=l25', game('Newest', 5));
  return bench;
}

test('each page finds the right league, and none costs a query for each', async () => {
  await using bench = await benchWithLeagues();
  for (const [path, wanted] of Object.entries({
    '/': 'Newest',
    '/view/night?game=tenpin': 'Zebedee',
    '/view/player?game=tenpin&player=Zebedee': 'number 1 of 1',
    '/view/leagues': 'zed',
    '/view/enter': 'zed',
  })) {
    bench.tap.calls.length = 0;
    expect((await open(bench, path)).text, path).toContain(wanted);
    expect(countCalls(bench, 'Query'), path).toBeLessThanOrEqual(4);
    expect(countCalls(bench, 'GetItem'), path).toBeLessThanOrEqual(path === '/view/leagues' ? HALL_ROWS : 2);
  }
});

test('a withdrawal takes its league off the list, and an old correction does not put it first', async () => {
  await using bench = await benchWithLeagues();
  await bench.api('PUT', '/games/10?league=l10', game('Corrected', 6));
  await bench.api('DELETE', '/games/last');
  expect((await open(bench, '/')).text).toContain('Zebedee');
  await bench.api('DELETE', '/games/pins');
  expect((await open(bench, '/')).text).toContain('P29x');
  expect((await open(bench, '/view/leagues')).text).not.toContain('zed');
});

test('a table from before leagues had items lists them all, and from then on in one query', async () => {
  await using bench = await benchWithLeagues();
  for (const { pk } of (await bench.dynamo.send(new ScanCommand({ TableName: 'scores' }))).Items) {
    if (pk.S.startsWith('league#'))
      await bench.dynamo.send(new DeleteItemCommand({ TableName: 'scores', Key: { pk } }));
  }
  await bench.api('PUT', '/games/new?league=new', game('Al', 5));
  const listed = async () => (await open(bench, '/view/leagues')).html.match(/<li><a href="\/view\/league\?/g).length;
  expect(await listed()).toBe(NUMBERS.length + 2);
  bench.tap.calls.length = 0;
  expect([await listed(), countCalls(bench, 'Query')]).toEqual([NUMBERS.length + 2, 2]);
});
