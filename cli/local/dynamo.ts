import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import * as dynamodb from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import stores from 'dynalite/db/index.js';
import { TABLE } from '../../lambdas/shared/blueprint.ts';
import { LOCAL_CLIENT } from '../connection.ts';
import { makeFolder, syncFolder } from './disk.ts';
import { close, listen } from './loopback.ts';
import type { WriteGuard } from './write-guard.ts';

type Disk = { path: string; crashed: boolean; guard: WriteGuard };

/**
 * Starts dynalite and makes the table. dynalite writes an item's index rows first, so a crash before the item can leave
 * a row that no item owns, which would show as a doubled score. After a crash the indexes are therefore rebuilt.
 */
export async function startDynamo(tableName: string, disk?: Disk): Promise<{ url: string; stop(): Promise<void> }> {
  const server = disk ? await dynaliteOnDisk(disk) : dynalite({ createTableMs: 0 });
  // dynalite rethrows a client's broken connection, which would end the whole process.
  server.on('request', (request) => request.removeAllListeners('error'));
  const url = await listen(server, 0);
  const client = new dynamodb.DynamoDBClient({ ...LOCAL_CLIENT, endpoint: url });
  try {
    await ensureTable(client, tableName);
    if (disk?.crashed) await rewriteItems(client, tableName);
  } catch (error) {
    await close(server);
    throw error;
  } finally {
    client.destroy();
  }
  return { url, stop: () => close(server) };
}

export async function ensureTable(client: dynamodb.DynamoDBClient, TableName: string): Promise<void> {
  const indexes = Object.entries(TABLE.indexes);
  const keys = new Set([TABLE.partitionKey, ...indexes.flatMap(([, index]) => [index.partitionKey, index.sortKey])]);
  const hash = (AttributeName: string): dynamodb.KeySchemaElement => ({ AttributeName, KeyType: 'HASH' });
  const create = new dynamodb.CreateTableCommand({
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [...keys].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    KeySchema: [hash(TABLE.partitionKey)],
    GlobalSecondaryIndexes: indexes.map(([IndexName, { partitionKey, sortKey, projects }]) => ({
      IndexName,
      KeySchema: [hash(partitionKey), { AttributeName: sortKey, KeyType: 'RANGE' }],
      Projection: { ProjectionType: 'INCLUDE', NonKeyAttributes: [...projects] },
    })),
  });
  await client.send(create).catch((error: Error) => {
    if (error.name !== 'ResourceInUseException') throw error;
  });
  for (let tries = 0; tries < 1000; tries++) {
    const { Table } = await client.send(new dynamodb.DescribeTableCommand({ TableName }));
    if (Table?.TableStatus === 'ACTIVE') return;
    await sleep(5);
  }
  throw new Error(`The local table ${TableName} was not created in time. Try again.`);
}

/** Knows how dynalite opens its database and names its keys, which is why package.json pins its version. */
async function dynaliteOnDisk({ path, crashed, guard }: Disk): Promise<Server> {
  const options = { path, createTableMs: 0 };
  await guard.write(() => makeFolder(path));
  const store = stores.create(options);
  await guard.write(() => store.db.open().then(() => syncFolder(path)));
  guard.protect(store.db);
  if (crashed) {
    // LevelDB's own clear() cannot be synced.
    const rows = await store.db.keys({ gte: 'index-', lt: 'index.' }).all();
    await store.db.batch(rows.map((key) => ({ type: 'del', key })));
  }
  // A first start that was cut short leaves the table being created for ever. It has no items yet, so it is made again.
  const tables = store.db.iterator<string, { TableStatus: string }>({ gt: 'table~', lt: 'table\x7f' });
  for await (const [key, table] of tables) if (table.TableStatus === 'CREATING') await store.db.del(key);

  // dynalite has no option that takes a store, so it is handed this one when it asks for a new one.
  const { create } = stores;
  stores.create = () => store;
  const server = dynalite(options);
  stores.create = create;
  return server;
}

async function rewriteItems(client: dynamodb.DynamoDBClient, TableName: string): Promise<void> {
  for await (const { Items = [] } of dynamodb.paginateScan({ client }, { TableName })) {
    await Promise.all(Items.map((Item) => client.send(new dynamodb.PutItemCommand({ TableName, Item }))));
  }
}
