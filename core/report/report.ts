import { LIMITS } from '../limits.ts';
import type { Absence, Report, ScoredGame } from '../schemas.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import { describeOpponent } from '../sheet/occasion/occasion.ts';
import { readLongText } from '../text/long-text.ts';
import { describeNote } from '../text/notes.ts';
import type { ScoredSheet } from './scored-sheet.ts';

const ITEMS_IN_A_PIECE = 200;

export function* listGames({ entries, counts }: ScoredSheet): Generator<ScoredGame> {
  const hasRounds = counts.games <= LIMITS.gamesWithRounds;
  for (const entry of entries) {
    if (!isGame(entry)) continue;
    const { kind, name, score, facts, played, line } = entry;
    const game: ScoredGame = { name, score, ...facts, line };
    if (kind === 'given') game.given = true;
    if (played && hasRounds) Object.assign(game, { rounds: played.rounds() }, played.marked?.());
    yield addOccasion(game, entry, counts.teams);
  }
}

function* listAbsences({ entries, counts }: ScoredSheet): Generator<Absence> {
  for (const entry of entries) {
    const { kind, name, line, score: blind } = entry;
    if (kind !== 'played' && kind !== 'given') yield addOccasion({ name, line, kind, blind }, entry, counts.teams);
  }
}

/** Adds only the fields that the sheet gave. */
function addOccasion<Line extends ScoredGame | Absence>(line: Line, entry: Entry, teams: number): Line {
  const { team, date, week, bowled, number, lane, against, sheet, average, handicap, position } = entry;
  if (sheet !== undefined) line.sheet = sheet;
  if (teams > 1) line.team = team;
  if (date) line.date = date;
  if (week !== undefined) line.week = week;
  if (bowled) line.bowled = bowled;
  if (number) line.number = number;
  if (lane) line.lane = lane;
  if (against) line.against = describeOpponent(against);
  if (average) line.average = average;
  if (handicap !== undefined) line.handicap = handicap;
  if (position) line.position = position;
  return line;
}

/** The whole report in memory. For a file that may be large, use `streamReport`. */
export function buildReport(sheet: ScoredSheet): Report {
  const report = { ...pickFields(sheet), text: readLongText(sheet.text), games: [...listGames(sheet)] };
  return sheet.counts.absences > 0 ? { ...report, absences: [...listAbsences(sheet)] } : report;
}

/** The fields of a report that are small, however large the file is. */
function pickFields(sheet: ScoredSheet): Omit<Report, 'text' | 'games'> {
  const { text, counts, entries, board, notes, ...fields } = sheet;
  return { ...fields, notes: notes.map(describeNote) };
}

/** The report as one line of JSON, in small pieces. `more` adds fields, and its `games` replace the sheet's. */
export function* streamReport(sheet: ScoredSheet, more: { games?: Iterable<object> } = {}): Generator<string> {
  const { games = listGames(sheet), ...fields } = more;
  const { text, counts } = sheet;
  // Each `slice` cuts off the closing brace, the quotes or the brackets, so that the pieces join into one document.
  yield `${JSON.stringify({ ...pickFields(sheet), ...fields }).slice(0, -1)},"text":"`;
  for (const piece of text) yield JSON.stringify(readLongText([piece])).slice(1, -1);
  yield '"';
  yield* streamList('games', games);
  if (counts.absences > 0) yield* streamList('absences', listAbsences(sheet));
  yield '}\n';
}

function* streamList(name: string, items: Iterable<object>): Generator<string> {
  let batch: object[] = [];
  yield `,"${name}":[`;
  for (const item of items) {
    if (batch.length === ITEMS_IN_A_PIECE) {
      yield `${JSON.stringify(batch).slice(1, -1)},`;
      batch = [];
    }
    batch.push(item);
  }
  yield JSON.stringify(batch).slice(1);
}
