// Plays one night: its line-ups, averages, opponents, matches and points.
import type { SheetPair } from '../nights/copies.ts';
import { makeLineups } from '../nights/lineups.ts';
import { type Appearance, listAppearances, type Night } from '../nights/nights.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';
import type { Adjustment, Rules } from '../rules/rule-book.ts';
import type { Fixture, FixtureList } from '../schedule/fixtures.ts';
import { makeAverageTracer, type OwnAverages } from './averages.ts';
import { type Match, playMatches } from './matches.ts';
import { type Pairing, pairTeams } from './opponents.ts';
import { applyAdjustment, type Points } from './points.ts';
import { listTeamTotals, type ScoredLineup } from './scored-lineups.ts';
import { type Tallies, tallyNight } from './tallies.ts';

export interface PlayedNight extends Readonly<Pick<Night, 'name' | 'date'>>, OwnAverages {
  /** The rules that it was played under. */
  readonly rules: Rules;
  /** Every point that was won or lost on it: those of its matches, and then its adjustments. */
  readonly points: readonly Points[];
  /** False for a night that has only adjustments. */
  readonly hasGames: boolean;
  readonly matches: readonly Match[];
  readonly lineups: readonly ScoredLineup[];
  /** Each team's pins in each sitting, with blinds and vacancies. */
  readonly teamTotals: readonly [Team, number][];
  readonly conflicts: Readonly<Pairing['conflicts']>;
  readonly fixtures: readonly Fixture[];
  /** All that it depends on from later nights: whether the teams of its short matches have bowled since. */
  readonly bowledSince: ReadonlyMap<Team, boolean>;
}

export interface NightContext {
  rules: Rules;
  isTrial: boolean;
  roster: Roster;
  fixtures: FixtureList;
  /** Each player's figures on the nights before this one. */
  earlierTallies: Tallies;
  usualGames: number | undefined;
  replacements: SheetPair[];
  clashes: SheetPair[];
  adjustments: Adjustment[];
  hasBowledSince(team: Team): boolean;
}

export function playNight(night: Night, context: NightContext): PlayedNight {
  const { rules, roster, isTrial, usualGames } = context;
  const appearances = listAppearances(night, roster);
  const written = makeLineups(appearances, usualGames);
  const tallies = tallyNight(night, written, roster);
  const sheetAverages = findSheetAverages(appearances);
  const traceAverage = makeAverageTracer({ tallies, sheetAverages }, context.earlierTallies, rules);
  const pairing = pairTeams(written, roster, context.replacements, (sheets) =>
    context.fixtures.list(night.name, sheets),
  );
  const bowledSince = new Map<Team, boolean>();
  const matches = playMatches(written, {
    rules,
    isTrial,
    usualGames,
    pairing,
    clashes: new Set(context.clashes.map(({ team }) => roster.findTeam(team))),
    averageOf: (player) => traceAverage(player)?.average,
    hasBowledSince(team) {
      const answer = context.hasBowledSince(team);
      bowledSince.set(team, answer);
      return answer;
    },
  });
  const lineups = matches.flatMap(({ sides }) => sides.map(({ lineup }) => lineup));
  const adjusted = context.adjustments.map((each) => applyAdjustment(roster.findTeam(each.team), each));
  return {
    name: night.name,
    date: night.date,
    rules,
    points: [...matches.flatMap(({ points }) => points), ...adjusted],
    hasGames: night.parts.length > 0,
    matches,
    lineups,
    tallies,
    sheetAverages,
    teamTotals: listTeamTotals(night, lineups, roster),
    conflicts: pairing.conflicts,
    fixtures: pairing.fixtures,
    bowledSince,
  };
}

/** The first average that the night's sheets write for each player who has no entering one. */
function findSheetAverages(appearances: Appearance[]): Map<Player, number> {
  const averages = new Map<Player, number>();
  for (const { player, entry } of appearances) {
    if (entry.average && player.listed?.average === undefined && !averages.has(player))
      averages.set(player, entry.average);
  }
  return averages;
}
