// A league's standings and recaps, as the API, the page and the command give them.
import {
  computeStandings,
  findNight,
  listNights,
  type PlayedNight,
  playSeason,
  type SeasonOptions,
  type Standings,
} from '@glibwon/core';
import type { Rules } from '@glibwon/core/schemas';
import { explainNoScores, type LeagueName, readLeagueScores } from './table/league.ts';
import type { Table } from './table/table.ts';

const LATEST_NIGHTS_NAMED = 10;

export async function readStandings(table: Table, query: LeagueName & SeasonOptions): Promise<Standings> {
  const league = await readLeagueScores(table, query);
  const standings = computeStandings(playSeason(league, query));
  if (league.submissions.length === 0) standings.warnings.push(await explainNoScores(table, query));
  return standings;
}

/** Gives the night, or a sentence that says why there is none. */
export async function readRecap(
  table: Table,
  query: LeagueName & { night?: string | undefined },
): Promise<{ night: PlayedNight; rules: Rules } | string> {
  const season = playSeason(await readLeagueScores(table, query));
  const night = findNight(season, query.night);
  if (night) return { night, rules: season.rules };
  if (season.submissions.length === 0) return explainNoScores(table, query);
  const latest = listNights(season).slice(-LATEST_NIGHTS_NAMED);
  return latest.length === 0
    ? "Only sums are kept of this league's games, so it has no recap. Run glibwon reconcile."
    : `There are no games on ${query.night}. The latest nights are ${latest.map((each) => each.night).join(', ')}.`;
}
