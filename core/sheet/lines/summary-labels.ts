// The labels of rows that sum up others. A test holds the manual's table to these.
import { listWords } from '../header/headings.ts';

/** A label sums up others if all its words are here, and not all are `filler`. They are as `listWords` gives them. */
export const SUMMARY_WORDS = {
  total: 'total totals tot ttl subtotal sum pins pinfall scratch scr series',
  other: `handicap hc average averages mean median high highest maximum lowest minimum wins lost loss losses tied points pts
    difference diff margin opp opponent opponents other result count gross net bonus standings leaders`,
  /** People are called these too, so the figures decide. */
  name: 'max best min low won win',
  filler:
    'team grand sub game games score scores with without incl plus and per by each overall of for against night week weekly season',
};
/** A label that ends in one of these is a summary's, as `Herons Average` is. Short forms such as Avg are spelled out first. */
const LAST_WORDS = /^(totals?|tot|ttl|subtotal|handicap|average|points|pts)$/;

export type LabelKind = 'total' | 'other' | 'name';

export const SAYS_TOTAL = /^((sub|grand|team)[ -]?)?(totals?|sum):?$/i;
/** Every summary's label has one of these, which spares most names the full test. */
const TELLING_WORD = new RegExp(
  `\\b(${Object.values(SUMMARY_WORDS).join(' ').replace(/\s+/g, '|')}|av[eg]|h[dnc'’]\\w+)(?![a-z])`,
  'i',
);
const KINDS = new Map(
  Object.entries(SUMMARY_WORDS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind] as const)),
);

export function findLabelKind(label: string): LabelKind | undefined {
  if (/^(w ?[-/] ?l|\+ ?\/ ?-)$/i.test(label)) return 'other';
  if (label.length > 200 || !TELLING_WORD.test(label)) return undefined;
  if (/^team( scores?)?:?$/i.test(label)) return 'total';
  const words: string[] = listWords(label.replace(/\bw\/o?|['’](?=cap)/gi, '')).match(/\p{L}+/gu) ?? [];
  const known = words.every((word) => KINDS.has(word))
    ? words
    : words.slice(-1).filter((word) => LAST_WORDS.test(word));
  const kinds = new Set(known.map((word) => KINDS.get(word)));
  if (kinds.has('other') || (kinds.has('name') && kinds.size > 1)) return 'other';
  if (kinds.has('total')) return 'total';
  return kinds.has('name') ? 'name' : undefined;
}

/** Whether any of its words sums up. That is enough where a cell can be nothing but a label. */
export function hasSummaryWord(label: string): boolean {
  const words = label.length > 200 ? [] : listWords(label).split(' ');
  return words.some((word) => KINDS.get(word) === 'total' || KINDS.get(word) === 'other');
}

/** Whether the label alone makes a row a summary, whatever its figures. */
export function isSummaryLabel(label: string): boolean {
  const kind = findLabelKind(label);
  return kind === 'total' || kind === 'other';
}
