// Decides what a visitor may see. Every route is handed one of these in place of the table, so none can forget to ask.
import type { HiddenPlayer, Privacy } from '@glibwon/core';
import { HIDDEN_WORDS } from '@glibwon/core';
import { type IndexName, KEY_PREFIX, TABLE } from '../blueprint.ts';
import { activeRules, activeSubmission, type Item } from '../table/item.ts';
import { AFTER_PREFIX, KEY_SEPARATOR, SHELVES } from '../table/keys.ts';
import type { LeagueItem } from '../table/league-item.ts';
import { type Keyed, type Range, type Revised, type Row, type Rows, Table } from '../table/table.ts';
import { namesHiddenPlayer } from './hidden-names.ts';
import { type Access, findAccess } from './tokens.ts';

/** It never says which league, or why. */
export class SignInNeeded extends Error {
  constructor() {
    super('This is open only to those who are signed in to its league.');
  }

  /** Pass it to `catch`, to go on without what the visitor may not see. */
  static asNothing(error: unknown): undefined {
    if (error instanceof SignInNeeded) return undefined;
    throw error;
  }
}

type AnyRow = { summary?: { league: string; privacy?: Privacy }; shortlist?: { league: string } };

const MOST_ROWS_AT_ONCE = 1000;

/** The table as someone with these sign-ins may see it, for one request. `isReading` is set if that will change nothing. */
export function limitTable({ whole }: Table, signIns: Access[], isReading: boolean): Table {
  const isOwner = signIns.some(({ league }) => league === undefined);
  return isOwner ? whole : new VisitorsTable(whole, signIns, isReading);
}

/** Throws unless the visitor may see the league. */
export async function admitTo(table: Table, league: string): Promise<void> {
  await table.listHidden(league);
}

/**
 * Of a private league, it gives no item and no row. Of one with hidden players, it gives no item that names them, and
 * lists them for hidden-names.ts, which takes them out of the rows.
 */
class VisitorsTable extends Table {
  readonly #signIns: Access[];
  readonly #isReading: boolean;
  /** Each is read once, consistently, so a change of privacy holds from the very next request. */
  readonly #leagues = new Map<string, Promise<Revised<LeagueItem> | undefined>>();

  constructor(whole: Table, signIns: Access[], isReading: boolean) {
    super(whole, whole.name, whole.now);
    this.#signIns = signIns;
    this.#isReading = isReading;
  }

  override async listHidden(league: string): Promise<HiddenPlayer[]> {
    const privacy = await this.#findPrivacy(league);
    if (privacy?.private) throw new SignInNeeded();
    return privacy?.hidden ?? [];
  }

  override async get<Kept extends Keyed>(pk: string): Promise<Revised<Kept> | undefined> {
    if (!pk.startsWith(KEY_PREFIX.league)) {
      const item = await super.get<Item>(pk);
      if (await this.#isWithheld(pk, item)) throw new SignInNeeded();
      return item as Revised<Kept> | undefined;
    }
    const league = pk.slice(KEY_PREFIX.league.length);
    // A request that writes must see its own write in the league's item.
    if (!this.#isReading) this.#leagues.delete(league);
    await admitTo(this, league);
    return this.#readLeague(league) as Promise<Revised<Kept> | undefined>;
  }

  /** Goes on past private leagues' rows until it has some to give. So a page may be short, but is empty only at the end. */
  override async query<Name extends IndexName, Found = Row<Name>>(index: Name, range: Range): Promise<Rows<Found>> {
    let { from, limit } = range;
    while (!range.to || from <= range.to) {
      const { rows, more } = await super.query<Name, Found & AnyRow>(index, { ...range, from, limit });
      const isOpen = await Promise.all(rows.map((row) => this.#isOpen(row, range)));
      const open = rows.filter((_, at) => isOpen[at]);
      const last = rows.at(-1);
      if (open.length > 0 || !more || !last || range.isBackwards) {
        const given = open.slice(0, range.limit);
        return { rows: given, more: more || given.length < open.length };
      }
      // The catalogue is sorted by league, so there the rest of a league can be passed over at once.
      const lastKey = (last as Record<string, unknown>)[TABLE.indexes[index].sortKey];
      from = last.summary ? last.summary.league + AFTER_PREFIX : lastKey + KEY_SEPARATOR;
      if (limit && !last.summary) limit = Math.min(4 * limit, MOST_ROWS_AT_ONCE);
    }
    return { rows: [], more: false };
  }

  async #isOpen({ summary, shortlist }: AnyRow, { partition }: Range): Promise<boolean> {
    const league = (summary ?? shortlist)?.league ?? '';
    // The list of leagues has each one's privacy in its own row, and so stays one query.
    if (partition === SHELVES.leagues) return this.#isMemberOf(league) || !summary?.privacy?.private;
    return !(await this.#findPrivacy(league))?.private;
  }

  async #isWithheld(pk: string, item: Item | undefined): Promise<boolean> {
    // A link to a sheet that is named after a hidden player has lost that name, and leads to no item.
    if (!item) return this.#signIns.length === 0 && pk.includes(HIDDEN_WORDS);
    const rules = activeRules(item);
    if (rules) return (await this.listHidden(rules.summary.league)).length > 0;
    const sheet = activeSubmission(item) ?? item.withdrawn?.sheet;
    return sheet !== undefined && namesHiddenPlayer(this, sheet);
  }

  #isMemberOf(league: string): boolean {
    return findAccess(this.#signIns, league) !== undefined;
  }

  /** Nothing is kept from a league's own sign-ins. If the item cannot be read, this throws, and nothing is shown. */
  async #findPrivacy(league: string): Promise<Privacy | undefined> {
    return this.#isMemberOf(league) ? undefined : (await this.#readLeague(league))?.summary.privacy;
  }

  #readLeague(league: string): Promise<Revised<LeagueItem> | undefined> {
    const item = this.#leagues.get(league) ?? super.get<LeagueItem>(KEY_PREFIX.league + league);
    this.#leagues.set(league, item);
    return item;
  }
}
