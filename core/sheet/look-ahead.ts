// Reads ahead of the current row, for the rare header or row that cannot be understood alone.
import { type Budget, COST } from '../input/budget.ts';
import type { Row, Source } from '../input/source.ts';
import { Findings } from '../text/problems.ts';

/** Gives the cells of the first rows under a row. */
export type LookAhead = (row: Row, delimiter: string) => string[][];

const MOST_ROWS = 1000;
const MOST_COLUMNS = 1000;

export function listRowsBelow(source: Source, { line }: Row, delimiter: string, budget?: Budget): string[][] {
  const below: string[][] = [];
  for (const row of source.rows(() => delimiter, new Findings())) {
    budget?.spend(COST.entry + row.line.text.length, line);
    if (row.line.number > line.number) below.push(row.values.slice(0, MOST_COLUMNS));
    if (below.length === MOST_ROWS) break;
  }
  return below;
}

/** A header that is repeated down the sheet means the same each time, so the rows under the first serve for all. */
export function makeLookAhead(source: Source, budget: Budget | undefined): LookAhead {
  let sample: { under: string; rows: string[][] } | undefined;
  return (row, delimiter) => {
    if (sample?.under !== row.line.text)
      sample = { under: row.line.text, rows: listRowsBelow(source, row, delimiter, budget) };
    return sample.rows;
  };
}
