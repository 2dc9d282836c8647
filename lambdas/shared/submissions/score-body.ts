// Apart from submissions.ts, so that a function which only shows a league never loads the sheet reader.
import type { Hints, Rejection, ScoredSheet } from '@glibwon/core';
import { decodeText, scoreFile, scoreStructured } from '@glibwon/core/score';
import type { SentBody } from '../table/sent-body.ts';
import type { Body } from './bodies.ts';

export async function score({ bytes, json }: Body, hints: Hints): Promise<ScoredSheet | Rejection> {
  const limited = { ...hints, allowance: hints.allowance ?? 'request' };
  return json ? scoreStructured(json, limited, bytes.length) : scoreFile(bytes, limited);
}

export function openBody({ body, isRounds }: SentBody): Body {
  return { bytes: body, json: isRounds && JSON.parse(decodeText(body)) };
}
