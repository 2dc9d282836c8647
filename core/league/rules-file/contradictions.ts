// The checks that span several keys of a rules file. They run only on new rules, so that stored rules always open.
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
    const key = Object.keys(rules.teams).length > 0 ? 'teams' : 'schedule';
    const limit = `past the limit of ${LIMITS.teamsInALeague}. Split the league into several.`;
    return [[[key], `The rules name ${formatCount(teams, 'team')}, ${limit}`]];
  }
  return [...checkTeamAliases(rules, roster), ...checkPlayerAliases(rules, roster), ...checkSchedule(rules, roster)];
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

/** Two players may share an alias only if each has a team, and the teams differ. */
function* checkPlayerAliases(rules: Rules, roster: Roster): Generator<Contradiction> {
  const teamsByAlias = new Map<string, Set<Team | undefined>>();
  for (const [name, listed] of Object.entries(rules.players)) {
    const team = roster.findListedTeam({ name, listed });
    const aliasesByFolded = new Map(listed.aliases?.map((alias) => [foldPlayer(alias), alias]));
    for (const [folded, alias] of aliasesByFolded) {
      const teams = getOrAdd(teamsByAlias, folded, () => new Set());
      const isToldApartByTeam = team !== undefined && !teams.has(team) && !teams.has(undefined);
      if (teams.size > 0 && !isToldApartByTeam) {
        yield [['players', name], `An earlier player also has the alias ${quote(alias)}. Give each a different team.`];
      }
      teams.add(team);
    }
  }
}

/** If the rules list no `teams`, the schedule may name any team, and only a name that looks mistyped is refused. */
function* checkSchedule(rules: Rules, roster: Roster): Generator<Contradiction> {
  const listed = Object.keys(rules.teams);
  const teamsOfPlayers = Object.values(rules.players).flatMap(({ team }) => team ?? []);
  const known = new Set([...listed, ...teamsOfPlayers].map((name) => roster.findTeam(name)));
  const nightsOf = new Map(Array.from(known, (team) => [team, new Set<string>()]));
  const firstPaths = new Map<Team, unknown[]>();

  for (const [date, pairs] of Object.entries(rules.schedule)) {
    if (pairs === 'position') continue;
    for (const [at, name] of pairs.flat().entries()) {
      if (isBye(name)) continue;
      const team = roster.findTeam(name);
      const path = ['schedule', date, Math.floor(at / 2), at % 2];
      const nights = getOrAdd(nightsOf, team, () => new Set());
      const isFirstMention = !firstPaths.has(team);
      if (nights.has(date)) {
        yield [path, `${quote(name)} plays twice on ${date}. Give each team one match a night.`];
      } else if (listed.length > 0 && !known.has(team) && isFirstMention) {
        yield [path, `${quote(name)} is not among the teams. Correct the name, or list it under teams.`];
      }
      nights.add(date);
      if (isFirstMention) firstPaths.set(team, path);
    }
  }

  // Of two alike names, the right one is the one that is known, or else the one that plays more often.
  const weigh = (team: Team): number => (known.has(team) ? Infinity : (nightsOf.get(team)?.size ?? 0));
  for (const [earlier, later] of pairAlikeNames(nightsOf)) {
    const usual = weigh(later) > weigh(earlier) ? later : earlier;
    const slip = usual === later ? earlier : later;
    if (known.has(slip)) continue;
    const message = `${quote(slip.name)} looks like a slip for ${quote(usual.name)}. Correct it, or list every team under teams.`;
    yield [firstPaths.get(slip) ?? [], message];
  }
}
