import { once } from 'node:events';
import { printable } from '@glibwon/core';
import { describeError } from './failure.ts';

/** Results go to standard output, and wait for a slow reader. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const toJsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Notes and errors go to standard error. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Reports a failure that does not stop the remaining files or keys. */
export function reportFailure(subject: string, error: unknown): void {
  tell(`${subject}: ${describeError(error)}`);
  process.exitCode = 1;
}
