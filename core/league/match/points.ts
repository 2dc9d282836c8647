// Points, from whatever cause. A night has one list of them, and every table, rank and recap is a sum over it.
import { sumOf } from '../../text/maps.ts';
import type { Team } from '../roster/roster.ts';
import type { Adjustment, Rules } from '../rules/rule-book.ts';
import type { PlayerRow } from './scored-lineups.ts';

/** What one team won and lost for one thing, such as game 2 of its match. */
export interface Points {
  team: Team;
  for: keyof Rules['points'] | 'adjustment';
  won: number;
  lost: number;
  /** How many of the lost points nobody won, because the team missed its target. */
  unearned: number;
  /** Which game, from 1. Absent for a total. */
  game?: number | undefined;
  /** For a player's point, whose it was. */
  row?: PlayerRow | undefined;
  adjustment?: Adjustment;
}

/** An adjustment is added to the points won, and taken from those lost. */
export function applyAdjustment(team: Team, adjustment: Adjustment): Points {
  return { team, for: 'adjustment', won: adjustment.points, lost: -adjustment.points, unearned: 0, adjustment };
}

export function isPlayersPoint(points: Points): boolean {
  return points.for === 'playerGame' || points.for === 'playerTotal';
}

export function listOwnPoints(points: readonly Points[], team: Team | null): Points[] {
  return points.filter((each) => each.team === team);
}

export function sumWon(points: readonly Points[]): number {
  return sumOf(points, ({ won }) => won);
}

export function sumLost(points: readonly Points[]): number {
  return sumOf(points, ({ lost }) => lost);
}
