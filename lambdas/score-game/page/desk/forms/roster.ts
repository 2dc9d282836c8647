// The forms for the league's teams and players, and for two names that are one.
import * as core from '@glibwon/core/page';
import { type Edit, type Field, type Group, type Setting, toLines, toText, toValue, unlessEmpty } from './edit.ts';

type Listed = { aliases?: string[] | undefined };

const MOST_PLAYERS = 150;
const refuse = (message: string): core.Fault => new core.Fault('bad-rules', message);

/** Once any team is listed, all that the schedule has must be. */
export function listEveryTeam({ rules, season }: Setting, more: string[] = []): Map<string, core.ListedTeam> {
  const teams = new Map(Object.entries(rules.teams));
  for (const name of [...core.listScheduledTeams(rules), ...more].map((each) => season.roster.findTeam(each).name))
    if (![...teams.keys()].some((other) => core.foldTeam(other) === core.foldTeam(name))) teams.set(name, {});
  return teams;
}

/** A former name becomes an alias, so that the sheets that have it still count. */
function withAliases<Entry extends Listed>(entry: Entry, name: string, aliases: string[]): Entry {
  const others = aliases.filter((alias) => core.foldName(alias) !== core.foldName(name));
  return { ...entry, aliases: unlessEmpty([...new Set(others)]) };
}

export const teamsEdit: Edit = {
  title: () => 'Add teams',
  listGroups: () => [
    { title: 'New teams', fields: [{ name: 'teams', label: 'One name to a line', type: 'lines', value: '' }] },
  ],
  apply: (values, setting) => ({
    ...setting.rules,
    teams: Object.fromEntries(listEveryTeam(setting, toLines(values.teams))),
  }),
};

/** A team's regulars or, with no team, everyone who is no team's. */
function listPlayers({ season, subject }: Setting): core.Player[] {
  const squads = core.listSquads(season);
  const team = subject && season.roster.findTeam(subject);
  if (team) return squads.find((squad) => squad.team === team)?.regulars.map(({ player }) => player) ?? [];
  const regulars = new Set(squads.flatMap((squad) => squad.regulars.map(({ player }) => player)));
  return core.listMembers(season).flatMap(({ player }) => (regulars.has(player) ? [] : player));
}

const nameField = (part: string, { name }: core.Player): string => `${part} ${encodeURIComponent(name)}`;

function describePlayer(player: core.Player, own: string, teams: string[]): Group {
  const { average, group, aliases = [], carried } = player.listed ?? {};
  const field = (part: string, label: string, value: unknown, more?: Partial<Field>): Field => {
    return {
      name: nameField(part, player),
      label,
      value: toText(value),
      path: ['players', player.name, part],
      ...more,
    };
  };
  const fields = [
    field('name', 'Name', player.name, { hint: 'Blank takes them off the list. Their games stay.' }),
    field('team', 'Team', own, {
      options: [['', 'None: a substitute'], ...teams.map((name) => [name, name] as const)],
    }),
    field('average', 'Entering average', average, { type: 'number' }),
    field('group', 'Group, for awards', group, { hint: 'Such as Women.' }),
    field('carried', 'Pins carried over', carried?.pins, { type: 'number' }),
    field('games', 'Games carried over', carried?.games, { type: 'number' }),
    field('aliases', 'Other names, one to a line', aliases.join('\n'), { type: 'lines' }),
  ];
  return { title: `${player.name}${average === undefined ? '' : `, entering ${average}`}`, fields, isFolded: true };
}

