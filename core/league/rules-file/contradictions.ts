// The checks that span several keys of a rules file. They are not in the rule book, so that stored rules always open.
import { LIMITS } from '../../limits.ts';
import { formatCount, quote } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { pairAlikeNames } from '../roster/alike-names.ts';
import { foldPlayer, listRulesTeams, Roster, type Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { isBye } from '../rules/scheduled-nights.ts';

/** The keys that lead to the value at fault, and what is wrong with it. */
type Contradiction = [path: unknown[], message: string];

export function findContradictions(rules: Rules): Contradiction[] {
  const roster = new Roster(rules, { players: [], teams: [] });
  const teams = listRulesTeams(rules, roster).size;
  if (teams > LIMITS.teamsInALeague) {
    const limit = `past the limit of ${LIMITS.teamsInALeague}. Split the league into several.`;
    return [
      [
        [Object.keys(rules.teams).length > 0 ? 'teams' : 'schedule'],
        `The rules name ${formatCount(teams, 'team')}, ${limit}`,
      ],
    ];
  }
  return [checkTeamAliases, checkPlayerAliases, checkSchedule].flatMap((check) => [...check(rules, roster)]);
}

function* checkTeamAliases(rules: Rules, roster: Roster): Generator<Contradiction> {
  for (const [name, { aliases = [] }] of Object.entries(rules.teams)) {
    for (const [at, alias] of aliases.entries()) {
      const owner = roster.findTeam(alias);
      if (owner === roster.findTeam(name)) continue;
      const message = `${quote(alias)} already means the team ${quote(owner.name)}. Give it to only one team.`;
      yield [['teams', name, 'aliases', at], message];
    }
  }
}

function* checkPlayerAliases(rules: Rules, roster: Roster): Generator<Contradiction> {
  const teamsByAlias = new Map<string, Set<Team | undefined>>();
  for (const [name, listed] of Object.entries(rules.players)) {
    const team = roster.findListedTeam({ name, listed });
    for (const [folded, alias] of new Map(listed.aliases?.map((each) => [foldPlayer(each), each]))) {
      const teams = getOrAdd(teamsByAlias, folded, () => new Set());
      if (teams.size > 0 && (!team || teams.has(team) || teams.has(undefined)))
        yield [['players', name], `An earlier player also has the alias ${quote(alias)}. Give each a different team.`];
      teams.add(team);
    }
  }
}

/** Rules that list no `teams` have only the schedule to say who they are, and there only a slip can be told. */
function* checkSchedule(rules: Rules, roster: Roster): Generator<Contradiction> {
  const listed = Object.keys(rules.teams);
  const ofPlayers = Object.values(rules.players).flatMap(({ team }) => team ?? []);
  const known = new Set([...listed, ...ofPlayers].map((name) => roster.findTeam(name)));
  const nightsOf = new Map(Array.from(known, (team) => [team, new Set<string>()]));
  const paths = new Map<Team, unknown[]>();
  for (const [date, pairs] of Object.entries(rules.schedule)) {
    for (const [at, name] of (pairs === 'position' ? [] : pairs.flat()).entries()) {
      if (isBye(name)) continue;
      const [team, path] = [roster.findTeam(name), ['schedule', date, Math.floor(at / 2), at % 2]];
      const nights = getOrAdd(nightsOf, team, () => new Set());
      if (nights.has(date)) yield [path, `${quote(name)} plays twice on ${date}. Give each team one match a night.`];
      else if (listed.length > 0 && !known.has(team) && !paths.has(team))
        yield [path, `${quote(name)} is not among the teams. Correct the name, or list it under teams.`];
      nights.add(date);
      getOrAdd(paths, team, () => path);
    }
  }
  const count = (team: Team): number => (known.has(team) ? Infinity : (nightsOf.get(team)?.size ?? 0));
  for (const [a, b] of pairAlikeNames(nightsOf)) {
    const [usual, slip] = count(b) > count(a) ? [b, a] : [a, b];
    const message = `${quote(slip.name)} looks like a slip for ${quote(usual.name)}. Correct it, or list every team under teams.`;
    if (!known.has(slip)) yield [paths.get(slip) ?? [], message];
  }
}
