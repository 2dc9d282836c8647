// Scores what is sent to the API, and keeps it so that it can be scored again.
import type * as core from '@glibwon/core';
import type { Submission } from '../table/item.ts';
import type { SentBody } from '../table/sent-body.ts';

/** A file's bytes or, with `json`, games as data. */
export type Body = { bytes: Uint8Array; json?: object | undefined };

export async function scoreBody(body: Body, hints: core.Hints): Promise<core.ScoredSheet | core.Rejection> {
  return (await import('./score-body.ts')).score(body, hints);
}

export function keepBody({ bytes, json }: Body, { player, fileName, date }: core.Hints): SentBody {
  const hints = { player: player ?? null, fileName: fileName ?? null, ...(date && { date }) };
  return { body: new Uint8Array(bytes), ...(json && { isRounds: true }), ...hints };
}

/** Scores a body that the table has kept, by this release's rules. */
export async function scoreAgain(
  { sent, game }: Submission,
  more: core.Hints = {},
): Promise<core.ScoredSheet | undefined> {
  if (!sent) return undefined;
  const hints = { game, player: sent.player ?? undefined, fileName: sent.fileName ?? undefined, date: sent.date };
  const sheet = await scoreBody((await import('./score-body.ts')).openBody(sent), { ...hints, ...more });
  return sheet.accepted ? sheet : undefined;
}
