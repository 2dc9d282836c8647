import type { Rejection, Report } from '../report.ts';

const BATCH = 5000;

/** A result as JSON, in pieces: a million games with long names would not fit in one string. */
export function* jsonPieces(result: Report | Rejection): Generator<string> {
  if (!result.accepted) return yield `${JSON.stringify(result)}\n`;
  const { games, ...rest } = result;
  yield `${JSON.stringify(rest).slice(0, -1)},"games":[`;
  for (let at = 0; at < games.length; at += BATCH) {
    yield (at > 0 ? ',' : '') + JSON.stringify(games.slice(at, at + BATCH)).slice(1, -1);
  }
  yield ']}\n';
}
