// The routes that score, record, show or withdraw one submission.
import { buildReport, described, type Hints, type Origin, quote, type Recorded, readLongText } from '@glibwon/core';
import * as v from 'valibot';
import { withLeagueDates } from '../../shared/leagues/rules.ts';
import { findAccess } from '../../shared/leagues/tokens.ts';
import { makeUnrecorded } from '../../shared/submissions/log.ts';
import { activeSubmission, type RecordedSheet, readBack, scoreBody } from '../../shared/submissions/submissions.ts';
import { readRights } from '../http/access.ts';
import { conditions, header } from '../http/conditions.ts';
import { game, id, key, oneLeague, playerName } from '../http/parameters.ts';
import { HttpProblem, rejected, STRANGERS_REPLY, STRANGERS_REPORT } from '../http/problem.ts';
import { findOwnSubmission, nameVersion, type Sending, wasToReplace } from '../http/replacing.ts';
import { digestRequest, readBody } from '../http/request.ts';
import { type Answer, type Call, defineRoute } from '../http/route.ts';
import { type Submitted, submit, toOrigin, withdraw } from '../http/submit.ts';
import { answerWithdrawal, prefer } from '../http/withdrawal.ts';

const playerHint = playerName('The player of a file that names none.');
const sending = { game: v.optional(game), ...oneLeague, player: v.optional(playerHint) };

const RECORDED_TEXT = "the report's text, and then its notes, the congratulation, the hall of fame and any recap";
const RECORDED = { reply: 'Recorded', text: RECORDED_TEXT } as const;
const ABOUT_PARTIAL = 'Take every line for a game, and score unfinished ones so far.';
const ABOUT_KEY = 'Makes a retry safe: the same key and request are one submission. Another request under it is a 422.';

export const score = defineRoute({
  summary: 'Score a game or a file, storing nothing',
  parameters: { ...sending, partial: v.optional(described(v.boolean('Give true or false.'), ABOUT_PARTIAL)) },
  body: 'file',
  reply: 'Report',
  text: "the report's text",
  problems: [422],
  // Scoring changes no league, so any league's token will do.
  doesOwnLeagueCheck: true,
  async answer(call) {
    const { request, params, table, log, wantsText } = call;
    const hasNoToken = call.signIns.length === 0;
    if (hasNoToken) call.limitReply(STRANGERS_REPLY);
    const hints: Hints = { ...params, allowance: hasNoToken ? 'request with no token' : 'request' };
    const result = await scoreBody(await readBody(request), withLeagueDates(table, params.league, hints));
    log.scored(result);
    if (!result.accepted) throw rejected(result);
    return { body: wantsText ? readLongText(result.text) : buildReport(result) };
  },
});

export const recordGame = defineRoute({
  summary: 'Record a game or a file under a new id',
  parameters: { ...sending, 'Idempotency-Key': header(ABOUT_KEY) },
  body: 'file',
  ...RECORDED,
  statuses: [201],
  problems: [409, 422],
  async answer(call) {
    const { 'Idempotency-Key': key, league, game, player } = call.params;
    const body = await readBody(call.request);
    const sent: Sending = { id: crypto.randomUUID(), body, league, hints: { game, player }, ifInUse: 'keep' };
    if (!key) return recordBody(call, sent);
    const request = digestRequest([league, game, player, body.json ? true : undefined], body.bytes);
    return recordBody(call, { ...sent, id: makeKeyedId(call, key), request });
  },
});

export const putGame = defineRoute({
  summary: 'Record or replace under your own id; safe to retry',
  parameters: { id, ...sending, ...conditions },
  body: 'file',
  ...RECORDED,
  statuses: [200, 201],
  problems: [409, 412, 422],
  async answer(call) {
    const { id, league, game, player } = call.params;
    const body = await readBody(call.request);
    return recordBody(call, { id, body, league, hints: { game, player }, ifInUse: 'replace', conditions: call.params });
  },
});

