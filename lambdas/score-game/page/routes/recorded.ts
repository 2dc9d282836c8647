import { describeRecordNote, isForStandings, type RecordedSheet } from '../../../shared/submissions.ts';
import type { ShownSheet } from '../views/sheet.tsx';

/** What the views need to know of a stored submission. */
export function toShownSheet({ item, report, announcement }: RecordedSheet): ShownSheet {
  const { summary, totals, shortlist } = item;
  const { door, source, date } = summary;
  const notes = announcement.notes.map((note) => ({
    text: describeRecordNote(note),
    sheet: note.code === 'copy' ? note.sheet : undefined,
  }));
  const [hasRecap, hasPlayers] = [typeof totals === 'object', totals !== undefined && isForStandings(summary)];
  return { origin: { door, source }, report, date, board: shortlist.level?.board, notes, hasRecap, hasPlayers };
}
