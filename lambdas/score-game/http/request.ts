// Reads the body of a request that sends games.
import { createHash } from 'node:crypto';
import type { HonoRequest } from 'hono';
import type { Body } from '../../shared/submissions/submissions.ts';
import { HttpProblem } from './problem.ts';

/** Any type but JSON is taken as a file: `curl -d` labels plain text as a form. */
export async function readBody(request: HonoRequest): Promise<Body> {
  const [bytes, type = ''] = [new Uint8Array(await request.arrayBuffer()), request.header('content-type')];
  if (/^multipart\//i.test(type))
    throw new HttpProblem(400, 'Send the file itself as the body, as curl --data-binary @FILE does.');
  return /^application\/json\b/i.test(type) ? (await import('./json-body.ts')).readJsonBody(bytes) : { bytes };
}

export function digestRequest(fields: unknown[], body: Uint8Array | string = ''): string {
  return createHash('sha256').update(JSON.stringify(fields)).update(body).digest('hex').slice(0, 32);
}

/** The request's own URL says https even on the local stack. */
export function findOrigin(request: HonoRequest): string {
  return `${request.header('x-forwarded-proto') === 'http' ? 'http' : 'https'}://${new URL(request.url).host}`;
}
