// Reads a body that is JSON. It loads when a request first sends one.
import { described, readBy, readName } from '@glibwon/core';
import { decodeText } from '@glibwon/core/score';
import * as v from 'valibot';
import type { Body } from '../../shared/submissions/submissions.ts';
import { HttpProblem } from './problem.ts';

export const jsonText = v.strictObject({ text: v.string() });
export const oneGame = v.strictObject({ name: v.string(), rounds: v.array(v.union([v.number(), v.string()])) });

export const privacyBody = v.object({
  private: v.optional(described(v.boolean('Give true or false.'), 'Whether only its own sign-ins may see the league.')),
  hidden: v.optional(
    described(
      v.array(readBy(readName), 'Give a list of names.'),
      'The players whom others see as Player 1, and so on.',
    ),
  ),
});

function parseJson(bytes: Uint8Array, remedy: string): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw new HttpProblem(400, `The body is not valid JSON. ${remedy}`);
  }
}

export function readPrivacyBody(bytes: Uint8Array): v.InferOutput<typeof privacyBody> {
  const form = 'Send such as {"private": true, "hidden": ["Jane Doe"]}.';
  // A reply can be sent back as it came, with its notes.
  const schema = v.strictObject({ ...privacyBody.entries, notes: v.optional(v.array(v.string())) }, form);
  const read = v.safeParse(schema, parseJson(bytes, form));
  if (!read.success) {
    const [issue] = read.issues;
    const key = v.getDotPath(issue);
    throw new HttpProblem(422, `${key ? `The key ${key}` : 'The body'} is not right. ${issue.message}`);
  }
  if (read.output.private === undefined && !read.output.hidden)
    throw new HttpProblem(422, `The body sets nothing. ${form}`);
  return read.output;
}

export function readJsonBody(bytes: Uint8Array): Body {
  const json = parseJson(bytes, 'Mend it, or send plain text under another content type.');
  if (v.is(jsonText, json)) return { bytes: Buffer.from(json.text) };
  // The reader checks a sheet's games, so that each mistake gets its own error.
  if (v.is(oneGame, json) || v.is(v.object({ games: v.unknown() }), json)) return { bytes, json };
  const forms = '{"text": "..."}, {"name": "Brett", "rounds": [8, 9, "/", ...]} or {"games": [...]}';
  throw new HttpProblem(400, `Send ${forms}, with game, league and player in the query.`);
}
