import type { Played } from '../games/game.ts';

/** What the reader hands on: one game, or one player who did not play. A row may give several. */
export interface Entry extends Partial<Pick<Played, 'facts' | 'rounds'>> {
  kind: 'played' | 'blind' | 'absent';
  name: string;
  /** As the file first spells it. */
  team: string | null;
  line: number;
  /** Null for an absent player, and for a level that was not solved. */
  score: number | null;
  /** Printed in brackets after the score. */
  detail: string;
  date?: string | undefined;
}

/** Whether it counts as the player's own game. A blind counts for the team only. */
export function isGame({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind === 'played';
}
