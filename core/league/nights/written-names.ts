// Gathers the names on a season's sheets.
import { isGame } from '../../sheet/entry.ts';
import { getOrAdd, groupBy } from '../../text/maps.ts';
import { type Player, Roster, type Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { listPositions } from './copies.ts';
import { listAppearances, type Night } from './nights.ts';
import { listLines } from './sheet-parts.ts';

export function makeRoster(rules: Rules, nights: Night[], earlier?: Roster): Roster {
  const players = new Set<string>();
  const teams = new Set<string>();
  const opponents = new Set<string>();
  for (const [{ totals }, entries] of nights.flatMap(({ parts }) => parts)) {
    for (const { name } of totals?.teams ?? []) teams.add(name);
    for (const { name } of totals?.players ?? []) players.add(name);
    for (const { name, team, against } of listLines(entries)) {
      players.add(name);
      if (team !== null) teams.add(team);
      if (against?.team) opponents.add(against.team);
    }
  }
  // A team's own sheets spell its name better than its opponents' do.
  const written = { players, teams: [...teams, ...opponents] };
  const roster = new Roster(rules, written, earlier);
  const namesakes = findNamesakes(nights, roster);
  return namesakes.length > 0 ? new Roster(rules, { ...written, namesakes }, earlier) : roster;
}

/** Nobody bowls one game for two teams, so a name that does is a different player in each of its teams. */
function findNamesakes(nights: Night[], roster: Roster): [name: string, teams: string[]][] {
  const suspects = listUnlistedInSeveralTeams(nights, roster);
  if (suspects.size === 0) return [];
  const shared = new Set<Player>();
  for (const night of nights) {
    const appearances = listAppearances(night, roster).filter(({ player, team }) => team && suspects.has(player));
    const teamsByGame = new Map<string, Team | null>();
    for (const [team, own] of groupBy(appearances, (each) => each.team)) {
      const games = [...groupBy(own, ({ submission }) => submission).values()].flatMap(listPositions);
      for (const { player, position, entry } of games) {
        // One player may well bowl for a second team in a make-up of the same night.
        const game = `${entry.bowled ?? night.date} ${position} ${player.name}`;
        if (isGame(entry) && getOrAdd(teamsByGame, game, () => team) !== team) shared.add(player);
      }
    }
  }
  return [...shared].map((player) => [player.name, Array.from(suspects.get(player) ?? [], ({ name }) => name)]);
}

/** Each player whom the rules do not name and who is in more than one team, with those teams. */
function listUnlistedInSeveralTeams(nights: Night[], roster: Roster): Map<Player, Set<Team>> {
  const teamsOf = new Map<Player, Set<Team>>();
  for (const [{ totals }, entries] of nights.flatMap(({ parts }) => parts)) {
    for (const line of totals?.players ?? listLines(entries).filter(({ kind }) => kind !== 'vacant')) {
      const { player, team } = roster.identify(line);
      if (team && !player.listed) getOrAdd(teamsOf, player, () => new Set()).add(team);
    }
  }
  return new Map([...teamsOf].filter(([{ name }, teams]) => teams.size > 1 && roster.listOwners(name).length === 0));
}
