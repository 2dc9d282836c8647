// The form for one team and its players, or for the substitutes.
import * as core from '@glibwon/core/page';
import { type Listed, withAliases } from './aliases.ts';
import {
  describeTooHigh,
  type Edit,
  type EditContext,
  type Field,
  type Group,
  Mistake,
  readText,
  toLines,
  toOptions,
  toText,
  toValue,
  type Values,
} from './edit.ts';
import { addPlayers, askAboutNamesakes, type Entries } from './new-players.ts';
import { listEveryTeam, readTeamName } from './teams.ts';

const MOST_PLAYERS = 150;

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
    field('name', 'Name', player.name, { hint: 'Blank takes them off the team. Their games stay.' }),
    field('team', 'Team', team, { options: [['', 'None: a substitute'], ...toOptions(teams)] }),
    field('average', 'Entering average', average, { type: 'number' }),
    field('group', 'Group, for awards', group, { hint: 'Such as Women.' }),
    field('carried', 'Pins carried over', carried?.pins, {
      type: 'number',
      path: ['players', player.name, 'carried', 'pins'],
    }),
    field('games', 'Games carried over', carried?.games, {
      type: 'number',
      path: ['players', player.name, 'carried', 'games'],
    }),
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
      {
        name: 'division',
        label: 'Division',
        value: toText(team.listed?.division),
        path: ['teams', undefined, 'division'],
      },
      {
        name: 'aliases',
        label: 'Other names, one to a line',
        type: 'lines',
        value: team.listed?.aliases?.join('\n') ?? '',
        path: ['teams', undefined, 'aliases'],
      },
    ];
    return [...players, added, { title: "The team's name and division", fields, isFolded: true }];
  },
  listQuestions: (values, context) => askAboutNamesakes(values, context, findTeam(context)),
  apply(values, context) {
    const teams = applyToTeam(values, context);
    if (teams instanceof Mistake) return teams;
    const teamName = readText(values, 'name');
    const listed = applyToPlayers(values, context, teamName);
    if (listed instanceof Mistake) return listed;
    const players = addPlayers(listed, values, context, {
      team: findTeam(context),
      teamName,
      onForm: listPlayers(context),
    });
    if (players instanceof Mistake) return players;
    return { ...context.rules, teams: Object.fromEntries(teams), players: Object.fromEntries(players) };
  },
};

/** Gives every listed team, with the form's changes. */
function applyToTeam(values: Values, context: EditContext): Map<string, core.ListedTeam> | Mistake {
  const team = findTeam(context);
  const teams = listEveryTeam(context);
  if (!team) return teams;
  teams.delete(team.name);
  const name = readText(values, 'name');
  const division = readText(values, 'division');
  const aliases = toLines(values.aliases);
  if (!name) {
    const hasNewAlias = aliases.some((alias) => !team.listed?.aliases?.includes(alias));
    const isGivenMore = hasNewAlias || (division && division !== team.listed?.division) || readText(values, 'players');
    return isGivenMore ? refuseChangeAndRemoval(team.name, 'name') : teams;
  }
  const refusal = name === team.name ? undefined : refuseTeamName(name, team, context.season);
  if (refusal) return new Mistake(refusal, 'name');
  const badAlias = aliases.map(readTeamName).find((alias) => alias instanceof core.Fault);
  if (badAlias) return new Mistake(badAlias.message, 'aliases');
  return teams.set(name, withAliases<core.ListedTeam>({ ...team.listed, division }, name, [...aliases, team.name]));
}

function refuseTeamName(written: string, team: core.Team, { roster, teams }: core.Season): string | undefined {
  const name = readTeamName(written);
  if (name instanceof core.Fault) return name.message;
  const other = roster.findTeam(name);
  if (other === team || !teams.has(other)) return undefined;
  return `There is a team called ${other.name} already. To make them one, use Join two names.`;
}

function refuseChangeAndRemoval(name: string, field: string): Mistake {
  const problem = `A blank name takes ${name} off the list, so the other changes to ${name} would be lost.`;
  return new Mistake(`${problem} Give a name, or undo those changes.`, field);
}

/** Gives every listed player, with the form's changes. `teamName` is what the form's team will now be called. */
function applyToPlayers(values: Values, context: EditContext, teamName: string | undefined): Entries | Mistake {
  const formerTeamName = findTeam(context)?.name;
  const { season } = context;
  const players: Entries = new Map(Object.entries(context.rules.players));
  const moves: core.PlayerMove[] = [];
  const onForm = listPlayers(context);
  for (const player of onForm) players.delete(player.name);
  for (const player of onForm) {
    const read = (part: string): string | undefined => readText(values, nameField(part, player));
    const name = read('name');
    if (!name) {
      const { fields } = makePlayerGroup(player, formerTeamName ?? '', []);
      const isGivenMore = fields.some((field) => readText(values, field.name) && values[field.name] !== field.value);
      if (isGivenMore) return refuseChangeAndRemoval(player.name, nameField('name', player));
      // Finished matches rest on the entering average and the aliases of anyone who has bowled.
      if (!core.isOnASheet(season, player)) continue;
      players.set(player.name, player.listed ?? {});
      moves.push({ player, to: undefined });
      continue;
    }
    const refusal = name === player.name ? undefined : refusePlayerName(name, player, players, season);
    if (refusal) return new Mistake(refusal, nameField('name', player));
    const average = toValue(read('average'));
    const tooHigh = average !== player.listed?.average && describeTooHigh(average, context.game);
    if (tooHigh) return new Mistake(`${core.quote(name)}, Entering average: ${tooHigh}`, nameField('average', player));
    const team = read('team') === formerTeamName ? teamName : read('team');
    const staysInTeam = read('team') === formerTeamName && (team !== undefined || formerTeamName === undefined);
    if (!staysInTeam && core.isOnASheet(season, player)) moves.push({ player, name, to: team });
    const pins = toValue(read('carried'));
    const games = toValue(read('games'));
    const entry = {
      ...player.listed,
      team,
      average,
      group: read('group'),
      carried: pins === undefined && games === undefined ? undefined : { pins, games },
    };
    players.set(name, withAliases(entry as Listed, name, [...toLines(read('aliases')), player.name]));
  }
  return moves.reduce((all, move) => core.movePlayer(season, all, move), players);
}

/** A new name must not be another player's, whether or not they are listed, since it would take their games. */
function refusePlayerName(
  written: string,
  player: core.Player,
  listed: Entries,
  season: core.Season,
): string | undefined {
  const name = core.readPublicName(written);
  if (name instanceof core.Fault) return name.message;
  const others = core.listMembers(season).flatMap((member) => (member.player === player ? [] : member.player.name));
  const taken = [...others, ...listed.keys()].find((other) => core.foldPlayer(other) === core.foldPlayer(name));
  return taken && `There is a player called ${taken} already. To make them one, use Join two names.`;
}
