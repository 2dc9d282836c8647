// What a form of the desk is: some fields, filled in from the rules, and the rules that their values make.
import type { Fault, Rules, Season } from '@glibwon/core/page';

export type Values = Record<string, string>;

export interface Field {
  /** It must not change when others are added, since two people's changes are merged by it. */
  name: string;
  label: string;
  value: string;
  type?: 'number' | 'date' | 'lines' | 'checkbox';
  options?: (readonly [value: string, text: string])[];
  hint?: string;
  /** Where it goes in the rules, so that a mistake there can name it. */
  path?: unknown[];
}

export type Group = { title: string; fields: Field[]; isFolded?: boolean };

/** `subject` is the team that the form is about, or the title of a new league. */
export type Setting = { season: Season; rules: Rules; game: string; subject: string | undefined };

export interface Edit {
  title(setting: Setting): string;
  listGroups(setting: Setting): Group[] | Promise<Group[]>;
  /** What it gives is checked afterwards, as any rules are. */
  apply(values: Values, setting: Setting): object | Fault | Promise<object | Fault>;
}

export const toText = (value: unknown): string => String(value ?? '');

/** Blank is nothing, so the rule takes its default. What is no number stays text, for the rule book to refuse. */
export function toValue(text = ''): string | number | undefined {
  const figure = text.trim().replace(/^(-?\d+),(\d)$/, '$1.$2');
  return figure === '' ? undefined : /^[-+]?(\d+|\d*\.\d+)$/.test(figure) ? Number(figure) : text.trim();
}

/** One to a line, since a name may hold a comma. */
export function toLines(text = ''): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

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
  const isChanged = ({ name }: Pick<Field, 'name'>): boolean => readValue(sent, name) !== readValue(opened, name);
  const values = Object.fromEntries(
    now.map((field) => [field.name, isChanged(field) ? readValue(sent, field.name) : field.value]),
  );
  const contested = now.filter(
    ({ name, value }) => Object.hasOwn(opened, name) && value !== readValue(opened, name) && value !== values[name],
  );
  const isLost = Object.keys(opened).some((name) => !Object.hasOwn(values, name) && isChanged({ name }));
  const lost = isLost ? [{ name: '', label: 'Something that you changed', value: 'renamed or removed' }] : [];
  return { values, contested: [...contested, ...lost] };
}
