// The routes that score, record, show or withdraw one submission.
import { buildReport, findBestGames, quote, type Report } from '@glibwon/core';
import type { Context } from 'hono';
import { announce, makeRecordedReport } from '../../shared/announce.ts';
import { activeSubmission, type Origin, type Submission } from '../../shared/table/item.ts';
import { unpackReport } from '../../shared/table/packing.ts';
import { record } from '../../shared/table/record.ts';
import type { ApiDependencies, Route } from '../dependencies.ts';
import { idParameter, readParameters, submissionQuery } from '../parameters.ts';
import { HttpProblem, rejected } from '../problem.ts';
import { readBody, scoreBody, scoreSentBody, wantsText } from '../request.ts';
import { submit } from '../submit.ts';

export const postScore: Route = async (c, { log }) => {
  const hints = readParameters(submissionQuery, c.req.query());
  const result = await scoreBody(await readBody(c.req), hints);
  log.scored(result);
  if (!result.accepted) throw rejected(result);
  return sendReport(c, buildReport(result));
};

export const postGame: Route = (c, dependencies) => recordBody(c, dependencies);

export const putGame: Route = (c, dependencies) => recordBody(c, dependencies, readOrigin(c).source);

export const getGame: Route = async (c, { table }) => {
  const origin = readOrigin(c);
  const saved = activeSubmission(await table.read(origin));
  if (!saved) throw notRecorded(origin);
  const report = await loadReport(saved);
  const announcement = await announce(table, saved, findBestGames(report.games, report), report.notes);
  c.header('cache-control', 'no-cache');
  return sendReport(c, makeRecordedReport(report, announcement));
};

export const deleteGame: Route = async (c, { table, log, now }) => {
  const origin = readOrigin(c);
  const { change } = await record(table, origin, 'deleted', { kind: 'deleted', now: now() });
  if (change !== 'withdrawn') throw notRecorded(origin);
  log.withdrawn(origin);
  return c.body(null, 204);
};

async function recordBody(c: Context, dependencies: ApiDependencies, id?: string): Promise<Response> {
  const { league, ...hints } = readParameters(submissionQuery, c.req.query());
  const result = await submit(dependencies, { id, body: await readBody(c.req), league, hints });
  if ('errors' in result) throw rejected(result);
  if (result.isNew) c.header('location', `/games/${encodeURIComponent(result.report.id)}`);
  return sendReport(c, result.report, result.isNew ? 201 : 200);
}

/** The stored report. An item of format 1 has none, nor has one too large for it, so its body is scored again. */
async function loadReport(saved: Submission): Promise<Report> {
  const stored = saved.report && unpackReport(saved.report);
  if (stored) return { ...stored, games: stored.games.map(({ rounds: _, ...game }) => game) };
  const { game, team, total, imported } = saved.summary;
  const again = saved.sent && (await scoreSentBody(saved.sent, game));
  if (again?.accepted && again.total === total) return buildReport(again);

  const games = saved.shortlist.best
    .map(({ name, score, line }) => ({ name, score, line }))
    .sort((a, b) => a.line - b.line);
  const text = games.map(({ name, score }) => `${name}: ${score}\n`).join('');
  const notes = [
    'This release reads the body differently, so only its best games are shown. PUT it again to correct it.',
  ];
  return {
    accepted: true,
    game,
    team,
    total,
    text,
    games,
    notes,
    level: saved.shortlist.level?.id,
    ...(imported && { imported }),
  };
}

function sendReport(c: Context, report: Report, status: 200 | 201 = 200): Response {
  return wantsText(c) ? c.text(report.text, status) : c.json(report, status);
}

function readOrigin(c: Context): Origin {
  return { door: 'api', source: readParameters(idParameter, c.req.param()).id };
}

function notRecorded({ source }: Origin): HttpProblem {
  return new HttpProblem(
    404,
    `Nothing is recorded under the id ${quote(source)}. An upload's report is in the report bucket.`,
  );
}
