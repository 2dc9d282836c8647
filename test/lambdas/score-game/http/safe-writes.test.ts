import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../../../lambdas/shared/blueprint.ts';
import { BAD, count, game, ROUNDS, sheet, TEAM } from '../../../support/samples.ts';
import { casesOf, THOROUGH } from '../../../support/thorough.ts';
import { TOKEN, workbench } from '../../../support/workbench.ts';

const withHeader = (name, value) => ({ authorization: `Bearer ${TOKEN}`, [name]: value });

describe('an Idempotency-Key', () => {
  const keyed = withHeader('idempotency-key', 'k1');

  test('makes racing retries one submission, each answered alike', async () => {
    await using bench = await workbench();
    const replies = await Promise.all(count(5).map(() => bench.api('POST', '/games', game('Al', 40), keyed)));
    expect(new Set(replies.map(({ status, headers }) => `${status} ${headers.get('location')}`)).size).toBe(1);
    expect([replies[0].status, await bench.scores()]).toEqual([201, [40]]);
  });

  test.each([
    ['body', '/games', game('Al', 41)],
    ['league', '/games?league=friday', game('Al', 40)],
  ])('refuses another %s', async (_, path, body) => {
    await using bench = await workbench();
    await bench.api('POST', '/games', game('Al', 40), keyed);
    expect([(await bench.api('POST', path, body, keyed)).status, await bench.scores()]).toEqual([422, [40]]);
  });

  test('is not used up by a rejection, and a late retry undoes neither a correction nor a withdrawal', async () => {
    await using bench = await workbench();
    const retry = () => bench.api('POST', '/games', game('Al', 40), keyed);
    await bench.api('POST', '/games', BAD, keyed);
    const { url } = await (await retry()).json();
    await bench.api('PUT', url, game('Al', 30));
    expect([(await (await retry()).json()).total, await bench.scores()]).toEqual([30, [30]]);
    await bench.api('DELETE', url);
    expect([(await retry()).status, await bench.scores()]).toEqual([409, []]);
  });
});

test('If-None-Match: * lets exactly one rival have an id, and a withdrawn id is free again', async () => {
  await using bench = await workbench();
  const create = (points) => bench.api('PUT', '/games/a', game('Al', points), withHeader('if-none-match', '*'));
  const statuses = (await Promise.all(count(6).map(create))).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([201, 412, 412, 412, 412, 412]);
  expect(await bench.scores()).toEqual([statuses.indexOf(201)]);
  await bench.api('DELETE', '/games/a');
  expect((await create(9)).status).toBe(201);
});

test.each(['league=friday', 'league=tuesday&game=tenpin'])('a PUT with %s does not take over an id', async (query) => {
  await using bench = await workbench();
  await bench.api('PUT', '/games/week1?league=tuesday', 'Scores: totals\nBo 50');
  const put = () => bench.api('PUT', `/games/week1?${query}`, 'Scores: totals\nCy 60');
  expect(await (await put()).json()).toMatchObject({ status: 409, detail: expect.stringMatching(/"tuesday".*DELETE/) });
  expect(await bench.scores('league=tuesday')).toEqual([50]);
  await bench.api('DELETE', '/games/week1');
  expect((await put()).status).toBe(201);
});

test.each([casesOf(60)])('%i PUTs that race on one id are all answered, and one of them stands', async (rivals) => {
  await using bench = await workbench({ tapped: false });
  const replies = await Promise.all(count(rivals).map((n) => bench.api('PUT', '/games/a', game('Al', n))));
  expect(replies.map(({ status }) => status).toSorted()).toEqual([...Array(rivals - 1).fill(200), 201]);
  expect([(await bench.scores()).length, bench.log.failure]).toEqual([1, []]);
});

test.runIf(THOROUGH)('a writer that always loses the race is told to try again, and no alarm is raised', async () => {
  await using bench = await workbench();
  const origin = { door: 'api', source: 'a' };
  await bench.api('PUT', '/games/a', game('Al', 1));
  bench.tap.meddle = async ({ name }) =>
    void (name === 'PutItem' && (await bench.table.update(origin, (item) => item)));
  const reply = await bench.api('PUT', '/games/a', game('Al', 2));
  expect([reply.status, reply.headers.get('retry-after'), bench.log.failure]).toEqual([409, '1', []]);
});

