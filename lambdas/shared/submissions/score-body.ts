// Scores a body. bodies.ts loads this file on demand, so that a request which only shows a league never loads the reader.
import type { Hints, Rejection, ScoredSheet } from '@glibwon/core';
import { decodeText, scoreFile, scoreStructured } from '@glibwon/core/score';
import type { SentBody } from '../table/sent-body.ts';

/** A file's bytes or, with `json`, games as data. `grid` is the form that they were typed on, if it is to be kept. */
export type Body = { bytes: Uint8Array; json?: object | undefined; grid?: string };

export async function score({ bytes, json }: Body, hints: Hints): Promise<ScoredSheet | Rejection> {
  const limited = { ...hints, allowance: hints.allowance ?? 'request' };
  return json ? scoreStructured(json, limited, bytes.length) : scoreFile(bytes, limited);
}

export function openBody({ body, isRounds }: SentBody): Body {
  return { bytes: body, json: isRounds ? JSON.parse(decodeText(body)) : undefined };
}
