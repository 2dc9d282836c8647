// Who won a roll-off.
import { sum } from '../../text/maps.ts';
import type { Team } from '../roster/roster.ts';
import { isDecided, type Match, type Side } from './matches.ts';
import { listOwnPoints, sumWon } from './points.ts';

export type RollOffResult = { winner: Team; loser: Team };

/** The league's points decide it, and then the total with handicap. Nothing while it is unfinished or level. */
export function judgeRollOff(match: Match): RollOffResult | undefined {
  const [first, second] = match.sides;
  if (!match.isRollOff || !isDecided(match) || !first?.lineup.team || !second?.lineup.team) return undefined;
  const countPoints = ({ lineup }: Side): number => sumWon(listOwnPoints(match.points, lineup.team));
  const countPins = ({ lineup, forfeits }: Side): number => (forfeits ? 0 : sum(lineup.withHandicap));
  const lead = countPoints(first) - countPoints(second) || countPins(first) - countPins(second);
  if (lead === 0) return undefined;
  return lead > 0
    ? { winner: first.lineup.team, loser: second.lineup.team }
    : { winner: second.lineup.team, loser: first.lineup.team };
}
