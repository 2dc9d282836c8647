// Plays a league's season through from its stored games, night by night. Nothing changes a season once it is played:
// standings, recaps and warnings are all functions of it.
import { type Copies, findCopies, leaveOut } from './copies.ts';
import { fillSheet, findNightAverage, type TeamSheet } from './handicaps.ts';
import { makeLineups } from './lineups.ts';
import { type Match, playMatches } from './matches.ts';
import { gatherNights, keepEveningsWhole, listAppearances, type Night } from './nights.ts';
import { type Pairing, pairTeams } from './pairing.ts';
import type { Player, Roster, Team } from './roster.ts';
import type { Rules } from './rules.ts';
import type { League } from './submission.ts';
import { addTallies, listTeamTotals, type Tallies, type Tally, tallyNight } from './tallies.ts';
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
}

export function playSeason({ rules: written, submissions: stored }: League, trial: TrialHandicap = {}): Season {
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

  const nights = gathered.map((night): PlayedNight => {
    const lineups = makeLineups(listAppearances(night, roster));
    const tallies = tallyNight(night, lineups, roster);
    const tonight = addTallies(tallies);
    const averageOf = (player: Player): number | undefined => findNightAverage(player, earlier, tonight, rules);
    const sheets = lineups.map((lineup) => fillSheet(lineup, averageOf, rules));
    const pairing = pairTeams(sheets, roster);
    addTallies(tallies, earlier);
    const [teamTotals, matches] = [listTeamTotals(night, sheets, roster), playMatches(sheets, pairing, rules)];
    return { name: night.name, date: night.date, tallies, teamTotals, sheets, matches, conflicts: pairing.conflicts };
  });
  return { rules, ownHandicap: written.handicap, submissions, roster, nights, ...copies };
}

export function isBetween(date: string, { from, to }: Period): boolean {
  return (!from || date >= from) && (!to || date <= to);
}

export function countedNights({ nights }: Season, period: Period): PlayedNight[] {
  return nights.filter(({ date }) => isBetween(date, period));
}
