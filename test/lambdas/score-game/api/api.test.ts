import { describe, expect, test } from 'vitest';
import { cachedToken } from '../../../../lambdas/score-game/http/access.ts';
import { BAD, count, game, PRINTED, ROUNDS, sheet, TEAM } from '../../../support/samples.ts';
import { refuse, writesSubmission } from '../../../support/wiretap.ts';
import { TOKEN, workbench } from '../../../support/workbench.ts';

const JSON_TYPE = { 'content-type': 'application/json', authorization: `Bearer ${TOKEN}` };

describe('POST /score', () => {
  test.each([
    ['plain text', 'text/plain', `A+B ${ROUNDS}`],
    ['what curl -d sends, in base64 and not form-decoded', 'application/x-www-form-urlencoded', `A+B ${ROUNDS}`],
    ['JSON text', 'application/json; charset=utf-8', JSON.stringify({ text: `A+B ${ROUNDS}` })],
    ['JSON rounds', 'application/json', JSON.stringify({ name: 'A+B', rounds: [8, 9, 7, 9, '/', 8, 'X', 9, 8, '7'] })],
  ])('scores %s without touching the table', async (_, type, body) => {
    await using bench = await workbench();
    const reply = await bench.api('POST', '/score', body, { 'content-type': type });
    expect(await reply.json()).toMatchObject({ text: 'A+B: 111 (2 marks)\n' });
    expect(bench.tap.calls).toEqual([]);
  });

  test('an error in JSON rounds quotes the round as it was sent, and counts cells', async () => {
    await using bench = await workbench();
    const reply = await bench.api(
      'POST',
      '/score',
      JSON.stringify({ name: 'Al "Ace"', rounds: [8, 9, 'Q', 9, 8, 7, 6, 5, 4, 3] }),
      JSON_TYPE,
    );
    expect((await reply.json()).errors).toMatchObject([
      { line: 1, column: 4, code: 'bad-round', message: expect.stringContaining('Round 3 is "Q"') },
    ]);
  });

  test('gives text on request, and logs at most 20 lines', async () => {
    await using bench = await workbench();
    expect(await (await bench.api('POST', '/score', TEAM, { accept: 'text/plain' })).text()).toBe(PRINTED);
    await bench.api('POST', '/score', sheet(...count(50)));
    expect(bench.log.readable[0]).toBe(`== Scored, not recorded ==\n${PRINTED.trimEnd().replace(/^(?=.)/gm, '> ')}`);
    expect(bench.log.readable[1].split('\n')).toHaveLength(20);
  });
});

const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
};

test.each([
  [400, 'not valid JSON', 'POST', '/games', '{', JSON_TYPE],
  [400, 'Send {"text"', 'POST', '/games', '{"name": "Al", "rounds": "8 9"}', JSON_TYPE],
  [400, 'Choose from glibwon', 'POST', '/games?game=darts', TEAM],
  [400, 'Take the / out', 'POST', '/games?league=a%2Fb', TEAM],
  [400, 'at most 100 characters', 'PUT', `/games/${'a'.repeat(101)}`, TEAM],
  [400, 'without control characters', 'PUT', '/games/a%0Ab', TEAM],
  [400, 'any of / ', 'PUT', '/games/a%25', TEAM],
  [400, 'Send the file itself', 'POST', '/games', new FormData()],
  [400, 'Pass the `next`', 'GET', '/games?after=%25'],
  [400, 'from 1 to 100', 'GET', '/leagues?limit=0'],
  [401, 'token is missing or wrong', 'POST', '/games', TEAM, {}],
  [401, 'token is missing or wrong', 'POST', '/games', TEAM, { authorization: `Bearer ${TOKEN}x` }],
  [401, 'token is missing or wrong', 'PUT', '/games/a', TEAM, { authorization: `Basic ${btoa(`a:${TOKEN}`)}` }],
  [404, 'no such route', 'GET', '/nowhere'],
  [404, 'under the id "never"', 'DELETE', '/games/never'],
  [405, 'takes POST, GET', 'PATCH', '/games'],
  [413, 'limit of 128 KiB', 'POST', '/games', ' '.repeat(128 * 1024 + 1)],
  [413, 'limit of 128 KiB', 'POST', '/games', ' '.repeat(1 << 20)],
  [422, 'file is empty', 'POST', '/games', ''],
  [422, 'only 3 of its 10 rounds', 'POST', '/games', BAD],
  [422, 'only 0 of its 10 rounds', 'POST', '/games', JSON.stringify({ name: `Al ${ROUNDS}`, rounds: [] }), JSON_TYPE],
  [422, 'only 1 of its 10 rounds', 'POST', '/games', JSON.stringify({ name: '149=Al', rounds: [1] }), JSON_TYPE],
])('%i, "%s", for %s %s is a problem document, and nothing is stored', async (status, detail, ...request) => {
  await using bench = await workbench();
  const reply = await bench.api(...request);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([status, 'application/problem+json']);
  expect(await reply.json()).toMatchObject({ status, title: TITLES[status], detail: expect.stringContaining(detail) });
  expect(bench.tap.calls.filter(writesSubmission)).toEqual([]);
});

