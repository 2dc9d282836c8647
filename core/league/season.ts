// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { getOrAdd, groupBy } from '../text/maps.ts';
import { findAverage } from './averages.ts';
import { type Copies, findCopies, leaveOut } from './copies.ts';
import { makeLineups } from './lineups.ts';
import { type Match, playMatches } from './matches.ts';
import { type Appearance, gatherNights, keepEveningsWhole, listAppearances, type Night } from './nights.ts';
import { type Pairing, pairTeams } from './pairing.ts';
import type { Player, Roster, Team } from './roster.ts';
import type { Rules } from './rules.ts';
import type { League } from './submission.ts';
import { addTallies, computeAverage, listTeamTotals, type Tallies, type Tally, tallyNight } from './tallies.ts';
import type { TeamSheet } from './team-sheets.ts';
import { makeRoster } from './written-names.ts';

/** The first and last days that a view counts. Handicaps still come from the whole season. */
export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

/** A handicap to try in place of the league's own. */
export type TrialHandicap = { [Key in 'base' | 'percent']?: number | undefined };

export interface PlayedNight extends Readonly<Pick<Night, 'name' | 'date'>> {
  readonly tallies: readonly Tally[];
  /** Each team's pins in each sitting, with blinds and vacancies. */
  readonly teamTotals: readonly [Team, number][];
  readonly sheets: readonly TeamSheet[];
  readonly matches: readonly Match[];
  readonly conflicts: Readonly<Pairing['conflicts']>;
}

export interface Season extends League, Readonly<Copies> {
  /** `rules` has any trial handicap in its place. */
  readonly ownHandicap: Rules['handicap'];
  readonly roster: Roster;
  readonly nights: readonly PlayedNight[];
  /** Each player's figures over the whole season. */
  readonly tallies: Tallies;
  /** How many games a match has: by the rules, or else most often. */
  readonly usualGames: number | undefined;
}

export function playSeason(league: League, trial: TrialHandicap = {}): Season {
  const { rules: written, submissions: stored } = league;
  const isTrial = trial.base !== undefined || trial.percent !== undefined;
  const { base = written.handicap.base, percent = written.handicap.percent } = trial;
  const rules: Rules = { ...written, handicap: { ...written.handicap, base, percent } };
  const submissions = keepEveningsWhole(stored);
  const all = gatherNights(submissions);
  const ofAll = makeRoster(rules, all);
  const copies = findCopies(all, ofAll);
  // A replaced game does not even decide how a name is spelled.
  const gathered = copies.replaced.size > 0 ? leaveOut(copies.replaced, all) : all;
  const roster = gathered === all ? ofAll : makeRoster(rules, gathered);
  const earlier: Tallies = new Map();
  const latest = gathered.findLast(({ parts }) => parts.some(([, entries]) => entries.some(({ team }) => team)));
  const replacements = groupBy(copies.replacements, ({ night }) => night);
  const clashes = groupBy(copies.clashes, ({ night }) => night);
  /** How many earlier matches had each number of games. */
  const lengths = new Map<number, number>();
  const findUsualGames = (): number | undefined =>
    rules.games ?? [...lengths].sort(([a, timesA], [b, timesB]) => timesB - timesA || a - b)[0]?.[0];

  const nights = gathered.map((night): PlayedNight => {
    const appearances = listAppearances(night, roster);
    const lineups = makeLineups(appearances, findUsualGames());
    const tallies = tallyNight(night, lineups, roster);
    const ofNewcomers = findNewcomersAverages(appearances, tallies);
    const averageOf = (player: Player): number | undefined =>
      findAverage(player, earlier, rules, ofNewcomers.get(player));
    const pairing = pairTeams(lineups, roster, replacements.get(night.name) ?? []);
    // On an earlier night, a short match was cut short. On the latest, the rest may be yet to come.
    const fewestGames = (night === latest ? findUsualGames() : rules.games) ?? 1;
    const ownClashes = new Set(clashes.get(night.name)?.map(({ team }) => roster.findTeam(team)));
    const matches = playMatches(lineups, { rules, averageOf, isTrial, pairing, fewestGames, clashes: ownClashes });
    const sheets = matches.flatMap(({ sides }) => sides.map(({ sheet }) => sheet));

    addTallies(tallies, earlier);
    for (const { sides, contests } of matches) {
      const games = sides[0]?.sheet.pins.length ?? 0;
      if (contests.length > 0) lengths.set(games, (lengths.get(games) ?? 0) + 1);
    }
    const teamTotals = listTeamTotals(night, sheets, roster);
    return { name: night.name, date: night.date, tallies, teamTotals, sheets, matches, conflicts: pairing.conflicts };
  });
  const played = { submissions, roster, nights, tallies: earlier, usualGames: findUsualGames() };
  return { ...league, ...copies, ...played, rules, ownHandicap: written.handicap };
}

/** The sheet's average for a player with no entering one, else that of tonight's games. */
function findNewcomersAverages(appearances: Appearance[], tonight: Tally[]): Map<Player, number> {
  const averages = new Map<Player, number>();
  for (const { player, entry } of appearances)
    if (entry.average && player.listed?.average === undefined)
      getOrAdd(averages, player, () => entry.average as number);
  for (const [player, tally] of addTallies(tonight)) getOrAdd(averages, player, () => computeAverage(tally));
  return averages;
}

export function isBetween(date: string, { from, to }: Period): boolean {
  return (!from || date >= from) && (!to || date <= to);
}

export function countedNights({ nights }: Season, period: Period): PlayedNight[] {
  return nights.filter(({ date }) => isBetween(date, period));
}
