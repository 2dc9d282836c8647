// The JSON that programs see. The types and the OpenAPI description both come from these definitions.
// Other code imports only the types, so scoring never loads valibot.
import * as v from 'valibot';
import { described } from './text/values.ts';

export { type Problem, type Rejection, rejection } from './text/rejection.ts';

const whole = v.pipe(v.number(), v.integer());
const wholeOrNull = v.nullable(whole);
const text = v.string();
const date = v.pipe(text, v.isoDate());
const url = described(text, 'A path whose GET gives the report of the submission.');
const origin = { source: described(text, 'The S3 key or the API id.'), door: v.picklist(['upload', 'api']) };

const given = v.optional(described(v.literal(true), 'Set for a score that came without its rounds.'));

const playerLine = {
  name: text,
  line: whole,
  sheet: v.optional(described(text, "The workbook's tab, if several are read.")),
  team: v.optional(described(v.nullable(text), 'Only in a file of several teams.')),
  date: v.optional(date),
  week: v.optional(whole),
  bowled: v.optional(described(date, 'The day when it was really played, for a make-up or a pre-bowl.')),
  number: v.optional(described(whole, "The game's number in its night, where the sheet gives one.")),
  lane: v.optional(described(text, 'Such as 3, or the pair 3-4.')),
  against: v.optional(described(text, 'A team, bye, or such as "Otters (forfeit)".')),
  average: v.optional(described(whole, "The player's average, as the sheet gives it.")),
  handicap: v.optional(described(whole, 'Their handicap for a game, as the sheet gives it.')),
  position: v.optional(described(whole, "Their place in the team's line-up, as the sheet gives it.")),
};

const balls = v.array(v.tuple([whole, whole]));

const AT_THE_START = 'row by row as the level starts. Only for a tagged file of up to 100 boxes and foods.';

const scoredGame = v.object({
  ...playerLine,
  score: described(wholeOrNull, 'Null only for a level that was not solved.'),
  given,
  marks: v.optional(described(whole, 'glibwon: the seraps and skerits in the ten rounds.')),
  running: v.optional(described(v.array(whole), 'glibwon and tenpin: the total after each round or frame.')),
  rounds: v.optional(
    described(v.array(v.array(text)), 'The marks in each box of the scoresheet, in a submission of up to 1,000 games.'),
  ),
  splits: v.optional(described(balls, 'tenpin: the balls that left a split, each as its box and ball, from 0.')),
  fouls: v.optional(described(balls, 'tenpin: the fouls, in the same way.')),
  finished: v.optional(described(v.boolean(), 'Only when games in progress were asked for.')),
  solved: v.optional(described(v.boolean(), 'boxes: whether the moves won.')),
  moves: v.optional(whole),
  pushes: v.optional(whole),
  level: v.optional(described(text, 'boxes: a fingerprint of the layout.')),
  title: v.optional(described(text, 'boxes: the title that a Sokoban file gives the level.')),
  weights: v.optional(described(v.array(whole), `boxes: each box's weight, ${AT_THE_START}`)),
  foodPoints: v.optional(described(v.array(whole), `boxes: each food's points, ${AT_THE_START}`)),
  weightPushed: v.optional(described(whole, 'boxes, in a tagged file: what the pushes added to the score.')),
  foodTaken: v.optional(described(whole, 'boxes, in a tagged file: the points that food took off the score.')),
});

const absence = v.object({
  ...playerLine,
  kind: v.picklist(['absent', 'blind', 'vacant']),
  blind: described(wholeOrNull, "The score written for a blind or a vacancy. It counts for the team's total only."),
});

export const report = v.object({
  accepted: v.literal(true),
  game: text,
  team: described(v.nullable(text), 'Null when the file names no team, or several.'),
  total: whole,
  text: described(text, 'The result as people read it. It ends with a newline.'),
  games: v.array(scoredGame),
  notes: described(v.array(text), 'What was assumed or left out while reading.'),
  date: v.optional(described(date, 'Set when all the games have this date.')),
  absences: v.optional(v.array(absence)),
  imported: v.optional(described(v.literal(true), 'Set for a HighScores.txt, whose scores are taken on trust.')),
  level: v.optional(described(text, 'The level on whose list the games are ranked. A file of several has none.')),
});

