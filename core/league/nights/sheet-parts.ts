// Splits a sheet by night, and a night's entries by player. A season is sorted again after every write, and a sheet that
// has not changed is the same object, so each answer is kept for as long as its sheet is.
import { getOrAdd, groupBy } from '../../text/maps.ts';
import { nameNight } from '../rules/night-names.ts';
import type { LeagueEntry, LeagueSubmission } from './submission.ts';

type Entries = readonly LeagueEntry[];

const nightsOfSheets = new WeakMap<LeagueSubmission, Map<string, Entries>>();
const linesOfEntries = new WeakMap<Entries, Entries>();

/** By the name of the night. */
export function splitByNight(sheet: LeagueSubmission): ReadonlyMap<string, Entries> {
  const { date, entries, totals } = sheet;
  return getOrAdd(nightsOfSheets, sheet, () =>
    totals ? new Map([[date, entries]]) : groupBy(entries, (entry) => nameNight(entry, date)),
  );
}

/** One entry for each run of a player's games. It is enough for finding who played, for whom, against whom and when. */
export function listLines(entries: Entries): Entries {
  return getOrAdd(linesOfEntries, entries, () => entries.filter((entry, at) => !continuesLine(entry, entries[at - 1])));
}

function continuesLine({ kind, name, team, against, bowled }: LeagueEntry, above: LeagueEntry | undefined): boolean {
  const isSamePlayer = above?.name === name && above.team === team;
  return isSamePlayer && above.kind === kind && above.against?.team === against?.team && above.bowled === bowled;
}
