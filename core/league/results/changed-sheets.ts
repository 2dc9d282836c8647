// The sheets that someone changed after their night.
import type { LeagueSubmission } from '../nights/submission.ts';
import { findToday } from '../rules/clock.ts';
import type { Season } from '../season.ts';

export type ChangedSheet = { sheet: LeagueSubmission; night: string; teams: string[] };

/** The latest change first. A sheet of several nights goes by its first, and a make-up by the day when it was bowled. */
export function listChangedSheets({ sorted, rules, roster }: Season): ChangedSheet[] {
  const found = new Map<LeagueSubmission, ChangedSheet>();
  for (const { name, date, parts } of sorted.nights) {
    for (const [sheet, entries] of parts) {
      if (sheet.changedAt <= sheet.acceptedAt || found.has(sheet)) continue;
      if (findToday(sheet.changedAt, rules) <= (entries[0]?.bowled ?? date)) continue;
      const teams = new Set(entries.flatMap(({ team }) => (team ? roster.findTeam(team).name : [])));
      found.set(sheet, { sheet, night: name, teams: [...teams] });
    }
  }
  return [...found.values()].sort((a, b) => b.sheet.changedAt - a.sheet.changedAt);
}
