import type { Absence, Report, ScoredGame } from '../schemas.ts';
import { type Entry, isGame } from '../sheet/entry.ts';

/** An accepted file. It does not hold its games, which may be millions: `entries` reads them again for each use. */
export interface ScoredFile extends Omit<Report, 'text' | 'games' | 'absences'> {
  /** In pieces that each end with a newline. */
  text: readonly string[];
  counts: { games: number; absences: number; teams: number };
  entries(): Iterable<Entry>;
}

/** A report whose games also have the marks in each box of their scoresheets. */
export interface ReportWithRounds extends Report {
  games: (ScoredGame & { rounds?: string[][] })[];
}

const ITEMS_IN_A_PIECE = 2000;

export function* listGames({ entries, counts }: ScoredFile): Generator<ScoredGame> {
  for (const entry of entries()) {
    if (!isGame(entry)) continue;
    const { name, score, facts, line, team } = entry;
    const game: ScoredGame = { name, score, ...facts, line };
    if (counts.teams > 1) game.team = team;
    yield game;
  }
}

function* listAbsences({ entries, counts }: ScoredFile): Generator<Absence> {
  for (const entry of entries()) {
    const { name, line, score: blind, team } = entry;
    if (!isGame(entry)) yield { name, line, blind, ...(counts.teams > 1 && { team }) };
  }
}

/** The whole report in memory. For a file that may be large, use `streamReport`. */
export function buildReport(file: ScoredFile): Report {
  const { text, counts, entries: _, ...fields } = file;
  const report = { ...fields, text: text.join(''), games: [...listGames(file)] };
  return counts.absences > 0 ? { ...report, absences: [...listAbsences(file)] } : report;
}

export function buildReportWithRounds(file: ScoredFile): ReportWithRounds {
  const report = buildReport(file);
  const played = [...file.entries()].filter(isGame);
  return { ...report, games: report.games.map((game, at) => ({ ...game, rounds: played[at]?.rounds?.() })) };
}

/** The report as one line of JSON, in small pieces. `games` may be given to add fields to each. */
export function* streamReport(file: ScoredFile, games: Iterable<object> = listGames(file)): Generator<string> {
  const { text, counts, entries: _, ...fields } = file;
  yield `${JSON.stringify(fields).slice(0, -1)},"text":"`;
  for (const piece of text) yield JSON.stringify(piece).slice(1, -1);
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
