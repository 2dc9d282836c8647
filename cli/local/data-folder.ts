import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import { codeOf, Failure, reasonOf } from '../failure.ts';

/** Raise it, with a migration, whenever the folder's layout changes. */
const FORMAT = 1;

export class FolderInUse extends Failure {
  constructor(data: string) {
    super(`Another glibwon is using the data folder ${data}. Stop it, or choose another folder with --data.`);
  }
}

export function outputsFile(data: string): string {
  return join(data, 'outputs.json');
}

/** Opens the folder's own database. Its lock is the folder's lock, and the system frees it even after `kill -9`. */
export async function claimFolder(data: string): Promise<Level> {
  let ledger: Level;
  try {
    await mkdir(data, { recursive: true });
    ledger = new Level(join(data, 'ledger'));
    await ledger.open();
  } catch (error) {
    const cause = (error instanceof Error && error.cause) || error;
    if (codeOf(cause) === 'LEVEL_LOCKED') throw new FolderInUse(data);
    throw new Failure(`Cannot use ${data} as the data folder: ${reasonOf(cause)}. Choose another with --data.`);
  }
  const format = Number((await ledger.get('format')) ?? FORMAT);
  if (format > FORMAT) {
    await ledger.close();
    throw new Failure(`The data in ${data} has format ${format}. Upgrade glibwon to open it.`);
  }
  await ledger.put('format', String(FORMAT));
  return ledger;
}

/** The same token after every restart, until its file is deleted. */
export async function tokenOf(data: string): Promise<string> {
  const file = join(data, 'token');
  const token = (await readFile(file, 'utf8').catch(() => '')).trim() || randomBytes(16).toString('hex');
  await writePrivately(file, `${token}\n`);
  return token;
}

/** Whole or not at all, and for this user only. */
export async function writePrivately(file: string, text: string): Promise<void> {
  await writeFile(`${file}.new`, text, { mode: 0o600 });
  await rename(`${file}.new`, file);
}
