// The order in which a night's sheets were played.
import { compareTexts } from '../../text/format.ts';
import type { LeagueSubmission } from './submission.ts';

export type SheetIdentity = Pick<
  LeagueSubmission,
  'door' | 'source' | 'acceptedAt' | 'digest' | 'fileName' | 'sortName' | 'changedAt' | 'changedBy'
>;

/** A UUID or a digest says nothing of the sheet. */
const MADE_UP_ID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/;
/** Files that were chosen together are saved within this of each other. */
const ONE_SENDING_MS = 2000;

/** Whether its key or id was chosen by its sender. */
export function isNamedBySender({ door, source }: Pick<SheetIdentity, 'door' | 'source'>): boolean {
  return door === 'upload' || !MADE_UP_ID.test(source);
}

/**
 * Sheets go in the order accepted, with two exceptions, since uploads can overtake each other. Sheets that their sender
 * named are sorted among themselves by that name, and so are files that were chosen together on the page.
 */
export function orderSheets<Item>(items: readonly Item[], sheetOf: (item: Item) => SheetIdentity): Item[] {
  const ordered = items.toSorted((a, b) => {
    const first = sheetOf(a);
    const second = sheetOf(b);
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
    const sorted = sortByName(items, (item) => sheetOf(item).sortName ?? nameOf(sheetOf(item)));
    for (const [index, at] of places.entries()) ordered[at] = sorted[index] as Item;
  };
  sortAmong(named, ({ source }) => source);
  for (const places of sendings) sortAmong(places, ({ fileName = '' }) => fileName);
  return ordered;
}

/** Numbers in the text go by their value, so game2 comes before game10. */
export function sortByName<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: textOf(item).replace(/\d+/g, (digits) => digits.padStart(20, '0')) }))
    .sort((a, b) => compareTexts(a.key, b.key) || compareTexts(textOf(a.item), textOf(b.item)))
    .map(({ item }) => item);
}
