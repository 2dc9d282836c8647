// Each role against every route, by bearer token and by cookie.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ASSET_PATHS } from '../../../../lambdas/score-game/page/shell/assets.routes.ts';
import { ROUTES } from '../../../../lambdas/shared/blueprint.ts';
import { countRevocations, makeLeagueToken, makeToken } from '../../../../lambdas/shared/leagues/tokens.ts';
import { makeForm } from '../../../support/form.ts';
import { scores } from '../../../support/grid.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { bearer, listWrites, RULES, SECRETARY, totals, trios } from '../../../support/trios.ts';
import { TOKEN } from '../../../support/workbench.ts';

const SECRETARIES = ['owner', 'secretary'];
const TEAM = [...SECRETARIES, 'captain'];
const CAPTAINS = [...TEAM, "another team's captain"];
const LEAGUE = [...CAPTAINS, 'reader'];
const TOKENS = [...LEAGUE, "another league's secretary", "another league's captain"];
const ALL = [...TOKENS, 'nobody'];

const NIGHT = '2027-01-12';
const SHEET = totals(NIGHT, 'Herons', 'Ann 101');
const NAMES = { 'name-0': 'Ann', 'name-1': 'Bo', 'name-2': 'Cy' };
const GRID = { date: '2027-01-19', against: 'Otters', ...NAMES, ...scores([102], [103], [104]) };
const READ = { may: ALL, ifPrivate: LEAGUE };
const TOOL = { may: ALL, ifPrivate: TOKENS };

/**
 * Who `may` make a call about Herons of league tuesday, and who may where reading needs a token. The sheet `own` is
 * their captain's. After a call that `writes`, that function puts things back.
 */
const EXPECTED = {
  score: { ...TOOL, body: SHEET },
  openApi: TOOL,
  listLeagues: TOOL,
  pageAsset: { may: ALL },
  pageSignIn: { may: ALL },
  pageSignInForm: { may: ALL, status: 303, form: () => ({ action: 'sign out' }) },
  ...Object.fromEntries(
    [
      ...['getGame', 'getUpload', 'listGames', 'hallOfFame', 'listScores', 'getPlayer', 'standings', 'listNights'],
      ...['recap', 'schedule', 'awards', 'getRules', 'page', 'pageLeague', 'pageNight', 'pagePlayer', 'pageSchedule'],
      ...['pageTeam', 'pageAwards', 'pageStandingSheet', 'pageScoreSheets', 'pageSheet', 'pageDownload'],
    ].map((name) => [name, READ]),
  ),
  pageLeagues: TOOL,
  listLevels: { ...READ, query: { game: 'boxes' } },
  pageLevel: { ...READ, query: { game: 'boxes' } },
  pageEnter: { may: TEAM },
  // Another team's captain is shown their own sheet.
  pageTonight: { may: CAPTAINS, query: { id: '' } },
  pageDesk: { may: SECRETARIES },
  pageEdit: { may: SECRETARIES, query: { part: 'teams' } },
  pageRulesFile: { may: SECRETARIES },
  pageLinks: { may: SECRETARIES },
  getPrivacy: { may: SECRETARIES },
  pagePrivacy: { may: SECRETARIES },
  pageNextSeason: { may: SECRETARIES },
  pageOtherSeason: { ...READ, status: 404, query: { which: 'previous' } },

  recordGame: { may: TEAM, status: 201, body: SHEET, writes: withdrawNew },
  putGame: { may: TEAM, body: SHEET, writes: recordOwn },
  deleteGame: { may: TEAM, status: 204, writes: recordOwn },
  putRules: { may: SECRETARIES, body: JSON.stringify(RULES), writes() {} },
  deleteRules: { may: SECRETARIES, status: 204, writes: (bench) => bench.setRules() },
  pageForm: { may: TEAM, form: () => ({ action: 'record', text: SHEET }), writes: withdrawNew },
  pageTonightForm: {
    may: TEAM,
    status: 303,
    query: { id: '', night: GRID.date },
    form: () => GRID,
    writes: withdrawNew,
  },
  pageChange: {
    may: TEAM,
    status: 303,
    form: async ({ table }) => ({
      action: 'withdraw',
      opened: (await table.read({ door: 'api', source: 'own' })).summary.changedAt,
    }),
    writes: recordOwn,
  },
  pageEditForm: {
    may: SECRETARIES,
    status: 303,
    query: { part: 'teams' },
    form: () => ({ action: 'save', teams: 'Swifts' }),
    writes: (bench) => bench.setRules(),
  },
  putPrivacy: { may: SECRETARIES, body: '{"private": false}', writes() {} },
  pagePrivacyForm: {
    may: SECRETARIES,
    status: 303,
    form: () => ({ opened: '{"private": false, "hidden": []}', audience: 'public' }),
    writes() {},
  },
  // A league has only one next season, so this form gives a name that is refused. next-season.test.ts has the rest.
  pageNextSeasonForm: { may: SECRETARIES, status: 409, form: () => ({ name: 'default', audience: 'public' }) },
  pageLinksForm: {
    may: SECRETARIES,
    status: 303,
    query: { team: 'Swifts' },
    form: async ({ table }) => ({ revocations: await countRevocations(table, { league: 'tuesday', team: 'Swifts' }) }),
    writes() {},
  },
};

