// Who a team's next sheet starts with: its own players, in the places that they last had.
import { isDecided } from '../match/matches.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { addTallies } from '../match/tallies.ts';
import { listListedPlayers, type Player, type Team } from '../roster/roster.ts';
import { findRulesOn } from '../rules/amendments.ts';
import type { Season } from '../season.ts';
import { listNightsBefore, listPlaces, RECENT_NIGHTS } from './squads.ts';

/** The line-up for the night of this date. A vacancy is null, and a place for which nobody is known has an empty name. */
export function expectLineup(season: Season, team: Team, date: string): (string | null)[] {
  const { roster } = season;
  const rules = findRulesOn(season.ruleBook, date);
  const nights = listNightsBefore(season, date);
  const recent = (listPlaces(nights).get(team) ?? []).slice(-RECENT_NIGHTS).map(({ starters }) => starters);
  const last = recent.at(-1) ?? [];
  const tallies = addTallies(nights.flatMap((night) => night.tallies));

  const listed = listListedPlayers(rules, roster).filter((player) => roster.findListedTeam(player) === team);
  // Someone who missed the last night, and has since bowled for another team, has moved.
  const isStillHere = (player: Player): boolean => last.includes(player) || tallies.get(player)?.team === team;
  // Of two who have started as often, the one who came first is the regular.
  const started = [...new Set(recent.flat())].filter((player) => player !== null);
  const unlisted = started.filter(
    (player) => !player.listed?.team && !roster.hasLeft(player, team) && isStillHere(player),
  );
  const countStarts = (player: Player): number => recent.filter((starters) => starters.includes(player)).length;
  const countVacancies = (starters: (Player | null)[]): number => starters.filter((player) => player === null).length;
  const vacancies = Array.from({ length: countVacancies(last) }, (_, at) => ({
    player: null,
    starts: recent.filter((starters) => countVacancies(starters) > at).length,
  }));
  const withStarts = (players: Player[]) => players.map((player) => ({ player, starts: countStarts(player) }));
  const byStarts = (all: { player: Player | null; starts: number }[]) => all.sort((a, b) => b.starts - a.starts);

  const size =
    typeof rules.lineup === 'number' ? rules.lineup : countPlaces(nights, team) || last.length || listed.length;
  const candidates = [...byStarts(withStarts(listed)), ...byStarts([...withStarts(unlisted), ...vacancies])];
  const chosen = candidates.slice(0, size).flatMap(({ player }) => player ?? []);

  const returning = chosen.filter((player) => !last.includes(player));
  return Array.from({ length: size }, (_, place) => {
    const player = last[place];
    if (player && chosen.includes(player)) return player.name;
    return returning.shift()?.name ?? (player === null ? null : '');
  });
}

/** Those of the team's last finished match. A later sheet may be a player short, and held for that. */
function countPlaces(nights: PlayedNight[], team: Team): number {
  const sides = nights.flatMap(({ matches }) => matches.filter(isDecided).flatMap((match) => match.sides));
  const side = sides.findLast(({ lineup, forfeits }) => lineup.team === team && !forfeits && !lineup.forfeited);
  return side?.lineup.rows.filter(({ games }) => games[0]).length ?? 0;
}
