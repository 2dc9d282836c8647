import { MiB } from '@glibwon/core';

/** Ordinary work stays below this, and never pays for a collection. */
const HARMLESS_BYTES = 160 * MiB;
/** Another collection waits for this much more, since any work fills V8's 50 MiB of young pages again. */
const GROWTH_BYTES = 64 * MiB;

let mostBytes = HARMLESS_BYTES;

/**
 * Gives back what a heavy file or season left behind. Lambda lets V8's heap alone grow to nearly all of the function's memory,
 * so V8 keeps its garbage and its empty pages, and the next file's buffers would come on top of them.
 */
export async function releaseMemory(): Promise<void> {
  if (process.memoryUsage.rss() <= mostBytes) return;
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  // The flag gives `gc` only to contexts made after it is set. Only a last-resort collection frees the empty pages.
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext("globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' })");
  mostBytes = Math.max(HARMLESS_BYTES, process.memoryUsage.rss() + GROWTH_BYTES);
}
