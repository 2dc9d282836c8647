// Turns a route's answer into a response. Hono's etag and compress work through streams, which cost more than a kept page.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { KiB, LIMITS } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { replyTooLarge } from './problem.ts';
import type { Answer } from './route.ts';

/** Higher levels take three times as long, to save a few kilobytes. */
const GZIP = { level: 3 };

/** With its `request`, a reply is held to the limit, and one that may be kept is given an ETag and compressed. */
export function send(
  { body, status = 200, headers: own }: Answer,
  notes: string[] = [],
  request?: HonoRequest,
): Response {
  const isJson = body !== null && typeof body === 'object';
  const type = body !== null && { 'content-type': isJson ? 'application/json' : 'text/plain; charset=UTF-8' };
  const headers: Record<string, string> = { ...type, 'x-content-type-options': 'nosniff', ...own };
  if (body === null) return new Response(null, { status, headers });
  const bytes = Buffer.from(isJson ? JSON.stringify(addNotes(body, notes)) : body);
  if (request && bytes.length > LIMITS.replyBytes)
    throw replyTooLarge(['GET', 'HEAD'].includes(request.method) ? 'reading' : 'sending');
  // What must not be kept may hold a token, which the size of a compressed reply could give away.
  if (!request || status !== 200 || headers['cache-control'] === 'no-store')
    return new Response(bytes, { status, headers });

  const tag = `"${createHash('sha1').update(bytes).digest('base64url')}"`;
  Object.assign(headers, { etag: `W/${tag}`, vary: [headers.vary, 'accept-encoding'].filter(Boolean).join(', ') });
  if (request.header('if-none-match')?.includes(tag)) return new Response(null, { status: 304, headers });
  const takesGzip = parseAccept(request.header('accept-encoding') ?? '').some(
    ({ type, q }) => type === 'gzip' && q > 0,
  );
  if (!takesGzip || bytes.length < KiB) return new Response(bytes, { headers });
  return new Response(gzipSync(bytes, GZIP), { headers: { ...headers, 'content-encoding': 'gzip' } });
}

/** A recorded report has them already, since its log event gives them too. */
function addNotes(body: { notes?: string[] }, notes: string[]): object {
  const { notes: own = [] } = body;
  return notes.length > 0 ? { ...body, notes: [...own, ...notes.filter((note) => !own.includes(note))] } : body;
}
