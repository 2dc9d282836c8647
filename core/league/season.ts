// Plays a league's season through from its stored games, night by night. Nothing of this is stored.
import type { Rules } from '../schemas.ts';
import { fillSheet, findNightAverage, type TeamSheet } from './handicaps.ts';
import { makeLineups } from './lineups.ts';
import { type Match, playMatches } from './matches.ts';
import { gatherNights, type LeagueSubmission, type Night } from './nights.ts';
import { type Pairing, pairTeams } from './pairing.ts';
import { type Player, Roster } from './roster.ts';
import { addTallies, type Tally, tallyLineups, tallySums } from './tallies.ts';

/** All that is stored for one league and one game. */
export interface League {
  rules: Rules;
  submissions: readonly LeagueSubmission[];
}

export interface SeasonOptions {
  /** These two override the rules. */
  base?: number | undefined;
  percent?: number | undefined;
  /** The first and last days that the standings count. Handicaps still come from the whole season. */
  from?: string | undefined;
  to?: string | undefined;
}

export interface PlayedNight extends Omit<Night, 'appearances'> {
  tallies: Tally[];
  sheets: TeamSheet[];
  matches: Match[];
  conflicts: Pairing['conflicts'];
}

export interface Season extends League {
  roster: Roster;
  nights: PlayedNight[];
  /** Those between the chosen days. */
  counted: PlayedNight[];
}

export function playSeason({ rules: written, submissions }: League, options: SeasonOptions = {}): Season {
  const { base = written.handicap.base, percent = written.handicap.percent, from } = options;
  const rules = { ...written, handicap: { base, percent } };
  const roster = new Roster(rules);
  const earlier = new Map<Player, Tally>();

  const nights = gatherNights(submissions, roster, from).map(({ name, date, sums, appearances }): PlayedNight => {
    const lineups = makeLineups(appearances);
    const tallies = [...sums.flatMap((each) => tallySums(each, roster)), ...tallyLineups(lineups)];
    const tonight = addTallies(tallies);
    const averageOf = (player: Player): number | undefined =>
      findNightAverage(player, earlier.get(player), tonight.get(player), rules);
    const sheets = lineups.map((lineup) => fillSheet(lineup, averageOf, rules));
    const pairing = pairTeams(sheets, roster);
    addTallies(tallies, earlier);
    return {
      name,
      date,
      sums,
      tallies,
      sheets,
      matches: playMatches(sheets, pairing, rules),
      conflicts: pairing.conflicts,
    };
  });
  return { rules, submissions, roster, nights, counted: nights.filter(({ date }) => isBetween(date, options)) };
}

export function isBetween(date: string, { from, to }: SeasonOptions): boolean {
  return (!from || date >= from) && (!to || date <= to);
}
