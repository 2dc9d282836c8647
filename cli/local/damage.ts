// Finds damage in a data folder without changing it. Opening a LevelDB rewrites its files, and opening one that has
// lost its CURRENT file deletes them.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Level } from 'level';
import { describeError, Failure, getCause, isDiskFull } from '../failure.ts';
import { LOCAL_NAMES } from '../outputs.ts';
import { CHANGE_COUNT, makeRecordKey, type StoredObject } from './s3/store.ts';

/** Looks at one record, and describes any damage that it shows. */
type Inspect = (key: string, text: string) => Promise<string | undefined> | undefined;

/**
 * A first start makes ledger/, table/, objects/ and token, in that order. objects/ alone proves nothing, since a folder
 * that is not ours may have one.
 */
function wasStartedInFull(data: string): boolean {
  return existsSync(join(data, 'objects')) && ['token', 'ledger'].some((name) => existsSync(join(data, name)));
}

/** Names a file or folder that must be there and is not. Safe to call while another process is using the folder. */
export async function findMissingPart(data: string): Promise<string | undefined> {
  let isExpected = wasStartedInFull(data);
  for (const name of ['table', 'ledger']) {
    const files = await readdir(join(data, name)).catch((): string[] => []);
    isExpected ||= files.some((file) => /\.(log|ldb)$/.test(file));
    if (!isExpected) continue;
    const manifest = files.sort().findLast((file) => file.startsWith('MANIFEST-'));
    const repair = manifest ? ` (to mend it, make that file again with the one line ${manifest})` : '';
    if (files.length === 0) return `${name}/ is missing or empty`;
    if (!files.includes('CURRENT')) return `${name}/CURRENT is missing${repair}`;
    if (!files.some((file) => file.endsWith('.log'))) return `the .log file in ${name}/ is missing`;
  }
  return undefined;
}

/** Reads every record, and says what cannot be read or does not agree. */
export async function findUnreadablePart(data: string): Promise<string | undefined> {
  // A lost report is not damage: reconcile writes it again.
  const uploads = makeRecordKey(LOCAL_NAMES.UploadBucket, '');
  let changesInLedger = 0;
  let changesInTable = 0;
  const inspectLedger: Inspect = async (key, text) => {
    if (key === CHANGE_COUNT) changesInLedger = Number(text);
    if (!key.startsWith(uploads)) return undefined;
    const { file, size }: StoredObject = JSON.parse(text);
    const body = await stat(join(data, 'objects', file)).catch(() => undefined);
    if (body?.size !== size)
      return `objects/${file}, which holds ${key.slice(uploads.length)}, is missing or cut short`;
  };
  const inspectTable: Inspect = (_, text): undefined => {
    const sequencer = JSON.parse(text).sequencer?.S || '0';
    changesInTable = Math.max(changesInTable, Number.parseInt(sequencer, 16));
  };
  const damage = (await readCopy(data, 'ledger', inspectLedger)) ?? (await readCopy(data, 'table', inspectTable));
  if (damage) return damage;
  // The ledger is written before the table hears of an upload, so a crash cannot leave the table ahead of it.
  return changesInTable > changesInLedger ? 'ledger/ has lost its latest records' : undefined;
}

async function readCopy(data: string, name: string, inspect: Inspect): Promise<string | undefined> {
  if (!existsSync(join(data, name, 'CURRENT'))) return undefined;
  const remedy = 'Free some space there, or set TMPDIR.';
  const noRoom = (error: unknown): Failure =>
    new Failure(`Cannot copy ${data} to ${tmpdir()} to check it: ${describeError(error)}. ${remedy}`);
  const copy = await mkdtemp(join(tmpdir(), 'glibwon-check-')).catch((error) => Promise.reject(noRoom(error)));
  let database: Level | undefined;
  try {
    await cp(join(data, name), copy, { recursive: true, dereference: true });
    database = new Level(copy);
    await database.open();
    let records = 0;
    for await (const [key, text] of database.iterator()) {
      records++;
      const damage = await inspect(key, text);
      if (damage) return damage;
    }
    return records === 0 && wasStartedInFull(data) ? `${name}/ has lost its records` : undefined;
  } catch (error) {
    if (isDiskFull(error)) throw noRoom(error);
    return `${name}/ cannot be read (${describeError(getCause(error)).replaceAll(copy, name)})`;
  } finally {
    await database?.close();
    await rm(copy, { recursive: true, force: true });
  }
}
