// The parameters that routes share, and how any parameter is read from a request.
import {
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  Fault,
  findGame,
  HANDICAP,
  LIMITS,
  listGameNames,
  quote,
  readDate,
  readLeague,
  readLevel,
  readName,
  readNight,
  UNPRINTABLE,
} from '@glibwon/core';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { HttpProblem } from './problem.ts';

/** Lets one of core's readers do a parameter's checking. */
function readBy(read: (text: string) => string | Fault, description: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.description(description),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = read(dataset.value);
      if (!(value instanceof Fault)) return value;
      addIssue({ message: value.message });
      return NEVER;
    }),
  );
}

export function wholeNumber(least: number, most: number, description: string): v.GenericSchema<number> {
  const remedy = `Give a whole number from ${least} to ${most}.`;
  return v.pipe(
    v.number(remedy),
    v.integer(remedy),
    v.minValue(least, remedy),
    v.maxValue(most, remedy),
    v.description(description),
  );
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  description: string,
): v.GenericSchema<Choice> {
  return v.pipe(v.picklist(choices, `Choose from ${choices.join(', ')}.`), v.description(description));
}

export function flag(description: string): v.GenericSchema<boolean> {
  return v.pipe(v.boolean('Give true or false.'), v.description(description));
}

export const game = oneOf(listGameNames(), 'The game.');
export const league = readBy(readLeague, 'Compared ignoring case.');
export const level = readBy(readLevel, "A level's fingerprint, from a report or GET /levels.");
export const night = readBy(readNight, 'Such as 2027-01-12 or week-3. The latest unless given.');
export const playerName = (description: string): v.GenericSchema<string> => readBy(readName, description);

// API Gateway decodes the path before we see it, so an id's / \ ? and % could not be told from the path's own.
const ID_RULE = `An id is at most ${LIMITS.nameCharacters} characters, without control characters or any of / \\ ? %.`;
export const id = v.pipe(
  v.string(),
  v.description(ID_RULE),
  v.check(
    (text) => [...text].length <= LIMITS.nameCharacters && !UNPRINTABLE.test(text) && !/[/\\?%]/.test(text),
    ID_RULE,
  ),
);

export const key = v.pipe(
  v.string(),
  v.description("The upload's key in S3."),
  v.maxBytes(LIMITS.keyBytes, `A key is at most ${LIMITS.keyBytes} bytes.`),
);

export const date = (description: string): v.GenericSchema<string> => readBy(readDate, description);

export const oneLeague = { league: v.optional(league, DEFAULT_LEAGUE) };

export const oneSeason = {
  game: v.optional(oneOf(listGameNames('team'), 'The game.'), DEFAULT_GAME.name),
  ...oneLeague,
};

export const period = {
  from: v.optional(date('The first day counted, such as 2027-01-12.')),
  to: v.optional(date('The last day counted.')),
};

export const handicap = {
  base: v.optional(wholeNumber(0, HANDICAP.mostBase, "The handicap's base, in place of the league's.")),
  percent: v.optional(wholeNumber(0, HANDICAP.mostPercent, "The handicap's percentage, in place of the league's.")),
};

const NOT_A_CURSOR = 'Pass the `next` of the page before.';
export const paging = {
  limit: v.optional(wholeNumber(1, 100, 'The most to list.'), 50),
  after: v.optional(
    v.pipe(
      v.string(),
      v.description('The `next` of the page before.'),
      v.regex(/^[\w-]+$/, NOT_A_CURSOR),
      v.transform((cursor) => Buffer.from(cursor, 'base64url').toString()),
      v.maxBytes(600, NOT_A_CURSOR),
    ),
  ),
};

export function encodeCursor(next: string | null): string | null {
  return next && Buffer.from(next).toString('base64url');
}

const MOST_IGNORED_NAMED = 10;

export function findLocation(name: string, path: string): 'path' | 'header' | 'query' {
  return path.includes(`{${name}}`) ? 'path' : /^[A-Z]/.test(name) ? 'header' : 'query';
}

export function pickParameters(
  entries: v.ObjectEntries,
  path: string,
  request: HonoRequest,
): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.keys(entries).map((name) => {
      const location = findLocation(name, path);
      return [
        name,
        location === 'path' ? request.param(name) : location === 'header' ? request.header(name) : request.query(name),
      ];
    }),
  );
}

/** An empty parameter, as a form sends for a blank field, counts as left out. */
export function readParameters<Entries extends v.ObjectEntries>(
  entries: Entries,
  written: Record<string, string | undefined>,
  called: string,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const typed = Object.entries(entries).flatMap(([name, schema]) =>
    written[name] ? [[name, convert(name, written[name], schema)]] : [],
  );
  const result = v.safeParse(v.object(entries, 'It is missing.'), Object.fromEntries(typed));
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new HttpProblem(400, `The ${called} ${v.getDotPath(issue)} is not right. ${issue.message}`);
}

/** A query holds only text. Any that is not of its schema's type is left as it is, for the schema to refuse. */
function convert(name: string, text: string, schema: v.ObjectEntries[string]): unknown {
  const { type } = 'wrapped' in schema ? (schema.wrapped as v.GenericSchema) : schema;
  if (type === 'number') return /^\d+$/.test(text) ? Number(text) : text;
  if (type === 'boolean') return /^(true|1)$/i.test(text) || (/^(false|0)$/i.test(text) ? false : text);
  if (type === 'picklist') return (name === 'game' && findGame(text)?.name) || text.toLowerCase();
  return text;
}

/** A note for each parameter in the query that the route does not take. */
export function listIgnored(entries: v.ObjectEntries, path: string, request: HonoRequest): string[] {
  const known = Object.keys(entries).filter((name) => findLocation(name, path) === 'query');
  return Object.keys(request.query())
    .filter((name) => !known.includes(name))
    .slice(0, MOST_IGNORED_NAMED)
    .map((name) => `The parameter ${quote(name)} was ignored. This route takes ${known.join(', ') || 'none'}.`);
}
