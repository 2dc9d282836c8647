// The form for two names that are one player, or one team.
import * as core from '@glibwon/core/page';
import { type Listed, withAliases } from './aliases.ts';
import { CHOOSE, type Edit, type Field, type Group, Mistake, toOptions } from './edit.ts';
import { listEveryTeam } from './teams.ts';

/** The entry that is kept takes the other's names, and any of its details that it lacks. */
function join<Entry extends Listed>(listed: Map<string, Entry>, kept: string, other: string): Record<string, Entry> {
  const keptEntry = listed.get(kept);
  const otherEntry = listed.get(other);
  const aliases = [...(keptEntry?.aliases ?? []), other, ...(otherEntry?.aliases ?? [])];
  listed.delete(other);
  listed.set(kept, withAliases({ ...otherEntry, ...keptEntry } as Entry, kept, aliases));
  return Object.fromEntries(listed);
}

function makeJoinGroup(kind: 'player' | 'team', names: string[]): Group {
  const options: Field['options'] = [CHOOSE, ...toOptions(names.toSorted(core.compareTexts))];
  const fields = [
    { name: `other ${kind}`, label: 'This name', value: '', options },
    { name: `kept ${kind}`, label: 'Is really', value: '', options },
  ];
  return { title: `One ${kind}`, fields };
}

export const joinEdit: Edit = {
  title: () => 'Join two names',
  listGroups({ season }) {
    const players = core.listMembers(season).map(({ player }) => player.name);
    const teams = core.listTeams(season).map(({ name }) => name);
    return [makeJoinGroup('player', players), makeJoinGroup('team', teams)];
  },
  apply(values, context) {
    const rules = { ...context.rules };
    const { roster } = context.season;
    for (const kind of ['player', 'team'] as const) {
      const chosenKept = values[`kept ${kind}`];
      const chosenOther = values[`other ${kind}`];
      if (!chosenKept && !chosenOther) continue;
      if (!chosenKept || !chosenOther || chosenKept === chosenOther)
        return new Mistake('Choose two different names.', `kept ${kind}`, `other ${kind}`);
      // The names are looked up afresh, so that a second tap or a stale page joins nothing the wrong way round.
      const lookUp = (name: string) => (kind === 'team' ? roster.findTeam(name) : roster.findPlayer(name, null));
      const kept = lookUp(chosenKept).name;
      const other = lookUp(chosenOther).name;
      if (kept === other) continue;
      if (kind === 'team') rules.teams = join(listEveryTeam(context), kept, other);
      else rules.players = join(new Map(Object.entries(rules.players)), kept, other);
    }
    return rules;
  },
};
