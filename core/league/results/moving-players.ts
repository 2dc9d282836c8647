// Takes a player off their team, in such a way that every earlier sheet still means the same people.

import { foldPlayer, type Player, type Team } from '../roster/roster.ts';
import type { ListedPlayer } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { listMembers, listSquads } from './squads.ts';

type Entry = Pick<ListedPlayer, 'team' | 'formerTeams' | 'aliases'>;

/** With no `to`, the player has left. `name` is what they are now listed as, if they are being renamed too. */
export type PlayerMove = { player: Player; to: string | undefined; name?: string };

/** A blind counts too, since it rests on the player's average. */
export function isOnASheet({ nights }: Season, player: Player): boolean {
  return nights.some(
    ({ lineups, tallies }) =>
      tallies.some((tally) => tally.player === player) ||
      lineups.some(({ rows }) => rows.some((row) => row.player === player)),
  );
}

/** Gives the listed players after the move. */
export function movePlayer(season: Season, listed: Map<string, Entry>, move: PlayerMove): Map<string, Entry> {
  const { roster } = season;
  const { player, to, name = player.name } = move;
  const players = new Map(listed);
  const update = (written: string, change: (entry: Entry) => Entry): void => {
    const key = [...players.keys()].find((each) => foldPlayer(each) === foldPlayer(written)) ?? written;
    players.set(key, change(players.get(key) ?? {}));
  };
  const squads = listSquads(season);
  const listOwnTeams = (member: Player): Team[] =>
    squads.flatMap(({ team, regulars }) => (regulars.some((each) => each.player === member) ? team : []));

  // A name that is someone else in each team becomes an alias of each, so that it can follow this one to a new team.
  for (const { shared, namesake, team } of listNamesakesOf(season, player)) {
    update(namesake === player ? name : namesake.name, (entry) => {
      const aliases = [...new Set([...(entry.aliases ?? []), shared])];
      const staysInTeam = namesake !== player && !entry.formerTeams && listOwnTeams(namesake).includes(team);
      if (staysInTeam) return { ...entry, aliases, team: entry.team ?? team.name };
      return { ...entry, aliases, formerTeams: [...new Set([team.name, ...(entry.formerTeams ?? [])])] };
    });
  }

  const own = listOwnTeams(player);
  const lastTeam = listMembers(season).find((member) => member.player === player)?.tally?.team;
  // A substitute who leaves is taken off the team that they last bowled for.
  if (own.length === 0 && !to && lastTeam) own.push(lastTeam);
  const left = to && !isOnASheet(season, player) ? [] : own.filter((team) => !to || team !== roster.findTeam(to));
  update(name, (entry) => {
    const formerTeams = [...new Set([...(entry.formerTeams ?? []), ...left.map((team) => team.name)])];
    return { ...entry, team: to, formerTeams: formerTeams.length > 0 ? formerTeams : undefined };
  });
  return players;
}

/** Everyone who shares an unlisted name with the player, the player included. */
function listNamesakesOf({ roster, teams }: Season, player: Player) {
  const [shared, namesakes] = roster.listNamesakes().find(([, each]) => each.includes(player)) ?? ['', []];
  return [...teams]
    .map((team) => ({ shared, team, namesake: roster.findPlayer(shared, team) }))
    .filter(({ namesake }) => namesakes.includes(namesake));
}
