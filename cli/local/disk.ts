// A new or renamed entry survives a power cut only once the folder that lists it has been synced.
import { mkdir, open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getErrorCode } from '../failure.ts';

/** The errors that Windows, some shared drives and an unreadable parent folder give when a folder is synced. */
const CANNOT_SYNC = /^(EPERM|EISDIR|EINVAL|ENOTSUP|EACCES)$/;

export async function syncFolder(path: string): Promise<void> {
  try {
    const folder = await open(path);
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_SYNC.test(String(getErrorCode(error)))) throw error;
  }
}

/** Makes any missing parents too, and syncs the entry of each. */
export async function makeFolder(path: string): Promise<void> {
  const whole = resolve(path);
  const firstMade = (await mkdir(whole, { recursive: true })) ?? whole;
  const existing = dirname(firstMade);
  for (let made = whole; made.length > existing.length; made = dirname(made)) await syncFolder(dirname(made));
}
