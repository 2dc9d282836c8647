import { formatNumber } from '@glibwon/core';
import type { Child } from 'hono/jsx';
import { Card } from './parts.tsx';

/** Beyond this a table is for a spreadsheet, and the page would near the limit of a reply. */
const MOST_ROWS = 500;

/** `sums` are rows that sum the others up. */
type TableProps = { label: string; headings: Child[]; rows: Child[][]; sums?: Child[][] };

const formatCell = (cell: Child) => (typeof cell === 'number' && cell > 9999 ? formatNumber(cell) : (cell ?? '–'));

/** The first column heads each row, unless it is a rank, headed `#`. */
export function Table({ label, headings, rows, sums = [] }: TableProps) {
  const count = formatNumber(rows.length);
  const isRanked = headings[0] === '#';
  const nameColumn = isRanked ? 1 : 0;
  const drawCell = (cell: Child, at: number) =>
    at === nameColumn ? <th scope="row">{cell}</th> : <td>{formatCell(cell)}</td>;
  const drawRow = (row: Child[]) => <tr>{row.map(drawCell)}</tr>;
  const titles = headings.map((heading, at) => (
    <th scope="col" class={at === nameColumn ? 'name' : undefined}>
      {heading}
    </th>
  ));
  return (
    <>
      <Scroller label={label}>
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

export const TableCard = ({ kind, ...table }: TableProps & { kind?: string }) => (
  <Card title={table.label} kind={kind}>
    <Table {...table} />
  </Card>
);