describe('the same games twice', () => {
  const dated = (date, ...lines) => `Date: ${date}\nReds\n${lines.join('\n')}`;
  const al = `Al ${ROUNDS}`;
  const bo = game('Bo', 50);

  test.each([
    ['a copy', 'b.txt', dated('2027-01-05', al, bo), true],
    ['a sorted copy as CSV', 'b.csv', dated('5 Jan 2027', bo, al.toUpperCase()).replace(/(?<=Bo.*|AL.*) /g, ','), true],
    ['another date', 'b.txt', dated('2027-01-12', al, bo), false],
    ['another lower game', 'b.txt', dated('2027-01-05', al, game('Bo', 49)), false],
    ['other rounds with the same score', 'b.txt', dated('2027-01-05', al, 'Bo 5 5 5 5 5 5 5 5 5 5'), false],
    ['another league', 'friday/b.txt', dated('2027-01-05', al, bo), false],
    ['the same key', 'a.txt', dated('2027-01-05', al, bo), false],
  ])('%s', async (_, key, text, isCopy) => {
    await using bench = await workbench();
    await bench.upload('a.txt', dated('2027-01-05', al, bo));
    const told = [
      (await bench.upload(key, text)).notes.join(),
      await bench.report(key, 'txt'),
      bench.log.readable.at(-1),
    ];
    expect(told.map((each) => /same as those of the upload a.txt.*delete it/.test(each))).toEqual(
      Array(3).fill(isCopy),
    );
  });

  test('still count, and a copy in the API is named with its route', async () => {
    await using bench = await workbench();
    await bench.api('PUT', '/games/week 1', sheet(7));
    expect((await bench.upload('a.txt', sheet(7))).notes).toEqual([expect.stringContaining('DELETE /games/week%201')]);
    expect(await bench.scores()).toEqual([7, 7]);
  });
});

test('a mistyped parameter is ignored, and named in the notes of every JSON reply', async () => {
  await using bench = await workbench();
  expect((await (await bench.api('PUT', '/games/a?leauge=x', TEAM)).json()).league).toBe('default');
  expect(bench.log.readable.at(-1)).toContain('"leauge" was ignored. This route takes game, league, player.');
  for (const { method, path } of Object.values(ROUTES).filter(({ method }) => method !== 'DELETE')) {
    const reply = await bench.api(method, `${path.replace('{id}', 'a')}?leauge=x`, method === 'GET' ? undefined : TEAM);
    if (!reply.headers.get('content-type').includes('json') || path === '/openapi.json') continue;
    expect(
      (await reply.json()).notes.filter((note) => note.includes('"leauge"')),
      path,
    ).toHaveLength(1);
  }
});

test("a mistyped league does not withdraw the default league's rules", async () => {
  await using bench = await workbench();
  await bench.api('PUT', '/rules?leage=q', 'blind: 5');
  expect(bench.log.readable[0]).toContain('"leage" was ignored');
  expect([(await bench.api('DELETE', '/rules?leage=q')).status, (await bench.get('/rules')).blind]).toEqual([400, 5]);
});

test('a game in progress is scored, but never recorded', async () => {
  await using bench = await workbench();
  const json = { 'content-type': 'application/json' };
  const score = async (...call) => (await (await bench.api('POST', '/score?partial=true', ...call)).json()).games;
  expect(await score('Zed 5 4 X', {})).toMatchObject([{ score: 19, finished: false }]);
  expect(await score('{"name": "Player 1", "rounds": []}', json)).toMatchObject([{ name: 'Player 1', score: 0 }]);
  for (const [method, path] of [
    ['POST', '/games'],
    ['PUT', '/games/a'],
  ])
    expect((await bench.api(method, `${path}?partial=true`, `Zed 5\nAl ${ROUNDS}`)).status).toBe(400);
  expect(await bench.scores()).toEqual([]);
});
