// What a report says of other sheets that hold the same games, or the same team's night.
import * as core from '@glibwon/core';
import { findPseudonyms } from '../leagues/hidden-names.ts';
import { activeSubmission, type StoredShortlist } from '../table/item.ts';
import type { LeagueReader } from '../table/league-reader.ts';

const MOST_NAMED = 3;

/** `timeZone` is its league's. */
type OtherSheet = core.SheetIdentity & { timeZone: string | undefined };
/** `nights` are the teams and nights that the two sheets share. */
type Overlap = { sheet: OtherSheet; nights: Pick<core.SheetPair, 'team' | 'night'>[] };

export const OTHER_SHEET_NOTES = {
  copy: ({ sheet }: { sheet: OtherSheet }) =>
    `These games are the same as those of ${nameSheet(sheet)}, and both count. To withdraw that one, ${explainWithdrawal(sheet)}.`,
  replaces: ({ sheet, nights }: Overlap) =>
    `This sheet replaces ${nameSheet(sheet)} for ${nameNights(nights)}, as it repeats at least half of those games. If that is a mistake, withdraw this sheet, or correct its date, team or game numbers.`,
  replaced: ({ sheet, nights }: Overlap) =>
    `This sheet's games for ${nameNights(nights)} do not count, as a later copy replaces them: ${nameSheet(sheet)}. To bring them back, withdraw every later copy. For that one, ${explainWithdrawal(sheet)}.`,
  clash: ({ sheet, nights }: Overlap) =>
    `This sheet and ${nameSheet(sheet)} clash over the same games of ${nameNights(nights)}. Both count in averages, but no points are given until one is withdrawn, or its date, team or game numbers are corrected. To withdraw that one, ${explainWithdrawal(sheet)}.`,
};

type Note = core.Coded<typeof OTHER_SHEET_NOTES>;

/** Notes on the sheets that this one replaces, is replaced by, or clashes with. */
export function listOverlapNotes({ replacements, clashes, rules: { timeZone } }: core.Season, digest: string): Note[] {
  const describe = (code: 'replaces' | 'replaced' | 'clash', pairs: core.SheetPair[]): Note[] => {
    const byOther = core.groupBy(pairs, ({ earlier, later }) => (earlier.digest === digest ? later : earlier));
    return [...byOther]
      .slice(0, MOST_NAMED)
      .map(([sheet, nights]) => ({ code, sheet: { ...sheet, timeZone }, nights }));
  };
  const isEarlier = ({ earlier }: core.SheetPair): boolean => earlier.digest === digest;
  const isLater = ({ later }: core.SheetPair): boolean => later.digest === digest;
  return [
    ...describe('replaced', replacements.filter(isEarlier)),
    ...describe('replaces', replacements.filter(isLater)),
    ...describe('clash', [...clashes.filter(isEarlier), ...clashes.filter(isLater)]),
  ];
}

/** Notes on other sheets with the same games, where both count. */
export function listCopyNotes({ table, item }: LeagueReader, copies: StoredShortlist[]): Promise<Note[]> {
  const notes = copies.slice(0, MOST_NAMED).map(async (copy): Promise<Note> => {
    // The ranking indexes have neither a file's name nor who entered it.
    const summary = core.isNamedBySender(copy) ? undefined : activeSubmission(await table.whole.read(copy))?.summary;
    const sheet = {
      ...copy,
      fileName: summary?.fileName ?? undefined,
      changedAt: summary?.changedAt ?? copy.acceptedAt,
      changedBy: summary?.changedBy,
      timeZone: item?.summary.timeZone,
    };
    const pseudonyms = await findPseudonyms(table, copy.league);
    return { code: 'copy', sheet: pseudonyms ? core.hideInSheetsName(sheet, pseudonyms) : sheet };
  });
  return Promise.all(notes);
}

function nameSheet(sheet: OtherSheet): string {
  const name = core.describeSheet(sheet, sheet.timeZone);
  if (!core.isNamedBySender(sheet)) return name;
  return `${sheet.door === 'upload' ? 'the upload' : 'the id'} ${name}`;
}

function explainWithdrawal(sheet: core.SheetIdentity): string {
  if (!core.isNamedBySender(sheet))
    return 'choose "Withdraw it" on its page, or find its id with glibwon list and give that to glibwon remove';
  const how = sheet.door === 'upload' ? 'delete it from the bucket' : `send DELETE ${core.makeReportUrl(sheet)}`;
  return `${how}, or give it to glibwon remove`;
}

function nameNights(pairs: Overlap['nights']): string {
  const named = pairs.slice(0, MOST_NAMED).map(({ team, night }) => {
    return core.isWeek(night) ? `${team} in ${night.replace('-', ' ')}` : `${team} on ${night}`;
  });
  return named.join(', ') + (pairs.length > MOST_NAMED ? ` and ${pairs.length - MOST_NAMED} more` : '');
}
