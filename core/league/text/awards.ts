// The prize list as text.
import type { Award } from '../../schemas.ts';
import { formatColumns } from '../../text/table.ts';
import { type AwardSection, arrangeAwards } from '../results/award-lists.ts';

export function formatAwards({ awards, notes = [] }: { awards: Award[]; notes?: string[] }): string {
  const sections = arrangeAwards(awards);
  if (sections.length === 0) return `${notes[0] ?? 'No games count yet.'}\n`;
  return sections.map(formatSection).join('\n');
}

function formatSection({ title, lists }: AwardSection): string {
  const rows = lists.flatMap((list) =>
    list.places.map(({ rank, name, figure, night }, at) => [
      at === 0 ? list.title : '',
      rank,
      name,
      figure,
      night ?? '',
    ]),
  );
  const isFigure = (column: number): boolean => column === 1 || column === 3;
  return `${title}\n${formatColumns(rows, isFigure)}`;
}
