// The part of the rules form that gives each group of players a handicap of its own.
import { foldName, type Rules } from '@glibwon/core/page';
import { type Group, toText, toValue, type Values } from './edit.ts';

const KEYS = [
  ['percent', 'Percent'],
  ['base', 'Of the base'],
  ['max', 'At most'],
] as const;
const MOST_GROUPS = 100;

const nameField = (group: string, key: string): string => `group ${key} ${encodeURIComponent(foldName(group))}`;

/** Those that have a handicap, and those that a player is in. Each is spelled as it first is. */
function listNames({ handicap, players }: Rules): string[] {
  const ofPlayers = Object.values(players).flatMap(({ group }) => group ?? []);
  const own = Object.keys(handicap.groups ?? {});
  const spelled = new Map([...own, ...ofPlayers].reverse().map((name) => [foldName(name), name]));
  const all = new Set([...own, ...ofPlayers].map((name) => spelled.get(foldName(name)) ?? name));
  return [...all].slice(0, Math.max(own.length, MOST_GROUPS));
}

export function listHandicapGroups(rules: Rules): Group[] {
  const own = new Map(Object.entries(rules.handicap.groups ?? {}));
  return listNames(rules).map((group) => ({
    title: `Handicap of ${group}`,
    isFolded: !own.has(group),
    fields: KEYS.map(([key, label]) => ({
      name: nameField(group, key),
      label,
      type: 'number',
      value: toText(own.get(group)?.[key]),
      hint: "Blank: the league's.",
      path: ['handicap', 'groups', group, key],
    })),
  }));
}

/** Nothing if no group has a handicap of its own. */
export function readHandicapGroups(values: Values, rules: Rules): object | undefined {
  const groups = listNames(rules).flatMap((group) => {
    const keys = KEYS.map(([key]) => [key, toValue(values[nameField(group, key)]?.replace(/%\s*$/, ''))]);
    const given = keys.filter(([, value]) => value !== undefined);
    return given.length > 0 ? [[group, Object.fromEntries(given)]] : [];
  });
  return groups.length > 0 ? Object.fromEntries(groups) : undefined;
}
