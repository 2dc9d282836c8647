// What a secretary calls a sheet, and who changed it when.

import { printable } from '../../text/format.ts';
import { describeTime } from '../rules/clock.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';
import { isNamedBySender, type SheetIdentity } from './sheet-order.ts';
import type { Recorder } from './submission.ts';

/** By its key, its id or its file's name. Failing those, by who entered it and when. */
export function describeSheet(
  sheet: SheetIdentity,
  timeZone: string | undefined,
  formatDate: DateFormat = keepIso,
): string {
  const { source, fileName, changedBy, acceptedAt } = sheet;
  if (isNamedBySender(sheet)) return printable(source);
  const entered = `entered ${describeChange({ changedBy, changedAt: acceptedAt }, timeZone, formatDate)}`;
  return fileName ? `${printable(fileName)} (${entered})` : `the sheet ${entered}`;
}

export function describeRecorder({ role, team }: Recorder): string {
  return `the ${role}${team ? ` of ${printable(team)}` : ''}`;
}

/** By whom, if that is known, and when. */
export function describeChange(
  { changedBy, changedAt }: Pick<SheetIdentity, 'changedAt' | 'changedBy'>,
  timeZone: string | undefined,
  formatDate: DateFormat = keepIso,
): string {
  const when = `on ${describeTime(changedAt, timeZone, formatDate)}`;
  return changedBy ? `by ${describeRecorder(changedBy)} ${when}` : when;
}
