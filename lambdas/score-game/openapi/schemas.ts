// The shapes of the replies. A test holds real replies to them.
import * as v from 'valibot';

const whole = v.pipe(v.number(), v.integer());
const text = v.string();
const date = v.pipe(text, v.isoDate());
const described = <Schema extends v.GenericSchema>(schema: Schema, description: string): v.GenericSchema =>
  v.pipe(schema, v.description(description));
const next = described(v.nullable(text), 'Pass it as `after` for the next page. Null on the last.');
const origin = { source: described(text, 'The S3 key or the API id.'), door: v.picklist(['upload', 'api']) };

const game = {
  name: text,
  score: described(v.nullable(whole), 'Null for a level that was not solved.'),
  line: whole,
  team: v.optional(described(v.nullable(text), 'Only in a file of several teams.')),
  marks: v.optional(whole),
  running: v.optional(described(v.array(whole), 'The total after each round or frame.')),
  solved: v.optional(v.boolean()),
  moves: v.optional(whole),
  pushes: v.optional(whole),
  level: v.optional(text),
  title: v.optional(text),
};

const report = {
  accepted: v.literal(true),
  game: text,
  team: v.nullable(text),
  total: whole,
  text,
  games: v.array(v.object(game)),
  notes: v.array(text),
  date: v.optional(date),
  absences: v.optional(v.array(v.object({ name: text, line: whole, blind: v.nullable(whole), team: game.team }))),
  imported: v.optional(v.literal(true)),
  level: v.optional(described(text, 'The level on whose list the games are ranked.')),
};

const error = v.object({
  line: whole,
  column: whole,
  code: text,
  message: text,
  excerpt: v.optional(text),
  caret: v.optional(whole),
});

export const SCHEMAS = {
  Report: v.object(report),
  Recorded: v.object({
    ...report,
    id: text,
    league: text,
    message: described(text, 'The congratulation.'),
    games: v.array(
      v.object({ ...game, rank: v.optional(described(whole, "Its place on the league's list, if it has one.")) }),
    ),
  }),
  Hall: v.object({
    entries: v.array(
      v.object({
        rank: whole,
        name: text,
        score: whole,
        team: v.nullable(text),
        league: text,
        date,
        imported: v.boolean(),
        line: whole,
        ...origin,
      }),
    ),
  }),
  Standings: v.object({
    players: v.array(
      v.object({
        name: text,
        team: v.nullable(text),
        games: whole,
        total: whole,
        average: whole,
        highGame: whole,
        highSeries: v.nullable(whole),
        handicap: whole,
      }),
    ),
    teams: v.array(v.object({ name: text, games: whole, total: whole, average: whole, highTotal: whole })),
  }),
  Submissions: v.object({
    submissions: v.array(
      v.object({
        id: text,
        league: text,
        game: text,
        team: v.nullable(text),
        date,
        games: whole,
        total: whole,
        imported: v.boolean(),
        ...origin,
      }),
    ),
    next,
  }),
  Leagues: v.object({ leagues: v.array(text), next }),
  Levels: v.object({
    levels: v.array(
      v.object({ level: text, title: v.nullable(text), best: v.nullable(v.object({ name: text, score: whole })) }),
    ),
    next,
  }),
  Problem: v.object({
    type: text,
    title: text,
    status: whole,
    detail: text,
    accepted: v.optional(v.literal(false)),
    errors: v.optional(described(v.array(error), 'With 422: the first 100.')),
    moreErrors: v.optional(whole),
    message: v.optional(described(text, 'Whether an earlier version still stands.')),
  }),
} as const;
