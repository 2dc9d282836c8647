import type { Findings } from '../../text/problems.ts';
import type { LookAhead } from '../look-ahead.ts';
import type { Layout } from './game-row.ts';
import type { Settings } from './settings.ts';
import type { Tallies } from './tallies.ts';
import type { Teams } from './teams.ts';

/** What the rows above have settled, which decides how the next row is read. */
export interface SheetState extends Layout {
  settings: Settings;
  /** Whether games in progress were asked for. */
  isPartial: boolean;
  /** Whether it was typed into the page, and so may hold totals without saying so. */
  isTyped: boolean;
  /** Whether it is being read as such totals. */
  assumesTotals: boolean;
  teams: Pick<Teams, 'hasBegun' | 'current' | 'canNameComeNext' | 'takeSums'>;
  tallies: Pick<Tallies, 'ofBlock' | 'ofSheet' | 'isBetweenBlocks'>;
  file: FileState;
  findings: Findings;
  listRowsBelow: LookAhead;
}

/** What a workbook's tabs share. */
export interface FileState {
  /** Whether some row's series is the sum of its games. */
  hasRightSeries?: boolean;
  /** Whether some row's handicap is that of its whole series. */
  hasSeriesHandicap?: boolean;
  hasTeamColumn?: boolean;
}

/** Whether the numbers in a row are whole games' scores, and not rounds. */
export function holdsTotals({ header, settings }: SheetState): boolean {
  return (header?.holds ?? settings.scores) === 'totals';
}
