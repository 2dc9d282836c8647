// Turns a stored submission into the plain values that a scoresheet's views draw.
import { formatNight } from '@glibwon/core/page';
import {
  describeEffect,
  describeRecordNote,
  isForStandings,
  type RecordedSheet,
} from '../../../shared/submissions/submissions.ts';
import type { Note } from './notes.tsx';
import type { ShownSheet } from './sheet.tsx';

export function toShownSheet({ item, report, announcement }: RecordedSheet): ShownSheet {
  const { summary, totals, shortlist } = item;
  const { door, source, date } = summary;
  const notes = announcement.notes.map((note): Note => {
    if ('nights' in note) return { sheet: note.sheet, overlap: { code: note.code, nights: note.nights } };
    if ('sheet' in note) return { sheet: note.sheet };
    if ('effect' in note) return { text: describeEffect(note.effect, formatNight) };
    return { text: describeRecordNote(note) };
  });
  return {
    origin: { door, source },
    report,
    date,
    board: shortlist.level?.board,
    notes,
    hasRecap: typeof totals === 'object',
    hasPlayers: totals !== undefined && isForStandings(summary),
  };
}
