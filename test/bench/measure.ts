import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { count } from '../support/samples.ts';

export const BIN = 'dist/cli/glibwon.js';
export const scratch = mkdtempSync(join(tmpdir(), 'glibwon-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function written(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** Takes turns, so that a busy moment falls on every side alike. Gives each side's median of each figure. */
export async function alternately(runs, ...sides) {
  const results = sides.map(() => []);
  for (const _ of count(runs)) for (const [at, side] of sides.entries()) results[at].push(await side());
  return results.map((all) => ({
    ...all[0],
    ms: median(all.map(({ ms }) => ms)),
    mib: median(all.map(({ mib }) => mib)),
  }));
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

/** A whole Node process, with its output going to a file. */
export const wholeProcess =
  (args, expected = 0) =>
  () => {
    const output = openSync(join(scratch, 'output'), 'w');
    const start = performance.now();
    const run = spawnSync(process.execPath, ['--import', './test/bench/report-peak.mjs', ...args], {
      stdio: ['ignore', output, 'pipe', 'pipe'],
    });
    const ms = performance.now() - start;
    closeSync(output);
    if (run.status !== expected) throw new Error(`${args.join(' ')} exited ${run.status}: ${run.stderr}`);
    return {
      ms,
      mib: Number(run.output[3]),
      lastLine: readFileSync(join(scratch, 'output')).subarray(-100).toString().trimEnd().split('\n').at(-1),
    };
  };

export function row(work, ours, base, unit, reach) {
  const shown = (figure) => `${figure.toFixed(figure < 100 ? 1 : 0)} ${unit}`;
  const result = reach === undefined ? '' : `  ${ours / base <= reach ? 'within' : 'MISSES'} ${reach}`;
  console.log(
    `${work.padEnd(58)}${shown(ours).padStart(11)} /${shown(base).padStart(11)} = ${(ours / base).toFixed(2)}${result}`,
  );
}
