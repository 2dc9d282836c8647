// Gives the points of a whole match: one that was played, a bye, or a forfeit.
import type { Rules } from '../rules/rule-book.ts';
import { type Contest, holdContests } from './contests.ts';
import type { Match, Side } from './matches.ts';
import type { Points } from './points.ts';
import { addHandicapAgainst, type ScoredLineup } from './scored-lineups.ts';

/** `isOutright` gives the first team every point, even of games that it did not bowl. */
export function decide(sides: Side[], rules: Rules, isOutright: boolean): Match {
  const [first, second] = sides as [Side, Side?];
  if (second && !second.forfeits) {
    const own = addHandicapAgainst(first.lineup, second.lineup, rules);
    const other = addHandicapAgainst(second.lineup, first.lineup, rules);
    const met = [
      { ...first, lineup: own },
      { ...second, lineup: other },
    ];
    const hasTarget = rules.forfeit === 'earn' && Boolean(own.forfeited ?? other.forfeited);
    return { state: 'played', sides: met, points: givePoints(met, holdContests({ own, other, rules })), hasTarget };
  }
  const state = second || first.forfeits ? 'forfeit' : 'bye';
  const contests = holdContests({ own: first.lineup, rules });
  if (!first.forfeits && rules[state] === 'earn')
    return { state, sides, points: givePoints(sides, contests), hasTarget: true };
  const isLost = ({ game }: Contest): boolean =>
    Boolean(first.forfeits) || (!isOutright && hasForfeited(first.lineup, game));
  const wonOutright = contests.map((contest) => ({ ...contest, winner: isLost(contest) ? null : first.lineup.team }));
  return { state, sides, points: givePoints(sides, wonOutright) };
}

/** `game` counts from 1, and a total has none. */
function hasForfeited({ forfeited }: ScoredLineup, game: number | undefined): boolean {
  return game !== undefined && forfeited?.[game - 1] === true;
}

/** Each team wins or loses all that a contest is worth, or half of it in a tie. */
function givePoints(sides: Side[], contests: Contest[]): Points[] {
  const points: Points[] = [];
  for (const [at, { lineup, forfeits }] of sides.entries()) {
    const { team } = lineup;
    if (!team) continue;
    for (const { name, game, worth, winner, rows } of contests) {
      let won = 0;
      if (winner === team) won = worth;
      else if (winner === 'tie') won = worth / 2;
      const unearned = winner === null && !forfeits && !hasForfeited(lineup, game) ? worth : 0;
      points.push({ team, for: name, game, row: rows?.[at], won, lost: worth - won, unearned });
    }
  }
  return points;
}
