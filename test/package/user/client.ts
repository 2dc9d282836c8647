// Calls every route through a client generated from /openapi.json. It must compile with no cast, and then run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import createClient from 'openapi-fetch';
import type { components, operations, paths } from './api.js';

const { ApiUrl, Token } = JSON.parse(readFileSync('.glibwon/outputs.json', 'utf8')).Glibwon;
const api = createClient<paths>({ baseUrl: ApiUrl, headers: { authorization: `Bearer ${Token}` } });
const body = { name: 'Al', rounds: [8, 9, 7, 9, '/', 8, 'X', 9, 8, 7] };
const path = { id: 'a' };

const CALLS: Record<keyof operations, [call: () => Promise<unknown>, expected: unknown]> = {
  score: [
    async () => {
      const { data } = await api.POST('/score', { params: { query: { partial: true } }, body: { text: 'Al 5' } });
      const { error } = await api.POST('/score', { body: { text: 'Al 1 2 3' } });
      const code: NonNullable<components['schemas']['Problem']['errors']>[number]['code'] | undefined =
        error?.errors?.[0]?.code;
      // @ts-expect-error The codes are an enum.
      assert(code !== 'no-such-code');
      return [data?.games[0]?.finished, code];
    },
    [false, 'too-few-rounds'],
  ],
  recordGame: [
    async () => (await api.POST('/games', { params: { header: { 'Idempotency-Key': 'k' } }, body })).data?.total,
    111,
  ],
  putGame: [
    async () => (await api.PUT('/games/{id}', { params: { path, header: { 'If-None-Match': '*' } }, body })).data?.url,
    '/games/a',
  ],
  getGame: [async () => (await api.GET('/games/{id}', { params: { path } })).data?.games[0]?.rounds?.[4], ['/']],
  deleteGame: [async () => (await api.DELETE('/games/{id}', { params: { path } })).response.status, 204],
  getUpload: [
    async () => (await api.GET('/uploads', { params: { query: { key: 'default/team.txt' } } })).data?.total,
    615,
  ],
  listGames: [async () => (await api.GET('/games', { params: { query: { limit: 1 } } })).data?.submissions.length, 1],
  listLeagues: [async () => (await api.GET('/leagues')).data?.leagues, ['default']],
  listLevels: [async () => (await api.GET('/levels')).data?.levels, []],
  hallOfFame: [async () => (await api.GET('/hall-of-fame')).data?.entries[0]?.name, 'Chris'],
  listScores: [
    async () => (await api.GET('/scores', { params: { query: { each: 'player' } } })).data?.scores[0]?.score,
    149,
  ],
  getPlayer: [
    async () => (await api.GET('/player', { params: { query: { name: 'chris' } } })).data?.nights[0]?.scores,
    [149],
  ],
  standings: [
    async () => (await api.GET('/standings', { params: { query: { base: 149 } } })).data?.players[0]?.handicap,
    0,
  ],
  listNights: [async () => (await api.GET('/nights')).data?.nights.length !== 0, true],
  recap: [
    async () => (await api.GET('/recap', { params: { query: { format: 'text' } }, parseAs: 'text' })).data?.slice(0, 5),
    'Recap',
  ],
  schedule: [async () => (await api.GET('/schedule')).data?.nights, []],
  awards: [async () => (await api.GET('/awards')).data?.awards[0]?.places[0]?.value, 149],
  putRules: [async () => (await api.PUT('/rules', { body: { blind: 5 } })).data?.rules.blind, 5],
  getRules: [async () => (await api.GET('/rules')).data?.blind, 5],
  deleteRules: [async () => (await api.DELETE('/rules')).response.status, 204],
  putPrivacy: [
    async () => (await api.PUT('/privacy', { body: { private: false, hidden: ['Brett'] } })).data?.hidden,
    ['Brett'],
  ],
  getPrivacy: [async () => (await api.GET('/privacy')).data?.private, false],
  openApi: [async () => (await api.GET('/openapi.json')).data?.openapi, '3.1.0'],
};

for (const [name, [call, expected]] of Object.entries(CALLS)) assert.deepEqual(await call(), expected, name);
assert.match(await (await fetch(ApiUrl)).text(), /Chris/);
