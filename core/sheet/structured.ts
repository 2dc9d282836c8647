// A sheet that comes as data, with the report's own field names. Nothing in it is guessed.
import * as v from 'valibot';
import { CellFault, type Hints, type TeamGame } from '../games/game.ts';
import { plainRound } from '../input/symbols.ts';
import { type ErrorCode, Fault } from '../text/fault.ts';
import { quote } from '../text/format.ts';
import { getOrAdd } from '../text/maps.ts';
import { foldName, readPublicName } from '../text/names.ts';
import type { Findings } from '../text/problems.ts';
import { readBy, wholeNumber } from '../text/values.ts';
import { type Entry, makePlayed, makeResult, type Result } from './entry.ts';
import { allowUnfinished } from './lines/game-row.ts';
import { readScore } from './lines/given-scores.ts';
import { checkBowled, nameNightByBowled, readDate } from './occasion/dates.ts';
import { readExactAgainst, readLane } from './occasion/occasion.ts';

const mark = v.union([v.number(), v.string()]);
const NOT_A_LANE = new Fault('bad-cell', 'Give a number, or a pair such as "3-4".');
const occasion = {
  team: v.nullish(readBy(readPublicName)),
  date: v.optional(readBy(readDate)),
  week: v.optional(wholeNumber(0, 9999)),
  bowled: v.optional(readBy(readDate)),
  lane: v.optional(readBy((text) => readLane(text) ?? NOT_A_LANE)),
  against: v.optional(readBy((text) => readExactAgainst(text) ?? new Fault('bad-name', "Give a team's name, or bye."))),
};

const structuredGame = v.strictObject({
  name: readBy(readPublicName),
  ...occasion,
  number: v.optional(wholeNumber(1, 99)),
  score: v.optional(v.number('Give a whole number.')),
  rounds: v.optional(v.array(v.union([mark, v.array(mark)], 'Give a number or a text.'), 'Give a list.')),
  average: v.optional(wholeNumber(1, 9999)),
  handicap: v.optional(wholeNumber(-9999, 9999)),
  position: v.optional(wholeNumber(1, 99)),
  kind: v.optional(v.picklist(['blind', 'vacant', 'absent'], 'Choose from blind, vacant and absent.')),
});

/** A field beside `games` holds for each game that does not have its own. */
export const structuredSheet = v.strictObject({ ...occasion, games: v.array(structuredGame, 'Give a list.') });

/** The code of an error in each field. Any other field's is `bad-cell`. */
const CODES = new Map<string, ErrorCode>([
  ['name', 'bad-name'],
  ['team', 'bad-name'],
  ['date', 'bad-date'],
  ['bowled', 'bad-date'],
  ['score', 'bad-score'],
  ['rounds', 'bad-round'],
]);

/** `index` is the game's place in the list, from 0. A field beside `games` has none. */
type Place = { index?: number; field: string; column?: number };

/**
 * Takes a sheet, or one game by itself. An error's line is the game's place in the list. Its column is 1, or for a round
 * that round's number plus one.
 */
export function readStructured(json: object, game: TeamGame, hints: Hints, findings: Findings): Entry[] {
  const isSheet = 'games' in json;
  const refuse = (place: Place, { code, message }: Fault): void => {
    const fault = new Fault(code, isSheet ? `In ${describePlace(place)}: ${message}` : message);
    findings.errorAt((place.index ?? 0) + 1, place.column ?? 1, fault);
  };
  const parsed = v.safeParse(structuredSheet, isSheet ? json : { games: [json] });
  for (const issue of parsed.issues ?? []) {
    const place = findPlace(issue);
    const message = issue.type === 'strict_object' ? explainShape(issue) : issue.message;
    refuse(place, new Fault(CODES.get(place.field) ?? 'bad-cell', message));
  }
  if (!parsed.success) return [];

  const { games, ...shared } = parsed.output;
  const spellings = new Map<string, string>();
  const entries: Entry[] = [];
  for (const [index, own] of games.entries()) {
    const result = readResult(own, game, hints);
    if (result instanceof Fault) {
      const place = result instanceof CellFault ? { field: 'rounds', column: result.cell + 2 } : { field: 'score' };
      refuse({ index, ...place }, result);
      continue;
    }
    const fields = { ...shared, ...own };
    const { team, date = hints.date, bowled = hints.bowled } = fields;
    const tooFar = checkBowled(bowled, date);
    if (tooFar) refuse({ index, field: 'bowled' }, tooFar);
    const entry: Entry = {
      ...result,
      name: fields.name,
      team: team ? getOrAdd(spellings, foldName(team), () => team) : null,
      line: index + 1,
      date,
      week: fields.week,
      bowled,
      lane: fields.lane,
      against: fields.against,
      number: fields.number,
      vacancy: result.kind === 'vacant' ? index + 1 : undefined,
      average: fields.average,
      handicap: fields.handicap,
      position: fields.position,
    };
    entries.push(nameNightByBowled(entry));
  }
  return entries;
}

function findPlace(issue: v.BaseIssue<unknown>): Place {
  const [sheetField, index, gameField = ''] = issue.path?.map(({ key }) => key) ?? [];
  return typeof index === 'number' ? { index, field: String(gameField) } : { field: String(sheetField) };
}

function describePlace({ index, field }: Place): string {
  const parts = index === undefined ? [] : [`game ${index + 1}`];
  if (field) parts.push(quote(field));
  return parts.join(', ');
}

function explainShape({ expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never')
    return `This field is not known. A game has ${Object.keys(structuredGame.entries).join(', ')}.`;
  return input === undefined ? 'It is missing.' : 'Give an object.';
}

function readResult(own: v.InferOutput<typeof structuredGame>, game: TeamGame, { partial }: Hints): Result | Fault {
  const { score, rounds, kind } = own;
  const given = score === undefined ? undefined : readScore(String(score), game);
  if (given instanceof Fault) return given;
  if (kind && (rounds || (given && kind === 'absent')))
    return new Fault('bad-score', `A game that is ${kind} has no ${rounds ? 'rounds' : 'score'}. Remove one.`);
  if (kind) return makeResult(kind, score ?? null);
  if (!rounds) return given ?? new Fault('no-rounds', 'Give the game a score, its rounds or a kind.');
  const cells = rounds.flat().map((round) => plainRound(String(round).trim()));
  while (cells.at(-1) === '') cells.pop();
  const played = (partial ? allowUnfinished(game) : game).score(cells);
  if (played instanceof CellFault) return played;
  if (given && score !== played.score)
    return new Fault('bad-score', `The rounds make ${played.score}. Correct them, or the score.`);
  return makePlayed(played, partial);
}
