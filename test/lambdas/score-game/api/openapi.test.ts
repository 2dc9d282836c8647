import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { ASSET_PATHS } from '../../../../lambdas/score-game/page/shell/assets.routes.ts';
import { ROUTES } from '../../../../lambdas/shared/blueprint.ts';
import { makeForm } from '../../../support/form.ts';
import { BAD, ROUNDS, TEAM } from '../../../support/samples.ts';
import { plainBench, TOKEN } from '../../../support/workbench.ts';

const example = (name) => readFileSync(`examples/${name}.txt`, 'utf8');
const form = (text) => makeForm({ text });

const CALLS = [
  ['score', '/score', `Date: 2027-01-12\nReds\nAl ${ROUNDS}\nBo absent\n\nBlues\nCy blind 90`],
  ['score', '/score', BAD.repeat(200)],
  ['score', '/score?partial=true', 'Al 5'],
  ...['team142', 'tenpin', 'yahtzee', 'boxes'].map((name) => ['recordGame', '/games', example(name)]),
  ['recordGame', '/games', '9=Al'],
  ['recordGame', '/games', 'Date,Week,Lane,Against,Name,G1,G2\n2027-01-12,1,3,bye,Al,299,blind'],
  ['recordGame', '/games', 'One\n#####\n#@$ .#\n#####\nr'],
  ['recordGame', '/games', TEAM, {}],
  ['putGame', '/games/a', TEAM],
  ['putGame', '/games/a', TEAM],
  ['putGame', '/games/a', BAD],
  ['getGame', '/games/a'],
  ['getGame', '/games/a', undefined, { accept: 'text/plain' }],
  ['deleteGame', '/games/a'],
  ['getGame', '/games/a'],
  ['listGames', '/games?limit=5'],
  ['getUpload', '/uploads?key=a.txt'],
  ['getUpload', '/uploads'],
  ['listScores', '/scores?each=player&limit=1'],
  ['listScores', '/scores?league=none'],
  ['getPlayer', '/player?name=Al'],
  ['getPlayer', '/player?name=Nobody'],
  ['listLeagues', '/leagues'],
  ['listLevels', '/levels'],
  ...['json', 'text', 'highscores'].map((format) => ['hallOfFame', `/hall-of-fame?format=${format}`]),
  ...['json', 'text', 'csv', 'wrong'].map((format) => ['standings', `/standings?format=${format}`]),
  ['putRules', '/rules', 'players: {Al: {team: Reds, average: 150, aliases: [Alan]}}'],
  ['putRules', '/rules', 'blind: x'],
  ['getRules', '/rules'],
  ['recordGame', '/games', 'Date,Team,Name,G1\n2028-01-04,Reds,Al,50\n,Blues,Bo,60\n,Blues,Cy,absent'],
  ['standings', '/standings?format=csv&part=table'],
  ['standings', '/standings'],
  ['listNights', '/nights'],
  ...['format=json', 'format=text', 'night=week-9'].map((query) => ['recap', `/recap?${query}`]),
  [
    'putRules',
    '/rules',
    'schedule:\n  2028-01-04: [[Reds, Blues], [Golds, Greens]]\n  2028-01-11: position\nsplits: [2028-01-11]',
  ],
  ['getRules', '/rules'],
  ['standings', '/standings'],
  ...['schedule', 'awards'].flatMap((name) =>
    ['format=text', 'format=json', 'league=none'].map((query) => [name, `/${name}?${query}`]),
  ),
  ['pageSchedule', '/view/schedule'],
  ['pageAwards', '/view/awards'],
  ['pageTeam', '/view/team?game=glibwon&team=Reds'],
  ['pageTeam', '/view/team?team=Nobody'],
  ['pageStandingSheet', '/view/standing-sheet'],
  ['pageScoreSheets', '/view/score-sheets'],
  ['deleteRules', '/rules'],
  ['page', '/'],
  ['page', '/?from=soon'],
  ['pagePlayer', '/view/player?player=Nobody'],
  ...['Leagues', 'League', 'Night', 'Level', 'Enter'].map((view) => [`page${view}`, `/view/${view.toLowerCase()}`]),
  ['pagePlayer', '/view/player?league=default&game=glibwon&player=Chris'],
  ['pageSheet', '/view/sheet?key=a.txt'],
  ['pageChange', '/view/sheet?id=none', form('')],
  ['pageForm', '/', form(TEAM)],
  ['pageForm', '/', form(BAD)],
  ['pageForm', '/', form(' '.repeat(200_000))],
  ['pageForm', '/', 'not a form'],
  ['pageForm', '/', makeForm({ text: TEAM, action: 'record' }), {}],
  ['pageDownload', '/view/download'],
  ...[ASSET_PATHS.script, ASSET_PATHS.style, '/assets/old.js'].map((path) => ['pageAsset', path]),
  ['pageSignIn', '/view/sign-in'],
  ...[TOKEN, 'wrong'].map((token) => ['pageSignInForm', '/view/sign-in', makeForm({ token })]),
  ...['team=Reds', 'game=yahtzee'].map((query) => ['pageTonight', `/view/tonight?${query}`]),
  ...['50', 'x', '51'].map((score) => [
    'pageTonightForm',
    '/view/tonight?game=glibwon&team=Reds',
    makeForm({ date: '2029-01-02', 'name-0': 'Al', 'score-0-0': score }),
  ]),
  ['pageTonightForm', '/view/tonight?game=glibwon', form('')],
  ['pageDesk', '/view/desk'],
  ['pageDesk', '/view/desk', undefined, {}],
  ['pageDesk', '/view/desk?start=Friday'],
  ['pageEdit', '/view/desk/edit?part=rules'],
  ...[{ text: 'blind: 1' }, { text: 'blind: x' }, { text: 'blind: 1', action: 'save' }].map((fields) => [
    'pageEditForm',
    '/view/desk/edit?part=file',
    makeForm(fields),
  ]),
  ['pageRulesFile', '/view/desk/file'],
  ['pageLinks', '/view/desk/links?team=Reds'],
  ['pageLinksForm', '/view/desk/links?league=default&team=Reds', form('')],
  ['pageOtherSeason', '/view/season?league=default'],
  ['pagePrivacy', '/view/desk/privacy?league=default'],
  ['pagePrivacyForm', '/view/desk/privacy?league=default', form('')],
  ['pageNextSeason', '/view/desk/next-season?league=default'],
  ['pageNextSeasonForm', '/view/desk/next-season?league=default', form('')],
  ['putPrivacy', '/privacy', '{"private": true, "hidden": ["Al", "Nobody"]}'],
  ['putPrivacy', '/privacy', '{"private": "yes"}'],
  ['getPrivacy', '/privacy'],
  ['standings', '/standings', undefined, {}],
  ['openApi', '/openapi.json'],
];

