// The schedule as text.
import type { Schedule } from '../../schemas.ts';
import { formatCount } from '../../text/format.ts';
import { formatColumns } from '../../text/table.ts';

export function formatSchedule({ nights }: Schedule): string {
  if (nights.length === 0) return 'The rules have no schedule. glibwon schedule --start DATE --weeks N makes one.\n';
  return nights.map(formatNight).join('\n');
}

function formatNight({
  night,
  week,
  position,
  provisional,
  matches,
  missing = [],
}: Schedule['nights'][number]): string {
  let heading = `Week ${week}, ${night}`;
  if (position) heading += ': position round';
  if (provisional && matches.length > 0) heading += ', as the table stands';
  const rows = matches.map(({ lanes, teams: [team = '', other = ''] }) => [`Lanes ${lanes}`, team, 'v', other]);
  const late = missing.length > 0 ? `${formatCount(missing.length, 'sheet')} missing: ${missing.join(', ')}\n` : '';
  return `${heading}\n${formatColumns(rows, () => false)}${late}`;
}
