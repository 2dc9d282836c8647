// The JSON of each reply, by its name in the OpenAPI description.
import { described, ruleBook } from '@glibwon/core';
import * as schemas from '@glibwon/core/schemas';
import * as v from 'valibot';

const next = v.pipe(v.nullable(v.string()), v.description('Pass it as `after` for the next page. Null on the last.'));
const notes = v.optional(v.pipe(v.array(v.string()), v.description('Such as a parameter that was ignored.')));

export const REPLIES = {
  Report: schemas.report,
  Recorded: schemas.recorded,
  Hall: v.object({ entries: v.array(schemas.hallEntry), notes }),
  Scores: v.object({ scores: v.array(schemas.rankedScore), next, notes }),
  Player: v.object({ ...schemas.playerRecord.entries, notes }),
  Standings: v.object({ ...schemas.standings.entries, notes }),
  Nights: v.object({ ...schemas.nights.entries, notes }),
  Recap: v.object({ ...schemas.recap.entries, notes }),
  Schedule: v.object({ ...schemas.schedule.entries, notes }),
  Awards: v.object({ awards: v.array(schemas.award), notes }),
  Rules: v.object({ ...ruleBook.entries, notes }),
  RecordedRules: v.object({
    accepted: v.literal(true),
    id: v.string(),
    league: v.string(),
    rules: ruleBook,
    text: described(v.string(), 'The rules as people read them.'),
    message: described(v.string(), 'Whether they count, or those of another file.'),
    notes: v.array(v.string()),
    changedResults: schemas.changedResults,
  }),
  Privacy: v.object({ private: v.boolean(), hidden: v.array(v.string()), notes }),
  Withdrawn: v.object({ changedResults: schemas.changedResults, notes }),
  Submissions: v.object({ submissions: v.array(schemas.listedSubmission), next, notes }),
  Leagues: v.object({ leagues: v.array(v.string()), next, notes }),
  Levels: v.object({ levels: v.array(schemas.playedLevel), next, notes }),
  Description: v.looseObject({ openapi: v.string() }),
  Problem: v.object({
    type: v.string(),
    title: v.string(),
    status: v.pipe(v.number(), v.integer()),
    detail: v.string(),
    ...v.partial(schemas.rejection).entries,
    message: v.optional(v.pipe(v.string(), v.description('Whether an earlier version still stands.'))),
    notes,
  }),
};
