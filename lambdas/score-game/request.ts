import { createHash } from 'node:crypto';
import {
  decodeText,
  type Hints,
  isBinary,
  KiB,
  LIMITS,
  type Rejection,
  type ScoredFile,
  scoreFile,
  scoreRounds,
} from '@glibwon/core';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import type { SentBody } from '../shared/table/item.ts';
import { HttpProblem } from './problem.ts';

const jsonRounds = v.strictObject({
  name: v.pipe(v.string(), v.regex(/^[^\r\n]*$/)),
  rounds: v.array(v.union([v.number(), v.pipe(v.string(), v.regex(/^[^\s",;]*$/))])),
});
export const jsonBody = v.union([v.strictObject({ text: v.string() }), jsonRounds]);

export type Body = Pick<SentBody, 'body' | 'isRounds'>;

export function checkSize(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= LIMITS.bodyBytes) return bytes;
  throw new HttpProblem(
    413,
    `The body is past the limit of ${LIMITS.bodyBytes / KiB} KiB. Upload the file to S3 instead.`,
  );
}

/** Any type but JSON is taken as a file: `curl -d` labels plain text as a form. */
export async function readBody(request: HonoRequest): Promise<Body> {
  const body = checkSize(new Uint8Array(await request.arrayBuffer()));
  const type = request.header('content-type') ?? '';
  if (/^multipart\//i.test(type))
    throw new HttpProblem(400, 'Send the file itself as the body, as curl --data-binary @FILE does.');
  if (!/^application\/json\b/i.test(type)) return { body };

  const { success, output } = v.safeParse(jsonBody, parseJson(body));
  if (success) return 'text' in output ? { body: new TextEncoder().encode(output.text) } : { body, isRounds: true };
  const forms = '{"text": "..."} or {"name": "Brett", "rounds": [8, 9, "/", ...]}';
  throw new HttpProblem(400, `Send ${forms}, with game, league and player in the query.`);
}

export async function scoreBody({ body, isRounds }: Body, hints: Hints): Promise<ScoredFile | Rejection> {
  if (!isRounds) return scoreFile(body, { ...hints, mostBytes: LIMITS.bodyBytes });
  const { name, rounds } = v.parse(jsonRounds, parseJson(body));
  return scoreRounds(name, rounds, hints);
}

/** Scores a body that the table has kept, by this release's rules. */
export function scoreSentBody(sent: SentBody, game: string): Promise<ScoredFile | Rejection> {
  const { player, fileName, date } = sent;
  return scoreBody(sent, { game, player: player ?? undefined, fileName: fileName ?? undefined, date });
}

/** A body as text that can be edited and sent again. A workbook has none. */
export function showAsText({ body, isRounds }: Body): string | undefined {
  const text = decodeText(body);
  if (!isRounds) return isBinary(text) ? undefined : text;
  const { name, rounds } = v.parse(jsonRounds, parseJson(body));
  return [`"${name.replaceAll('"', '""')}"`, ...rounds].join(',');
}

export function digestRequest(fields: unknown[], body: Uint8Array | string = ''): string {
  return createHash('sha256').update(JSON.stringify(fields)).update(body).digest('hex').slice(0, 32);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new HttpProblem(400, 'The body is not valid JSON. Mend it, or send plain text under another content type.');
  }
}
