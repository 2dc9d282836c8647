// Turns a route's answer into a response. Hono's etag and compress are not used, because their streams take longer
// than drawing a page from a cached season.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { KiB, LIMITS } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { makeTag } from './conditions.ts';
import { HttpProblem, type ReplyLimit, replyTooLarge } from './problem.ts';
import type { Answer } from './route.ts';

/** Higher levels take three times as long, to save a few kilobytes. */
const GZIP = { level: 3 };

type Asked = { notes?: string[] | undefined; request?: HonoRequest; limit?: ReplyLimit | undefined };

/** Given the `request`, it holds the reply to its limits. A reply that may be cached also gets an ETag, and gzip. */
export function send({ body, status = 200, headers: own, version }: Answer, asked: Asked = {}): Response {
  const { notes = [], request, limit } = asked;
  const type = typeof body === 'string' ? 'text/plain; charset=UTF-8' : 'application/json';
  const headers: Record<string, string> = {
    ...(body !== null && { 'content-type': type }),
    'x-content-type-options': 'nosniff',
    'x-robots-tag': 'noindex',
    ...own,
  };
  if (body === null) return new Response(null, { status, headers });
  let bytes = Buffer.from(writeBody(body, notes));
  if (request && bytes.length > LIMITS.replyBytes)
    throw replyTooLarge(['GET', 'HEAD'].includes(request.method) ? 'reading' : 'sending');

  // A reply that must not be cached may hold a token, which the size of a compressed reply could give away.
  const mayBeCached = request && status === 200 && headers['cache-control'] !== 'no-store';
  const tag = makeTag(createHash('sha1').update(bytes).digest('base64url'), version);
  if (mayBeCached || version) headers.etag = `W/${tag}`;
  if (mayBeCached) {
    headers.vary = [headers.vary, 'accept-encoding'].filter(Boolean).join(', ');
    if (request.header('if-none-match')?.includes(tag)) return new Response(null, { status: 304, headers });
    if (bytes.length >= KiB && takesGzip(request)) {
      bytes = gzipSync(bytes, GZIP);
      headers['content-encoding'] = 'gzip';
    }
  }
  if (limit && bytes.length > limit.bytes) throw new HttpProblem(413, limit.refusal);
  return new Response(bytes, { status, headers });
}

function takesGzip(request: HonoRequest): boolean {
  return parseAccept(request.header('accept-encoding') ?? '').some(({ type, q }) => type === 'gzip' && q > 0);
}

/** In bytes, before any compression. */
export function measure({ body }: Answer, notes: string[] = []): number {
  return body === null ? 0 : Buffer.byteLength(writeBody(body, notes));
}

function writeBody(body: object | string, notes: string[]): string {
  return typeof body === 'string' ? body : JSON.stringify(addNotes(body, notes));
}

/** Adds the notes on ignored parameters. A recorded report has them already, since its log event gives them too. */
function addNotes(body: { notes?: string[] }, notes: string[]): object {
  const { notes: own = [] } = body;
  return notes.length > 0 ? { ...body, notes: [...own, ...notes.filter((note) => !own.includes(note))] } : body;
}
