import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';
import type { Origin } from '@glibwon/core';
import { type IndexName, TABLE } from '../blueprint.ts';
import { FORMAT, type Item, makePartitionKey, type Stored, type Submission } from './item.ts';

/** With the pauses between them, these take about eight seconds. */
const MOST_ATTEMPTS = 40;
const LONGEST_PAUSE_MS = 500;

/** Other writers kept changing the item. Nothing was written. */
export class Contention extends Error {}

type Index<Name extends IndexName> = (typeof TABLE.indexes)[Name];
export type Row<Name extends IndexName> = Pick<
  Submission,
  Extract<Index<Name>['projects'][number] | Index<Name>['sortKey'], keyof Submission>
>;

/** Sort keys from `from` to `to`, inclusive, or to the end. */
export interface Range {
  partition: string;
  from: string;
  to?: string | undefined;
  limit?: number;
  isBackwards?: boolean;
}

/** One page of a query. It may end at 1 MB, short of the limit; `more` says whether to go on. */
export interface Rows<Found> {
  rows: Found[];
  more: boolean;
}

/** `after` is `before` itself if nothing was written. */
export interface Write {
  before: Stored | undefined;
  after: Stored | undefined;
}

/** The three things asked of DynamoDB: a consistent read, a conditional write and a query of an index. */
export class Table {
  readonly name: string;
  readonly #client: DynamoDBDocumentClient;

  constructor(client: DynamoDBClient, name: string) {
    this.name = name;
    this.#client = DynamoDBDocumentClient.from(client);
  }

  async read(origin: Origin): Promise<Stored | undefined> {
    const { Item } = await this.#client.send(
      new GetCommand({ TableName: this.name, Key: { pk: makePartitionKey(origin) }, ConsistentRead: true }),
    );
    return Item && checkFormat(Item as Stored);
  }

  /** Writes what `decide` makes of the stored item, if anything. If another writer gets in first, it decides again. */
  async update(origin: Origin, decide: (stored: Stored | undefined) => Item | undefined): Promise<Write> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const stored = await this.read(origin);
      const write = await this.replace(origin, stored, decide(stored));
      if (write) return write;
      // A random pause that grows spreads rivals out, however many there are.
      await sleep(Math.random() * Math.min(20 * 2 ** attempt, LONGEST_PAUSE_MS));
    }
    throw new Contention('Others kept changing the same thing, so nothing was saved. Try again.');
  }

  /** Writes `next`, if given, on condition that the item is still `before`. Gives nothing if it is not. */
  async replace(origin: Origin, before: Stored | undefined, next: Item | undefined): Promise<Write | undefined> {
    if (!next) return { before, after: before };
    const after = { ...next, revision: randomUUID() };
    try {
      await this.#put(after, before?.revision);
    } catch (error) {
      // After a lost reply, our own success can come back as any error, a failed condition included.
      const revision = (await this.read(origin))?.revision;
      if (revision === before?.revision) throw error;
      if (revision !== after.revision) return undefined;
    }
    return { before, after };
  }

  async query<Name extends IndexName, Found = Row<Name>>(index: Name, range: Range): Promise<Rows<Found>> {
    const { Items = [], LastEvaluatedKey } = await this.#client.send(
      new QueryCommand({
        TableName: this.name,
        IndexName: index,
        KeyConditionExpression: `#partition = :partition AND #sort ${range.to ? 'BETWEEN :from AND :to' : '>= :from'}`,
        ExpressionAttributeNames: {
          '#partition': TABLE.indexes[index].partitionKey,
          '#sort': TABLE.indexes[index].sortKey,
        },
        ExpressionAttributeValues: {
          ':partition': range.partition,
          ':from': range.from,
          ...(range.to && { ':to': range.to }),
        },
        Limit: range.limit,
        ScanIndexForward: !range.isBackwards,
      }),
    );
    return { rows: (Items as (Found & Item)[]).map(checkFormat), more: LastEvaluatedKey !== undefined };
  }

  async #put(item: Stored, revision: string | undefined): Promise<void> {
    const condition = revision
      ? { ConditionExpression: 'revision = :revision', ExpressionAttributeValues: { ':revision': revision } }
      : { ConditionExpression: 'attribute_not_exists(pk)' };
    await this.#client.send(new PutCommand({ TableName: this.name, Item: item, ...condition }));
  }
}

function checkFormat<Found extends Item>(item: Found): Found {
  if (item.format > FORMAT) throw new Error(`The table holds format ${item.format}. Upgrade glibwon to read it.`);
  return item;
}
