import { existsSync, readFileSync } from 'node:fs';

/** This process's highest memory use. On Linux `maxRSS` starts from the parent's, so the kernel's own mark is read. */
export function peakMiB() {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}
