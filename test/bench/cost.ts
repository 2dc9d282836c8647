// What the usual requests cost, and a league's month.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { close, listen } from '../../cli/local/loopback.ts';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { store } from '../support/store.ts';
import { wiretap } from '../support/wiretap.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { bundleOf, VARIABLES } from './functions.ts';
import { makeEvent, SIXTEEN_TEAMS } from './pages.ts';
import { price, REQUESTS_A_DAY } from './prices.ts';

const MONTH = { uploads: 80, views: 5000 };

export async function cost() {
  await using bench = await workbench();
  const files = season('tuesday', SIXTEEN_TEAMS, 36);
  for (const file of files) await store(bench, file);
  const secrets = createServer((_, response) => response.end(JSON.stringify({ SecretString: TOKEN })));
  const tap = await wiretap({ ...bench.targets, secretsmanager: await listen(secrets, 0) });
  const variables = {
    ...VARIABLES,
    TOKEN_SECRET_ARN: 'arn:aws:secretsmanager:us-east-1:0:secret:token',
    AWS_ENDPOINT_URL: tap.url,
  };

  /** Each state's median of five. */
  async function measure(what, name, nextEvent) {
    const found = { 'just used': [], 'after a minute': [], 'new process': [] };
    const next = async (host, startMs) => {
      const priced = await price(tap, name, host, await nextEvent(), startMs);
      assert(priced.status < 300, what);
      return priced;
    };
    let host;
    for (const _ of count(5)) {
      await host?.stop();
      host = await lambda(bundleOf(name), variables);
      found['new process'].push(await next(host, host.startMs));
    }
    for (const _ of count(10)) await next(host);
    for (const _ of count(5)) {
      found['just used'].push(await next(host));
      await host.invoke({ passMs: 61_000 });
      found['after a minute'].push(await next(host));
    }
    await host.stop();
    console.log(what);
    return Object.entries(found).map(([state, all]) => {
      const { dollars, cpuMs, calls, readUnits, writeUnits, replyBytes } = all.sort((a, b) => a.dollars - b.dollars)[2];
      const used = `${calls} calls, ${readUnits} read units, ${writeUnits} write units, a reply of ${replyBytes} bytes`;
      console.log(`  ${state.padEnd(15)} $${dollars.toFixed(2)} a million: ${cpuMs.toFixed(0)} ms of CPU, ${used}`);
      return dollars;
    });
  }

  // Each write corrects a sheet of the last night.
  let visitor = 0;
  const [key, text] = files.at(-1);
  const corrected = () => text.replaceAll('Bowler A16', `Visitor${++visitor}x`);
  const call = (what, target, options = () => {}) => measure(what, 'score-game', () => makeEvent(target, options()));
  const inLeague = 'league=tuesday&game=tenpin';
  const upload = await measure('An upload of 15 games', 'score-upload', async () => ({
    Records: [await bench.put(key, corrected())],
  }));
  await bench.deliver(await bench.delete(key));
  await call('PUT /games/{id}', `/games/a?${inLeague}`, () => ({
    method: 'PUT',
    body: corrected(),
    headers: { authorization: `Bearer ${TOKEN}` },
  }));
  await call('POST /score', '/score', () => ({ method: 'POST', body: text }));
  await call('GET /hall-of-fame', `/hall-of-fame?${inLeague}`);
  await call('GET /standings', `/standings?${inLeague}`);
  const page = await call("The league's page", '/?league=tuesday');
  await Promise.all([tap.stop(), close(secrets)]);

  const total = (what, perMillion) => console.log(`${what}: $${(perMillion / 1e6).toFixed(2)}`);
  total("A league's month, each request in a new process", MONTH.uploads * upload[2] + MONTH.views * page[2]);
  total('A million games, in files of 15', (1e6 / 15) * upload[0]);
  total("A day at the throttle, of the league's page", REQUESTS_A_DAY * page[0]);
}
