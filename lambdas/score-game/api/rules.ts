// The routes that read and set a league's rules.
import { compareTexts, quote, type Rules, readRules } from '@glibwon/core';
import {
  announceRules,
  chooseRules,
  formatRecordedRules,
  makeApiRulesOrigin,
  readRulesInForce,
} from '../../shared/leagues/rules.ts';
import { LeagueReader } from '../../shared/leagues/seasons.ts';
import { findAccess, opensDesk, toRecorder } from '../../shared/leagues/tokens.ts';
import { SignInNeeded } from '../../shared/leagues/visitors-table.ts';
import { makeUnrecorded } from '../../shared/submissions/log.ts';
import {
  activeRules,
  isActive,
  openEffect,
  record,
  type Stored,
  withEffects,
} from '../../shared/submissions/submissions.ts';
import { checkSecretary } from '../http/access.ts';
import { type Conditions, checkConditions, conditions } from '../http/conditions.ts';
import { oneLeague } from '../http/parameters.ts';
import { HttpProblem, rejected } from '../http/problem.ts';
import { digestRequest } from '../http/request.ts';
import { type Call, defineRoute } from '../http/route.ts';
import { answerWithdrawal, prefer } from '../http/withdrawal.ts';

export const getRules = defineRoute({
  summary: 'The rules in force',
  parameters: oneLeague,
  reply: 'Rules',
  async answer({ table, params }) {
    const rules = await readRulesInForce(await LeagueReader.open(table, params.league));
    // Even the name of a private league is not shown.
    const isNamed = rules.previous && (await LeagueReader.open(table, rules.previous).catch(SignInNeeded.asNothing));
    return {
      body: isNamed ? rules : { ...rules, previous: undefined },
      version: nameVersion(rules),
      headers: { 'cache-control': 'private, no-cache' },
    };
  },
});

export const putRules = defineRoute({
  summary: "Set a league's rules, as YAML or JSON",
  parameters: { ...oneLeague, ...conditions },
  body: 'rules',
  reply: 'RecordedRules',
  statuses: [200, 201],
  text: 'the rules as people read them',
  problems: [409, 412, 422],
  async answer(call) {
    const { table, log, request, wantsText } = call;
    const { league } = call.params;
    checkSecretary(call.access);
    const rules = await readRules(new Uint8Array(await request.arrayBuffer()), league);
    if ('errors' in rules) {
      const origin = makeApiRulesOrigin(league);
      const rejection = makeUnrecorded(rules, isActive(await table.read(origin)));
      log.rejected(origin, rejection);
      throw rejected(rejection);
    }
    const { report, change } = await saveRules(call, league, rules, await makeConditionsCheck(call));
    const body = wantsText ? formatRecordedRules(report) : report;
    return { body, status: change === 'new' ? 201 : 200, version: nameVersion(report.rules) };
  },
});

/** `check` is given the item that would be replaced, and may throw. */
export async function saveRules(call: Call, league: string, rules: Rules, check?: (stored?: Stored) => void) {
  await checkPrevious(call, league, rules);
  const origin = makeApiRulesOrigin(league);
  // Each save is a change, so that sending the same rules again puts them back in force.
  const contents = { league, rules, version: crypto.randomUUID() };
  const guard = (stored?: Stored): boolean => {
    check?.(stored);
    return true;
  };
  const { change, after } = await record(withEffects(call), origin, contents, { kind: 'created' }, guard);
  const saved = activeRules(after);
  if (!saved) throw new Error('Accepted rules were not recorded.');
  const report = await announceRules(call.table, saved);
  report.notes.push(...call.notes);
  call.log.recordedRules({ ...origin, by: toRecorder(call.access) }, change, report);
  return { report, change };
}

/** The page of the league that is named gains a link to this one, so only that league's secretary may name it. */
async function checkPrevious({ table, signIns }: Call, league: string, { previous }: Rules): Promise<void> {
  if (!previous || findAccess(signIns.filter(opensDesk), previous)) return;
  if (previous === (await readRulesInForce(await LeagueReader.open(table, league))).previous) return;
  const problem = `Only the secretary of league ${quote(previous)}, or the site's owner, can name it as previous.`;
  throw new HttpProblem(403, `${problem} Take that line out, or ask them.`);
}

export const deleteRules = defineRoute({
  summary: 'Withdraw the rules sent to the API',
  parameters: { ...oneLeague, ...conditions, ...prefer },
  reply: 'Withdrawn',
  statuses: [204, 200],
  problems: [404, 409, 412],
  async answer(call) {
    const { log, request, notes, access } = call;
    const { league } = call.params;
    checkSecretary(access);
    // A 204 has no notes, so a mistyped `league` would withdraw the default league's rules without a word.
    if (notes.length > 0 && !request.query('league')) throw new HttpProblem(400, 'Name the league, as ?league=.');
    const origin = makeApiRulesOrigin(league);
    const check = await makeConditionsCheck(call);
    const guard = (stored?: Stored): boolean => {
      if (!isActive(stored)) return false;
      check?.(stored);
      return true;
    };
    const { change, after } = await record(withEffects(call), origin, 'deleted', { kind: 'deleted' }, guard);
    if (change !== 'withdrawn') {
      const remedy = 'To withdraw a league.yaml, delete it from the bucket.';
      throw new HttpProblem(404, `No rules were sent to the API for league ${quote(league)}. ${remedy}`);
    }
    log.withdrawn({ ...origin, by: toRecorder(access) }, openEffect(after));
    return answerWithdrawal(after, call.params.Prefer);
  },
});

function nameVersion(rules: Rules): string {
  return digestRequest([rules]);
}

/** The conditions are about the rules in force, which are the API's item or an upload, whichever changed last. */
async function makeConditionsCheck({ table, params }: Call<Conditions & { league: string }>) {
  if (params['If-Match'] === undefined && params['If-None-Match'] === undefined) return undefined;
  const files = await (await LeagueReader.open(table, params.league)).listRules();
  const uploads = files.filter(({ summary }) => summary.door === 'upload');
  return (stored?: Stored): void => {
    const own = activeRules(stored);
    const all = own ? [...uploads, own].sort((a, b) => compareTexts(a.place, b.place)) : uploads;
    const inUse = all.length > 0 ? `League ${quote(params.league)} has rules already.` : undefined;
    checkConditions(params, { version: nameVersion(chooseRules(all, params.league)), inUse });
  };
}
