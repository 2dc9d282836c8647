// What a form of the desk is: some fields, filled in from the rules, and the rules that their values make.
import type { Fault, Rules, Season } from '@glibwon/core/page';

export type Values = Record<string, string>;

export interface Field {
  /** Two people's changes are merged by name, so a field's name must not change when other fields are added. */
  name: string;
  label: string;
  value: string;
  type?: 'number' | 'date' | 'lines' | 'checkbox';
  options?: (readonly [value: string, text: string])[];
  hint?: string;
  /** Where the value goes in the rules, so that a mistake there can name this field. */
  path?: unknown[];
}

export type Group = { title: string; fields: Field[]; isFolded?: boolean };

/** `subject` is the team that the form is about, or the title of a new league. */
export type EditContext = { season: Season; rules: Rules; game: string; subject: string | undefined };

export interface Edit {
  title(context: EditContext): string;
  listGroups(context: EditContext): Group[] | Promise<Group[]>;
  /** Gives the rules as they would be. They are checked afterwards, as any rules are. */
  apply(values: Values, context: EditContext): object | Fault | Promise<object | Fault>;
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

/** Names are written one to a line, since a name may hold a comma. */
export function toLines(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Options that are shown as they are sent. */
export const toOptions = (names: string[]) => names.map((name) => [name, name] as const);

export const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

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
