// Reads the body of a request that sends games.
import { createHash } from 'node:crypto';
import { decodeText, structuredSheet } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import type { Body } from '../shared/submissions.ts';
import { HttpProblem } from './problem.ts';

const jsonText = v.strictObject({ text: v.string() });
const oneGame = v.strictObject({ name: v.string(), rounds: v.array(v.union([v.number(), v.string()])) });
export const jsonBody = v.union([jsonText, oneGame, structuredSheet]);

/** Any type but JSON is taken as a file: `curl -d` labels plain text as a form. */
export async function readBody(request: HonoRequest): Promise<Body> {
  const [bytes, type = ''] = [new Uint8Array(await request.arrayBuffer()), request.header('content-type')];
  if (/^multipart\//i.test(type))
    throw new HttpProblem(400, 'Send the file itself as the body, as curl --data-binary @FILE does.');
  return /^application\/json\b/i.test(type) ? readJsonBody(bytes) : { bytes };
}

export function readJsonBody(bytes: Uint8Array): Body {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch {
    throw new HttpProblem(400, 'The body is not valid JSON. Mend it, or send plain text under another content type.');
  }
  if (v.is(jsonText, json)) return { bytes: Buffer.from(json.text) };
  // The reader checks a sheet's games, so that each mistake gets its own error.
  if (v.is(oneGame, json) || v.is(v.object({ games: v.unknown() }), json)) return { bytes, json };
  const forms = '{"text": "..."}, {"name": "Brett", "rounds": [8, 9, "/", ...]} or {"games": [...]}';
  throw new HttpProblem(400, `Send ${forms}, with game, league and player in the query.`);
}

export function digestRequest(fields: unknown[], body: Uint8Array | string = ''): string {
  return createHash('sha256').update(JSON.stringify(fields)).update(body).digest('hex').slice(0, 32);
}

/** The request's own URL says https even on the local stack. */
export function findOrigin(request: HonoRequest): string {
  return `${request.header('x-forwarded-proto') === 'http' ? 'http' : 'https'}://${new URL(request.url).host}`;
}
