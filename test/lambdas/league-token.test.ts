import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../lambdas/shared/blueprint.ts';
import { makeLeagueToken } from '../../lambdas/shared/tokens.ts';
import { BAD, game } from '../support/samples.ts';
import { TOKEN, workbench } from '../support/workbench.ts';

const CAPTAIN = makeLeagueToken(TOKEN, 'tuesday');
const bearer = (token, more) => ({ authorization: `Bearer ${token}`, ...more });

function makeForm(league) {
  const form = new FormData();
  const fields = { text: game('Al', 90), league, token: CAPTAIN, action: 'record' };
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Two leagues, each with an upload, an id of its own name, a level and rules. Only friday has a Zelda. */
async function twoLeagues(options) {
  const bench = await workbench(options);
  for (const [league, name] of [
    ['tuesday', 'Al'],
    ['friday', 'Zelda'],
  ]) {
    await bench.upload(`${league}/a.txt`, `Team ${name}\n${game(name, 50)}`);
    await bench.upload(`${league}/level.txt`, `#####\n#@$.#\n#####\nPlayer: ${name}\nR`);
    await bench.api('PUT', `/games/${league}?league=${league}`, game(name, 40));
    await bench.api('PUT', `/rules?league=${league}`, `title: ${name}`);
  }
  return bench;
}

/** A call of the route that is all about one league. */
async function call(bench, name, league) {
  const { method, path } = ROUTES[name];
  const player = league === 'friday' ? 'Zelda' : 'Al';
  const query = new URLSearchParams({
    league,
    game: name === 'pageLevel' || name === 'listLevels' ? 'boxes' : 'glibwon',
    name: player,
    player,
    team: `Team ${player}`,
    key: `${league}/a.txt`,
    id: league,
  });
  const bodies = { putRules: 'blind: 0', pageForm: makeForm(league), pageChange: makeForm(league) };
  const body = ['POST', 'PUT'].includes(method) ? (bodies[name] ?? game('Al', 90)) : undefined;
  const reply = await bench.api(method, `${path.replace('{id}', league)}?${query}`, body, bearer(CAPTAIN));
  return { status: reply.status, text: await reply.text() };
}

const writes = ({ tap }) => tap.calls.filter(({ name }) => name === 'PutItem');
const NO_LEAGUE = ['score', 'openApi', 'listLeagues'];

describe.each([false, true])("a league's token, where reading needs a token: %s", (tokenOnEveryRoute) => {
  test('opens every route in its own league', async () => {
    await using bench = await twoLeagues({ tokenOnEveryRoute });
    const names = Object.keys(ROUTES).sort((a, b) => a.startsWith('delete') - b.startsWith('delete'));
    for (const name of names) {
      const { status, text } = await call(bench, name, 'tuesday');
      expect(status, name).toBe(name === 'recordGame' ? 201 : name.startsWith('delete') ? 204 : 200);
      if (tokenOnEveryRoute) expect(text, name).not.toMatch(/Zelda|friday/);
    }
  });

  test('writes nothing in another, and reads only what is public', async () => {
    await using bench = await twoLeagues({ tokenOnEveryRoute });
    bench.tap.calls.length = 0;
    for (const [name, { method }] of Object.entries(ROUTES)) {
      const isOpen = NO_LEAGUE.includes(name) || (method === 'GET' && !tokenOnEveryRoute);
      expect((await call(bench, name, 'friday')).status, name).toBe(isOpen ? 200 : 403);
    }
    expect(writes(bench)).toEqual([]);
  });
});

test('where reading needs a token, it learns nothing of other leagues from a list of all or from an empty one', async () => {
  await using bench = await twoLeagues({ tokenOnEveryRoute: true });
  const empty = bearer(makeLeagueToken(TOKEN, 'monday'));
  for (const { path } of Object.values(ROUTES).filter(({ method }) => method === 'GET')) {
    for (const query of ['name=Al', 'league=monday&name=Al', 'game=boxes']) {
      const reply = await bench.api('GET', `${path}?${query}`, undefined, empty);
      expect(await reply.text(), `${path}?${query}`).not.toMatch(/Zelda|friday|tuesday/);
    }
  }
});

test("it cannot take another league's id or move its own, nor learn from a bad body", async () => {
  await using bench = await twoLeagues();
  bench.tap.calls.length = 0;
  for (const [path, body] of [
    ['/games/friday?league=tuesday', game('Al', 9)],
    ['/games/friday?league=tuesday', BAD],
    ['/games/tuesday?league=friday', game('Al', 9)],
    ['/games/tuesday', game('Al', 9)],
  ])
    expect((await bench.api('PUT', path, body, bearer(CAPTAIN, { 'if-none-match': '*' }))).status, path).toBe(403);
  expect(writes(bench)).toEqual([]);
});

test.each(['PUT', 'DELETE'])('an id that changes league between the check and a %s is left alone', async (method) => {
  await using bench = await twoLeagues();
  bench.tap.meddle = async ({ name }) => {
    if (name !== 'PutItem') return;
    bench.tap.meddle = undefined;
    await bench.api('DELETE', '/games/tuesday');
    await bench.api('PUT', '/games/tuesday?league=friday', game('Zelda', 77));
  };
  const reply = await bench.api(
    method,
    '/games/tuesday?league=tuesday',
    method === 'PUT' ? game('Al', 9) : undefined,
    bearer(CAPTAIN),
  );
  expect([reply.status, await bench.scores('league=friday')]).toEqual([403, [77, 50, 40]]);
});

test("each league's token has Idempotency-Keys of its own", async () => {
  await using bench = await workbench();
  for (const league of ['tuesday', 'friday'])
    await bench.api(
      'POST',
      `/games?league=${league}`,
      game('Al', 9),
      bearer(makeLeagueToken(TOKEN, league), { 'idempotency-key': '1' }),
    );
  expect(await bench.scores()).toEqual([9, 9]);
});

test.each([
  ['made before a rotation', makeLeagueToken('old', 'tuesday')],
  ['given another league', CAPTAIN.replace(/\..*\./, `.${Buffer.from('friday').toString('base64url')}.`)],
  ['cut short', CAPTAIN.slice(0, -1)],
  ["made from a league's token", makeLeagueToken(CAPTAIN, 'friday')],
])('a token %s is wrong', async (_, token) => {
  await using bench = await workbench();
  expect((await bench.api('POST', '/games?league=tuesday', game('Al', 9), bearer(token))).status).toBe(401);
});
