// The parameters that routes share, and how any parameter is read from a request.
import * as core from '@glibwon/core';
import { described, HANDICAP_LIMITS, LIMITS, readBy } from '@glibwon/core';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { HttpProblem } from './problem.ts';

export const wholeNumber = (least: number, most: number, description: string): v.GenericSchema<number> =>
  described(core.wholeNumber(least, most), description);
export const flag = (description: string) => v.optional(wholeNumber(0, 1, description));
export const oneOf = <const Choice extends string>(all: readonly Choice[], about: string): v.GenericSchema<Choice> =>
  described(core.oneOf(all), about);
export const playerName = (description: string): v.GenericSchema<string> =>
  described(readBy(core.readName), description);
export const date = (description: string): v.GenericSchema<string> => described(readBy(core.readDate), description);

export const game = oneOf(core.listGameNames(), 'The game.');
export const league = described(readBy(core.readLeague), 'Compared ignoring case.');
export const level = described(readBy(core.readLevel), "A level's fingerprint, from a report or GET /levels.");
export const night = described(readBy(core.readNight), 'Such as 2027-01-12 or week-3. The latest unless given.');

// API Gateway decodes the path before we see it, so an id's / \ ? and % could not be told from the path's own.
const ID_RULE = `An id is at most ${LIMITS.nameCharacters} characters, without control characters or any of / \\ ? %.`;
const isId = (text: string): boolean =>
  [...text].length <= LIMITS.nameCharacters && !core.UNPRINTABLE.test(text) && !/[/\\?%]/.test(text);
export const id = described(v.pipe(v.string(), v.check(isId, ID_RULE)), ID_RULE);

const KEY_RULE = `A key is at most ${LIMITS.keyBytes} bytes.`;
export const key = described(v.pipe(v.string(), v.maxBytes(LIMITS.keyBytes, KEY_RULE)), "The upload's key in S3.");

export const oneLeague = { league: v.optional(league, core.DEFAULT_LEAGUE) };
const teamGame = oneOf(core.listGameNames('team'), "Default: the league's only game, or else glibwon.");
export const oneSeason = { game: v.optional(teamGame), ...oneLeague };

export const period = {
  from: v.optional(date('The first day counted, such as 2027-01-12.')),
  to: v.optional(date('The last day counted.')),
};

export function checkPeriod({ from, to }: core.Period): void {
  if (from && to && from > to) throw new HttpProblem(400, 'The parameter from is after to. Swap them.');
}

export const handicap = {
  base: v.optional(wholeNumber(0, HANDICAP_LIMITS.base, "The handicap's base, in place of the league's.")),
  percent: v.optional(wholeNumber(0, HANDICAP_LIMITS.percent, "The handicap's percentage, in place of the league's.")),
};

const MOST_IGNORED_NAMED = 10;

type Written = Record<string, string | undefined>;
export type Checked<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export function findLocation(name: string, path: string): 'path' | 'header' | 'query' {
  if (path.includes(`{${name}}`)) return 'path';
  return /^[A-Z]/.test(name) ? 'header' : 'query';
}

/** Gives a note for each parameter that the route does not take. */
export function noteIgnored(entries: v.ObjectEntries, path: string, request: HonoRequest): string[] {
  const known = Object.keys(entries).filter((name) => findLocation(name, path) === 'query');
  return Object.keys(request.query())
    .filter((name) => !known.includes(name))
    .slice(0, MOST_IGNORED_NAMED)
    .map((name) => `The parameter ${core.quote(name)} was ignored. This route takes ${known.join(', ') || 'none'}.`);
}

export function findParameters(entries: v.ObjectEntries, path: string, request: HonoRequest): Written {
  const find = (name: string): string | undefined => {
    const location = findLocation(name, path);
    if (location === 'path') return request.param(name);
    return location === 'header' ? request.header(name) : request.query(name);
  };
  return Object.fromEntries(Object.keys(entries).map((name) => [name, find(name)]));
}

/** `called` is how a refusal names a parameter: "The `called` league is not right." */
export function readParameters<E extends v.ObjectEntries>(entries: E, written: Written, called: string): Checked<E> {
  const typed: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(entries)) {
    const text = written[name];
    // An empty parameter, as a form sends for a blank field, counts as left out.
    if (text) typed[name] = convert(name, text, schema);
  }
  const result = v.safeParse(v.object(entries, 'It is missing.'), typed);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new HttpProblem(400, `The ${called} ${v.getDotPath(issue)} is not right. ${issue.message}`);
}

/** A query holds only text. Any that is not of its schema's type is left as it is, for the schema to refuse. */
function convert(name: string, text: string, schema: v.ObjectEntries[string]): unknown {
  const { type } = 'wrapped' in schema ? (schema.wrapped as v.GenericSchema) : schema;
  if (type === 'number' && /^\d+$/.test(text)) return Number(text);
  if (type === 'boolean' && /^(true|1)$/i.test(text)) return true;
  if (type === 'boolean' && /^(false|0)$/i.test(text)) return false;
  if (type !== 'picklist') return text;
  const namedGame = name === 'game' ? core.findGame(text) : undefined;
  return namedGame?.name ?? text.toLowerCase();
}
