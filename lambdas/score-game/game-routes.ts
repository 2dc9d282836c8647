import { cited, scoreFile } from '@glibwon/core';
import type { Context } from 'hono';
import { announce } from '../shared/announce.ts';
import { type Origin, standing } from '../shared/item.ts';
import { record } from '../shared/record.ts';
import { fileOf } from './body.ts';
import type { ApiParts, Route } from './parts.ts';
import { HttpProblem, rejected } from './problem.ts';
import { idParameter, parameters, submissionQuery } from './queries.ts';
import { reportReply } from './replies.ts';
import { submit } from './submit.ts';

export const score: Route = async (c, { log }) => {
  const hints = parameters(submissionQuery, c.req.query());
  const result = await scoreFile(await fileOf(c.req), hints);
  log.scored(result);
  if (!result.accepted) throw rejected(result);
  return reportReply(c, result);
};

export const recordGame: Route = (c, parts) => recordBody(c, parts);

export const putGame: Route = (c, parts) => recordBody(c, parts, originOf(c).source);

/** The item keeps the body, not the report, which may be sixteen times its size. */
export const getGame: Route = async (c, { table }) => {
  const origin = originOf(c);
  const saved = standing(await table.read(origin));
  if (!saved?.sent) throw notRecorded(origin);
  const { body, player, fileName } = saved.sent;
  const report = await scoreFile(body, {
    game: saved.game,
    player: player ?? undefined,
    fileName: fileName ?? undefined,
  });
  if (!report.accepted) throw new Error(`The stored body of ${saved.pk} is no longer accepted.`);
  c.header('cache-control', 'no-cache');
  return reportReply(c, (await announce(table, saved, report)).report);
};

export const deleteGame: Route = async (c, { table, log, now }) => {
  const origin = originOf(c);
  const { change } = await record(table, origin, { now: now(), kind: 'deleted' }, async () => 'deleted');
  if (change !== 'withdrawn') throw notRecorded(origin);
  log.withdrawn(origin);
  return c.body(null, 204);
};

async function recordBody(c: Context, parts: ApiParts, id?: string): Promise<Response> {
  const { league, ...hints } = parameters(submissionQuery, c.req.query());
  const result = await submit(parts, { id, body: await fileOf(c.req), league, hints });
  if ('errors' in result) throw rejected(result);
  if (result.created) c.header('location', `/games/${encodeURIComponent(result.report.id)}`);
  return reportReply(c, result.report, result.created ? 201 : 200);
}

function originOf(c: Context): Origin {
  return { door: 'api', source: parameters(idParameter, c.req.param()).id };
}

function notRecorded({ source }: Origin): HttpProblem {
  return new HttpProblem(
    404,
    `Nothing is recorded under the id ${cited(source)}. An upload's report is in the report bucket.`,
  );
}
