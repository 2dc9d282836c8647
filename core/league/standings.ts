// The league table, and the players' and teams' figures, between two dates.
import type { Standings } from '../schemas.ts';
import { compareTexts } from '../text/format.ts';
import { computeHandicap } from './handicaps.ts';
import { getOrAdd, groupBy, sumOf } from './maps.ts';
import { sumPoints } from './matches.ts';
import { findSitting } from './nights.ts';
import type { Team } from './roster.ts';
import type { PlayedNight, Season } from './season.ts';
import { addTallies, computeAverage, type Tally } from './tallies.ts';
import { listWarnings } from './warnings.ts';

export function computeStandings(season: Season): Standings {
  const nights = season.counted;
  const tallies = nights.flatMap((night) => night.tallies);
  return {
    players: rankPlayers(season),
    teams: listTeams(nights, tallies, season),
    table: makeTable(nights),
    warnings: listWarnings(season),
  };
}

function makeTable(nights: PlayedNight[]): Standings['table'] {
  const rows = new Map<Team, Omit<Standings['table'][number], 'rank'>>();
  for (const { sides, atStake } of nights.flatMap(({ matches }) => matches)) {
    for (const side of sides) {
      const [{ team, pins, withHandicap }, won] = [side.sheet, sumPoints(side)];
      if (!team || won === null) continue;
      const row = getOrAdd(rows, team, () => ({
        team: team.name,
        matches: 0,
        won: 0,
        lost: 0,
        pins: 0,
        pinsWithHandicap: 0,
      }));
      row.matches++;
      row.won += won;
      row.lost += atStake - won;
      row.pins += sumOf(pins, (each) => each);
      row.pinsWithHandicap += sumOf(withHandicap, (each) => each);
    }
  }
  return [...rows.values()]
    .sort((a, b) => b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap || compareTexts(a.team, b.team))
    .map((row, at) => ({ rank: at + 1, ...row }));
}

/** By their exact average. A player has their listed team, or else their latest. */
export function rankPlayers({ roster, rules, counted }: Season): Standings['players'] {
  return [...addTallies(counted.flatMap(({ tallies }) => tallies)).values()]
    .sort((a, b) => b.total * a.games - a.total * b.games || compareTexts(a.player.name, b.player.name))
    .map((tally, at) => {
      const { player, games, total, highGame, highSeries } = tally;
      const team = (roster.findListedTeam(player) ?? tally.team)?.name ?? null;
      const average = computeAverage(tally);
      const handicap = computeHandicap(average, rules);
      return { rank: at + 1, name: player.name, team, games, total, average, highGame, highSeries, handicap };
    });
}

/** By their total, which includes blinds and vacancies. Their games and average do not. */
function listTeams(nights: PlayedNight[], tallies: Tally[], season: Season): Standings['teams'] {
  const talliesOf = groupBy(tallies, ({ team }) => team);
  const sittings = groupBy(
    nights.flatMap((night) => listSittingTotals(night, season)),
    ([team]) => team,
  );
  return Array.from(sittings, ([team, totals]) => {
    const own = talliesOf.get(team) ?? [];
    const games = sumOf(own, (tally) => tally.games);
    return {
      name: team.name,
      games,
      total: sumOf(totals, ([, pins]) => pins),
      average: computeAverage({ games, total: sumOf(own, ({ total }) => total) }),
      highTotal: totals.reduce((high, [, pins]) => Math.max(high, pins), 0),
    };
  }).sort((a, b) => b.total - a.total || compareTexts(a.name, b.name));
}

function listSittingTotals({ sums, sheets }: PlayedNight, { roster }: Season): [Team, number][] {
  const totals = sums.flatMap(({ teams }) =>
    teams.map(([name, , pins]): [Team, number] => [roster.findTeam(name), pins]),
  );
  for (const { team, rows } of sheets) {
    const bySitting = new Map<unknown, number>();
    for (const { games } of rows) {
      for (const game of games) {
        const sitting = game && findSitting(game.appearance);
        if (game) bySitting.set(sitting, (bySitting.get(sitting) ?? 0) + game.score);
      }
    }
    for (const pins of bySitting.values()) if (team) totals.push([team, pins]);
  }
  return totals;
}