export const teamEdit: Edit = {
  title: ({ subject, season }) => (subject ? season.roster.findTeam(subject).name : 'Substitutes'),
  listGroups(setting) {
    const team = setting.subject ? setting.season.roster.findTeam(setting.subject) : undefined;
    const teams = core.listTeams(setting.season).map(({ name }) => name);
    const players = listPlayers(setting)
      .slice(0, MOST_PLAYERS)
      .map((player) => describePlayer(player, team?.name ?? '', teams));
    const hint = 'Put any entering average after a comma, as in Ann Lee, 168.';
    const added: Group = {
      title: 'Add players',
      fields: [{ name: 'players', label: 'One name to a line', type: 'lines', value: '', hint }],
    };
    if (!team) return [...players, added];
    const fields: Field[] = [
      { name: 'name', label: 'Name', value: team.name, hint: 'Blank takes the team off the list. Its games stay.' },
      { name: 'division', label: 'Division', value: toText(team.listed?.division) },
      {
        name: 'aliases',
        label: 'Other names, one to a line',
        type: 'lines',
        value: team.listed?.aliases?.join('\n') ?? '',
      },
    ];
    return [...players, added, { title: "The team's name and division", fields, isFolded: true }];
  },
  apply(values, setting) {
    const { rules, season, subject } = setting;
    const [former, name] = [subject && season.roster.findTeam(subject).name, values.name?.trim() || undefined];
    const teams = listEveryTeam(setting);
    if (former) teams.delete(former);
    if (name && teams.has(name))
      return refuse(`There is a team called ${name} already. To make them one, use Join two names.`);
    const aliases = [...toLines(values.aliases), former ?? ''];
    if (name)
      teams.set(name, withAliases<core.ListedTeam>({ division: values.division?.trim() || undefined }, name, aliases));

    const players = new Map<string, object>(Object.entries(rules.players));
    const shown = listPlayers(setting).slice(0, MOST_PLAYERS);
    for (const player of shown) players.delete(player.name);
    for (const player of shown) {
      const read = (part: string): string | undefined => values[nameField(part, player)]?.trim() || undefined;
      const [own, team, pins, games] = [read('name'), read('team'), toValue(read('carried')), toValue(read('games'))];
      if (own && players.has(own)) return refuse(`${own} is listed twice. To make them one, use Join two names.`);
      const carried = (pins ?? games) === undefined ? undefined : { pins, games };
      const entry = {
        team: team === former ? name : team,
        average: toValue(read('average')),
        group: read('group'),
        carried,
      };
      if (own) players.set(own, withAliases(entry as Listed, own, [...toLines(read('aliases')), player.name]));
    }
    for (const line of toLines(values.players)) {
      // A small number with no comma may be part of the name, as in Player 2.
      const [, written = line, average] =
        /^(.+?)\s*,\s*(\d+)$/.exec(line) ?? /^(.+?)\s+([3-9]\d|\d{3})$/.exec(line) ?? [];
      const own = season.roster.findPlayer(written, null).name;
      players.set(own, { ...players.get(own), team: name, ...(average && { average: Number(average) }) });
    }
    return { ...rules, teams: Object.fromEntries(teams), players: Object.fromEntries(players) };
  },
};

/** The one that is kept takes the other's names, and whatever it lacks of the other's entry. */
function join<Entry extends Listed>(listed: Map<string, Entry>, kept: string, other: string): Record<string, Entry> {
  const [own, theirs] = [listed.get(kept), listed.get(other)];
  listed.delete(other);
  const aliases = [...(own?.aliases ?? []), other, ...(theirs?.aliases ?? [])];
  return Object.fromEntries(listed.set(kept, withAliases({ ...theirs, ...own } as Entry, kept, aliases)));
}

export const joinEdit: Edit = {
  title: () => 'Join two names',
  listGroups({ season }) {
    const makeGroup = (title: string, kind: string, names: string[]): Group => {
      const options: Field['options'] = [
        ['', 'Choose'],
        ...names.sort(core.compareTexts).map((name) => [name, name] as const),
      ];
      const fields = [
        { name: `other ${kind}`, label: 'This name', value: '', options },
        { name: `kept ${kind}`, label: 'Is really', value: '', options },
      ];
      return { title, fields };
    };
    const players = core.listMembers(season).map(({ player }) => player.name);
    return [
      makeGroup('One player', 'player', players),
      makeGroup(
        'One team',
        'team',
        core.listTeams(season).map(({ name }) => name),
      ),
    ];
  },
  apply(values, setting) {
    const rules = { ...setting.rules };
    const { roster } = setting.season;
    for (const kind of ['player', 'team'] as const) {
      const [kept, other] = [values[`kept ${kind}`], values[`other ${kind}`]];
      if (!kept && !other) continue;
      if (!kept || !other || kept === other) return refuse('Choose two different names.');
      // Found afresh, so that a second tap, or a page that is out of date, joins nothing the wrong way round.
      const [own, theirs] = [kept, other].map(
        (name) => (kind === 'team' ? roster.findTeam(name) : roster.findPlayer(name, null)).name,
      ) as [string, string];
      if (own === theirs) continue;
      if (kind === 'team') rules.teams = join(listEveryTeam(setting), own, theirs);
      else rules.players = join(new Map(Object.entries(rules.players)), own, theirs);
    }
    return rules;
  },
};
