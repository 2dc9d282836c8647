// Counts how often each of a league's tokens has been revoked, and lists the later seasons that they open. A token is
// good while its count is the current one. This is an item of its own, so no rules file can bring a token back.
import type { Origin } from '@glibwon/core';
import { summariseLeague } from './directory.ts';
import type { Item, LinkedSeasons } from './item.ts';
import { FORMAT, makePartitionKey } from './keys.ts';
import { LeagueReader } from './league-reader.ts';
import type { Table } from './table.ts';

/** By whose token it is. For a captain, that is the team's folded name. */
type Revocations = Map<string, number>;
type SignIns = { revoked: Revocations; seasons: LinkedSeasons };

/** No sheet's id can be this, since an id has no slash. */
const makeOrigin = (league: string): Origin => ({ door: 'api', source: `${league}/captains` });

function unpack(item: Item | undefined): SignIns {
  return { revoked: new Map(item?.revoked), seasons: item?.seasons ?? { earlier: [], later: [] } };
}

export async function readSignIns(table: Table, league: string): Promise<SignIns> {
  return unpack(await table.read(makeOrigin(league)));
}

/** Gives a league its item. A restore finds its sign-ins through that, and no other league can then claim its name. */
export async function reserveLeague({ whole }: Table, league: string): Promise<void> {
  const { item } = await LeagueReader.open(whole, league);
  if (!item) await summariseLeague(whole, league, { evenIfEmpty: true });
}

/** No count ever goes down, and the same call twice is the same as once. */
export async function raiseRevocations(table: Table, league: string, least: Revocations): Promise<void> {
  if (least.size > 0) await reserveLeague(table, league);
  await change(table, league, ({ revoked, seasons }) => {
    const raised = [...least].filter(([holder, count]) => count > (revoked.get(holder) ?? 0));
    return raised.length > 0 ? { seasons, revoked: new Map([...revoked, ...raised]) } : undefined;
  });
}

/** Saves what `decide` makes of a league's linked seasons, if anything, and gives them as they then are. */
export async function changeSeasons(
  table: Table,
  league: string,
  decide: (seasons: LinkedSeasons) => LinkedSeasons | undefined,
): Promise<LinkedSeasons> {
  const after = await change(table, league, ({ revoked, seasons }) => {
    const changed = decide(seasons);
    return changed && { revoked, seasons: changed };
  });
  return after.seasons;
}

async function change(table: Table, league: string, decide: (now: SignIns) => SignIns | undefined): Promise<SignIns> {
  const origin = makeOrigin(league);
  const { after } = await table.update(origin, (stored) => {
    const changed = decide(unpack(stored));
    const item = { pk: makePartitionKey(origin), format: FORMAT, serial: 0, sequencer: '' };
    return changed && { ...item, revoked: [...changed.revoked], seasons: changed.seasons };
  });
  return unpack(after);
}