const rank = v.optional(described(whole, "Its place on the league's list, if it has one."));

const changedResult = v.object({
  night: text,
  teams: described(v.array(text), 'In order of name. A team with a bye stands alone.'),
  before: described(v.array(v.number()), "Each team's points."),
  after: described(v.nullable(v.array(v.number())), 'Null where the points are gone.'),
  game: v.optional(described(text, 'Only for rules, in a league that plays several games.')),
});
export const changedResults = v.optional(
  described(v.array(changedResult), 'The first 100 matches that had points, and whose points this changed.'),
);

export const recorded = v.object({
  changedResults,
  ...report.entries,
  id: text,
  url,
  league: text,
  etag: v.optional(described(text, 'For an upload: the ETag of the version that counts.')),
  message: described(text, 'The congratulation.'),
  recap: v.optional(described(text, 'For a submission that is part of a match: its recap as it stands, as text.')),
  games: v.array(v.object({ ...scoredGame.entries, rank })),
});

const submissionSummary = v.object({
  ...origin,
  league: text,
  game: text,
  team: v.nullable(text),
  date,
  games: whole,
  total: whole,
  imported: v.boolean(),
  given: v.optional(described(v.literal(true), 'Set if any of its scores came without rounds.')),
});

export const listedSubmission = v.object({ id: text, url, ...submissionSummary.entries });

const best = described(v.nullable(v.object({ name: text, score: whole })), 'Null until somebody wins.');
export const playedLevel = v.object({ level: text, title: v.nullable(text), best });

const ranking = { rank: whole, name: text, score: whole, team: v.nullable(text) };

export const hallEntry = v.object({
  ...ranking,
  league: text,
  date,
  week: v.optional(described(whole, 'Set for a game that has a week and no date of its own.')),
  number: playerLine.number,
  imported: v.boolean(),
  given,
  ...origin,
  url,
  line: whole,
});

const playerStanding = v.object({
  rank: described(whole, 'By average.'),
  name: text,
  team: v.nullable(text),
  games: whole,
  total: whole,
  average: whole,
  highGame: whole,
  highSeries: wholeOrNull,
  handicap: described(whole, 'On the average above.'),
  nextHandicap: v.optional(described(whole, "The one that the player's next match will use, if it differs.")),
  points: v.optional(described(v.number(), 'In a league with player points, those that they have won.')),
});

const points = { won: v.number(), lost: v.number() };
const tableRow = v.object({
  rank: described(whole, 'Teams that are level on points and on the tie-break share one.'),
  team: text,
  matches: whole,
  ...points,
  pins: whole,
  pinsWithHandicap: whole,
  unearned: described(v.number(), 'How many of the lost points went to nobody, because a target was missed.'),
  division: v.optional(text),
});
const adjustment = v.object({ night: text, team: text, points: v.number(), why: v.optional(text) });

export const standings = v.object({
  players: v.array(playerStanding),
  teams: v.array(v.object({ name: text, games: whole, total: whole, average: whole, highTotal: whole })),
  table: described(v.array(tableRow), 'The league table. Won and lost are points.'),
  parts: v.optional(
    described(
      v.array(v.object({ from: v.nullable(date), to: v.nullable(date), table: v.array(tableRow) })),
      'Where points start again, the table of each part. The first has no from, and the last no to.',
    ),
  ),
  divisions: v.optional(v.array(v.object({ name: text, table: v.array(tableRow) }))),
  rollOffs: v.optional(
    v.array(
      v.object({ night: text, teams: v.array(text), winner: described(v.nullable(text), 'Null until it is decided.') }),
    ),
  ),
  adjustments: v.optional(described(v.array(adjustment), 'Those of the rules that are counted in the table.')),
  warnings: described(v.array(text), 'What may make these figures wrong, and its remedy.'),
});

