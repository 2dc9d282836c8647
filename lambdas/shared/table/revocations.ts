// Counts how often each of a league's captains' tokens has been revoked. A token is good while its count is the current one.
// The counts are an item of their own, so no rules file can bring a token back.
import type { Origin } from '@glibwon/core';
import { summariseLeague } from './directory.ts';
import type { Item } from './item.ts';
import { FORMAT, makePartitionKey } from './keys.ts';
import type { Table } from './table.ts';

/** By the team's folded name. */
type Revocations = Map<string, number>;

/** No sheet's id can be this, since an id has no slash. */
const makeOrigin = (league: string): Origin => ({ door: 'api', source: `${league}/captains` });

const unpack = (item: Item | undefined): Revocations => new Map(item?.revoked);

export async function readRevocations(table: Table, league: string): Promise<Revocations> {
  return unpack(await table.read(makeOrigin(league)));
}

/** No count ever goes down, and the same call twice is the same as once. */
export async function raiseRevocations(table: Table, league: string, least: Revocations): Promise<void> {
  const origin = makeOrigin(league);
  // A restore finds this item through its league's item, so the league must have one.
  if (least.size > 0) await summariseLeague(table, league, { evenIfEmpty: true });
  await table.update(origin, (stored) => {
    const counts = unpack(stored);
    const raised = [...least].filter(([team, count]) => count > (counts.get(team) ?? 0));
    if (raised.length === 0) return undefined;
    const revoked = [...new Map([...counts, ...raised])];
    return { pk: makePartitionKey(origin), format: FORMAT, serial: 0, sequencer: '', revoked };
  });
}
