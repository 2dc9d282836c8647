// The league table, and the players' and teams' figures, between two dates.
import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { findAverage } from '../match/averages.ts';
import { computeHandicap } from '../match/handicaps.ts';
import { addTallies, computeAverage } from '../match/tallies.ts';
import { leaveOut } from '../nights/copies.ts';
import { gatherNights } from '../nights/nights.ts';
import { makeRoster } from '../nights/written-names.ts';
import { countedNights, isBetween, type Period } from '../rules/period.ts';
import type { PlayedNight, Season } from '../season.ts';
import { makeTables } from './tables.ts';

export function computeStandings(season: Season, period: Period = {}): Omit<Standings, 'warnings'> {
  const nights = countedNights(season, period);
  const players = rankPlayers(season, nights);
  const standings = { players, teams: rankTeamsByTotal(nights), ...makeTables(season, period) };
  if (period.from) respell(standings, season, period);
  return standings;
}

/** Spells each name as the period first spells it. */
function respell(standings: Omit<Standings, 'warnings'>, season: Season, period: Period): void {
  const { players, teams, table, parts = [], divisions = [] } = standings;
  const counted = gatherNights(season.submissions, season.rules).filter(({ date }) => isBetween(date, period));
  const roster = makeRoster(season.rules, leaveOut(season.replaced, counted));
  const spell = (team: string): string => roster.findTeam(team).name;
  for (const row of players) {
    row.name = roster.spellPlayer(row.name);
    row.team &&= spell(row.team);
  }
  for (const row of teams) row.name = spell(row.name);
  for (const row of [...table, ...[...parts, ...divisions].flatMap((each) => each.table)]) row.team = spell(row.team);
}

/** By their exact average. A player has their listed team, or else their latest. */
export function rankPlayers({ roster, rules, tallies }: Season, nights: PlayedNight[]): Standings['players'] {
  return [...addTallies(nights.flatMap(({ tallies }) => tallies)).values()]
    .sort((a, b) => b.total * a.games - a.total * b.games || compareTexts(a.player.name, b.player.name))
    .map((tally, at) => {
      const { player, games, total, highGame, highSeries } = tally;
      const team = (roster.findListedTeam(player) ?? tally.team)?.name ?? null;
      const average = computeAverage(tally);
      const handicap = computeHandicap(average, rules);
      const nextHandicap = computeHandicap(findAverage(player, tallies, rules) ?? average, rules);
      const figures = { games, total, average, highGame, highSeries, handicap };
      return { rank: at + 1, name: player.name, team, ...figures, ...(nextHandicap !== handicap && { nextHandicap }) };
    });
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
