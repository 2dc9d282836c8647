// The form that adds teams, and what every form that names a team needs.
import * as core from '@glibwon/core/page';
import { type Edit, type EditContext, Mistake, readAll, toLines } from './edit.ts';

/** The listed teams, `more`, and those of the schedule and the roll-offs, which the rules must list once they list any. */
export function listEveryTeam({ rules, season }: EditContext, more: string[] = []): Map<string, core.ListedTeam> {
  const teams = new Map(Object.entries(rules.teams));
  for (const written of [...core.listScheduledTeams(rules), ...rules.rollOffs.flatMap((each) => each.teams), ...more]) {
    const { name } = season.roster.findTeam(written);
    const isListed = [...teams.keys()].some((other) => core.foldTeam(other) === core.foldTeam(name));
    if (!isListed) teams.set(name, {});
  }
  return teams;
}

/** The names of the teams that have not dropped out. */
export function listPlayingTeams(season: core.Season): string[] {
  return core.listTeams(season).flatMap(({ name, listed }) => (listed?.left ? [] : name));
}

/** Refuses a name that a schedule, or a sheet's opponent, could not tell from a bye or a forfeit. */
export function readTeamName(written: string): string | core.Fault {
  const name = core.readPublicName(written);
  if (name instanceof core.Fault) return name;
  const refuse = (why: string) => new core.Fault('bad-name', `A team cannot be called ${core.quote(name)}. ${why}`);
  if (core.foldTeam(name) === 'bye') return refuse('Leave it out: byes are added where needed.');
  const asOpponent = core.readExactAgainst(name);
  if (asOpponent?.team && !asOpponent.forfeits) return name;
  return refuse('On a sheet, that means a forfeit or no opponent.');
}

export const teamsEdit: Edit = {
  title: () => 'Add teams',
  listGroups: () => [
    { title: 'New teams', fields: [{ name: 'teams', label: 'One name to a line', type: 'lines', value: '' }] },
  ],
  apply(values, context) {
    const names = readAll(toLines(values.teams), readTeamName, 'teams');
    if (names instanceof Mistake) return names;
    for (const name of names) {
      const known = context.season.roster.findTeam(name).name;
      if (core.foldTeam(known) !== core.foldTeam(name))
        return new Mistake(`${name} is another name of ${known}. For a new team, take it off that one first.`, 'teams');
    }
    return { ...context.rules, teams: Object.fromEntries(listEveryTeam(context, names)) };
  },
};
