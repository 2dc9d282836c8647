import { KiB, LIMITS } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { HttpProblem } from './problem.ts';

export const jsonBody = v.union([
  v.strictObject({ text: v.string() }),
  v.strictObject({
    name: v.pipe(v.string(), v.regex(/^[^\r\n]*$/)),
    rounds: v.array(v.union([v.number(), v.pipe(v.string(), v.regex(/^[^\s",;]*$/))])),
  }),
]);

export function withinLimit(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= LIMITS.bodyBytes) return bytes;
  throw new HttpProblem(
    413,
    `The body is past the limit of ${LIMITS.bodyBytes / KiB} KiB. Upload the file to S3 instead.`,
  );
}

/** The file that a request carries. Any type but JSON is taken as it is: `curl -d` labels plain text as a form. */
export async function fileOf(request: HonoRequest): Promise<Uint8Array> {
  const bytes = withinLimit(new Uint8Array(await request.arrayBuffer()));
  const type = request.header('content-type') ?? '';
  if (/^multipart\//i.test(type))
    throw new HttpProblem(400, 'Send the file itself as the body, as curl --data-binary @FILE does.');
  if (!/^application\/json\b/i.test(type)) return bytes;

  const { success, output } = v.safeParse(jsonBody, parseJson(bytes));
  if (!success) {
    throw new HttpProblem(
      400,
      'Send {"text": "..."} or {"name": "Brett", "rounds": [8, 9, "/", ...]}, with game, league and player in the query.',
    );
  }
  // As a row of CSV, so that nothing in the name can pass for a round.
  const text = 'text' in output ? output.text : [`"${output.name.replaceAll('"', '""')}"`, ...output.rounds].join(',');
  return new TextEncoder().encode(text);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new HttpProblem(400, 'The body is not valid JSON. Mend it, or send plain text under another content type.');
  }
}
