// The forms for the league's teams and players, and for two names that are one.
import * as core from '@glibwon/core/page';
import {
  type Edit,
  type EditContext,
  type Field,
  type Group,
  toLines,
  toOptions,
  toText,
  toValue,
  unlessEmpty,
  type Values,
} from './edit.ts';

type Listed = { aliases?: string[] | undefined };

const MOST_PLAYERS = 150;
const refuse = (message: string): core.Fault => new core.Fault('bad-rules', message);

/** The listed teams, the schedule's and `more`. Once the rules list any team, they must list all of the schedule's. */
export function listEveryTeam({ rules, season }: EditContext, more: string[] = []): Map<string, core.ListedTeam> {
  const teams = new Map(Object.entries(rules.teams));
  for (const written of [...core.listScheduledTeams(rules), ...more]) {
    const { name } = season.roster.findTeam(written);
    const isListed = [...teams.keys()].some((other) => core.foldTeam(other) === core.foldTeam(name));
    if (!isListed) teams.set(name, {});
  }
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
  apply: (values, context) => ({
    ...context.rules,
    teams: Object.fromEntries(listEveryTeam(context, toLines(values.teams))),
  }),
};

/** The team that the form is about. The form for substitutes has none. */
function findTeam({ season, subject }: EditContext): core.Team | undefined {
  return subject ? season.roster.findTeam(subject) : undefined;
}

/** The players on the form: a team's regulars or, with no team, everyone who is no team's regular. */
function listPlayers(context: EditContext): core.Player[] {
  const team = findTeam(context);
  const squads = core.listSquads(context.season).filter((squad) => !team || squad.team === team);
  const regulars = squads.flatMap((squad) => squad.regulars.map(({ player }) => player));
  if (team) return regulars.slice(0, MOST_PLAYERS);
  const inTeams = new Set(regulars);
  const everyone = core.listMembers(context.season).map(({ player }) => player);
  return everyone.filter((player) => !inTeams.has(player)).slice(0, MOST_PLAYERS);
}

const nameField = (part: string, { name }: core.Player): string => `${part} ${encodeURIComponent(name)}`;

function makePlayerGroup(player: core.Player, team: string, teams: string[]): Group {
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
    field('team', 'Team', team, { options: [['', 'None: a substitute'], ...toOptions(teams)] }),
    field('average', 'Entering average', average, { type: 'number' }),
    field('group', 'Group, for awards', group, { hint: 'Such as Women.' }),
    field('carried', 'Pins carried over', carried?.pins, { type: 'number' }),
    field('games', 'Games carried over', carried?.games, { type: 'number' }),
    field('aliases', 'Other names, one to a line', aliases.join('\n'), { type: 'lines' }),
  ];
  const title = average === undefined ? player.name : `${player.name}, entering ${average}`;
  return { title, fields, isFolded: true };
}

export const teamEdit: Edit = {
  title: (context) => findTeam(context)?.name ?? 'Substitutes',
  listGroups(context) {
    const team = findTeam(context);
    const teams = core.listTeams(context.season).map(({ name }) => name);
    const players = listPlayers(context).map((player) => makePlayerGroup(player, team?.name ?? '', teams));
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
  apply(values, context) {
    const formerName = findTeam(context)?.name;
    const name = readText(values, 'name');
    const teams = listEveryTeam(context);
    if (formerName) teams.delete(formerName);
    if (name) {
      if (teams.has(name))
        return refuse(`There is a team called ${name} already. To make them one, use Join two names.`);
      const aliases = [...toLines(values.aliases), formerName ?? ''];
      teams.set(name, withAliases<core.ListedTeam>({ division: readText(values, 'division') }, name, aliases));
    }
    const players = applyToPlayers(values, context, name);
    if (players instanceof core.Fault) return players;
    return { ...context.rules, teams: Object.fromEntries(teams), players: Object.fromEntries(players) };
  },
};

const readText = (values: Values, name: string): string | undefined => values[name]?.trim() || undefined;

/** Gives every listed player, with the form's changes. `teamName` is what the form's team will now be called. */
function applyToPlayers(
  values: Values,
  context: EditContext,
  teamName: string | undefined,
): Map<string, object> | core.Fault {
  const formerTeamName = findTeam(context)?.name;
  const players = new Map<string, object>(Object.entries(context.rules.players));
  const onForm = listPlayers(context);
  for (const player of onForm) players.delete(player.name);
  for (const player of onForm) {
    const read = (part: string): string | undefined => readText(values, nameField(part, player));
    const name = read('name');
    if (!name) continue;
    if (players.has(name)) return refuse(`${name} is listed twice. To make them one, use Join two names.`);
    const team = read('team');
    const pins = toValue(read('carried'));
    const games = toValue(read('games'));
    const entry = {
      team: team === formerTeamName ? teamName : team,
      average: toValue(read('average')),
      group: read('group'),
      carried: pins === undefined && games === undefined ? undefined : { pins, games },
    };
    players.set(name, withAliases(entry as Listed, name, [...toLines(read('aliases')), player.name]));
  }
  for (const line of toLines(values.players)) {
    const { written, ...entering } = readNewPlayer(line);
    const { name } = context.season.roster.findPlayer(written, null);
    players.set(name, { ...players.get(name), team: teamName, ...entering });
  }
  return players;
}

/** Reads `Ann Lee, 168` or `Ann Lee 168`. With no comma, a number below 30 is part of the name, as in `Player 2`. */
function readNewPlayer(line: string): { written: string; average?: number } {
  const match = /^(.+?)\s*,\s*(\d+)$/.exec(line) ?? /^(.+?)\s+([3-9]\d|\d{3})$/.exec(line);
  if (!match) return { written: line };
  const [, written = '', average] = match;
  return { written, average: Number(average) };
}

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
  const options: Field['options'] = [['', 'Choose'], ...toOptions(names.toSorted(core.compareTexts))];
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
      if (!chosenKept || !chosenOther || chosenKept === chosenOther) return refuse('Choose two different names.');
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
