import { describeCopy } from '../../../shared/announce.ts';
import { isForStandings } from '../../../shared/table/item.ts';
import type { ReadBack } from '../../read-back.ts';
import type { RecordedSheet } from '../views/sheet.tsx';

/** What the views need to know of a stored submission. */
export function toRecordedSheet({ saved, report, announcement }: ReadBack): RecordedSheet {
  const { door, source, date } = saved.summary;
  const copies = new Map(announcement.copies.map((copy) => [describeCopy(copy), copy]));
  const notes = report.notes.map((text) => ({ text, sheet: copies.get(text) }));
  const hasRecap = typeof saved.totals === 'object';
  const hasPlayers = saved.totals !== undefined && isForStandings(saved.summary);
  return { origin: { door, source }, report, date, board: saved.shortlist.level?.board, notes, hasRecap, hasPlayers };
}
