// The form that adds and removes roll-offs.
import * as core from '@glibwon/core/page';
import { linkTo } from '../../shell/links.ts';
import { CHOOSE, type Edit, type Field, listKept, Mistake, makeCheckboxes, readText, toOptions } from './edit.ts';
import { listEveryTeam } from './teams.ts';

const NIGHT_HINT = 'It breaks a tie in the part that this date falls in. If it is bowled later, its sheets say when.';

function describe({ night, teams }: core.Rules['rollOffs'][number]): string {
  return `${teams.join(' against ')} on ${core.formatNight(night)}`;
}

export const rollOffsEdit: Edit = {
  title: () => 'Roll-offs',
  introduce: () => 'A roll-off gives no points. Its winner ranks above its loser where they are level on points.',
  listGroups({ rules, season, scope, subject = '', opponent = '', night = '' }) {
    const at = ['rollOffs', undefined];
    const options = [CHOOSE, ...toOptions(core.listTeams(season).map(({ name }) => name))];
    const added: Field[] = [
      { name: 'team', label: 'Team', value: subject, options, path: [...at, 'teams', 0] },
      { name: 'opponent', label: 'Against', value: opponent, options, path: [...at, 'teams', 1] },
      { name: 'night', label: 'Its night', value: night, type: 'date', hint: NIGHT_HINT, path: [...at, 'night'] },
    ];
    const links = rules.rollOffs.flatMap((rollOff) => {
      const date = core.dateNight(rollOff.night, rules);
      return (core.isWeek(date) ? [] : rollOff.teams).map((team) => ({
        href: linkTo('pageTonight', scope, { team, night: date }),
        text: `The sheet of ${team} for ${core.formatNight(date)}`,
      }));
    });
    return [
      { title: 'A new roll-off', fields: added },
      { title: 'Those that count', fields: makeCheckboxes(rules.rollOffs, describe), links },
    ];
  },
  apply(values, context) {
    const { rules } = context;
    const rollOffs = listKept(rules.rollOffs, describe, values);
    const blank = ['team', 'opponent', 'night'].filter((name) => !readText(values, name));
    if (blank.length === 3) return { ...rules, rollOffs };
    if (blank.length > 0) return new Mistake('Give both teams and the night.', ...blank);
    const pair = [values.team ?? '', values.opponent ?? ''];
    const listsTeams = Object.keys(rules.teams).length > 0;
    return {
      ...rules,
      teams: listsTeams ? Object.fromEntries(listEveryTeam(context, pair)) : rules.teams,
      rollOffs: [...rollOffs, { night: readText(values, 'night'), teams: pair }],
    };
  },
  explain: (_, { night }) => (night ? ["After saving, Roll-offs on the desk leads to each team's sheet."] : []),
};
