import { LIMITS } from '../limits.ts';
import type { Absence, Report, ScoredGame } from '../schemas.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import { type LongText, readLongText } from '../text/long-text.ts';

/** An accepted file. It does not hold its games, which may be millions: `entries` reads them again for each use. */
export interface ScoredFile extends Omit<Report, 'text' | 'games' | 'absences'> {
  text: LongText;
  /** `given` counts the games that came without rounds. */
  counts: { games: number; given: number; absences: number; teams: number };
  /** For a file of one level, its picture. */
  board?: string[];
  entries(): Iterable<Entry>;
}

const ITEMS_IN_A_PIECE = 200;

export function* listGames({ entries, counts }: ScoredFile): Generator<ScoredGame> {
  const hasRounds = counts.games <= LIMITS.gamesWithRounds;
  for (const entry of entries()) {
    if (!isGame(entry)) continue;
    const { kind, name, score, facts, rounds, line } = entry;
    const game: ScoredGame = { name, score, ...facts, line };
    if (kind === 'given') game.given = true;
    if (rounds && hasRounds) game.rounds = rounds();
    yield addOccasion(game, entry, counts.teams);
  }
}

function* listAbsences({ entries, counts }: ScoredFile): Generator<Absence> {
  for (const entry of entries()) {
    const { kind, name, line, score: blind } = entry;
    if (kind !== 'played' && kind !== 'given') yield addOccasion({ name, line, kind, blind }, entry, counts.teams);
  }
}

/** Adds only the fields that the sheet gave. */
function addOccasion<Line extends ScoredGame | Absence>(line: Line, entry: Entry, teams: number): Line {
  const { team, date, week, number, lane, against } = entry;
  if (teams > 1) line.team = team;
  if (date) line.date = date;
  if (week !== undefined) line.week = week;
  if (number) line.number = number;
  if (lane) line.lane = lane;
  if (against) line.against = against;
  return line;
}

/** The whole report in memory. For a file that may be large, use `streamReport`. */
export function buildReport(file: ScoredFile): Report {
  const report = { ...pickFields(file), text: readLongText(file.text), games: [...listGames(file)] };
  return file.counts.absences > 0 ? { ...report, absences: [...listAbsences(file)] } : report;
}

function pickFields({ text, counts, entries, board, ...fields }: ScoredFile): Omit<Report, 'text' | 'games'> {
  return fields;
}

/** The report as one line of JSON, in small pieces. `games` may be given to add fields to each. */
export function* streamReport(file: ScoredFile, games: Iterable<object> = listGames(file)): Generator<string> {
  const { text, counts } = file;
  yield `${JSON.stringify(pickFields(file)).slice(0, -1)},"text":"`;
  for (const piece of text) yield JSON.stringify(readLongText([piece])).slice(1, -1);
  yield '"';
  yield* streamList('games', games);
  if (counts.absences > 0) yield* streamList('absences', listAbsences(file));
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
