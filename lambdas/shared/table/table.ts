// Every read and write of the table goes through this class.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand, QueryCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import type { HiddenPlayer, Origin } from '@glibwon/core';
import { type IndexName, TABLE } from '../blueprint.ts';
import { type Item, numberWrite, type Stored, type Submission } from './item.ts';
import { KEY_SEPARATOR, makePartitionKey } from './keys.ts';
import type { ListedWrite } from './league-item.ts';
import { openItem } from './older-formats.ts';

/** With the pauses between them, these take about eight seconds. */
const MOST_ATTEMPTS = 40;
const LONGEST_PAUSE_MS = 500;

/** Other writers kept changing the item. Nothing was written. */
export class Contention extends Error {}

type Index<Name extends IndexName> = (typeof TABLE.indexes)[Name];
type Projected<Name extends IndexName> = Index<Name>['projects'][number] | Index<Name>['sortKey'];
export type Row<Name extends IndexName> = Pick<Submission, Projected<Name> & keyof Submission>;

/** Sort keys from `from` to `to`, inclusive, or to the end. */
export interface Range {
  partition: string;
  from: string;
  to?: string | undefined;
  limit?: number;
  isBackwards?: boolean;
  /** The attributes to fetch, if not all. A dot leads into a map. */
  only?: string[];
}

/** One page of a query. It may end at 1 MB, short of the limit; `more` says whether to go on. */
export type Rows<Found> = { rows: Found[]; more: boolean };

/** `after` is `before` itself if nothing was written. */
export type Write = { before: Stored | undefined; after: Stored | undefined };

/** The parts of an update expression. */
interface Changes {
  set?: string[];
  remove?: string[];
  names?: Record<string, string> | undefined;
  values?: Record<string, unknown>;
}

/** The item to write, if any. */
type Decision = Item | undefined;
export type Keyed = Pick<Item, 'pk' | 'format'>;
export type Revised<Kept> = Kept & { revision: string };

/** Repeats a write for as long as it gives nothing, which means that another writer got in first. */
export async function retryWrite<Written>(write: () => Promise<Written | undefined>): Promise<Written> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const written = await write();
    if (written) return written;
    // A random pause that grows spreads rivals out, however many there are.
    await sleep(Math.random() * Math.min(20 * 2 ** attempt, LONGEST_PAUSE_MS));
  }
  throw new Contention('Others kept changing the same thing, so nothing was saved. Try again.');
}

/** All that is asked of DynamoDB: a consistent read, a conditional write, an atomic update and a query of an index. */
export class Table {
  readonly name: string;
  /** The clock by which cached seasons expire. */
  readonly now: () => number;
  /** The table as its owner sees it. That is this one, unless this is a visitor's. */
  readonly whole: Table;
  /** This process's latest writes that their leagues' items do not list, because that update is under way or failed. */
  readonly unlisted: (ListedWrite & { league: string })[];
  readonly #client: DynamoDBDocumentClient;

  /** Given another table in place of a client, it shares that one's connection and what it knows of unlisted writes. */
  constructor(source: DynamoDBClient | Table, name: string, now = Date.now) {
    this.name = name;
    this.now = now;
    this.whole = source instanceof Table ? source.whole : this;
    this.unlisted = source instanceof Table ? source.unlisted : [];
    this.#client = source instanceof Table ? source.#client : DynamoDBDocumentClient.from(source);
  }

  /** The players of a league whose names must not be shown to whoever is reading. The owner sees them all. */
  async listHidden(_league: string): Promise<HiddenPlayer[]> {
    return [];
  }

  read(origin: Origin): Promise<Stored | undefined> {
    return this.get<Item>(makePartitionKey(origin));
  }

  async get<Kept extends Keyed>(pk: string): Promise<Revised<Kept> | undefined> {
    const get = new GetCommand({ TableName: this.name, Key: { pk }, ConsistentRead: true });
    const { Item } = await this.#client.send(get);
    return Item && openItem(Item as Revised<Kept>);
  }

