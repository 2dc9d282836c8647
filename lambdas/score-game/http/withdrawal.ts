// The answer to a DELETE. It is empty, unless the caller asks to be told what the withdrawal changed.
import type { ChangedResult } from '@glibwon/core';
import { describeEffect, type Item, openEffect } from '../../shared/submissions/submissions.ts';
import { header } from './conditions.ts';
import type { Answer } from './route.ts';

export const prefer = {
  Prefer: header('`return=representation` gets 200 in place of 204, with the finished matches that this changed.'),
};

type Withdrawn = { changedResults: ChangedResult[]; notes: string[] };

export function answerWithdrawal(tombstone: Item | undefined, preferred = ''): Answer<Withdrawn> {
  if (!/\breturn="?representation\b/i.test(preferred)) return { body: null, status: 204 };
  const effect = openEffect(tombstone);
  return { body: { changedResults: effect?.results ?? [], notes: effect ? [describeEffect(effect)] : [] } };
}
