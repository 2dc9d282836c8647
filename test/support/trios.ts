// A small league with one night played, and the tokens of its people.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { makeLeagueToken, makeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { TOKEN, workbench } from './workbench.ts';

export const SECRETARY = makeLeagueToken(TOKEN, 'tuesday');
export const bearer = (token, more) => ({ authorization: `Bearer ${token}`, ...more });
export const listWrites = ({ tap }) =>
  tap.calls.filter(({ name }) => /^(Put|Update|Delete|Transact|BatchWrite)/.test(name));

export const RULES = {
  title: 'Tuesday Trios',
  plays: 'tenpin',
  handicap: { base: 200, percent: 90 },
  teams: { Herons: { aliases: ['Grey Herons'] }, Otters: {} },
  schedule: {
    '2027-01-05': [['Herons', 'Otters']],
    '2027-01-12': [['Otters', 'Herons']],
    '2027-01-19': [['Herons', 'Otters']],
  },
};

/** Each row is a name and its scores. */
export const totals = (date, team, ...rows) => [`Date: ${date}`, 'Scores: totals', `Team: ${team}`, ...rows].join('\n');

/** It is 18:00 UTC on the second night, 2027-01-12. The owner recorded the first, as `herons` and `otters`. */
export async function trios(options) {
  const bench = await workbench(options);
  bench.wait(0.75);
  const league = {
    /** These two give the status. */
    record: async (id, text, token = TOKEN) =>
      (await bench.api('PUT', `/games/${id}?league=tuesday&game=tenpin`, text, bearer(token))).status,
    setRules: async (changes) =>
      (await bench.api('PUT', '/rules?league=tuesday', JSON.stringify({ ...RULES, ...changes }))).status,
    rules: () => bench.get('/rules?league=tuesday'),
    standings: () => bench.get('/standings?league=tuesday&game=tenpin'),
    sheets: async () => (await bench.get('/games?league=tuesday')).submissions,
    captain: (team, league = 'tuesday') => makeToken(bench.table, TOKEN, { league, team }),
    /** Withdraws what came through the API, but for the first night's and those that are `kept`. */
    async clear(...kept) {
      for (const { id } of await league.sheets())
        if (id && !['herons', 'otters', ...kept].includes(id)) await bench.api('DELETE', `/games/${id}`);
    },
    /** Each player's pins on one night. */
    async pins(night = '2027-01-12') {
      const { players } = await bench.get(`/standings?league=tuesday&game=tenpin&from=${night}&to=${night}`);
      return Object.fromEntries(players.filter(({ games }) => games > 0).map(({ name, total }) => [name, total]));
    },
  };
  expect([
    await league.setRules(),
    await league.record(
      'herons',
      totals('2027-01-05', 'Herons', 'Ann 150 150 150', 'Bo 140 140 140', 'Cy 130 130 130'),
    ),
    await league.record(
      'otters',
      totals('2027-01-05', 'Otters', 'Di 160 160 160', 'Ed 120 120 120', 'Flo 110 110 110'),
    ),
  ]).toEqual([201, 201, 201]);
  return Object.assign(bench, league);
}

/** One league for a whole file, cleared after each test. It is filled in before the first. */
export function shareTrios() {
  const bench = {};
  beforeAll(async () => void Object.assign(bench, await trios()));
  afterEach(() => bench.clear());
  afterAll(() => bench[Symbol.asyncDispose]());
  return bench;
}
