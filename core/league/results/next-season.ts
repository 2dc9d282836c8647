// The rules that a league takes into its next season.
import { computeAverage } from '../match/tallies.ts';
import type { Player, Team } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import type { ListedPlayer, ListedTeam, Rules } from '../rules/rule-book.ts';
import type { Season } from '../season.ts';
import { listMembers, listSquads, type Member } from './squads.ts';

/** With fewer games than this, a player keeps the average that they entered with. */
export const GAMES_FOR_A_NEW_AVERAGE = 9;

const AFTER_EVERY_NIGHT = '9999-12-31';

export function makeNextRules(season: Season, { league, game }: { league: string; game: string }): Rules {
  const squads = listSquads(season, AFTER_EVERY_NIGHT).filter(({ team }) => !team.listed?.left);
  const findTeam = ({ player, tally }: Member): Team | undefined => {
    const own = squads.filter(({ regulars }) => regulars.some((each) => each.player === player));
    return (own.find(({ team }) => team === tally?.team) ?? own[0])?.team;
  };
  const members = listMembers(season, AFTER_EVERY_NIGHT).map((member) => ({ ...member, team: findTeam(member) }));
  const staying = members.filter(({ player, team }) => team || !player.listed?.formerTeams || player.listed.team);
  const players = staying.map((member) => [member.player.name, describePlayer(season, member, staying)]);
  return {
    ...findRulesOn(season.ruleBook, AFTER_EVERY_NIGHT),
    plays: game,
    previous: league,
    schedule: {},
    splits: [],
    amendments: [],
    rollOffs: [],
    adjustments: [],
    teams: Object.fromEntries(squads.map(({ team }) => [team.name, describeTeam(team)])),
    players: Object.fromEntries(players),
  };
}

function describeTeam({ listed: { aliases, division } = {} }: Team): ListedTeam {
  return { ...(aliases && { aliases }), ...(division && { division }) };
}

type Staying = Member & { team: Team | undefined };

function describePlayer(season: Season, member: Staying, everyone: Staying[]): ListedPlayer {
  const { player, tally, team } = member;
  const average = tally && tally.games >= GAMES_FOR_A_NEW_AVERAGE ? computeAverage(tally) : player.listed?.average;
  // Sheets tell apart the players who share an alias by their teams, so each of them needs a team of their own.
  const isToldApart = (alias: string): boolean => {
    const owners = season.roster.listOwners(alias);
    const others = everyone.filter((other) => other !== member && owners.includes(other.player));
    return others.length === 0 || (team !== undefined && others.every((other) => other.team !== team));
  };
  const aliases = listAliases(season, player).filter(isToldApart);
  const group = player.listed?.group;
  return {
    ...(team && { team: team.name }),
    ...(average !== undefined && { average }),
    ...(aliases.length > 0 && { aliases }),
    ...(group && { group }),
  };
}

/** A namesake such as Mike (Herons) is plain Mike on the sheets. */
function listAliases({ roster }: Season, player: Player): string[] {
  const shared = roster.listNamesakes().flatMap(([name, namesakes]) => (namesakes.includes(player) ? name : []));
  return [...new Set([...(player.listed?.aliases ?? []), ...shared])];
}
