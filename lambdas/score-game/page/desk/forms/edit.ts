// What a form of the desk is: some fields, filled in from the rules, and the rules that their values make.
import { type EarlierRules, Fault, formatNight, type Rules, requireGame, type Season } from '@glibwon/core/page';
import type { SeasonScope } from '../../shell/links.ts';

export type Values = Record<string, string>;

export interface Field {
  /** Two people's changes are merged by name, so a field's name must not change when other fields are added. */
  name: string;
  label: string;
  value: string;
  type?: 'number' | 'date' | 'lines' | 'checkbox';
  options?: (readonly [value: string, text: string])[];
  hint?: string;
  /** Where the value goes in the rules, so that a mistake there can name this field. `undefined` stands for any key. */
  path?: unknown[];
}

export interface Group {
  title: string;
  fields: Field[];
  isFolded?: boolean;
  /** Gives each field a line of its own, for choices that are too long to share one on a phone. */
  isStacked?: boolean;
  links?: { href: string; text: string }[];
}

export interface EditContext {
  season: Season;
  /** As they are written, with their amendments. */
  rules: Rules;
  earlier: EarlierRules | undefined;
  scope: SeasonScope;
  game: string;
  /** The team that the form is about, or the title of a new league. */
  subject?: string | undefined;
  /** With `subject`, these fill in a new roll-off. */
  opponent?: string | undefined;
  night?: string | undefined;
}

/** What is wrong with a form, and the fields to mark. */
export class Mistake {
  readonly message: string;
  readonly fields: string[];

  constructor(message: string, ...fields: string[]) {
    this.message = message;
    this.fields = fields;
  }
}

export interface Edit {
  title(context: EditContext): string;
  /** A sentence above the fields. */
  introduce?(context: EditContext): string;
  listGroups(context: EditContext): Group[] | Promise<Group[]>;
  /** What must be asked about these values. `apply` is called once each has an answer, which it finds among the values. */
  listQuestions?(values: Values, context: EditContext): Field[];
  /** Gives the rules as they would be, and leaves out nothing that was filled in. They are checked afterwards, as any rules are. */
  apply(values: Values, context: EditContext): object | Mistake | Promise<object | Mistake>;
  /** What the preview says of the `rules` that these values made. */
  explain?(rules: Rules, values: Values, context: EditContext): string[] | Promise<string[]>;
}

export const toText = (value: unknown): string => String(value ?? '');

/** A blank gives nothing, so that the rule takes its default. Text that is no number stays, for the rules to refuse. */
export function toValue(text = ''): string | number | undefined {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  // Some phones' keyboards have only a decimal comma.
  const figure = trimmed.replace(/^(-?\d+),(\d)$/, '$1.$2');
  return /^[-+]?(\d+|\d*\.\d+)$/.test(figure) ? Number(figure) : trimmed;
}

export const readText = (values: Values, name: string): string | undefined => values[name]?.trim() || undefined;

/** The rule book serves every game, so it lets through pins that the league's own game cannot have. Says if these are such. */
export function describeTooHigh(pins: unknown, gameName: string): string | undefined {
  const game = requireGame(gameName);
  if (game.kind !== 'team' || typeof pins !== 'number' || pins <= game.range[1]) return undefined;
  return `${pins} is more than a game of ${game.title} can score. Give at most ${game.range[1]}.`;
}

/** Names are written one to a line, since a name may hold a comma. */
export function toLines(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Reads each of a field's values, or gives the first one's mistake. */
export function readAll<Value>(
  texts: string[],
  read: (text: string) => Value | Fault,
  field: string,
): Value[] | Mistake {
  const all = texts.map(read);
  const fault = all.find((each) => each instanceof Fault);
  return fault ? new Mistake(fault.message, field) : (all as Value[]);
}

/** Options that are shown as they are sent. */
export const toOptions = (names: string[]) => names.map((name) => [name, name] as const);
export const toNightOptions = (nights: string[]) => nights.map((night) => [night, formatNight(night)] as const);

export const CHOOSE = ['', 'Choose'] as const;

export const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** A ticked box for each item. It is named by what it says, and not by its place, which changes when another is removed. */
export function makeCheckboxes<Item>(items: Item[], describe: (item: Item) => string): Field[] {
  const labels = items.map(describe);
  return labels.map((label, place) => {
    const earlierCopies = labels.slice(0, place).filter((each) => each === label).length;
    return { name: `keep ${earlierCopies} ${encodeURIComponent(label)}`, label, value: 'on', type: 'checkbox' };
  });
}

/** The items whose boxes are still ticked. */
export function listKept<Item>(items: Item[], describe: (item: Item) => string, values: Values): Item[] {
  const boxes = makeCheckboxes(items, describe);
  return items.filter((_, place) => values[boxes[place]?.name ?? '']);
}

/** A box that is not ticked sends nothing, and a browser sends line ends as CR LF. */
export function readValue(values: Values, name: string): string {
  return Object.hasOwn(values, name) ? toText(values[name]).replaceAll('\r', '') : '';
}

/**
 * Lays what someone `sent` over the values as they are `now`, but only where they changed what they had `opened`. Also
 * gives the fields that someone else has meanwhile changed in another way.
 */
export function merge(now: Field[], opened: Values, sent: Values): { values: Values; contested: Field[] } {
  const isChanged = (name: string): boolean => readValue(sent, name) !== readValue(opened, name);
  const values = Object.fromEntries(
    now.map(({ name, value }) => [name, isChanged(name) ? readValue(sent, name) : value]),
  );
  const contested = now.filter(({ name, value }) => {
    const isChangedByOther = Object.hasOwn(opened, name) && value !== readValue(opened, name);
    return isChangedByOther && value !== values[name];
  });
  const goneSinceOpened = Object.keys(opened).filter((name) => !Object.hasOwn(values, name));
  if (goneSinceOpened.some(isChanged))
    contested.push({ name: '', label: 'Something that you changed', value: 'renamed or removed' });
  return { values, contested };
}
