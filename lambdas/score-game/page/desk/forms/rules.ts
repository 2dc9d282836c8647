// The forms for the league's scoring rules, for its adjustments, and for the whole file.
import * as core from '@glibwon/core/page';
import {
  CHOOSE,
  describeTooHigh,
  type Edit,
  type EditContext,
  type Field,
  listKept,
  Mistake,
  makeCheckboxes,
  readText,
  toNightOptions,
  toOptions,
  toText,
  toValue,
  type Values,
} from './edit.ts';
import { listHandicapGroups, readHandicapGroups } from './handicap-groups.ts';
import { applyFromWhen, explainWhen, listWhenGroups } from './when.ts';

/** A field for one key of the rules. Its name is the key's path, such as `handicap.base`. */
type RuleField = Omit<Field, 'value' | 'path'>;

const count = (name: string, label: string, hint?: string): RuleField => ({ name, label, type: 'number', hint });
const choice = (name: string, label: string, options: Record<string, string>): RuleField => ({
  name,
  label,
  options: Object.entries(options),
});
const EARN_OR_WIN = { earn: 'Bowls against its averages', win: 'Wins every point' };
const GAME_TITLES = Object.fromEntries(core.listGameNames('team').map((name) => [name, core.requireGame(name).title]));

/** The groups after these start folded. */
const OPEN_GROUPS = 3;

const GROUPS: Record<string, RuleField[]> = {
  'The league': [
    { name: 'title', label: 'Name' },
    choice('plays', 'Game', { '': 'Choose', ...GAME_TITLES }),
    { name: 'timeZone', label: 'Time zone', hint: 'Such as America/Chicago. It says which night it is.' },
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
    choice('dates', 'On a sheet, 1/5/2027 is', { '': 'Not settled', 'month first': '5 January', 'day first': '1 May' }),
  ],
  Awards: [
    count('qualifyingGames', 'Games for an average award', "Blank: two thirds of anyone's most."),
    count('awards.games', 'Games for a high game or series'),
    choice('awards.onePrize', 'Of those, a player can win', { false: 'Any number', true: 'Only one' }),
  ],
};

const FIELDS = Object.values(GROUPS).flat();

/** The keys that are pins of one player's game. */
const PINS = ['vacancy', 'blind', 'margin', 'handicap.drop'];

export const rulesEdit: Edit = {
  title: () => 'Rules',
  listGroups(context) {
    const { season, game, subject } = context;
    const { rules } = season;
    // A league that is being started has just been asked for its game.
    const isGameKnown = subject !== undefined || !core.lacksGame(season);
    const shown = { ...rules, title: subject ?? rules.title, plays: rules.plays ?? (isGameKnown ? game : '') };
    const fill = (field: RuleField): Field => {
      return { ...field, path: field.name.split('.'), value: toText(core.readKey(shown, field.name)) };
    };
    const groups = Object.entries(GROUPS).map(([title, fields], at) => ({
      title,
      fields: fields.map(fill),
      isFolded: at >= OPEN_GROUPS,
    }));
    return [...listWhenGroups(context), ...groups, ...listHandicapGroups(rules)];
  },
  async apply(values, context) {
    const game = core.findGame(values.plays ?? '');
    if (!readText(values, 'title')) return new Mistake('Give the league a name.', 'title');
    if (!game) return new Mistake('Choose the game that the league plays.', 'plays');
    const written = writeRules(values, context);
    for (const { name, label } of FIELDS.filter((field) => PINS.includes(field.name))) {
      const value = core.readKey(written, name);
      const tooHigh = value !== core.readKey(context.season.rules, name) && describeTooHigh(value, game.name);
      if (tooHigh) return new Mistake(`${label}: ${tooHigh}`, name);
    }
    const wanted = await core.checkRules(written);
    // Rules with mistakes go back as they were written, so that each mistake is traced to its field.
    return Array.isArray(wanted) ? written : applyFromWhen(wanted, values, context);
  },
  async explain(rules, values, context) {
    const wanted = await core.checkRules(writeRules(values, context));
    return Array.isArray(wanted) ? [] : explainWhen(wanted, rules, values, context);
  },
};

/** The form's values as a rule book with no amendments. They are not checked yet. */
function writeRules(values: Values, { season }: EditContext): Record<string, unknown> {
  const start: Record<string, unknown> = { ...season.rules, amendments: [] };
  const written = FIELDS.reduce((all, { name }) => core.withKey(all, name, readRule(name, values[name] ?? '')), start);
  return core.withKey(written, 'handicap.groups', readHandicapGroups(values, season.rules));
}

function readRule(path: string, text: string): string | number | boolean | undefined {
  if (path === 'awards.onePrize') return text === 'true';
  // These names have capitals, which must stay.
  if (['title', 'tieBreak', 'timeZone'].includes(path)) return text.trim() || undefined;
  const bare = path === 'handicap.percent' ? text.replace(/%\s*$/, '') : text;
  return toValue(bare.toLowerCase().replace(' %', '%'));
}

const describeAdjustment = (each: core.Rules['adjustments'][number]): string =>
  core.describeAdjustment(each, core.formatNight);

export const adjustmentsEdit: Edit = {
  title: () => 'Add or take points',
  listGroups({ rules, season }) {
    const at = ['adjustments', undefined];
    const nights = core.listNights(season).map(({ night }) => night);
    const teams = core.listTeams(season).map(({ name }) => name);
    const added: Field[] = [
      { name: 'team', label: 'Team', value: '', options: [CHOOSE, ...toOptions(teams)], path: [...at, 'team'] },
      {
        name: 'night',
        label: 'For the night',
        value: '',
        options: [CHOOSE, ...toNightOptions(nights.toReversed())],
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
    return [
      { title: 'A new adjustment', fields: added },
      { title: 'Those that count', fields: makeCheckboxes(rules.adjustments, describeAdjustment) },
    ];
  },
  apply(values, { rules }) {
    const [team, night, points, why] = ['team', 'night', 'points', 'why'].map((name) => readText(values, name));
    const kept = listKept(rules.adjustments, describeAdjustment, values);
    if (!team && !night && !points && !why) return { ...rules, adjustments: kept };
    const blank = ['team', 'night', 'points'].filter((name) => !readText(values, name));
    if (blank.length > 0) return new Mistake('Give the team, the night and the points.', ...blank);
    return {
      ...rules,
      adjustments: [...kept, { night, team, points: toValue(points), why }],
    };
  },
};

export const fileEdit: Edit = {
  title: () => 'The whole rules file',
  async listGroups({ rules }) {
    const value = await core.printRules(core.omitDefaults(rules));
    return [
      {
        title: 'league.yaml',
        fields: [
          {
            name: 'text',
            label: 'Change it, or paste another in its place',
            type: 'lines',
            value,
            hint: 'Comments are not kept.',
          },
        ],
      },
    ];
  },
  async apply({ text = '' }, { rules }) {
    const read = await core.readRules(new TextEncoder().encode(text), rules.title);
    const [error] = 'errors' in read ? read.errors : [];
    return error ? new Mistake(`${core.describePlace(error)}: ${error.message}`, 'text') : read;
  },
};