test('a 500 keeps its cause for the log', async () => {
  await using bench = await workbench();
  bench.tap.meddle = (call, _, response) => !refuse(response, call, 400, 'SecretTrouble');
  const reply = await bench.api('GET', '/hall-of-fame');
  expect(reply.status).toBe(500);
  expect(await reply.text()).not.toContain('SecretTrouble');
  expect(String(bench.log.failure[0])).toContain('SecretTrouble');
});

test('POST /games records, ranks and congratulates, and Location gives the same report', async () => {
  await using bench = await workbench();
  const reply = await bench.api('POST', '/games?league=Tuesday', TEAM);
  const report = await reply.json();
  expect(reply.status).toBe(201);
  expect(report).toMatchObject({
    league: 'tuesday',
    message: 'Congratulations, Chris, you won with a new high score of 149!',
  });
  expect(report.games.map(({ rank }) => rank)).toEqual([4, 3, 1, 2, 5]);
  expect(await bench.get(reply.headers.get('location'))).toEqual(report);
});

test('PUT creates, repeats without a write, corrects, and outlives a bad correction', async () => {
  await using bench = await workbench();
  const path = `/games/${encodeURIComponent('lane 4 é#+')}`;
  const statuses = [];
  for (const points of [30, 30, 20]) statuses.push((await bench.api('PUT', path, game('Al', points))).status);
  expect(statuses).toEqual([201, 200, 200]);
  expect(bench.tap.calls.filter(writesSubmission)).toHaveLength(2);
  expect((await (await bench.api('PUT', path, BAD)).json()).detail).toContain('earlier accepted version still stands');
  expect(await bench.hall()).toMatchObject([{ score: 20, source: 'lane 4 é#+' }]);
  expect((await bench.api('DELETE', path)).status).toBe(204);
  expect([(await bench.api('GET', path)).status, await bench.hall()]).toEqual([404, []]);
});

test('rivals for one id all succeed, and exactly one creates it', async () => {
  await using bench = await workbench();
  const replies = await Promise.all(count(20).map((points) => bench.api('PUT', '/games/a', game('Al', points))));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(19).fill(200), 201]);
  expect(await bench.hall()).toHaveLength(1);
});

test('an id and a key that are spelled alike stay apart', async () => {
  await using bench = await workbench();
  await bench.upload('a.txt', sheet(10));
  await bench.api('PUT', '/games/a.txt', sheet(20));
  expect(await bench.scores()).toEqual([20, 10]);
  await bench.api('DELETE', '/games/a.txt');
  expect(await bench.scores()).toEqual([10]);
});

test('submissions and leagues are paged, and no league leaks into one that starts like it', async () => {
  await using bench = await workbench();
  const leagues = ['a', 'a b', 'a!', 'ab', 'é', '\uffee', '🎳'];
  for (const league of leagues) for (const n of [1, 2, 3]) await bench.upload(`${league}/${n}.txt`, sheet(n));
  const all = async (path, member) => {
    const found = [];
    for (let after = ''; after !== null; ) {
      const page = await bench.get(`${path}limit=2&after=${after}`);
      found.push(...page[member]);
      after = page.next;
    }
    return found;
  };
  expect(await all('/leagues?', 'leagues')).toEqual(leagues);
  expect((await all('/games?league=A&', 'submissions')).map(({ id }) => id)).toEqual(['a/1.txt', 'a/2.txt', 'a/3.txt']);
  expect(await all('/games?', 'submissions')).toHaveLength(21);
  expect(await all('/games?game=tenpin&', 'submissions')).toEqual([]);
});

test('the option that puts the token on every route keeps replies out of shared caches', async () => {
  await using bench = await workbench({ tokenOnEveryRoute: true });
  expect((await bench.api('GET', '/hall-of-fame')).headers.get('cache-control')).toMatch(/^private/);
  expect((await bench.api('OPTIONS', '/games', undefined, {})).status).toBe(204);
});

test('a rotated token is noticed within a minute', async () => {
  let secret = 'old';
  let now = 0;
  const token = cachedToken(
    async () => secret,
    () => now,
  );
  await token();
  secret = 'new';
  now = 59_999;
  expect(await token()).toBe('old');
  now++;
  expect(await token()).toBe('new');
});
