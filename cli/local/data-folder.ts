import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Level } from 'level';
import { describeError, Failure, getCause, getErrorCode, isDiskFull } from '../failure.ts';
import { findMissingPart, findUnreadablePart } from './damage.ts';
import { makeFolder, syncFolder } from './disk.ts';

/** Raise it, with a migration, whenever the folder's layout changes. */
const FORMAT = 1;
const DAMAGE_REMEDY =
  'Restore it from a copy. Or move it aside and upload your files again, which loses games that came through the API or the page.';
const isLocked = (error: unknown): boolean => getErrorCode(getCause(error)) === 'LEVEL_LOCKED';

export class FolderInUse extends Failure {
  constructor(data: string) {
    super(`Another glibwon is using the data folder ${data}. Stop it, or choose another folder with --data.`);
  }
}

export const outputsFile = (data: string): string => join(data, 'outputs.json');

/** Opens the folder's own database. Its lock is the folder's lock, and the system frees it even after `kill -9`. */
export async function claimFolder(data: string): Promise<Level> {
  let damage = await findDamage(data);
  // Another command may start during a check and change the files under it, so damage must be found twice.
  if (damage) damage = await findDamage(data);
  if (damage)
    throw new Failure(`The data folder ${data} is damaged: ${damage}. It was left as it is. ${DAMAGE_REMEDY}`);
  let ledger: Level;
  try {
    await makeFolder(data);
    await makeFolder(join(data, 'ledger'));
    ledger = new Level(join(data, 'ledger'));
    await ledger.open();
  } catch (error) {
    throw cannotOpen(data, error);
  }
  const format = Number((await ledger.get('format')) ?? FORMAT);
  if (format > FORMAT) {
    await ledger.close();
    throw new Failure(`The data in ${data} has format ${format}. Upgrade glibwon to open it.`);
  }
  await ledger.put('format', String(FORMAT));
  return ledger;
}

async function findDamage(data: string): Promise<string | undefined> {
  const missing = await findMissingPart(data);
  if (missing || !existsSync(join(data, 'ledger'))) return missing;
  // With these options LevelDB asks for the lock, and then gives up before it reads or rewrites any record.
  const probe = new Level(join(data, 'ledger'), { createIfMissing: false, errorIfExists: true });
  if (await probe.open().catch(isLocked)) throw new FolderInUse(data);
  return findUnreadablePart(data);
}

function cannotOpen(data: string, error: unknown): unknown {
  if (isLocked(error)) return new FolderInUse(data);
  if (isDiskFull(error)) return error;
  const why = describeError(getCause(error));
  return new Failure(`Cannot use ${data} as the data folder: ${why}. Choose another with --data.`);
}

/** The same token after every restart, until its file is deleted. */
export async function ensureToken(data: string): Promise<string> {
  const file = join(data, 'token');
  const token = (await readFile(file, 'utf8').catch(() => '')).trim() || randomBytes(16).toString('hex');
  await writePrivately(file, `${token}\n`);
  return token;
}

/** Writes the file whole or not at all, and lets only this user read it. */
export async function writePrivately(file: string, text: string): Promise<void> {
  await writeFile(`${file}.new`, text, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  await syncFolder(dirname(file));
}
