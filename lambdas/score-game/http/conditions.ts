// If-Match and If-None-Match on a write. An ETag starts with the version of what is stored, and only that part is compared.
import { described } from '@glibwon/core';
import * as v from 'valibot';
import { HttpProblem } from './problem.ts';

export const header = (description: string): v.OptionalSchema<v.GenericSchema<string>, undefined> =>
  v.optional(described(v.string(), description));

export const conditions = {
  'If-Match': header('An ETag from reading or writing it. If it has been changed since, the answer is 412.'),
  'If-None-Match': header('`*` refuses to replace anything, with a 412.'),
};

export type Conditions = { [Name in keyof typeof conditions]?: string | undefined };

/** What a write would replace. */
interface Target {
  /** The version in the ETag that a GET would give. */
  version: string | undefined;
  /** If anything is stored, the refusal for `If-None-Match: *`. */
  inUse: string | undefined;
}

/** `digest` is of the whole reply, so it also changes with a rank or a note, while `version` does not. */
export function makeTag(digest: string, version: string | undefined): string {
  return version ? `"${version}.${digest}"` : `"${digest}"`;
}

export function checkConditions(given: Conditions | undefined, target: Target): void {
  const { 'If-Match': wanted, 'If-None-Match': unwanted } = given ?? {};
  if (wanted !== undefined && !matches(wanted, target))
    throw new HttpProblem(
      412,
      'If-Match does not match what is stored, so nothing changed. Read it again for its ETag.',
    );
  if (unwanted !== undefined && matches(unwanted, target))
    throw new HttpProblem(412, target.inUse ?? 'If-None-Match matches what is in force, so nothing changed.');
}

function matches(tags: string, { version, inUse }: Target): boolean {
  if (tags.trim() === '*') return inUse !== undefined;
  return version !== undefined && tags.includes(`${version}.`);
}
