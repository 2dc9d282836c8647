// Pages through a list. A cursor carries a check of the list that gave it, so any other text is refused.
import { described } from '@glibwon/core';
import * as v from 'valibot';
import { wholeNumber } from './parameters.ts';
import { HttpProblem } from './problem.ts';
import { digestRequest } from './request.ts';

/** The list's name, and then whatever chooses its items, such as a league. */
export type List = [name: string, ...choices: (string | undefined)[]];

const CHECK_CHARACTERS = 8;
/** Longer than any key that a cursor of ours holds, and shorter than DynamoDB's limit, past which a query fails. */
const MOST_KEY_BYTES = 600;

export const paging = {
  limit: v.optional(wholeNumber(1, 100, 'The most to list.'), 50),
  after: v.optional(described(v.string(), 'The `next` of the page before.')),
};

/** `key` is where the page ended. */
export function makeCursor(key: string | null | undefined, list: List): string | null {
  return key ? digestRequest(list, key).slice(0, CHECK_CHARACTERS) + Buffer.from(key).toString('base64url') : null;
}

export function readCursor(cursor: string | undefined, list: List): string | undefined {
  if (cursor === undefined) return undefined;
  const key = Buffer.from(cursor.slice(CHECK_CHARACTERS), 'base64url').toString();
  if (Buffer.byteLength(key) <= MOST_KEY_BYTES && makeCursor(key, list) === cursor) return key;
  throw new HttpProblem(400, 'The parameter after is not right. Pass the `next` of the page before, of the same list.');
}