  /** Writes what `decide` makes of the stored item, if anything. If another writer gets in first, it decides again. */
  update(origin: Origin, decide: (stored: Stored | undefined) => Decision | Promise<Decision>): Promise<Write> {
    return retryWrite(async () => {
      const stored = await this.whole.read(origin);
      return this.replace(stored, await decide(stored));
    });
  }

  /** Writes `next`, if given, on condition that the item is still `before`. Gives nothing if it is not. */
  async replace(before: Stored | undefined, next: Item | undefined): Promise<Write | undefined> {
    if (!next) return { before, after: before };
    const after = await this.putIfUnchanged(numberWrite(next, (before?.serial ?? 0) + 1), before);
    return after && { before, after };
  }

  /** Gives nothing if another writer has changed the item since `before` was read. */
  async putIfUnchanged<Kept extends Keyed>(next: Kept, before?: Revised<Keyed>): Promise<Revised<Kept> | undefined> {
    const Item = { ...next, revision: randomUUID() };
    const condition = before
      ? { ConditionExpression: 'revision = :revision', ExpressionAttributeValues: { ':revision': before.revision } }
      : { ConditionExpression: 'attribute_not_exists(pk)' };
    try {
      await this.#client.send(new PutCommand({ TableName: this.name, Item, ...condition }));
    } catch (error) {
      // After a lost reply, our own success can come back as any error, a failed condition included.
      const revision = (await this.whole.get(next.pk))?.revision;
      if (revision === before?.revision) throw error;
      if (revision !== Item.revision) return undefined;
    }
    return Item;
  }

  /** Changes an item in place, and gives it as it then is. Gives nothing if there is no such item. */
  async change<Kept>(pk: string, { set = [], remove, names, values }: Changes): Promise<Kept | undefined> {
    const clauses = [`SET ${[...set, 'revision = :revision'].join(',')}`];
    if (remove) clauses.push(`REMOVE ${remove.join(',')}`);
    const update = new UpdateCommand({
      TableName: this.name,
      Key: { pk },
      UpdateExpression: clauses.join(' '),
      ConditionExpression: 'attribute_exists(pk)',
      ExpressionAttributeNames: names,
      ExpressionAttributeValues: { ...values, ':revision': randomUUID() },
      ReturnValues: 'ALL_NEW',
    });
    try {
      return (await this.#client.send(update)).Attributes as Kept;
    } catch (error) {
      if (error instanceof Error && error.name === 'ConditionalCheckFailedException') return undefined;
      throw error;
    }
  }

  async query<Name extends IndexName, Found = Row<Name>>(index: Name, range: Range): Promise<Rows<Found>> {
    const { partition, from, to, only } = range;
    const { partitionKey, sortKey } = TABLE.indexes[index];
    // Each name goes by a placeholder, since DynamoDB reserves many plain words.
    const paths = only?.map((path) => path.split('.'));
    const projection = paths?.map((names) => names.map((name) => `#${name}`).join('.')).join(',');
    const projected = Object.fromEntries(paths?.flat().map((name) => [`#${name}`, name]) ?? []);
    const query = new QueryCommand({
      TableName: this.name,
      IndexName: index,
      KeyConditionExpression: `#partition = :partition AND #sort ${to ? 'BETWEEN :from AND :to' : '>= :from'}`,
      ProjectionExpression: projection,
      ExpressionAttributeNames: { '#partition': partitionKey, '#sort': sortKey, ...projected },
      ExpressionAttributeValues: { ':partition': partition, ':from': from, ...(to && { ':to': to }) },
      Limit: range.limit,
      ScanIndexForward: !range.isBackwards,
    });
    const { Items = [], LastEvaluatedKey } = await this.#client.send(query);
    return { rows: (Items as (Found & Item)[]).map(openItem), more: LastEvaluatedKey !== undefined };
  }

  /** Every page of a range. */
  async *queryAll<Found>(index: IndexName, range: Range): AsyncGenerator<Found> {
    const { sortKey } = TABLE.indexes[index];
    let from = range.from;
    for (;;) {
      const { rows, more } = await this.query<IndexName, Found>(index, { ...range, from });
      yield* rows;
      if (!more) return;
      const lastRow = rows.at(-1) as Record<string, string>;
      from = lastRow[sortKey] + KEY_SEPARATOR;
    }
  }
}
