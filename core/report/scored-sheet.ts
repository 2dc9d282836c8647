// What one reading of a file or a body gives. The report, the hall of fame and the league all take it.
import { LIMITS } from '../limits.ts';
import type { Report } from '../schemas.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import type { LongText } from '../text/long-text.ts';
import type { Note } from '../text/notes.ts';
import { TeamPrinter } from './text.ts';

export interface ScoredSheet extends Omit<Report, 'text' | 'games' | 'absences' | 'notes'> {
  text: LongText;
  notes: Note[];
  /** `given` counts the games that came without rounds. */
  counts: { games: number; given: number; absences: number; teams: number };
  /** For a file of one level, its picture. */
  board?: string[];
  /** A list, unless the file is too large to hold. Then each pass over it reads the file again. */
  entries: Iterable<Entry>;
}

type Gathered = Pick<ScoredSheet, 'text' | 'team' | 'total' | 'counts'> & { held: Entry[] | undefined };

/** Prints and adds up a sheet's entries in one pass, and holds them if there are not too many. */
export function gatherEntries(entries: Iterable<Entry>, mayHold = true): Gathered {
  const printer = new TeamPrinter();
  let total = 0;
  let games = 0;
  let given = 0;
  let absences = 0;
  let held: Entry[] | undefined = mayHold ? [] : undefined;
  for (const entry of entries) {
    printer.add(entry);
    total += entry.score ?? 0;
    if (isGame(entry)) games++;
    else absences++;
    if (entry.kind === 'given') given++;
    if (held?.length === LIMITS.entriesHeld) held = undefined;
    held?.push(entry);
  }
  const { text, teams } = printer.finish();
  const team = teams.length === 1 ? (teams[0] ?? null) : null;
  return { text, team, total, counts: { games, given, absences, teams: teams.length }, held };
}

/** The sheet's `date` field, which it has only if every entry has the same date. */
export function findSharedDate(entries: Iterable<Entry>): { date?: string } {
  let shared: string | undefined;
  for (const { date } of entries) {
    shared ??= date;
    if (!date || date !== shared) return {};
  }
  return shared ? { date: shared } : {};
}
