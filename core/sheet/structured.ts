// A sheet that comes as data, with the report's own field names. Nothing in it is guessed.
import * as v from 'valibot';
import { CellFault, type Hints, type TeamGame } from '../games/game.ts';
import { plainRound } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { getOrAdd } from '../text/maps.ts';
import { foldName, readPublicName } from '../text/names.ts';
import { type ErrorCode, Fault, type Findings } from '../text/problems.ts';
import { readBy, wholeNumber } from '../text/values.ts';
import { type Entry, makePlayed, makeResult, type Result } from './entry.ts';
import { allowUnfinished } from './lines/game-row.ts';
import { readScore } from './lines/given-scores.ts';
import { readDate } from './occasion/dates.ts';
import { readExactAgainst, readLane } from './occasion/occasion.ts';

const mark = v.union([v.number(), v.string()]);
const NOT_A_LANE = new Fault('bad-cell', 'Give a number, or a pair such as "3-4".');
const occasion = {
  team: v.nullish(readBy(readPublicName)),
  date: v.optional(readBy(readDate)),
  week: v.optional(wholeNumber(0, 9999)),
  lane: v.optional(readBy((text) => readLane(text) ?? NOT_A_LANE)),
  against: v.optional(readBy((text) => readExactAgainst(text) ?? new Fault('bad-name', "Give a team's name, or bye."))),
};

const game = v.strictObject({
  name: readBy(readPublicName),
  ...occasion,
  number: v.optional(wholeNumber(1, 99)),
  score: v.optional(v.number('Give a whole number.')),
  rounds: v.optional(v.array(v.union([mark, v.array(mark)], 'Give a number or a text.'), 'Give a list.')),
  average: v.optional(wholeNumber(1, 9999)),
  handicap: v.optional(wholeNumber(-9999, 9999)),
  kind: v.optional(v.picklist(['blind', 'vacant', 'absent'], 'Choose from blind, vacant and absent.')),
});

/** A field beside `games` holds for each game that does not have its own. */
export const structuredSheet = v.strictObject({ ...occasion, games: v.array(game, 'Give a list.') });

type Codes = Record<string, ErrorCode>;
const CODES: Codes = { name: 'bad-name', team: 'bad-name', date: 'bad-date', score: 'bad-score', rounds: 'bad-round' };

/**
 * Takes a sheet, or one game by itself. An error's line is the game's place in the list. Its column is 1, or for a round
 * that round's number plus one.
 */
export function readStructured(json: object, rules: TeamGame, hints: Hints, findings: Findings): Entry[] {
  const isSheet = 'games' in json;
  const refuse = (at: number | undefined, field: string, column: number, { code, message }: Fault): void => {
    const where = [at !== undefined && `game ${at + 1}`, field && quote(field)].filter(Boolean).join(', ');
    findings.errorAt((at ?? 0) + 1, column, new Fault(code, isSheet ? `In ${where}: ${message}` : message));
  };
  const { success, output, issues = [] } = v.safeParse(structuredSheet, isSheet ? json : { games: [json] });
  for (const issue of issues) {
    const [first, at, own = ''] = issue.path?.map(({ key }) => key) ?? [];
    const field = String(typeof at === 'number' ? own : first);
    const code = (Object.hasOwn(CODES, field) && CODES[field]) || 'bad-cell';
    const message = issue.type === 'strict_object' ? explainShape(issue) : issue.message;
    refuse(typeof at === 'number' ? at : undefined, field, 1, new Fault(code, message));
  }
  if (!success) return [];
  const { games, ...shared } = output;
  const teams = new Map<string, string>();
  return games.flatMap((own, at): Entry[] => {
    const { name, team, date = hints.date, week, lane, against, number, average, handicap } = { ...shared, ...own };
    const result = readResult(own, rules, hints);
    if (result instanceof CellFault) refuse(at, 'rounds', result.cell + 2, result);
    else if (result instanceof Fault) refuse(at, 'score', 1, result);
    if (result instanceof Fault) return [];
    const spelled = team ? getOrAdd(teams, foldName(team), () => team) : null;
    const vacancy = result.kind === 'vacant' ? at + 1 : undefined;
    return [
      { ...result, name, team: spelled, line: at + 1, date, week, lane, against, number, vacancy, average, handicap },
    ];
  });
}

function explainShape({ expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return `This field is not known. A game has ${Object.keys(game.entries).join(', ')}.`;
  return input === undefined ? 'It is missing.' : 'Give an object.';
}

function readResult(own: v.InferOutput<typeof game>, rules: TeamGame, { partial }: Hints): Result | Fault {
  const { score, rounds, kind } = own;
  const given = score === undefined ? undefined : readScore(String(score), rules);
  if (given instanceof Fault) return given;
  if (kind && (rounds || (given && kind === 'absent')))
    return new Fault('bad-score', `A game that is ${kind} has no ${rounds ? 'rounds' : 'score'}. Remove one.`);
  if (kind) return makeResult(kind, score ?? null);
  if (!rounds) return given ?? new Fault('no-rounds', 'Give the game a score, its rounds or a kind.');
  const cells = rounds.flat().map((round) => plainRound(String(round).trim()));
  while (cells.at(-1) === '') cells.pop();
  const played = (partial ? allowUnfinished(rules) : rules).score(cells);
  if (played instanceof CellFault) return played;
  if (given && score !== played.score)
    return new Fault('bad-score', `The rounds make ${played.score}. Correct them, or the score.`);
  return makePlayed(played, partial);
}
