// Decides whether a row is a header, and whether of rounds or of totals.
import type { Cells } from '../../input/cells.ts';
import { plainRound } from '../../input/symbols.ts';
import type { TextFault } from '../../text/fault.ts';
import { type HeaderContext, makeDraft } from './draft.ts';
import type { Header } from './header.ts';
import { readRoundsHeader } from './rounds-header.ts';
import { readTotalsHeader } from './totals-header.ts';

/** A header has one of these, unless it has a column for each round. It spares most rows the full test. */
const TELLING_WORD = /name|player|bowler|scor|scr|pin|game|^gm?\.? ?#?\d|^\D+\d\d?-?$|kind|straight/i;
const FEWEST_ROUND_HEADINGS = 5;
const MOST_HEADINGS = 1000;

/** Gives nothing for a row that is no header, and a fault for one that is but cannot be used. */
export function readHeader(cells: Cells, context: HeaderContext): Header | TextFault | undefined {
  if (!mayBeHeader(cells)) return undefined;
  const draft = makeDraft(cells, context);
  const hasRounds = draft.headings.filter(({ round }) => round).length >= FEWEST_ROUND_HEADINGS;
  return hasRounds && !context.expectsTotals ? readRoundsHeader(draft) : readTotalsHeader(draft);
}

/** A quick test, which may pass a row that is no header. Three digits are a score, and never a heading. */
function mayBeHeader({ values }: Cells): boolean {
  if (values.length < 2 || values.length > MOST_HEADINGS || values.some((value) => /^\d{3}$/.test(value))) return false;
  if (values.some((value) => value.length <= 40 && TELLING_WORD.test(value))) return true;
  if (values.length <= FEWEST_ROUND_HEADINGS) return false;
  const plain = values.map(plainRound);
  const words = plain.filter((value) => value.length > 1 && /[a-wyz]/i.test(value));
  const mayCountToTen = plain.includes('10') && plain.includes('9') && !plain.includes('0');
  return words.length >= FEWEST_ROUND_HEADINGS || mayCountToTen;
}