export const getGame = defineRoute({
  summary: 'The report of what the API recorded, ranked as it stands now',
  parameters: { id },
  ...RECORDED,
  problems: [404],
  answer: (call) => show(call, toOrigin(call.params.id)),
});

export const getUpload = defineRoute({
  summary: 'The report of an upload that counts, ranked as it stands now',
  parameters: { key },
  ...RECORDED,
  problems: [404],
  answer: (call) => show(call, { door: 'upload', source: call.params.key }),
});

export const deleteGame = defineRoute({
  summary: 'Withdraw what the API recorded',
  parameters: { id, ...conditions, ...prefer },
  reply: 'Withdrawn',
  statuses: [204, 200],
  problems: [404, 409, 412],
  async answer(call) {
    const { id } = call.params;
    const tombstone = await withdraw(await actInLeagueOf(call, toOrigin(id)), id, { conditions: call.params });
    if (!tombstone) throw notRecorded(toOrigin(id));
    return answerWithdrawal(tombstone, call.params.Prefer);
  },
});

/** Each token has Idempotency-Keys of its own, so that two leagues' or teams' apps cannot collide. */
function makeKeyedId({ access: { league, team } }: Call, key: string): string {
  return digestRequest(team ? [league, team, key] : [league, key]);
}

async function recordBody(call: Call, sent: Sending): Promise<Answer<Recorded>> {
  // If `partial` were merely ignored, an unfinished game such as `Zed 5` would be recorded as a team's name.
  if (/^(true|1)$/i.test(call.request.query('partial') ?? ''))
    throw new HttpProblem(400, 'A game in progress cannot be recorded. Leave out partial, or send it to POST /score.');
  const sheet = await scoreBody(sent.body, withLeagueDates(call.table, sent.league, sent.hints));
  if (!sheet.accepted) {
    const stored = await call.table.read(toOrigin(sent.id));
    const rights = await readRights(call.table, call.access);
    const rejection = makeUnrecorded(sheet, wasToReplace(stored, rights, sent));
    call.log.rejected(toOrigin(sent.id), rejection);
    throw rejected(rejection);
  }
  const [result] = (await submit(call, [[sent, sheet]])) as [Submitted];
  // A repeat under an Idempotency-Key is answered as the first was.
  const isCreated = result.change === 'new' || sent.ifInUse === 'keep';
  const answer = { body: toReplyBody(call, result), version: nameVersion(result.item) };
  return isCreated ? { ...answer, status: 201, headers: { location: result.report.url } } : answer;
}

async function show(call: Call, origin: Origin): Promise<Answer<Recorded>> {
  const { access } = await actInLeagueOf(call, origin);
  const saved = findOwnSubmission(activeSubmission(await call.table.read(origin)), access);
  if (!saved) throw notRecorded(origin);
  const isStranger = call.signIns.length === 0;
  if (isStranger) call.limitReply(STRANGERS_REPORT);
  const cache = isStranger ? 'no-cache' : 'private, no-cache';
  return {
    body: toReplyBody(call, await readBack(call, saved)),
    version: nameVersion(saved),
    headers: { 'cache-control': cache },
  };
}

/** A route that names a sheet names no league, so a token that opens several seasons acts in the sheet's own. */
async function actInLeagueOf(call: Call, origin: Origin): Promise<Call> {
  if (call.signIns.length < 2) return call;
  const league = activeSubmission(await call.table.read(origin))?.summary.league;
  return { ...call, access: findAccess(call.signIns, league) ?? call.access };
}

function toReplyBody({ wantsText }: Call, { report, announcement }: RecordedSheet): Recorded | string {
  return wantsText ? report.text + announcement.footer : report;
}

function notRecorded({ door, source }: Origin): HttpProblem {
  const detail =
    door === 'api'
      ? `Nothing is recorded under the id ${quote(source)}. For an upload, use GET /uploads?key=KEY.`
      : `No games count under the key ${quote(source)}. A rejected file's report is in the report bucket, and GET /rules gives the rules.`;
  return new HttpProblem(404, detail);
}
