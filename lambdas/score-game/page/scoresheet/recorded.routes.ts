import { describeRecordNote, isForStandings, type RecordedSheet } from '../../../shared/submissions/submissions.ts';
import type { Note } from './scoresheet.tsx';
import type { ShownSheet } from './sheet.tsx';

/** What the views need to know of a stored submission. */
export function toShownSheet({ item, report, announcement }: RecordedSheet): ShownSheet {
  const { summary, totals, shortlist } = item;
  const { door, source, date } = summary;
  const notes = announcement.notes.map((note): Note => {
    if ('nights' in note) return { sheet: note.sheet, overlap: { code: note.code, nights: note.nights } };
    return 'sheet' in note ? { sheet: note.sheet } : { text: describeRecordNote(note) };
  });
  const [hasRecap, hasPlayers] = [typeof totals === 'object', totals !== undefined && isForStandings(summary)];
  return { origin: { door, source }, report, date, board: shortlist.level?.board, notes, hasRecap, hasPlayers };
}
