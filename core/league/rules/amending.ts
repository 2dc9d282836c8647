// Changes the keys that decide a match: from one night on, or for the whole season.
import { findRulesOn } from './amendments.ts';
import { MATCH_KEYS, nameMatchKey } from './match-keys.ts';
import { type Amendment, describeValue, type Rules } from './rule-book.ts';
import { dateNight } from './scheduled-nights.ts';

type Value = string | number | object | undefined;
type Tree = Record<string, unknown>;

/** `key` is a path, such as `handicap.base`. A key that is not set has no value. */
export type RuleChange = { key: string; before: Value; after: Value };

export function readKey(tree: Tree, path: string): Value {
  const [outer = '', inner] = path.split('.');
  return (inner ? (tree[outer] as Tree | undefined)?.[inner] : tree[outer]) as Value;
}

/** With no value, the key is taken away. */
export function withKey<Keys extends Tree>(tree: Keys, path: string, value: unknown): Keys {
  const [outer = '', inner] = path.split('.');
  const own = inner ? withKey((tree[outer] ?? {}) as Tree, inner, value) : value;
  const isEmpty = own === undefined || (inner !== undefined && Object.keys(own as Tree).length === 0);
  const { [outer]: _, ...others } = tree;
  return (isEmpty ? others : { ...tree, [outer]: own }) as Keys;
}

export function listRuleChanges(before: Rules, after: Rules): RuleChange[] {
  const all = MATCH_KEYS.map((key) => ({ key, before: readKey(before, key), after: readKey(after, key) }));
  return all.filter((change) => !isSame(change.before, change.after));
}

export function describeRuleChange({ key, before = 'none', after = 'none' }: RuleChange): string {
  return `${nameMatchKey(key)} goes from ${describeValue(before)} to ${describeValue(after)}`;
}

function isSame(a: Value, b: Value): boolean {
  return JSON.stringify(a ?? {}) === JSON.stringify(b ?? {});
}

/** No amendment keeps any of these keys, so they hold on every night. */
export function changeWholeSeason(rules: Rules, changes: RuleChange[]): Rules {
  const changed = changes.reduce((all, { key, after }) => withKey(all, key, after), rules);
  return { ...changed, amendments: takeKeysOut(rules.amendments, changes, () => true) };
}

/** The changes join any amendment of the same night. One that only undoes that amendment leaves nothing behind. */
export function changeFromNight(rules: Rules, changes: RuleChange[], night: string): Rules {
  const isOfNight = ({ from }: Amendment): boolean => dateNight(from, rules) === dateNight(night, rules);
  const amendments = takeKeysOut(rules.amendments, changes, isOfNight);
  const otherwise = findRulesOn({ ...rules, amendments }, dateNight(night, rules));
  const needed = changes.filter(({ key, after }) => !isSame(readKey(otherwise, key), after));
  if (needed.length === 0) return { ...rules, amendments };
  const earlier = amendments.findLast(isOfNight);
  const start: Amendment = earlier ?? { from: night };
  const amended = needed.reduce((all, { key, after }) => withKey(all, key, after ?? nameNothing(key)), start);
  const all = earlier ? amendments.map((each) => (each === earlier ? amended : each)) : [...amendments, amended];
  return { ...rules, amendments: all };
}

/** How an amendment takes this key away. */
function nameNothing(key: string): Value {
  return key === 'handicap.groups' ? {} : 'none';
}

/** An amendment that is left with no key goes. */
function takeKeysOut(all: Amendment[], changes: RuleChange[], isChosen: (each: Amendment) => boolean): Amendment[] {
  const takeOut = (each: Amendment) => changes.reduce((rest, { key }) => withKey(rest, key, undefined), each);
  return all
    .map((each) => (isChosen(each) ? takeOut(each) : each))
    .filter((each) => MATCH_KEYS.some((key) => readKey(each, key) !== undefined));
}
