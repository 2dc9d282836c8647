// Reads a request's body and origin, and digests a request so that a retry can be recognised.
import { createHash } from 'node:crypto';
import type { HonoRequest } from 'hono';
import type { Body } from '../../shared/submissions/submissions.ts';
import { HttpProblem } from './problem.ts';

/** Any type but JSON is taken as a file: `curl -d` labels plain text as a form. */
export async function readBody(request: HonoRequest): Promise<Body> {
  const bytes = new Uint8Array(await request.arrayBuffer());
  const type = request.header('content-type') ?? '';
  if (/^multipart\//i.test(type))
    throw new HttpProblem(400, 'Send the file itself as the body, as curl --data-binary @FILE does.');
  if (!/^application\/json\b/i.test(type)) return { bytes };
  const { readJsonBody } = await import('./json-body.ts');
  return readJsonBody(bytes);
}

export function digestRequest(fields: unknown[], body: Uint8Array | string = ''): string {
  return createHash('sha256').update(JSON.stringify(fields)).update(body).digest('hex').slice(0, 32);
}

/** The scheme comes from a header, because the request's own URL says https even on the local stack. */
export function findOrigin(request: HonoRequest): string {
  return `${request.header('x-forwarded-proto') === 'http' ? 'http' : 'https'}://${new URL(request.url).host}`;
}
