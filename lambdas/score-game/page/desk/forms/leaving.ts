// The forms for a player who leaves or moves, and for a team that drops out.
import * as core from '@glibwon/core/page';
import {
  CHOOSE,
  type Edit,
  type EditContext,
  type Field,
  listKept,
  Mistake,
  makeCheckboxes,
  readText,
  toOptions,
} from './edit.ts';
import { listEveryTeam, listPlayingTeams } from './teams.ts';

/** The other choices start with `to`, so no team's name can be taken for this one. */
const LEAVES = 'leaves';

const findPlayer = (name: string | undefined, { season }: EditContext): core.Player | undefined =>
  core.listMembers(season).find(({ player }) => player.name === name)?.player;

export const playerEdit: Edit = {
  title: () => 'A player leaves or moves',
  introduce: () => "They keep their entering average, other names and games, and are off the old team's coming sheets.",
  listGroups({ season }) {
    const squads = core.listSquads(season);
    const teamOf = new Map(squads.flatMap(({ team, regulars }) => regulars.map(({ player }) => [player, team.name])));
    const players = core
      .listMembers(season)
      .map(({ player }) => [player.name, `${player.name}, ${teamOf.get(player) ?? 'no team'}`] as const)
      .sort(([a], [b]) => core.compareTexts(a, b));
    const moves = listPlayingTeams(season).map((name) => [`to ${name}`, `Moves to ${name}`] as const);
    const fields: Field[] = [
      { name: 'player', label: 'Player', value: '', options: [CHOOSE, ...players] },
      { name: 'move', label: 'What happens', value: '', options: [CHOOSE, [LEAVES, 'Leaves the league'], ...moves] },
    ];
    return [{ title: 'Who, and where to', fields, isStacked: true }];
  },
  apply(values, context) {
    const { rules, season } = context;
    if (!values.player && !values.move) return rules;
    const player = findPlayer(values.player, context);
    if (!player) return new Mistake('Choose the player.', 'player');
    const to = listPlayingTeams(season).find((name) => values.move === `to ${name}`);
    if (!to && values.move !== LEAVES) return new Mistake('Choose whether they leave, or where they move to.', 'move');
    const squad = core.listSquads(season).find(({ team }) => team.name === to);
    if (squad?.regulars.some((member) => member.player === player))
      return new Mistake(`${player.name} is in ${to} already. Choose another team.`, 'move');
    const players = core.movePlayer(season, new Map(Object.entries(rules.players)), { player, to });
    return { ...rules, players: Object.fromEntries(players) };
  },
};

type Leaver = { name: string; left: string };

function listLeavers({ teams }: core.Rules): Leaver[] {
  return Object.entries(teams).flatMap(([name, { left }]) => (left ? { name, left } : []));
}

const describeLeaver = ({ name, left }: Leaver): string => `${name}, from ${core.formatNight(left)}`;

/** The teams that drop out by these rules, and had not already. Their captains' links end when the rules are saved. */
export function listNewLeavers(rules: core.Rules, { roster }: core.Season): string[] {
  const hadLeft = (name: string): boolean =>
    [...core.listTeamNames(rules, name)].some((each) => roster.findTeam(each).listed?.left);
  return listLeavers(rules).flatMap(({ name }) => (hadLeft(name) ? [] : name));
}

export const dropOutEdit: Edit = {
  title: () => 'A team drops out',
  introduce: () => "Its coming matches become byes, its results stay, and its captain's link ends.",
  listGroups({ rules, season }) {
    const fields: Field[] = [
      { name: 'team', label: 'Team', value: '', options: [CHOOSE, ...toOptions(listPlayingTeams(season))] },
      { name: 'from', label: 'From', value: '', type: 'date', hint: 'Blank: the night after its last match.' },
    ];
    return [
      { title: 'Who, and from when', fields },
      {
        title: 'Teams that are out (untick one to bring it back)',
        fields: makeCheckboxes(listLeavers(rules), describeLeaver),
      },
    ];
  },
  apply(values, context) {
    const { rules, season } = context;
    const name = listPlayingTeams(season).find((each) => each === values.team);
    const written = readText(values, 'from');
    if (!name && (written || values.team)) return new Mistake('Choose the team that drops out.', 'team');
    const teams = name ? listEveryTeam(context, [name]) : new Map(Object.entries(rules.teams));
    const leavers = listLeavers(rules);
    const stillOut = listKept(leavers, describeLeaver, values);
    for (const back of leavers.filter((each) => !stillOut.includes(each)))
      teams.set(back.name, { ...teams.get(back.name), left: undefined });
    if (name) {
      const left = written ? core.readDate(written) : core.findNightToLeave(season, season.roster.findTeam(name));
      if (left instanceof core.Fault) return new Mistake(left.message, 'from');
      teams.set(name, { ...teams.get(name), left });
    }
    return { ...rules, teams: Object.fromEntries(teams) };
  },
  explain(rules, values, context) {
    const out = listLeavers(rules).filter(({ name }) => name === values.team);
    const back = listLeavers(context.rules).filter(({ name }) => !rules.teams[name]?.left);
    return [
      ...out.map(({ name, left }) => `From ${core.formatNight(left)}, whoever would meet ${name} has a bye.`),
      ...back.map(({ name }) => `${name} gets its matches back. Send its captain a new link from Sign-in links.`),
    ];
  },
};
