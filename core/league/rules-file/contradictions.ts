// The checks that span several keys of a rules file. They run only on new rules, so that stored rules always open.
import { LIMITS } from '../../limits.ts';
import { formatCount, quote } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { pairAlikeNames } from '../roster/alike-names.ts';
import { foldPlayer, foldTeam, listRulesTeams, Roster, type Team } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import { type DateFormat, findWeek } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import { dateNight, hasSchedule, isBye } from '../rules/scheduled-nights.ts';

/** The keys that lead to the value at fault, and what is wrong with it. */
type Contradiction = [path: unknown[], message: string];

export function findContradictions(rules: Rules, formatDate: DateFormat): Contradiction[] {
  const roster = new Roster(rules, { players: [], teams: [] });
  const teams = listRulesTeams(rules, roster).size;
  if (teams > LIMITS.teamsInALeague) {
    const key = Object.keys(rules.teams).length > 0 ? 'teams' : 'schedule';
    const limit = `past the limit of ${LIMITS.teamsInALeague}. Split the league into several.`;
    return [[[key], `The rules name ${formatCount(teams, 'team')}, ${limit}`]];
  }
  const checks = [checkTeamAliases, checkPlayerAliases, checkSchedule, checkGroups, checkAmendments, checkRollOffs];
  return checks.flatMap((check) => [...check(rules, roster, formatDate)]);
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
    const team = roster.findFirstTeam({ name, listed });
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
function* checkSchedule(rules: Rules, roster: Roster, formatDate: DateFormat): Generator<Contradiction> {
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
        yield [path, `${quote(name)} plays twice on ${formatDate(date)}. Give each team one match a night.`];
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

function* checkGroups({ handicap: { groups = {}, method } }: Rules): Generator<Contradiction> {
  if (method === 'difference' && Object.keys(groups).length > 0)
    yield [
      ['handicap', 'groups'],
      'Under the method difference, players have no handicap of their own. Take out the groups.',
    ];
}

function* checkAmendments(rules: Rules, _: Roster, formatDate: DateFormat): Generator<Contradiction> {
  for (const [at, { from, ...keys }] of rules.amendments.entries()) {
    const path = ['amendments', at];
    const night = dateNight(from, rules);
    const { min, max = min } = findRulesOn(rules, night).handicap;
    const isChange = (value: unknown): boolean => typeof value !== 'object' || Object.keys(value ?? {}).length > 0;
    if (!Object.values(keys).some(isChange))
      yield [path, 'This amendment changes nothing. Add a key, such as blind: 15.'];
    if (min > max)
      yield [[...path, 'handicap'], `From ${formatDate(from)} the handicap's min is above its max. Lower it.`];
    if (hasSchedule(rules) && findWeek(night) !== undefined)
      yield [[...path, 'from'], 'The schedule has no such week. Give a date.'];
  }
}

function* checkRollOffs(rules: Rules, roster: Roster, formatDate: DateFormat): Generator<Contradiction> {
  const known = listRulesTeams(rules, roster);
  const hasAllTeams = Object.keys(rules.teams).length > 0 || hasSchedule(rules);
  const busy = new Set<string>();
  for (const [at, { night: written, teams }] of rules.rollOffs.entries()) {
    const night = dateNight(written, rules);
    const own = new Set(teams.map((name) => foldTeam(roster.findTeam(name).name)));
    const isOwn = (name: string): boolean => own.has(foldTeam(roster.findTeam(name).name));
    for (const [place, name] of teams.entries()) {
      const path = ['rollOffs', at, 'teams', place];
      const team = roster.findTeam(name);
      const key = `${night} ${foldTeam(team.name)}`;
      if (isBye(name) || (hasAllTeams && !known.has(team)))
        yield [path, `${quote(name)} is not among the teams. Correct the name, or list it under teams.`];
      else if (busy.has(key))
        yield [path, `${quote(name)} is in a roll-off twice on ${formatDate(night)}. Name two teams, once each.`];
      busy.add(key);
    }
    const scheduled = rules.schedule[night] ?? [];
    const meetsAnother =
      scheduled !== 'position' && scheduled.some((pair) => pair.some(isOwn) && !pair.every(isOwn) && !pair.some(isBye));
    if (meetsAnother) {
      const remedy = 'Give the roll-off a date of its own, such as the next day, and put that date on its sheets.';
      yield [['rollOffs', at, 'night'], `One of these teams has a league match on ${formatDate(night)}. ${remedy}`];
    }
  }
}
