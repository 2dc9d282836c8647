// The forms for the league's scoring rules, for its adjustments, and for the whole file.
import * as core from '@glibwon/core/page';
import { type Edit, type Field, toText, toValue } from './edit.ts';

type Key = Omit<Field, 'value' | 'path'>;

const count = (name: string, label: string, hint?: string): Key => ({ name, label, type: 'number', hint });
const choice = (name: string, label: string, options: Record<string, string>): Key => ({
  name,
  label,
  options: Object.entries(options),
});
const EARN_OR_WIN = { earn: 'Bowls against its averages', win: 'Wins every point' };
const games = Object.fromEntries(core.listGameNames('team').map((name) => [name, core.requireGame(name).title]));

/** Each key is named by its path in the rules. */
const GROUPS: Record<string, Key[]> = {
  'The league': [
    { name: 'title', label: 'Name' },
    choice('plays', 'Game', games),
    count('games', 'Games in a match'),
    { name: 'lineup', label: 'Players a side', hint: 'Or the word any. Blank: as many as the opponent.' },
  ],
  Handicap: [
    choice('handicap.method', 'Goes to', { player: 'Each player', difference: 'The weaker team' }),
    count('handicap.percent', 'Percent', '0 makes a scratch league.'),
    count('handicap.base', 'Of the base'),
    count('handicap.max', 'At most'),
    { name: 'handicap.min', label: 'At least', hint: 'It may be negative.' },
  ],
  Points: [
    count('points.game', 'For each game'),
    count('points.total', 'For the total'),
    count('points.playerGame', "For each player's game"),
    count('points.playerTotal', "For each player's series"),
    choice('tieBreak', 'Level teams go by', { pinsWithHandicap: 'Pins with handicap', pins: 'Pins' }),
  ],
  'Blinds, byes and forfeits': [
    { name: 'blind', label: 'A blind is below the average by', hint: 'Pins, or such as 10%.' },
    count('vacancy', 'A vacancy scores'),
    count('legalLineup', 'Fewest real players'),
    choice('bye', 'A team with a bye', EARN_OR_WIN),
    choice('forfeit', "A forfeiter's opponent", EARN_OR_WIN),
    count('margin', 'Pins below the average that still earn a point', 'Blank: as for a blind.'),
  ],
  'Averages and dates': [
    count('enteringGames', 'An entering average holds for', 'Games'),
    count('handicap.drop', 'An average may drop by', 'Pins below the entering average. Blank: any.'),
    count('qualifyingGames', 'Games for an average award', "Blank: two thirds of anyone's most."),
    choice('dates', 'On a sheet, 1/5/2027 is', { '': 'Not settled', 'month first': '5 January', 'day first': '1 May' }),
  ],
};

type Tree = Record<string, unknown>;

export const rulesEdit: Edit = {
  title: () => 'Rules',
  listGroups({ rules, game, subject }) {
    const shown = { ...rules, title: subject ?? rules.title, plays: rules.plays ?? game };
    const fill = (key: Key): Field => {
      const path = key.name.split('.');
      return { ...key, path, value: toText(path.reduce<unknown>((tree, part) => (tree as Tree)[part], shown)) };
    };
    return Object.entries(GROUPS).map(([title, keys], at) => ({ title, fields: keys.map(fill), isFolded: at > 2 }));
  },
  apply(values, { rules }) {
    const written: Tree = structuredClone(rules);
    for (const { name } of Object.values(GROUPS).flat()) {
      const [key = '', inner] = name.split('.');
      const text = (values[name] ?? '').replace(inner === 'percent' ? /%\s*$/ : /^$/, '');
      const value = name === 'title' ? text.trim() || rules.title : toValue(text.toLowerCase().replace(' %', '%'));
      (inner ? (written[key] as Tree) : written)[inner ?? key] = name === 'tieBreak' ? text : value;
    }
    return written;
  },
};

export const adjustmentsEdit: Edit = {
  title: () => 'Add or take points',
  listGroups({ rules, season }) {
    const at = ['adjustments', rules.adjustments.length];
    const nights = core.listNights(season).map(({ night }) => [night, night] as const);
    const teams = core.listTeams(season).map(({ name }) => [name, name] as const);
    const added: Field[] = [
      { name: 'team', label: 'Team', value: '', options: [['', 'Choose'], ...teams], path: [...at, 'team'] },
      {
        name: 'night',
        label: 'For the night',
        value: '',
        options: [['', 'Choose'], ...nights.reverse()],
        path: [...at, 'night'],
      },
      {
        name: 'points',
        label: 'Points',
        value: '',
        hint: 'With a minus, they are taken away.',
        path: [...at, 'points'],
      },
      { name: 'why', label: 'Why', value: '', path: [...at, 'why'] },
    ];
    const kept = rules.adjustments.map(
      (each, place): Field => ({
        name: nameAdjustment(rules, place),
        label: core.describeAdjustment(each),
        value: 'on',
        type: 'checkbox',
      }),
    );
    return [
      { title: 'A new adjustment', fields: added },
      { title: 'Those that count', fields: kept },
    ];
  },
  apply(values, { rules }) {
    const { team, night, points, why } = values;
    const kept = rules.adjustments.filter((_, place) => values[nameAdjustment(rules, place)]);
    if (!team && !night && !points) return { ...rules, adjustments: kept };
    if (!team || !night || !points) return new core.Fault('bad-rules', 'Give the team, the night and the points.');
    return {
      ...rules,
      adjustments: [...kept, { night, team, points: toValue(points), why: why?.trim() || undefined }],
    };
  },
};

/** By what it says, and how many that say the same come before it. */
function nameAdjustment({ adjustments }: core.Rules, place: number): string {
  const [own, ...earlier] = adjustments
    .slice(0, place + 1)
    .map(core.describeAdjustment)
    .reverse();
  return `keep ${earlier.filter((each) => each === own).length} ${encodeURIComponent(own ?? '')}`;
}

export const fileEdit: Edit = {
  title: () => 'The whole rules file',
  async listGroups({ rules }) {
    const value = await core.printRules(core.omitDefaults(rules));
    return [
      {
        title: 'league.yaml',
        fields: [{ name: 'text', label: 'Change it, or paste another in its place', type: 'lines', value }],
      },
    ];
  },
  async apply({ text = '' }, { rules }) {
    const read = await core.readRules(new TextEncoder().encode(text), rules.title);
    const [error] = 'errors' in read ? read.errors : [];
    return error ? new core.Fault('bad-rules', `${core.describePlace(error)}: ${error.message}`) : read;
  },
};
