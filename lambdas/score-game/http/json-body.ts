// Reads a body that is JSON. It loads with the sheet reader, when a request first sends games.
import { decodeText } from '@glibwon/core/score';
import * as v from 'valibot';
import type { Body } from '../../shared/submissions/submissions.ts';
import { HttpProblem } from './problem.ts';

export const jsonText = v.strictObject({ text: v.string() });
export const oneGame = v.strictObject({ name: v.string(), rounds: v.array(v.union([v.number(), v.string()])) });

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
