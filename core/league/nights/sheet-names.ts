// What a secretary calls a sheet, and who changed it when.
import { printable } from '../../text/format.ts';
import { isNamedBySender, type SheetIdentity } from './sheet-order.ts';
import type { Recorder } from './submission.ts';

/** By its key, its id or its file's name. Failing those, by who entered it and when. */
export function describeSheet(sheet: SheetIdentity): string {
  const { source, fileName, changedBy, acceptedAt } = sheet;
  if (isNamedBySender(sheet)) return printable(source);
  const entered = `entered ${describeChange({ changedBy, changedAt: acceptedAt })}`;
  return fileName ? `${printable(fileName)} (${entered})` : `the sheet ${entered}`;
}

export function describeRecorder({ role, team }: Recorder): string {
  return `the ${role}${team ? ` of ${printable(team)}` : ''}`;
}

export function describeTime(time: number): string {
  return `${new Date(time).toJSON().slice(0, 19).replace('T', ' at ')} UTC`;
}

/** By whom, if that is known, and when. */
export function describeChange({ changedBy, changedAt }: Pick<SheetIdentity, 'changedAt' | 'changedBy'>): string {
  return `${changedBy ? `by ${describeRecorder(changedBy)} ` : ''}on ${describeTime(changedAt)}`;
}
