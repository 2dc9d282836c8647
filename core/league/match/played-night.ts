// Plays one night: its line-ups, averages, opponents, matches and points.
import type { SheetPair } from '../nights/copies.ts';
import { makeLineups } from '../nights/lineups.ts';
import { listAppearances, type Night } from '../nights/nights.ts';
import type { Roster, Team } from '../roster/roster.ts';
import type { Adjustment, Rules } from '../rules/rule-book.ts';
import { hasSchedule } from '../rules/scheduled-nights.ts';
import { findOwnAverages, makeAverageTracer, type OwnAverages } from './averages.ts';
import { type EarlierGames, listMakeUps, type NightsGames } from './earlier-games.ts';
import type { Fixture, FixtureList } from './fixtures.ts';
import { isCounted, type Match } from './matches.ts';
import { type Pairing, pairTeams } from './opponents.ts';
import { applyAdjustment, type Points } from './points.ts';
import { listTeamTotals, type ScoredLineup } from './scored-lineups.ts';
import { type MatchContext, playMatches } from './states.ts';
import { tallyNight } from './tallies.ts';

export interface PlayedNight extends Readonly<Pick<Night, 'name' | 'date'>>, OwnAverages, NightsGames {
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
  readonly bowledSince: readonly { team: Team; day: string; answer: boolean }[];
}

export interface NightContext extends Pick<MatchContext, 'hasBowledSince'> {
  rules: Rules;
  isTrial: boolean;
  roster: Roster;
  fixtures: FixtureList;
  earlierGames: EarlierGames;
  usualGames: number | undefined;
  replacements: SheetPair[];
  clashes: SheetPair[];
  adjustments: Adjustment[];
  rollOffs: [Team, Team][];
  /** None once the night's date has come. */
  listTeamsOwing(): Set<Team>;
}

export function playNight(night: Night, context: NightContext): PlayedNight {
  const { rules, roster, isTrial, usualGames } = context;
  const appearances = listAppearances(night, roster);
  const written = makeLineups(appearances, usualGames);
  const tallies = tallyNight(night, written, roster);
  const ownAverages = findOwnAverages(appearances, tallies, night.date);
  const traceAverage = makeAverageTracer(ownAverages, context.earlierGames, rules);
  const pairing = pairTeams(written, {
    ...context,
    hasSchedule: hasSchedule(rules),
    listFixtures: (sheets) => context.fixtures.list(night.name, sheets),
  });
  const hasPreBowl = appearances.some(({ entry }) => entry.bowled && entry.bowled < night.date);
  const bowledSince: PlayedNight['bowledSince'][number][] = [];
  const matches = playMatches(written, {
    rules,
    isTrial,
    usualGames,
    pairing,
    date: night.date,
    rollOffTeams: new Set(context.rollOffs.flat()),
    owing: hasPreBowl ? context.listTeamsOwing() : new Set(),
    clashes: new Set(context.clashes.map(({ team }) => roster.findTeam(team))),
    averageOf: (player) => traceAverage(player)?.average,
    hasBowledSince(team, day) {
      const answer = context.hasBowledSince(team, day);
      bowledSince.push({ team, day, answer });
      return answer;
    },
  });
  const lineups = matches.flatMap(({ sides }) => sides.map(({ lineup }) => lineup));
  const adjusted = context.adjustments.map((each) => applyAdjustment(roster.findTeam(each.team), each));
  return {
    name: night.name,
    date: night.date,
    rules,
    points: [...matches.filter(isCounted).flatMap(({ points }) => points), ...adjusted],
    hasGames: night.parts.length > 0,
    matches,
    lineups,
    tallies,
    makeUps: listMakeUps(appearances, night.date),
    ...ownAverages,
    teamTotals: listTeamTotals(night, lineups, roster),
    conflicts: pairing.conflicts,
    fixtures: pairing.fixtures,
    bowledSince,
  };
}
