import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { connect } from '../../cli/connection.ts';

const BIN = resolve('dist/cli/glibwon.js');

function launch(args, options) {
  const child = spawn(process.execPath, args, options);
  const run = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (run[stream] += text));
  return { child, run, ended: once(child, 'close').then(([status]) => ({ ...run, status })) };
}

/** Starts the built command. `run` gathers its output. */
export const start = (args) => launch([BIN, ...args]);

/** Runs the built command to its end. */
export function glibwon(args, { input = '', ...options } = {}) {
  const { child, ended } = launch([BIN, ...args], options);
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

/** Starts `glibwon serve`, or another script that does, and waits until it invites requests. */
export async function serve(data, script = [BIN, 'serve'], options = {}) {
  const { child, run, ended } = launch([...script, '--port', '0', '--data', data], options);
  await expect.poll(() => run.stdout + run.stderr).toContain('--endpoint-url');
  const connection = connect(JSON.parse(readFileSync(join(data, 'outputs.json'), 'utf8')).Glibwon);
  const { ApiUrl, Token } = connection.outputs;
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    connection.close();
    return ended;
  };
  const api = (method, path, body) =>
    fetch(ApiUrl + path, { method, body, headers: { authorization: `Bearer ${Token}` } });
  return { ...connection, pid: child.pid, run, api, stop, [Symbol.asyncDispose]: stop };
}
