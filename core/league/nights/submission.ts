// What a season is played from.
import type { Shortlist } from '../../hall/ranking.ts';
import type { Entry } from '../../sheet/entry.ts';
import type { Rules } from '../rules/rule-book.ts';

/** What a league needs to know of an entry. */
export interface LeagueEntry extends Omit<Entry, 'line' | 'detail' | 'facts' | 'played' | 'dateCell'> {
  /** Such as strikes and spares, for a game that has its rounds. */
  counts?: Record<string, number> | undefined;
}

/** A player's figures over some games. */
export interface Figures {
  games: number;
  total: number;
  highGame: number;
  highSeries: number | null;
}

/** Whose token recorded something. */
export interface Recorder {
  role: 'owner' | 'secretary' | 'captain';
  /** A captain's. */
  team?: string;
}

export interface LeagueSubmission extends Pick<Shortlist, 'door' | 'source' | 'acceptedAt' | 'digest'> {
  /** The date of any game that has none of its own. */
  date: string;
  /** Of a file that was chosen on the page. */
  fileName?: string | undefined;
  /** Takes the place of its key, id or file's name in sorting, where a hidden player's name is taken out of those. */
  sortName?: string | undefined;
  changedAt: number;
  changedBy?: Recorder | undefined;
  entries: readonly LeagueEntry[];
  /** In place of the entries, where only each player's and team's totals are kept. */
  totals?: { players: (Figures & Pick<Entry, 'name' | 'team'>)[]; teams: { name: string; total: number }[] };
}

/** All that is stored for one league and one game. */
export interface League {
  readonly rules: Rules;
  /** Otherwise the rules are only the defaults. */
  readonly hasRulesFile?: boolean;
  readonly submissions: readonly LeagueSubmission[];
  /** Without it, no night is ahead. */
  readonly today?: string | undefined;
}
