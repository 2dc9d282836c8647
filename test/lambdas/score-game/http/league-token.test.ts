// A secretary's token. roles.test.ts tries it on every route.
import { expect, test } from 'vitest';
import { ROUTES } from '../../../../lambdas/shared/blueprint.ts';
import { makeLeagueToken } from '../../../../lambdas/shared/leagues/tokens.ts';
import { BAD, game } from '../../../support/samples.ts';
import { bearer, listWrites, SECRETARY } from '../../../support/trios.ts';
import { TOKEN, workbench } from '../../../support/workbench.ts';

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

test('where reading needs a token, a secretary learns nothing of other leagues from any list', async () => {
  await using bench = await twoLeagues({ tokenOnEveryRoute: true });
  const empty = bearer(makeLeagueToken(TOKEN, 'monday'));
  for (const { path } of Object.values(ROUTES).filter(({ method }) => method === 'GET')) {
    for (const query of ['name=Al', 'league=monday&name=Al', 'game=boxes']) {
      const reply = await bench.api('GET', `${path}?${query}`, undefined, empty);
      expect(await reply.text(), `${path}?${query}`).not.toMatch(/Zelda|friday|tuesday/);
    }
  }
});

test("a secretary cannot take another league's id, move a sheet there, or learn of one by sending a bad body", async () => {
  await using bench = await twoLeagues();
  bench.tap.calls.length = 0;
  for (const [path, body] of [
    ['/games/friday?league=tuesday', game('Al', 9)],
    ['/games/friday?league=tuesday', BAD],
    ['/games/tuesday?league=friday', game('Al', 9)],
    ['/games/tuesday', game('Al', 9)],
  ])
    expect((await bench.api('PUT', path, body, bearer(SECRETARY, { 'if-none-match': '*' }))).status, path).toBe(403);
  expect(listWrites(bench)).toEqual([]);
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
    bearer(SECRETARY),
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
  ['given another league', SECRETARY.replace(/\..*\./, `.${Buffer.from('friday').toString('base64url')}.`)],
  ['cut short', SECRETARY.slice(0, -1)],
  ["made from a league's token", makeLeagueToken(SECRETARY, 'friday')],
])('a token %s is wrong', async (_, token) => {
  await using bench = await workbench();
  expect((await bench.api('POST', '/games?league=tuesday', game('Al', 9), bearer(token))).status).toBe(401);
});
