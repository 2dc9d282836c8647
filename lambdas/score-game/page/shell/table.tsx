// The table of figures that most views use.
import { formatNumber } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { Card } from './parts.tsx';

/** A longer table is better read in a spreadsheet, and would bring the page near the limit of a reply. */
const MOST_ROWS = 500;

type TableProps = {
  label: string;
  kind?: string | undefined;
  headings: Child[];
  rows: Child[][];
  /** Rows at the foot, which sum the others up. */
  sums?: Child[][];
  /** The headings of the columns that a phone leaves out. */
  minor?: Child[];
  /** The heading of a column that this table has no use for. */
  without?: string | false;
};

/** The first column heads each row, unless it is a rank, headed `#`. */
export function Table({ label, kind, minor = [], without, ...all }: TableProps) {
  const keepColumns = (row: Child[]) => row.filter((_, at) => !without || all.headings[at] !== without);
  const headings = keepColumns(all.headings);
  const rows = all.rows.map(keepColumns);
  const sums = all.sums?.map(keepColumns) ?? [];
  const count = formatNumber(rows.length);
  const isRanked = headings[0] === '#';
  const nameColumn = isRanked ? 1 : 0;
  // A column has commas in all of its figures, or in none.
  const hasCommas = headings.map((_, at) => rows.some((row) => typeof row[at] === 'number' && row[at] > 9999));
  const formatCell = (cell: Child, at: number) => {
    if (typeof cell === 'number' && hasCommas[at]) return formatNumber(cell);
    return cell ?? '–';
  };
  const classOf = (at: number) => {
    if (at === nameColumn) return 'name';
    return minor.includes(headings[at]) ? 'minor' : undefined;
  };
  const drawCell = (cell: Child, at: number) => {
    if (at === nameColumn) return <th scope="row">{cell}</th>;
    return <td class={classOf(at)}>{formatCell(cell, at)}</td>;
  };
  const drawRow = (row: Child[]) => <tr>{row.map(drawCell)}</tr>;
  const titles = headings.map((heading, at) => (
    <th scope="col" class={classOf(at)}>
      {heading}
    </th>
  ));
  return (
    <>
      <Scroller label={label} kind={kind}>
        <table class={isRanked ? 'ranked' : undefined}>
          <thead>
            <tr>{titles}</tr>
          </thead>
          <tbody>{rows.slice(0, MOST_ROWS).map(drawRow)}</tbody>
          {sums.length > 0 && <tfoot>{sums.map(drawRow)}</tfoot>}
        </table>
      </Scroller>
      {rows.length > MOST_ROWS && <p class="hint">{`These are the first ${MOST_ROWS} of ${count}.`}</p>}
    </>
  );
}

/** Lets content that is too wide for the screen scroll, by keyboard too. */
export const Scroller = ({ label, kind = '', children }: { label: string; kind?: string; children: Child }) => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form
  <div class={`scroll ${kind}`} role="group" aria-label={label} tabindex={0}>
    {children}
  </div>
);

export const TableCard = ({ kind, id, ...table }: TableProps & { id?: string }) => (
  <Card title={table.label} kind={kind} id={id}>
    <Table {...table} />
  </Card>
);
