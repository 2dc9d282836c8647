// The league table, and the players' and teams' figures, between two dates.
import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { findAverage } from '../match/averages.ts';
import { computeHandicap, forGroup } from '../match/handicaps.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { addTalliesWithSeries, computeAverage, SERIES } from '../match/tallies.ts';
import type { Player } from '../roster/roster.ts';
import { countedNights, type Period } from '../rules/period.ts';
import type { Season } from '../season.ts';
import { makeTables } from './tables.ts';

export function computeStandings(season: Season, period: Period = {}): Omit<Standings, 'warnings'> {
  const nights = countedNights(season, period);
  return { players: rankPlayers(season, nights), teams: rankTeamsByTotal(nights), ...makeTables(season, period) };
}

/** By their exact average. A player has their listed team, or else their latest. */
export function rankPlayers(season: Season, nights: PlayedNight[]): Standings['players'] {
  const { roster, earlierGames, usualGames = SERIES } = season;
  const tallies = addTalliesWithSeries(
    nights.flatMap((night) => night.tallies),
    usualGames,
  );
  const points = addUpPlayersPoints(season, nights);
  return [...tallies.values()]
    .sort((a, b) => b.total * a.games - a.total * b.games || compareTexts(a.player.name, b.player.name))
    .map((tally, at) => {
      const { player, games, total, highGame, highSeries } = tally;
      const rules = forGroup(season.rules, player.listed?.group);
      const team = (roster.findListedTeam(player) ?? tally.team)?.name ?? null;
      const average = computeAverage(tally);
      const handicap = computeHandicap(average, rules);
      const nextHandicap = computeHandicap(findAverage(player, earlierGames, rules) ?? average, rules);
      const standing = { rank: at + 1, name: player.name, team, games, total, average, highGame, highSeries, handicap };
      return {
        ...standing,
        ...(nextHandicap !== handicap && { nextHandicap }),
        ...(points && { points: points.get(player) ?? 0 }),
      };
    });
}

/** Nothing for a league that has no player points. */
function addUpPlayersPoints(season: Season, nights: PlayedNight[]): Map<Player, number> | undefined {
  if (![season, ...nights].some(({ rules: { points } }) => points.playerGame + points.playerTotal > 0))
    return undefined;
  const totals = new Map<Player, number>();
  for (const { points } of nights) {
    for (const { row, won } of points) if (row) totals.set(row.player, (totals.get(row.player) ?? 0) + won);
  }
  return totals;
}

/** The total includes blinds and vacancies. The games and the average do not. */
function rankTeamsByTotal(nights: PlayedNight[]): Standings['teams'] {
  const tallies = nights.flatMap((night) => night.tallies);
  const totals = nights.flatMap((night) => night.teamTotals);
  const talliesOf = groupBy(tallies, ({ team }) => team);
  const teams = [...groupBy(totals, ([team]) => team)].map(([team, sittings]) => {
    const own = talliesOf.get(team) ?? [];
    const games = sumOf(own, (tally) => tally.games);
    const average = computeAverage({ games, total: sumOf(own, ({ total }) => total) });
    const highTotal = sittings.reduce((high, [, pins]) => Math.max(high, pins), 0);
    return { name: team.name, games, total: sumOf(sittings, ([, pins]) => pins), average, highTotal };
  });
  return teams.sort((a, b) => b.total - a.total || compareTexts(a.name, b.name));
}
