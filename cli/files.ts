import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { formatErrors, LIMITS, type Rejection, type Report } from '@glibwon/core';
import { rejectTooLarge } from '@glibwon/core/score';
import { tell } from './terminal.ts';

/** Reads a file, or standard input for `-`, and stops as soon as it is past the limit. */
export async function readInput(path: string): Promise<Uint8Array | Rejection> {
  const found = path === '-' ? undefined : await stat(path);
  if (found?.isFile()) return found.size > LIMITS.fileBytes ? rejectTooLarge() : readFile(path);
  const chunks: Buffer[] = [];
  let size = 0;
  // A pipe has no size to check beforehand.
  const pipe = found ? createReadStream(path) : process.stdin;
  for await (const chunk of pipe) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) return rejectTooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Puts a file's notes or errors on standard error. Errors also fail the command. */
export function tellFindings(path: string, result: Pick<Report, 'accepted' | 'notes'> | Rejection): void {
  const file = path === '-' ? 'stdin' : path;
  if (result.accepted) {
    for (const note of result.notes) tell(`${file}: note: ${note}`);
  } else {
    process.stderr.write(formatErrors(file, result));
    process.exitCode = 1;
  }
}