async function recordOwn(bench) {
  await bench.api('DELETE', '/games/own');
  await bench.record('own', totals(NIGHT, 'Herons', 'Ann 100'), bench.tokens.captain);
}

function withdrawNew(bench) {
  return bench.clear('own');
}

async function call(bench, name, headers) {
  const { method, path } = ROUTES[name];
  const { query, body, form } = EXPECTED[name];
  const about = { league: 'tuesday', game: 'tenpin', team: 'Herons', name: 'Ann', player: 'Ann' };
  const search = new URLSearchParams({ ...about, key: 'tuesday/level.txt', id: 'own', ...query });
  const target = `${path.replace('{id}', 'own').replace('/assets/{name}', ASSET_PATHS.style)}?${search}`;
  bench.tap.calls.length = 0;
  const request = { method, headers, body: form ? makeForm(await form(bench)) : body, redirect: 'manual' };
  const reply = await fetch(bench.outputs.ApiUrl + target, request);
  const text = await reply.text();
  return { status: reply.status, wrote: listWrites(bench).length > 0, text, cache: reply.headers.get('cache-control') };
}

test('every route has an expectation', () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(Object.keys(ROUTES).sort());
});

describe.each([false, true])('where reading needs a token: %s', (tokenOnEveryRoute) => {
  let bench;
  const byCookie = (role, more = { 'sec-fetch-site': 'same-origin' }) => ({
    cookie: `__Host-tokens=${bench.tokens[role]}`,
    ...more,
  });
  beforeAll(async () => {
    bench = await trios({ tokenOnEveryRoute });
    bench.tokens = {
      owner: TOKEN,
      secretary: SECRETARY,
      captain: await bench.captain('Herons'),
      "another team's captain": await bench.captain('Otters'),
      reader: await makeToken(bench.table, TOKEN, { league: 'tuesday', onlyReads: true }),
      "another league's secretary": makeLeagueToken(TOKEN, 'friday'),
      "another league's captain": await bench.captain('Herons', 'friday'),
    };
    await recordOwn(bench);
    await bench.upload('tuesday/level.txt', '#####\n#@$.#\n#####\nPlayer: Ann\nR');
    await bench.api('PUT', '/games/secret?league=secret&game=tenpin', totals(NIGHT, 'Herons', 'Zelda 299'));
  });
  afterAll(() => bench[Symbol.asyncDispose]());

  // Every route is tried once. A token for reading changes nothing for writes, so one of the API and one form stand for them.
  const names = Object.keys(EXPECTED).filter(
    (name) =>
      THOROUGH || !tokenOnEveryRoute || !EXPECTED[name].writes || ['recordGame', 'pageLinksForm'].includes(name),
  );

  test.each(names)('%s', async (name) => {
    const { may, ifPrivate = may, status = 200, writes } = EXPECTED[name];
    const allowed = tokenOnEveryRoute ? ifPrivate : may;
    const isPage = name.startsWith('page');
    // A route that is open to a stranger is open to all. A JSON route takes no cookie, so only the owner's is tried.
    const isOpen = allowed.includes('nobody');
    const callers = [
      ['nobody', 'nothing', {}],
      ...(isOpen ? ["another league's captain"] : TOKENS).flatMap((role) => [
        [role, 'token', bearer(bench.tokens[role])],
        ...(isPage ? [[role, 'cookie', byCookie(role)]] : []),
      ]),
      ...(isPage ? [] : [['nobody', "the owner's cookie", byCookie('owner')]]),
    ];
    for (const [role, way, headers] of callers) {
      const reply = await call(bench, name, headers);
      const who = `${role}, by ${way}`;
      const refusal = { status: role === 'nobody' && !isPage ? 401 : 403, wrote: false };
      expect.soft(reply, who).toMatchObject(allowed.includes(role) ? { status, wrote: Boolean(writes) } : refusal);
      if (reply.wrote) await writes?.(bench);
      if (isPage && name !== 'pageAsset') expect(reply.cache, who).toMatch(/private|no-store/);
      if (tokenOnEveryRoute && role !== 'owner') expect(reply.text, who).not.toMatch(/Zelda|secret\b/);
      if (!allowed.includes(role)) expect(reply.text, who).not.toMatch(/Flo\b|team\.\w+\./);
      if (tokenOnEveryRoute && !LEAGUE.includes(role)) expect(reply.text, who).not.toContain('Trios');
    }
  });

  test.each([
    ['another origin', { origin: 'https://example.org' }],
    ['no origin that it will name', { origin: 'null' }],
    ['another site', { 'sec-fetch-site': 'cross-site' }],
    ['a neighbour under the same domain', { 'sec-fetch-site': 'same-site', origin: 'https://next.example.org' }],
    ['a browser that does not say where', {}],
  ])("a form from %s does nothing, even with the owner's cookie", async (_, headers) => {
    for (const name of Object.keys(EXPECTED).filter((each) => EXPECTED[each].form)) {
      const reply = await call(bench, name, byCookie('owner', headers));
      expect(reply, name).toMatchObject({ status: 403, wrote: false, text: expect.stringContaining('another site') });
    }
  });
});