test('every reply says how it may be cached, and those of the JSON API conform to its description', async () => {
  await using bench = await plainBench();
  await bench.upload('a.txt', TEAM);
  // Closing every object makes a field that the description leaves out fail too.
  const closed = (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value;
  const { openapi, paths, components } = JSON.parse(await (await bench.api('GET', '/openapi.json')).text(), closed);
  const ajv = new Ajv({ strict: false, formats: { date: /^\d{4}-\d\d-\d\d$/ } });
  expect([openapi, new Set(CALLS.map(([name]) => name))]).toEqual(['3.1.0', new Set(Object.keys(ROUTES))]);

  for (const [name, target, body, headers = { authorization: `Bearer ${TOKEN}` }] of CALLS) {
    const { method, path } = ROUTES[name];
    const reply = await fetch(bench.outputs.ApiUrl + target, { method, body, headers, redirect: 'manual' });
    const where = `${method} ${target}: ${reply.status}`;
    expect(reply.headers.get('cache-control'), where).toMatch(
      method === 'GET' && reply.ok ? /max-age=5|no-cache|no-store|immutable/ : /no-store|no-cache/,
    );

    const operation = paths[path]?.[method.toLowerCase()];
    if (name.startsWith('page')) {
      expect(operation, where).toBeUndefined();
      expect.soft(reply.status, where).toBeLessThan(500);
      continue;
    }

    const { responses, parameters, description } = operation;
    expect(
      parameters.map(({ name }) => name),
      where,
    ).toEqual(expect.arrayContaining([...new URLSearchParams(target.split('?')[1]).keys()]));
    expect.soft(Object.keys(responses), where).toContain(String(reply.status));
    if (!responses[reply.status]) continue;
    const { content, headers: described = {} } = responses[reply.status];
    const sent = ['ETag', 'Location'].filter((header) => reply.headers.has(header));
    expect(Object.keys(described), where).toEqual(sent);
    const type = reply.headers.get('content-type')?.split(';')[0];
    if (/text\/(plain|csv)/.test(type)) expect(description, where).toContain('text in place of JSON');
    else expect.soft(content ? Object.keys(content) : [undefined], where).toContain(type);
    const schema = type?.endsWith('json') && name !== 'openApi' && content[type].schema;
    if (schema) expect(ajv.validate({ ...schema, components }, await reply.json()) || ajv.errors, where).toBe(true);
  }
});

test('the description has the headers that a request may send, and the answers 304 and 429', async () => {
  await using bench = await plainBench();
  const first = await bench.api('GET', '/openapi.json');
  const { paths } = await first.json();
  const listHeaders = ({ parameters }) => parameters.filter((each) => each.in === 'header').map(({ name }) => name);
  expect(listHeaders(paths['/games'].post)).toEqual(['Idempotency-Key']);
  expect(listHeaders(paths['/games/{id}'].put)).toEqual(['If-Match', 'If-None-Match']);
  expect(paths['/games/{id}'].put.responses[409].headers).toHaveProperty('Retry-After');

  for (const [method, operation] of Object.values(paths).flatMap(Object.entries)) {
    expect(operation.summary).toBeTruthy();
    expect(operation.responses).toHaveProperty('429');
    expect('304' in operation.responses).toBe(method === 'get');
    if (method === 'get') expect(listHeaders(operation)).toEqual(['If-None-Match']);
  }
  const headers = { 'if-none-match': first.headers.get('etag') };
  expect((await fetch(`${bench.outputs.ApiUrl}/openapi.json`, { headers })).status).toBe(304);
});