const night = described(text, 'A date, or such as week-3.');
export const nights = v.object({ nights: v.array(v.object({ night, games: whole })) });

const scheduledNight = v.object({
  night: date,
  week: whole,
  position: described(v.boolean(), 'Whether the table decides who meets.'),
  matches: v.array(v.object({ lanes: text, teams: described(v.array(text), 'Two. The second may be bye.') })),
  provisional: v.optional(described(v.literal(true), 'Set while an earlier night may yet change a position round.')),
  missing: v.optional(described(v.array(text), 'The teams with no sheet, unless the night is still to come.')),
});
export const schedule = v.object({ nights: v.array(scheduledNight) });

export const award = v.object({
  award: v.picklist(['highGame', 'highSeries', 'handicapGame', 'handicapSeries', 'highAverage', 'mostImproved']),
  of: v.picklist(['player', 'team']),
  group: described(v.nullable(text), 'Null for everyone.'),
  places: described(
    v.array(v.object({ name: text, value: whole, night: described(v.nullable(text), 'Null for an average.') })),
    'The best three, and any tied with the third, up to 100.',
  ),
});

export const rankedScore = v.object({ ...ranking, night, url });

const playerNight = v.object({ night, scores: described(v.array(whole), 'In playing order.') });
const frames = described(
  v.record(text, whole),
  'Sums over the games that have rounds: games, and what the game counts, such as strikes and spares.',
);
export const playerRecord = v.object({
  ...playerStanding.entries,
  nights: v.array(playerNight),
  frames: v.optional(frames),
});

const scores = described(v.array(wholeOrNull), 'For each game. Null if not played.');

const playerPoints = v.optional(described(v.number(), 'In a league with player points, those won for the team.'));

const recapTeam = v.object({
  name: described(v.nullable(text), 'Null for the players of no team.'),
  against: described(v.nullable(text), 'Null for a bye, or when no opponent was found.'),
  state: v.picklist(['played', 'waiting', 'held', 'bye', 'forfeit', 'unpaired']),
  rollOff: v.optional(described(v.literal(true), 'Set for a roll-off, whose points count in no table.')),
  points: described(v.nullable(v.number()), 'Null unless points were awarded.'),
  numbers: described(v.array(whole), 'Which games the lists below are of, from 1.'),
  pins: described(v.array(whole), 'For each game, with blinds and vacancies.'),
  withHandicap: v.array(whole),
  target: v.optional(described(v.array(whole), 'With no opponent, the pins that earn each point.')),
  players: v.array(v.object({ name: text, average: wholeOrNull, handicap: wholeOrNull, scores, points: playerPoints })),
});

export const recap = v.object({
  night,
  teams: described(v.array(recapTeam), 'Opponents stand side by side.'),
  adjustments: v.optional(described(v.array(adjustment), 'Points that the rules add or take away on this night.')),
});

export interface ScoredGame extends v.InferOutput<typeof scoredGame> {}
export interface Absence extends v.InferOutput<typeof absence> {}
export interface Report extends v.InferOutput<typeof report> {}
export interface RankedScore extends v.InferOutput<typeof rankedScore> {}
export interface HallEntry extends v.InferOutput<typeof hallEntry> {}
export interface Standings extends v.InferOutput<typeof standings> {}
export interface ChangedResult extends v.InferOutput<typeof changedResult> {}
export interface Recorded extends v.InferOutput<typeof recorded> {}
export interface SubmissionSummary extends v.InferOutput<typeof submissionSummary> {}
export interface PlayedLevel extends v.InferOutput<typeof playedLevel> {}
export interface Recap extends v.InferOutput<typeof recap> {}
export interface RecapTeam extends v.InferOutput<typeof recapTeam> {}
export interface Schedule extends v.InferOutput<typeof schedule> {}
export interface Award extends v.InferOutput<typeof award> {}
