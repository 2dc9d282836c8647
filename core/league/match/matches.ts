// A match, as it stands.
import type { RecapTeam } from '../../schemas.ts';
import type { Lineup } from '../nights/lineups.ts';
import { findLastDay } from '../nights/nights.ts';
import type { Team } from '../roster/roster.ts';
import type { Points } from './points.ts';
import type { ScoredLineup } from './scored-lineups.ts';

/** One team in a match. */
export interface Side {
  lineup: ScoredLineup;
  against: Team | null;
  forfeits?: boolean;
}

/** Why a match is held, and the team whose sheets show it. */
export type Hold = { lineup: Lineup } & (
  | { cause: 'clash' }
  | { cause: 'opponent'; named: Team | 'bye' }
  | { cause: 'games'; expected: number }
  | { cause: 'players'; game: number; players: number; expected: number; rival: Lineup | undefined }
);

export interface Match {
  state: RecapTeam['state'];
  /** One or two. A team that forfeits is last. */
  sides: Side[];
  /** Its share of the night's list, unless it is a roll-off. There are none until the match is decided. */
  points: Points[];
  hold?: Hold;
  /** Whether its points, or those of a forfeited game, were earned by reaching a target. */
  hasTarget?: boolean;
  isRollOff?: boolean;
  /** Set while it waits, because it was bowled before games that its handicaps depend on. */
  isEarly?: boolean;
  /** For a bye that nobody bowled: the day when it got its points. */
  day?: string;
}

export function isDecided({ points }: Match): boolean {
  return points.length > 0;
}

/** Whether it has a result that counts in the tables. */
export function isCounted(match: Match): boolean {
  return isDecided(match) && !match.isRollOff;
}

/** The day on which its last game was bowled. `date` is its night's. */
export function findMatchDay({ sides, day }: Match, date: string): string {
  if (day) return day;
  return findLastDay(
    sides.flatMap(({ lineup }) => lineup.appearances),
    date,
  );
}

/** Leaves out a team that is only named as an opponent, and has no sheet. */
export function listPresentSides({ sides }: Match): Side[] {
  return sides.filter(({ lineup }) => lineup.rows.length > 0);
}
