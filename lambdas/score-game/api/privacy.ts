// The routes that read and set who may see a league.
import { formatPrivacy, type PrivacySetting } from '@glibwon/core';
import { changePrivacy, listPrivacyNotes, readPrivacy } from '../../shared/leagues/privacy.ts';
import { toRecorder } from '../../shared/leagues/tokens.ts';
import { checkSecretary } from '../http/access.ts';
import { checkConditions, conditions } from '../http/conditions.ts';
import { oneLeague } from '../http/parameters.ts';
import { HttpProblem } from '../http/problem.ts';
import { digestRequest } from '../http/request.ts';
import { type Answer, type Call, defineRoute } from '../http/route.ts';

const TEXT = 'the setting, in words';

export const getPrivacy = defineRoute({
  summary: 'Whether a league is private, and which players are hidden',
  parameters: oneLeague,
  reply: 'Privacy',
  text: TEXT,
  async answer(call) {
    const { league } = call.params;
    checkSecretary(call.access);
    return describe(call, league, await readPrivacy(call.table, league));
  },
});

export const putPrivacy = defineRoute({
  summary: "Set a league's privacy. A key that is left out stays as it is.",
  parameters: { ...oneLeague, 'If-Match': conditions['If-Match'] },
  body: 'privacy',
  reply: 'Privacy',
  text: TEXT,
  problems: [409, 412, 422],
  async answer(call) {
    const { request, params, notes } = call;
    checkSecretary(call.access);
    // A mistyped `league` would make the default league private, and leave the one that was meant public.
    if (notes.length > 0 && !request.query('league')) throw new HttpProblem(400, 'Name the league, as ?league=.');
    const { readPrivacyBody } = await import('../http/json-body.ts');
    const given = readPrivacyBody(new Uint8Array(await request.arrayBuffer()));
    const setting = await savePrivacy(call, params.league, (now) => {
      checkConditions(params, { version: nameVersion(now), inUse: 'Every league has a setting.' });
      return { private: given.private ?? now.private, hidden: given.hidden ?? now.hidden };
    });
    return describe(call, params.league, setting);
  },
});

export async function savePrivacy(
  { table, log, access }: Call,
  league: string,
  decide: (now: PrivacySetting) => PrivacySetting,
): Promise<PrivacySetting> {
  const setting = await changePrivacy(table, league, decide);
  log.setPrivacy(league, toRecorder(access), setting);
  return setting;
}

async function describe(call: Call, league: string, setting: PrivacySetting): Promise<Answer<PrivacySetting>> {
  const notes = await listPrivacyNotes(call.table, league, setting.hidden);
  const text = formatPrivacy(league, setting) + notes.map((note) => `Note: ${note}\n`).join('');
  const body = call.wantsText ? text : { ...setting, ...(notes.length > 0 && { notes }) };
  return { body, version: nameVersion(setting), headers: { 'cache-control': 'no-store' } };
}

function nameVersion(setting: PrivacySetting): string {
  return digestRequest([setting]);
}
