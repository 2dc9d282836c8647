// The notes under a scoresheet. A report's note about another sheet tells a program what to send; here it is a link.
import type { Origin, SheetPair } from '@glibwon/core/page';
import { linkToSheet, type Scope } from '../shell/links.ts';
import { formatNight, isolateNames, List } from '../shell/parts.tsx';

/** How this sheet stands to another, and the teams' nights that they share. */
type Overlap = { code: 'replaces' | 'replaced' | 'clash'; nights: Pick<SheetPair, 'team' | 'night'>[] };

/** Without an `overlap`, the other sheet is a copy, and both count. */
type OtherSheetNote = { sheet: Origin; overlap?: Overlap };
type TextNote = { text: string };
export type Note = TextNote | OtherSheetNote;

const MOST_NIGHTS_NAMED = 3;

export function Notes({ notes, scope = {} }: { notes: Note[]; scope?: Scope }) {
  const otherSheets = notes.filter((note) => 'sheet' in note);
  const texts = notes.flatMap((note) => ('sheet' in note ? [] : note.text));
  return [
    otherSheets.map((note) => <OtherSheet {...note} scope={scope} />),
    <List kind="notes" items={texts.map(isolateNames)} />,
  ];
}

function OtherSheet({ sheet, overlap, scope }: OtherSheetNote & { scope: Scope }) {
  const { before, after } = wordAroundLink(overlap);
  return (
    <p class="notice other-sheet">
      {isolateNames(before)}
      <a href={linkToSheet(sheet, scope)}>another sheet</a>
      {isolateNames(after)}
    </p>
  );
}

function wordAroundLink(overlap: Overlap | undefined): { before: string; after: string } {
  if (!overlap)
    return { before: 'The same games are on ', after: ', so they count twice. If it is a copy, withdraw one.' };
  const nights = nameNights(overlap);
  switch (overlap.code) {
    case 'replaces':
      return {
        before: 'This sheet replaces ',
        after: ` for ${nights}, as it repeats at least half of those games. If that is a mistake, withdraw this sheet, or correct its date, team or game numbers.`,
      };
    case 'replaced':
      return {
        before: `This sheet's games for ${nights} do not count, as a later copy is on `,
        after: '. To bring them back, withdraw every later copy.',
      };
    case 'clash':
      return {
        before: 'This sheet and ',
        after: ` clash over the same games of ${nights}. Both count in averages, but no points are given until one is withdrawn or corrected.`,
      };
  }
}

function nameNights({ nights }: Overlap): string {
  const named = nights.slice(0, MOST_NIGHTS_NAMED).map(({ team, night }) => `${team} (${formatNight(night)})`);
  const more = nights.length - named.length;
  return more > 0 ? `${named.join(', ')} and ${more} more` : named.join(', ');
}
