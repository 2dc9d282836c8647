// Gathers the names on a season's sheets.
import type { Night } from './nights.ts';
import { Roster } from './roster.ts';
import type { Rules } from './rules.ts';

export function makeRoster(rules: Rules, nights: Night[]): Roster {
  const [players, teams, opponents] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [{ totals }, entries] of nights.flatMap(({ parts }) => parts)) {
    for (const { name } of totals?.teams ?? []) teams.add(name);
    for (const { name } of totals?.players ?? []) players.add(name);
    for (const { name, team, against } of entries) {
      players.add(name);
      if (team !== null) teams.add(team);
      if (against?.team) opponents.add(against.team);
    }
  }
  // A team's own sheets spell its name better than its opponents' do.
  return new Roster(rules, { players, teams: [...teams, ...opponents] });
}
