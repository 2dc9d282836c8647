// What a captain's token may record, and how it ends.
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeToken, revokeToken } from '../../../../lambdas/shared/leagues/tokens.ts';
import { open } from '../../../support/page.ts';
import { bearer, listWrites, RULES, SECRETARY, shareTrios, totals } from '../../../support/trios.ts';

const bench = shareTrios();
const NIGHT = '2027-01-12';
const herons = (...rows) => totals(NIGHT, 'Herons', ...rows);
const revoke = (team, league = 'tuesday') => revokeToken(bench.table, { league, team });
/** A good token gets a 404 for a sheet that does not exist, where a bad one gets a 401. */
const isGood = async (token) => (await bench.api('DELETE', '/games/no', undefined, bearer(token))).status === 404;

describe('the captain of Herons', () => {
  test.each([
    ['their team', herons('Ann 100')],
    ['their team in other capitals', totals(NIGHT, 'HERONS', 'Ann 101')],
    ['their team under its alias', totals(NIGHT, 'Grey Herons', 'Ann 102')],
    ['a blind and an opponent', herons('Against: Otters', 'Ann 103', 'Bo blind')],
  ])('records %s', async (id, text) => {
    expect(await bench.record(id, text, await bench.captain('Herons'))).toBe(201);
  });

  test.each([
    ['another team', 'new', totals(NIGHT, 'Otters', 'Di 100')],
    ['both teams', 'new', `${herons('Ann 100')}\n\nTeam: Otters\nDi 100`],
    ["another team's absence", 'new', `${herons('Ann 100')}\n\nTeam: Otters\nDi absent`],
    ['no team', 'new', 'Scores: totals\nAnn 100'],
    ['a forfeit', 'new', herons('Against: Otters (forfeit)', 'Ann 100')],
    ["over the owner's sheet of their team", 'herons', totals('2027-01-05', 'Herons', 'Ann 300')],
    ["over another team's sheet", 'otters', totals('2027-01-05', 'Herons', 'Ann 300')],
  ])('cannot record %s', async (_, id, text) => {
    bench.tap.calls.length = 0;
    expect([await bench.record(id, text, await bench.captain('Herons')), listWrites(bench)]).toEqual([403, []]);
  });

  test('is the same captain under an alias, and loses a sheet that the secretary has corrected', async () => {
    const token = await bench.captain('Herons');
    const alias = await bench.captain('grey herons');
    const statuses = [];
    for (const [at, each] of [token, alias, SECRETARY, token].entries())
      statuses.push(await bench.record('own', herons(`Ann ${at}`), each));
    expect(statuses).toEqual([201, 200, 200, 403]);
  });

  test('has Idempotency-Keys of their own', async () => {
    const post = async (team, token) => {
      const headers = bearer(token ?? (await bench.captain(team)), { 'idempotency-key': '1' });
      const reply = await bench.api('POST', '/games?league=tuesday&game=tenpin', totals(NIGHT, team, 'Al 9'), headers);
      return reply.status === 201 ? (await reply.json()).id : expect.fail(await reply.text());
    };
    const ids = [await post('Herons'), await post('Herons'), await post('Otters'), await post('Herons', SECRETARY)];
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });
});

test.each([
  ["their own sheet's copy replaces it", 'captain', 'captain', /replace/],
  ["the secretary's copy replaces theirs", 'captain', 'secretary', /replace/],
  ["their copy of the secretary's clashes", 'secretary', 'captain', /^(?!.*replaces).*(clash|both)/i],
])('%s', async (_, first, second, warning) => {
  const tokens = { captain: await bench.captain('Herons'), secretary: SECRETARY };
  await bench.record('a', herons('Ann 101 102 103'), tokens[first]);
  await bench.record('b', herons('Ann 101 102 203'), tokens[second]);
  expect((await bench.standings()).warnings).toContainEqual(expect.stringMatching(warning));
  expect((await bench.pins()).Ann === 406).toBe(first === 'captain');
});

test('the log and the scoresheet say whose token recorded a sheet, and when', async () => {
  for (const [token, words, by] of [
    [await bench.captain('Herons'), 'the captain of Herons', { role: 'captain', team: 'Herons' }],
    [SECRETARY, 'the secretary', { role: 'secretary' }],
  ]) {
    await bench.record('a', herons(`Ann ${words.length}`), token);
    expect(bench.log.readable.at(-1).replaceAll('"', '')).toContain(`a from the API, by ${words}`);
    expect(JSON.parse(bench.log.structured.at(-1)).by).toEqual(by);
    const { text } = await open(bench, '/view/sheet?id=a');
    expect(text.replaceAll('"', '')).toMatch(
      new RegExp(`Recorded by ${words}.{1,5}(12 Jan 2027|2027-01-12).{1,5}18:00`),
    );
  }
});

test('a revoked token ends alone, under all its names, and rules do not bring it back', async () => {
  const ended = [await bench.captain('Herons'), await bench.captain('grey herons')];
  const others = [SECRETARY, await bench.captain('Otters'), await bench.captain('Herons', 'friday')];
  await bench.record('own', herons('Ann 100'), ended[0]);
  onTestFinished(() => bench.setRules());
  await revoke('Grey Herons');
  const next = await bench.captain('Herons');
  for (const change of [
    () => {},
    () => bench.setRules(),
    () => bench.upload('tuesday/league.yaml', JSON.stringify({ ...RULES, teams: {} })),
    () => bench.api('DELETE', '/rules?league=tuesday'),
  ]) {
    await change();
    const found = await Promise.all([...ended, next, ...others].map((token) => isGood(token)));
    expect(found).toEqual([false, false, true, true, true, true]);
  }
  expect(await bench.record('own', herons('Ann 101'), next)).toBe(200);
});

test('two teams revoked at once both stay so', async () => {
  const tokens = [await bench.captain('Herons'), await bench.captain('Otters')];
  await Promise.all([revoke('Herons'), revoke('Otters')]);
  expect(await Promise.all(tokens.map((token) => isGood(token)))).toEqual([false, false]);
});

test("a captain's token is wrong after a rotation, or with any part changed", async () => {
  const encode = (text) => Buffer.from(text).toString('base64url');
  const parts = (await bench.captain('Herons')).split('.');
  await revoke('Herons');
  const tokens = {
    rotated: await makeToken(bench.table, 'old', { league: 'tuesday', team: 'Otters' }),
    league: parts.with(1, encode('friday')).join('.'),
    team: parts.with(2, encode('Otters')).join('.'),
    count: parts.with(3, String(Number(parts[3]) + 1)).join('.'),
    role: ['league', parts[1], parts[4]].join('.'),
  };
  for (const [name, token] of Object.entries(tokens))
    expect(await bench.record('a', herons('Al 9'), token), name).toBe(401);
});
