// Scores what is sent to the API, and keeps it so that it can be scored again.
import type * as core from '@glibwon/core';
import type { Submission } from '../table/item.ts';
import type { SentBody } from '../table/sent-body.ts';
import type { Body } from './score-body.ts';

export type { Body };

const loadScorer = () => import('./score-body.ts');

export async function scoreBody(body: Body, hints: core.Hints): Promise<core.ScoredSheet | core.Rejection> {
  const { score } = await loadScorer();
  return score(body, hints);
}

/** What the table keeps of a body: its bytes, and the hints that it was read with. */
export function keepBody({ bytes, json, grid }: Body, hints: core.Hints): SentBody {
  const sent: SentBody = {
    body: new Uint8Array(bytes),
    player: hints.player ?? null,
    fileName: hints.fileName ?? null,
  };
  if (json) sent.isRounds = true;
  if (grid) sent.grid = grid;
  if (hints.date) sent.date = hints.date;
  if (hints.bowled) sent.bowled = hints.bowled;
  if (hints.team) sent.team = hints.team;
  if (hints.mayBeTotals) sent.mayBeTotals = true;
  return sent;
}

/** Scores a body that the table has kept, by this release's rules. */
export async function scoreAgain(
  { sent, game }: Submission,
  more: core.Hints = {},
): Promise<core.ScoredSheet | undefined> {
  if (!sent) return undefined;
  const { date, bowled, team, mayBeTotals } = sent;
  const hints = {
    game,
    date,
    bowled,
    team,
    mayBeTotals,
    player: sent.player ?? undefined,
    fileName: sent.fileName ?? undefined,
  };
  const { score, openBody } = await loadScorer();
  const sheet = await score(openBody(sent), { ...hints, ...more });
  return sheet.accepted ? sheet : undefined;
}
