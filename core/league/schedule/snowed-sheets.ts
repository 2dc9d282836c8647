// The sheets that are already recorded for the nights that snow would move.
import { groupBy } from '../../text/maps.ts';
import type { LeagueSubmission } from '../nights/submission.ts';
import { nameNight } from '../rules/night-names.ts';
import { dateNight, listPlayingDates } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';
import { planSnow, snowOff } from './moving.ts';

/** `follows` is set for a sheet that names a week, if that week's number will mean the new date. */
export type SnowedSheet = { sheet: LeagueSubmission; teams: string[]; from: string; to: string; follows: boolean };

export function listSnowedSheets({ ruleBook, sorted, roster }: Season, snowed: string): SnowedSheet[] {
  const move = planSnow(ruleBook, snowed);
  const after = snowOff(ruleBook, snowed);
  const nights = [...listPlayingDates(ruleBook), ...ruleBook.rollOffs.map(({ night }) => dateNight(night, ruleBook))];
  const moving = new Set(nights.filter((night) => night >= snowed));
  const found = [...sorted.dated.keys()].flatMap((sheet) => {
    const byNight = groupBy(sheet.entries, (entry) => nameNight(entry, sheet.date));
    return [...byNight].flatMap(([written, entries]) => {
      const from = dateNight(written, ruleBook);
      if (!moving.has(from)) return [];
      const teams = [...new Set(entries.flatMap(({ team }) => (team ? roster.findTeam(team).name : [])))];
      return { sheet, teams, from, to: move(from), follows: dateNight(written, after) === move(from) };
    });
  });
  return found.sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
}
