// Finds damage in a data folder without changing it. Opening a LevelDB rewrites its files, and opening one that has
// lost its CURRENT file deletes them.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Level } from 'level';
import { describeError, Failure, getCause, isDiskFull } from '../failure.ts';
import { OBJECT_PREFIX, type StoredObject } from './s3/store.ts';

/** Names a file or folder that must be there and is not. Safe to call while another process is using the folder. */
export async function findMissingPart(data: string): Promise<string | undefined> {
  // A first start makes ledger/, table/ and objects/ in that order, so each proves that those before it were complete.
  let isExpected = existsSync(join(data, 'objects'));
  for (const name of ['table', 'ledger']) {
    const files = await readdir(join(data, name)).catch((): string[] => []);
    isExpected ||= files.some((file) => /\.(log|ldb)$/.test(file));
    if (!isExpected) continue;
    if (files.length === 0) return `${name}/ is missing or empty`;
    if (!files.includes('CURRENT')) return `${name}/CURRENT is missing`;
    if (!files.some((file) => file.endsWith('.log'))) return `the .log file in ${name}/ is missing`;
  }
  return undefined;
}

/** Reads every record, from a copy, and says what cannot be read. */
export async function findUnreadablePart(data: string): Promise<string | undefined> {
  const copies = await mkdtemp(join(tmpdir(), 'glibwon-check-'));
  try {
    for (const name of ['ledger', 'table']) {
      if (!existsSync(join(data, name, 'CURRENT'))) continue;
      const damage = await checkCopy(data, name, join(copies, name));
      if (damage) return damage;
    }
    return undefined;
  } finally {
    await rm(copies, { recursive: true, force: true });
  }
}

async function checkCopy(data: string, name: string, copy: string): Promise<string | undefined> {
  let database: Level | undefined;
  try {
    await cp(join(data, name), copy, { recursive: true, dereference: true });
    database = new Level(copy);
    await database.open();
    let records = 0;
    for await (const [key, text] of database.iterator()) {
      records++;
      if (name === 'table') JSON.parse(text);
      else if (key.startsWith(OBJECT_PREFIX)) {
        const { file, size }: StoredObject = JSON.parse(text);
        const body = await stat(join(data, 'objects', file)).catch(() => undefined);
        if (body?.size !== size)
          return `objects/${file}, which holds ${key.slice(OBJECT_PREFIX.length)}, is missing or cut short`;
      }
    }
    return records === 0 && existsSync(join(data, 'objects')) ? `${name}/ has lost its records` : undefined;
  } catch (error) {
    if (isDiskFull(error))
      throw new Failure(`Cannot check ${data}: the disk that holds ${tmpdir()} is full. Free some space.`);
    return `${name}/ cannot be read (${describeError(getCause(error)).replaceAll(copy, name)})`;
  } finally {
    await database?.close();
  }
}
