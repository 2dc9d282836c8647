// The routes that run a league: its standings, its nights and its rules.
import {
  formatRecap,
  formatStandings,
  formatStandingsCsv,
  listNights,
  makeRecap,
  playSeason,
  quote,
  readRules,
} from '@glibwon/core';
import type { Context } from 'hono';
import { announceRules } from '../../shared/announce-rules.ts';
import { makeUnrecorded } from '../../shared/log.ts';
import { readRecap, readStandings } from '../../shared/season.ts';
import { activeRules, isActive, makeApiRulesOrigin } from '../../shared/table/item.ts';
import { readLeagueScores, readRulesInForce } from '../../shared/table/league.ts';
import { record } from '../../shared/table/record.ts';
import type { Route } from '../dependencies.ts';
import { nightsQuery, readParameters, recapQuery, rulesQuery, standingsQuery } from '../parameters.ts';
import { HttpProblem, rejected } from '../problem.ts';
import { checkSize, wantsText } from '../request.ts';

export const getStandings: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', part, ...query } = readParameters(standingsQuery, c.req.query());
  const found = await readStandings(table, query);
  if (format !== 'csv') return format === 'json' ? c.json(found) : c.text(formatStandings(found));
  // The file's name is fixed, which keeps a league's name out of the headers.
  const headers = {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${part ?? 'standings'}.csv"`,
  };
  return c.body(formatStandingsCsv(found, part), 200, headers);
};

export const getNights: Route = async (c, { table }) => {
  const league = await readLeagueScores(table, readParameters(nightsQuery, c.req.query()));
  return c.json({ nights: listNights(playSeason(league)) });
};

export const getRecap: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...query } = readParameters(recapQuery, c.req.query());
  const found = await readRecap(table, query);
  if (typeof found === 'string') throw new HttpProblem(404, found);
  return format === 'json' ? c.json(makeRecap(found.night)) : c.text(formatRecap(found.night, found.rules));
};

export const getRules: Route = async (c, { table }) => c.json(await readRulesInForce(table, readLeagueName(c)));

export const putRules: Route = async (c, { table, log, now }) => {
  const league = readLeagueName(c);
  const origin = makeApiRulesOrigin(league);
  const rules = await readRules(checkSize(new Uint8Array(await c.req.arrayBuffer())), league);
  if ('errors' in rules) {
    const rejection = makeUnrecorded(rules, isActive(await table.read(origin)));
    log.rejected(origin, rejection);
    throw rejected(rejection);
  }
  // Each PUT is a change, so that sending the same rules again puts them back in force.
  const contents = { league, rules, version: crypto.randomUUID() };
  const { change, item } = await record(table, origin, contents, { kind: 'created', now: now() });
  const saved = activeRules(item);
  if (!saved) throw new Error('Accepted rules were not recorded.');
  const report = await announceRules(table, saved);
  log.recordedRules(origin, change, report);
  const status = change === 'new' ? 201 : 200;
  return wantsText(c) ? c.text(`${report.text}\n${report.message}\n`, status) : c.json(report, status);
};

export const deleteRules: Route = async (c, { table, log, now }) => {
  const league = readLeagueName(c);
  const origin = makeApiRulesOrigin(league);
  const { change } = await record(table, origin, 'deleted', { kind: 'deleted', now: now() });
  if (change !== 'withdrawn') {
    const remedy = 'To withdraw a league.yaml, delete it from the bucket.';
    throw new HttpProblem(404, `No rules were sent to the API for league ${quote(league)}. ${remedy}`);
  }
  log.withdrawn(origin);
  return c.body(null, 204);
};

function readLeagueName(c: Context): string {
  return readParameters(rulesQuery, c.req.query()).league;
}
