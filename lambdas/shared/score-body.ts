// Apart from submissions.ts, so that a function which only shows a league never loads the sheet reader.
import { type Hints, LIMITS, type Rejection, type ScoredSheet } from '@glibwon/core';
import { decodeText, scoreFile, scoreStructured } from '@glibwon/core/score';
import type { Body, SentBody } from './submissions.ts';

export async function score({ bytes, json }: Body, hints: Hints): Promise<ScoredSheet | Rejection> {
  return json ? scoreStructured(json, hints) : scoreFile(bytes, { ...hints, mostBytes: LIMITS.bodyBytes });
}

export function openBody({ body, isRounds }: SentBody): Body {
  return { bytes: body, json: isRounds && JSON.parse(decodeText(body)) };
}
