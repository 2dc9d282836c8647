// A league table, on the league's page and on the standing sheet.
import { type ShownRow, TABLE_COLUMNS } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import type { Scope } from '../shell/links.ts';
import { TeamLink } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';

/** A further column, which a phone leaves out. */
export type ExtraColumn = { heading: string; drawCell(row: ShownRow): Child };

type Props = { scope: Scope; title: string; rows: ShownRow[]; extra?: ExtraColumn[]; notesUnearned?: boolean };

/** The columns that a phone keeps come first. */
const COLUMNS = TABLE_COLUMNS.filter(({ pageHeading }) => pageHeading).sort(
  (a, b) => Number(a.isMinor ?? false) - Number(b.isMinor ?? false),
);

export function PointsTable({ scope, title, rows, extra = [], notesUnearned }: Props) {
  const drawCell = (row: ShownRow, field: keyof ShownRow): Child => {
    if (field === 'team') return <TeamLink scope={scope} name={row.team} />;
    if (field === 'lost' && notesUnearned && row.unearned > 0)
      return [row.lost, <small class="minor">{row.unearned} unearned</small>];
    return row[field];
  };
  const drawRow = (row: ShownRow): Child[] => [
    ...COLUMNS.map(({ field }) => drawCell(row, field)),
    ...extra.map((column) => column.drawCell(row)),
  ];
  const extraHeadings = extra.map(({ heading }) => heading);
  const headings = [...COLUMNS.map(({ pageHeading }) => pageHeading), ...extraHeadings];
  const minor = [...COLUMNS.filter(({ isMinor }) => isMinor).map(({ pageHeading }) => pageHeading), ...extraHeadings];
  return <Table label={title} headings={headings} rows={rows.map(drawRow)} minor={minor} />;
}
