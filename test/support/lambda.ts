import { fork } from 'node:child_process';
import { once } from 'node:events';

/** What Lambda starts Node with at 512 MiB. They make V8 collect garbage later than it would by default. */
const FLAGS = ['--max-semi-space-size=25', '--max-old-space-size=461'];

/** A bundle in a process of its own. GLIBWON_TEST_NODE names the Node to run it on. */
export async function lambda(bundle, variables) {
  const child = fork('test/support/bundle-host.mjs', [bundle], {
    execPath: process.env.GLIBWON_TEST_NODE ?? process.execPath,
    execArgv: FLAGS,
    env: { ...process.env, ...variables },
    silent: true,
  });
  const host = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (host[stream] += text));
  const ended = once(child, 'close').then(() => [{ error: `The function ended: ${host.stderr}` }]);
  const answer = async () => {
    const [{ error, ...rest }] = await Promise.race([once(child, 'message'), ended]);
    if (error) throw new Error(error);
    return Object.assign(host, { result: undefined }, rest).result;
  };
  await answer();
  const invoke = (event) => {
    child.send(event);
    return answer();
  };
  return Object.assign(host, { invoke, stop: () => child.kill() && ended });
}
