import {
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  Fault,
  findGame,
  HANDICAP,
  LIMITS,
  listGameNames,
  readDate,
  readLeague,
  readLevel,
  readName,
  readNight,
  UNPRINTABLE,
} from '@glibwon/core';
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

function wholeNumber(least: number, most: number, description: string): v.GenericSchema<string, number> {
  const remedy = `Give a whole number from ${least} to ${most}.`;
  const digits = v.pipe(v.string(), v.description(description), v.regex(/^\d+$/, remedy));
  return v.pipe(digits, v.transform(Number), v.minValue(least, remedy), v.maxValue(most, remedy));
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<Choice> {
  return v.picklist(choices, `Choose from ${choices.join(', ')}.`);
}

const game = oneOf(listGameNames());
const league = readBy(readLeague, 'Compared ignoring case.');
const level = readBy(readLevel, "A level's fingerprint, from a report or GET /levels.");
const NOT_A_CURSOR = 'Pass the `next` of the page before.';
const paging = {
  limit: v.optional(wholeNumber(1, 100, 'The most to list, from 1 to 100.'), '50'),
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

export const submissionQuery = v.object({
  game: v.optional(game),
  league: v.optional(league, DEFAULT_LEAGUE),
  player: v.optional(readBy(readName, 'The player of a file that names none.')),
});

export const hallQuery = v.object({
  game: v.optional(game, DEFAULT_GAME.name),
  league: v.optional(league),
  level: v.optional(level),
  format: v.optional(oneOf(['json', 'text', 'highscores'])),
});

const standingsOptions = {
  from: v.optional(readBy(readDate, 'The first day counted, such as 2027-01-12.')),
  to: v.optional(readBy(readDate, 'The last day counted.')),
  base: v.optional(wholeNumber(0, HANDICAP.mostBase, "The handicap's base, in place of the league's.")),
  percent: v.optional(wholeNumber(0, HANDICAP.mostPercent, "The handicap's percentage, in place of the league's.")),
};

export const rulesQuery = v.object({ league: v.optional(league, DEFAULT_LEAGUE) });

export const nightsQuery = v.object({
  game: v.optional(oneOf(listGameNames('team')), DEFAULT_GAME.name),
  ...rulesQuery.entries,
});

export const standingsQuery = v.object({
  ...nightsQuery.entries,
  ...standingsOptions,
  format: v.optional(oneOf(['json', 'text', 'csv'])),
  part: v.optional(
    v.pipe(oneOf(['table']), v.description('With format=csv: the league table in place of the players.')),
  ),
});

export const recapQuery = v.object({
  ...nightsQuery.entries,
  night: v.optional(readBy(readNight, 'Such as 2027-01-12 or week-3. The latest unless given.')),
  format: v.optional(oneOf(['json', 'text'])),
});

export const pageQuery = v.object({
  game: v.optional(game, DEFAULT_GAME.name),
  league: v.optional(league),
  level: v.optional(level),
  player: v.optional(readBy(readName, 'Whose page to show.')),
  ...standingsOptions,
});

export const submissionsQuery = v.object({ league: v.optional(league), game: v.optional(game), ...paging });

export const levelsQuery = v.object({
  game: v.optional(oneOf(listGameNames('level')), listGameNames('level')[0] ?? ''),
  league: v.optional(league),
  ...paging,
});

export const leaguesQuery = v.object(paging);

// API Gateway decodes the path before we see it, so an id's / \ ? and % could not be told from the path's own.
const ID_RULE = `An id is at most ${LIMITS.nameCharacters} characters, without control characters or any of / \\ ? %.`;
export const idParameter = v.object({
  id: v.pipe(
    v.string(),
    v.description(ID_RULE),
    v.check((id) => [...id].length <= LIMITS.nameCharacters && !UNPRINTABLE.test(id) && !/[/\\?%]/.test(id), ID_RULE),
  ),
});

/** An empty parameter, as a form sends for a blank field, counts as left out. */
export function readParameters<Schema extends v.GenericSchema>(
  schema: Schema,
  given: Record<string, string>,
): v.InferOutput<Schema> {
  const filled = Object.entries(given).filter(([, value]) => value !== '');
  const caseless = filled.map(([name, value]) => [
    name,
    name === 'game' ? (findGame(value)?.name ?? value) : name === 'format' ? value.toLowerCase() : value,
  ]);
  const result = v.safeParse(schema, Object.fromEntries(caseless));
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new HttpProblem(400, `The parameter ${v.getDotPath(issue)} is not right. ${issue.message}`);
}
