// The order in which a night's sheets were played, and what a secretary calls each.
import { compareTexts, printable } from '../../text/format.ts';
import type { LeagueSubmission, Recorder } from './submission.ts';

export type SheetIdentity = Pick<
  LeagueSubmission,
  'door' | 'source' | 'acceptedAt' | 'digest' | 'fileName' | 'changedAt' | 'changedBy'
>;

/** A UUID or a digest says nothing of the sheet. */
const MADE_UP_ID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/;
/** Files that were chosen together are saved within this of each other. */
const ONE_SENDING_MS = 2000;

/** Whether its key or id was chosen by its sender. */
export function isNamedBySender({ door, source }: Pick<SheetIdentity, 'door' | 'source'>): boolean {
  return door === 'upload' || !MADE_UP_ID.test(source);
}

/** In the order accepted. But those with a key or id of the sender's go by it, and files chosen together by name. */
export function orderSheets<Item>(items: readonly Item[], sheetOf: (item: Item) => SheetIdentity): Item[] {
  const ordered = items.toSorted((a, b) => {
    const [first, second] = [sheetOf(a), sheetOf(b)];
    return first.acceptedAt - second.acceptedAt || compareTexts(first.digest, second.digest);
  });
  const named: number[] = [];
  const sendings: number[][] = [];
  let last = -Infinity;
  for (const [at, sheet] of ordered.map(sheetOf).entries()) {
    const { fileName, acceptedAt } = sheet;
    if (isNamedBySender(sheet)) named.push(at);
    else if (fileName) {
      if (acceptedAt - last > ONE_SENDING_MS) sendings.push([]);
      sendings.at(-1)?.push(at);
      last = acceptedAt;
    }
  }
  const sortAmong = (places: number[], nameOf: (sheet: SheetIdentity) => string): void => {
    const items = places.map((at) => ordered[at] as Item);
    const sorted = sortByName(items, (item) => nameOf(sheetOf(item)));
    for (const [index, at] of places.entries()) ordered[at] = sorted[index] as Item;
  };
  sortAmong(named, ({ source }) => source);
  for (const places of sendings) sortAmong(places, ({ fileName = '' }) => fileName);
  return ordered;
}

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

/** Numbers in the text go by their value, so game2 comes before game10. */
export function sortByName<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: textOf(item).replace(/\d+/g, (digits) => digits.padStart(20, '0')) }))
    .sort((a, b) => compareTexts(a.key, b.key) || compareTexts(textOf(a.item), textOf(b.item)))
    .map(({ item }) => item);
}
