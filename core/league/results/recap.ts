// Finds the nights that have a recap, and gives a night's matches as JSON.
import type { Recap, RecapTeam } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { groupBy, sumOf } from '../../text/maps.ts';
import { countPoints } from '../match/contests.ts';
import type { Match, Side } from '../match/matches.ts';
import type { PlayerRow } from '../match/team-scores.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { PlayedNight, Season } from '../season.ts';

/** A night of which only sums are kept has no recap. */
export function listNights({ nights }: Season): { night: string; games: number }[] {
  const recapped = nights.filter(({ matches }) => matches.length > 0);
  return recapped.map(({ name, tallies }) => ({ night: name, games: sumOf(tallies, ({ games }) => games) }));
}

/** The latest, unless one is named. */
export function findNight({ nights, rules }: Season, asked: string | undefined): PlayedNight | undefined {
  const name = asked && dateNight(asked, rules);
  return nights.findLast((night) => night.matches.length > 0 && (name === undefined || night.name === name));
}

export function makeRecap({ name, matches }: PlayedNight): Recap {
  const teams = sortMatches(matches).flatMap((match) => match.sides.map((side) => recapSide(match, side)));
  return { night: name, teams };
}

function recapSide(match: Match, side: Side): RecapTeam {
  const { state, contests, hasTarget } = match;
  const { team, pins, withHandicap, target, numbers, rows, isTooLong } = side.sheet;
  const pointsOf = countPlayersPoints(match, side);
  const players = rows.map((row) => {
    const { player, average, handicap, games } = row;
    const scores = (isTooLong ? games : pins).map((_, at) => games[at]?.score ?? null);
    return { name: player.name, average, handicap, scores, ...(pointsOf && { points: pointsOf(row) }) };
  });
  const against = side.against?.name ?? null;
  const points = contests.length > 0 ? countPoints(contests, team) : null;
  const figures = { numbers, pins, withHandicap, ...(hasTarget && !side.forfeits && { target }) };
  return { name: team?.name ?? null, against, state, points, ...figures, players };
}

/** Gives a function that counts one player's points, or nothing for a match without player points. */
export function countPlayersPoints({ contests }: Match, { sheet }: Side): ((row: PlayerRow) => number) | undefined {
  const entrants = contests.flatMap((contest) => contest.rows?.map((row) => ({ row, contest })) ?? []);
  if (entrants.length === 0) return undefined;
  const byRow = groupBy(entrants, ({ row }) => row);
  return (row) => countPoints(byRow.get(row)?.map(({ contest }) => contest) ?? [], sheet.team);
}

/** By lane, and then by name. Players of no team come last. */
export function sortMatches(matches: readonly Match[]): Match[] {
  const keyOf = ({ sheet }: Side): string => {
    const lane = sheet.appearances[0]?.entry.lane ?? '9999';
    return sheet.team ? `${String(Number.parseInt(lane, 10)).padStart(4, '0')} ${sheet.team.name}` : 'last';
  };
  const compare = (a: Side | undefined, b: Side | undefined): number => (a && b ? compareTexts(keyOf(a), keyOf(b)) : 0);
  return matches
    .map((match) => (match.state === 'forfeit' ? match : { ...match, sides: match.sides.toSorted(compare) }))
    .sort((a, b) => compare(a.sides[0], b.sides[0]));
}

export function listPresentSides({ sides }: Match): Side[] {
  return sides.filter(({ sheet }) => sheet.rows.length > 0);
}
