// Gives each place in a team its score and handicap for one night.
import { groupBy, sumOf } from '../../text/maps.ts';
import type { Lineup, LineupRow } from '../nights/lineups.ts';
import { type Appearance, findSitting, type Night } from '../nights/nights.ts';
import type { LeagueEntry } from '../nights/submission.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import { findBlindScore, findTarget } from './averages.ts';
import { computeHandicap, computeHandicapAgainst, forGroup } from './handicaps.ts';

/** What one place counts for in one game. */
export interface CountedGame {
  appearance: Appearance;
  score: number;
  /** Where no player's average applies, the score itself. */
  average: number;
  handicap: number;
}

export interface PlayerRow {
  player: Player;
  average: number | null;
  handicap: number | null;
  games: (CountedGame | undefined)[];
}

/** A team's night, with every figure filled in. Each list has one figure for each game. */
export interface ScoredLineup extends Pick<Lineup, 'team' | 'appearances' | 'isTooLong' | 'numbers'> {
  rows: PlayerRow[];
  pins: number[];
  withHandicap: number[];
  /** The pins that earn a point when there is no opponent. */
  target: number[];
  /** Which games it forfeits, for want of a legal line-up. Their pins are 0. */
  forfeited?: boolean[];
  /** A team's sheet of nothing but vacancies is how its forfeit is recorded, so their scores are not shown. */
  isForfeit: boolean;
}

/** What a line-up's figures are worked out from. */
export interface ScoringContext {
  rules: Rules;
  averageOf(player: Player): number | undefined;
  /** A trial handicap overrides a sheet's own. */
  isTrial: boolean;
}

export function scoreLineup({ rows: written, ...rest }: Lineup, context: ScoringContext): ScoredLineup {
  const lineup = { ...rest, rows: written.map((row) => scoreRow(row, context)) };
  const isEmpty = rest.appearances.length > 0 && rest.appearances.every(({ entry }) => entry.kind === 'vacant');
  return {
    ...lineup,
    isForfeit: isEmpty && rest.team !== null && context.rules.legalLineup > 0,
    pins: addUp(lineup, ({ score }) => score),
    withHandicap: addUp(lineup, ({ score, handicap }) => score + handicap),
    target: addUp(lineup, ({ average }) => findTarget(average, context.rules)),
  };
}

export function forfeitGames(lineup: ScoredLineup, forfeited: boolean[]): ScoredLineup {
  if (!forfeited.includes(true)) return lineup;
  const strike = (figures: number[]): number[] => figures.map((figure, game) => (forfeited[game] ? 0 : figure));
  return { ...lineup, forfeited, pins: strike(lineup.pins), withHandicap: strike(lineup.withHandicap) };
}

/** Adds the handicap that a team gets, in some leagues, for having a lower average than its opponent. */
export function addHandicapAgainst(lineup: ScoredLineup, opponent: ScoredLineup, rules: Rules): ScoredLineup {
  const own = addUp(lineup, ({ average }) => average);
  const other = addUp(opponent, ({ average }) => average);
  const isPlayed = (game: number): boolean => !lineup.forfeited?.[game] && !opponent.forfeited?.[game];
  const gain = (game: number): number =>
    isPlayed(game) ? computeHandicapAgainst(own[game] ?? 0, other[game] ?? 0, rules) : 0;
  return { ...lineup, withHandicap: lineup.withHandicap.map((figure, game) => figure + gain(game)) };
}

/** Gives the team's sum of one figure in each game. */
export function addUp(
  lineup: Pick<ScoredLineup, 'numbers' | 'rows'>,
  figureOf: (game: CountedGame) => number,
): number[] {
  return lineup.numbers.map((_, game) => sumOf(lineup.rows, ({ games }) => (games[game] ? figureOf(games[game]) : 0)));
}

/** Each team's pins in each sitting, with its blinds and vacancies. */
export function listTeamTotals({ parts }: Night, lineups: ScoredLineup[], roster: Roster): [Team, number][] {
  const stored = parts.flatMap(([submission]) => submission.totals?.teams ?? []);
  const totals = stored.map(({ name, total }): [Team, number] => [roster.findTeam(name), total]);
  for (const { team, rows } of lineups) {
    if (!team) continue;
    const counted = rows.flatMap(({ games }) => games.filter((game) => game !== undefined));
    for (const sitting of groupBy(counted, ({ appearance }) => findSitting(appearance)).values())
      totals.push([team, sumOf(sitting, ({ score }) => score)]);
  }
  return totals;
}

function scoreRow({ player, games: appearances }: LineupRow, context: ScoringContext): PlayerRow {
  const average = context.averageOf(player);
  // A lone blind stands in every game, and is worked out once.
  let last: CountedGame | undefined;
  const games = appearances.map((appearance) => {
    if (appearance !== last?.appearance) last = appearance && count(appearance, average, context);
    return last;
  });
  const first = games.find(Boolean);
  // A blind's written score is not shown as their average.
  const isWrittenBlind = first?.appearance.entry.kind === 'blind' && first.appearance.entry.score !== null;
  const shown = isWrittenBlind ? average : (first?.average ?? average);
  return { player, average: shown ?? null, handicap: first?.handicap ?? null, games };
}

function count(
  appearance: Appearance,
  own: number | undefined,
  { rules, isTrial }: ScoringContext,
): CountedGame | undefined {
  const { kind, score: written } = appearance.entry;
  if (kind === 'absent') return undefined;
  const known = kind === 'vacant' ? undefined : own;
  const score = written ?? (known === undefined ? rules.vacancy : findBlindScore(known, rules));
  const average = known ?? score;
  const handicap = computeHandicap(
    average,
    forGroup(rules, appearance.player.listed?.group),
    findFixedHandicap(appearance.entry, known, isTrial),
  );
  return { appearance, score, average, handicap };
}

/** The written handicap, unless this is a trial. Else 0 for a scored blind with no average. Else nothing: it is worked out. */
export function findFixedHandicap(
  entry: LeagueEntry,
  average: number | undefined,
  isTrial: boolean,
): number | undefined {
  if (!isTrial && entry.handicap !== undefined) return entry.handicap;
  // A blind's written score says nothing of their average, so it earns no handicap.
  const isWrittenBlind = average === undefined && entry.kind === 'blind' && entry.score !== null;
  return isWrittenBlind ? 0 : undefined;
}
