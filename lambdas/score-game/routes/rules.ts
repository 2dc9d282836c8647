// The routes that read and set a league's rules.
import { quote, type Rules, readRules } from '@glibwon/core';
import { makeUnrecorded } from '../../shared/log.ts';
import { announceRules, formatRecordedRules, makeApiRulesOrigin, readRulesInForce } from '../../shared/rules.ts';
import { LeagueReader } from '../../shared/seasons.ts';
import { activeRules, isActive, record, type Stored } from '../../shared/submissions.ts';
import { toRecorder } from '../../shared/tokens.ts';
import { checkSecretary } from '../access.ts';
import { oneLeague } from '../parameters.ts';
import { HttpProblem, rejected } from '../problem.ts';
import { type Call, defineRoute } from '../route.ts';

export const getRules = defineRoute({
  summary: 'The rules in force',
  parameters: oneLeague,
  reply: 'Rules',
  answer: async ({ table, params }) => ({
    body: await readRulesInForce(await LeagueReader.open(table, params.league)),
    headers: { 'cache-control': 'private, no-cache' },
  }),
});

export const putRules = defineRoute({
  summary: "Set a league's rules, as YAML or JSON",
  parameters: oneLeague,
  body: 'rules',
  reply: 'RecordedRules',
  statuses: [200, 201],
  text: 'the rules as people read them',
  problems: [409, 422],
  async answer(call) {
    const {
      table,
      log,
      request,
      wantsText,
      params: { league },
    } = call;
    checkSecretary(call.access);
    const rules = await readRules(new Uint8Array(await request.arrayBuffer()), league);
    if ('errors' in rules) {
      const origin = makeApiRulesOrigin(league);
      const rejection = makeUnrecorded(rules, isActive(await table.read(origin)));
      log.rejected(origin, rejection);
      throw rejected(rejection);
    }
    const { report, change } = await saveRules(call, league, rules);
    return { body: wantsText ? formatRecordedRules(report) : report, status: change === 'new' ? 201 : 200 };
  },
});

/** `check` is given the item that would be replaced, and may throw. */
export async function saveRules(call: Call, league: string, rules: Rules, check?: (stored?: Stored) => void) {
  const origin = makeApiRulesOrigin(league);
  // Each save is a change, so that sending the same rules again puts them back in force.
  const contents = { league, rules, version: crypto.randomUUID() };
  const { change, after } = await record(call, origin, contents, { kind: 'created' }, check);
  const saved = activeRules(after);
  if (!saved) throw new Error('Accepted rules were not recorded.');
  const report = { ...(await announceRules(call.table, saved)), notes: call.notes };
  call.log.recordedRules({ ...origin, by: toRecorder(call.access) }, change, report);
  return { report, change };
}

export const deleteRules = defineRoute({
  summary: 'Withdraw the rules sent to the API',
  parameters: oneLeague,
  statuses: [204],
  problems: [404, 409],
  async answer({ table, log, now, request, notes, access, params: { league } }) {
    checkSecretary(access);
    // A 204 has no notes, so a mistyped `league` would withdraw the default league's rules without a word.
    if (notes.length > 0 && !request.query('league')) throw new HttpProblem(400, 'Name the league, as ?league=.');
    const origin = makeApiRulesOrigin(league);
    const { change } = await record({ table, log, now }, origin, 'deleted', { kind: 'deleted' });
    if (change !== 'withdrawn') {
      const remedy = 'To withdraw a league.yaml, delete it from the bucket.';
      throw new HttpProblem(404, `No rules were sent to the API for league ${quote(league)}. ${remedy}`);
    }
    log.withdrawn({ ...origin, by: toRecorder(access) });
    return { body: null, status: 204 };
  },
});
