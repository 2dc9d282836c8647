// What one rule book has that another lacks.

import { formatCount, listWords } from '../../text/format.ts';
import { type DateFormat, keepIso } from './night-names.ts';
import { omitDefaults, type Rules } from './rule-book.ts';

/** The desk's rules, once an upload has displaced them. `file` is that upload, and `dropped` what it lacks of them. */
export type EarlierRules = { rules: Rules; file: string; dropped: string | undefined };

const MOST_NAMED = 3;

/** Each kind of thing that the rules list, with a name for each one. */
const LISTS: [one: string, many: string, list: (rules: Rules, formatDate: DateFormat) => string[]][] = [
  ['team', 'teams', ({ teams }) => Object.keys(teams)],
  ['player', 'players', ({ players }) => Object.keys(players)],
  [
    'alias',
    'aliases',
    ({ teams, players }) => [...Object.values(teams), ...Object.values(players)].flatMap(({ aliases = [] }) => aliases),
  ],
  [
    'entering average',
    'entering averages',
    ({ players }) => listNames(players, ({ average }) => average !== undefined),
  ],
  [
    "player's move",
    "players' moves",
    ({ players }) => listNames(players, ({ formerTeams }) => formerTeams !== undefined),
  ],
  ["team's leaving", "teams' leavings", ({ teams }) => listNames(teams, ({ left }) => left !== undefined)],
  [
    'adjustment',
    'adjustments',
    ({ adjustments }, formatDate) => adjustments.map(({ team, night }) => `${team} on ${formatDate(night)}`),
  ],
  ['amendment', 'amendments', ({ amendments }, formatDate) => amendments.map(({ from }) => `from ${formatDate(from)}`)],
  ['roll-off', 'roll-offs', ({ rollOffs }, formatDate) => rollOffs.map(({ night }) => formatDate(night))],
  ['scheduled night', 'scheduled nights', ({ schedule }, formatDate) => Object.keys(schedule).map(formatDate)],
  ['split', 'splits', ({ splits }, formatDate) => splits.map(formatDate)],
];

function listNames<Value>(byName: Record<string, Value>, has: (value: Value) => boolean): string[] {
  return Object.entries(byName).flatMap(([name, value]) => (has(value) ? name : []));
}

/** Such as `2 aliases (Annie and Herns); the key timeZone`. Nothing if `later` lacks none of `earlier`. */
export function describeDropped(earlier: Rules, later: Rules, formatDate: DateFormat = keepIso): string | undefined {
  const parts = LISTS.flatMap(([one, many, list]) => {
    const kept = new Set(list(later, formatDate));
    const dropped = list(earlier, formatDate).filter((name) => !kept.has(name));
    const named = dropped.length > MOST_NAMED ? [...dropped.slice(0, MOST_NAMED), 'more'] : dropped;
    return dropped.length > 0 ? `${formatCount(dropped.length, one, many)} (${listWords(named)})` : [];
  });
  const { teams, players, adjustments, amendments, rollOffs, schedule, splits, ...keys } = omitDefaults(earlier);
  const given = omitDefaults(later);
  const lost = Object.keys(keys).filter((key) => !(key in given));
  if (lost.length > 0) parts.push(`the ${lost.length > 1 ? 'keys' : 'key'} ${listWords(lost)}`);
  return parts.length > 0 ? parts.join('; ') : undefined;
}
