// WebKit, which is Safari's engine, on a workbench's page. It is driven through WebDriver's own HTTP API.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { close, listen } from '../../cli/local/loopback.ts';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'openssl'];
const PACKAGES = 'webkit2gtk-driver glib-networking xvfb xauth openssl';
/** WebDriver gives an element's id under this key. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** Says why WebKit cannot run here, if it cannot. */
export function explainNoWebKit() {
  const folders = process.env.PATH.split(delimiter);
  const missing = PROGRAMS.filter((name) => !folders.some((folder) => existsSync(join(folder, name))));
  if (missing.length === 0) return undefined;
  return `WebKit was not tested, for lack of ${missing.join(', ')}. On Debian, install ${PACKAGES}.`;
}

/** WebKit keeps a Secure cookie only from HTTPS, even on loopback. */
async function startProxy(target, folder) {
  const [keyFile, certFile] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  const options = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', [...options, '-keyout', keyFile, '-out', certFile], { stdio: 'pipe' });
  const server = createSecureServer({ key: readFileSync(keyFile), cert: readFileSync(certFile) }, (asked, reply) => {
    const passedOn = request(target + asked.url, { method: asked.method, headers: asked.headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passedOn.on('error', () => reply.destroy()));
  });
  const url = (await listen(server, 0)).replace('http:', 'https:');
  return { url, stop: () => close(server) };
}

/** The driver does not say which port it took, so it is given one that was free a moment ago. */
async function startDriver(folder) {
  const placeholder = createServer();
  const url = await listen(placeholder, 0);
  await close(placeholder);
  const display = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24 -nolisten tcp'];
  const driver = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${new URL(url).port}`];
  // With none of the user's variables, the browser finds no desktop, proxy or profile of theirs.
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
  const child = spawn('xvfb-run', [...display, ...driver], { env, detached: true, stdio: 'ignore' });
  const ended = once(child, 'exit');
  async function stop() {
    // The display, the driver and the browser are all in the child's own process group.
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
  }
  return { url, stop };
}

async function command(method, url, body) {
  const reply = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`WebDriver says "${value.error}" to ${JSON.stringify(body)}. ${value.message}`);
  return value;
}

async function startSession(driver) {
  await expect.poll(() => command('GET', `${driver.url}/status`)).toMatchObject({ ready: true });
  const alwaysMatch = { acceptInsecureCerts: true, timeouts: { implicit: 20_000 } };
  const { sessionId } = await command('POST', `${driver.url}/session`, { capabilities: { alwaysMatch } });
  const url = `${driver.url}/session/${sessionId}`;
  return { url, stop: () => command('DELETE', url) };
}

export async function openWebKit({ outputs }) {
  const folder = mkdtempSync(join(tmpdir(), 'glibwon-webkit-'));
  const started = [];
  async function stopAll() {
    // A part that has crashed must not keep the others running.
    for (const each of started.toReversed()) await Promise.allSettled([each.stop()]);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
  try {
    started.push(await startProxy(outputs.ApiUrl, folder));
    started.push(await startDriver(folder));
    started.push(await startSession(started[1]));
  } catch (error) {
    await stopAll();
    throw error;
  }
  const [proxy, , session] = started;
  return { ...makePage(proxy.url, session.url), [Symbol.asyncDispose]: stopAll };
}

function makePage(site, session) {
  const post = (path, body = {}) => command('POST', session + path, body);
  const evaluate = (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  async function click(xpath) {
    const element = await post('/element', { using: 'xpath', value: xpath });
    await post(`/element/${element[ELEMENT]}/click`);
  }
  return {
    evaluate,
    goto: (path) => post('/url', { url: site + path }),
    reload: () => post('/refresh'),
    /** Waits until the page says this. */
    says: (text, where = 'main') =>
      expect.poll(() => evaluate(`document.querySelector('${where}').innerText`)).toMatch(text),
    push: (name) => click(`//button[normalize-space()="${name}"]`),
    async tap(keys) {
      for (const name of keys.split(' ')) await click(`//*[@class="keys"]//button[normalize-space()="${name}"]`);
    },
  };
}
