// Looks for the request that costs the owner most when a stranger repeats it all day, at the default throttle.
import { ROUTES } from '../../lambdas/shared/blueprint.ts';
import { makeForm } from '../support/form.ts';
import { lambda } from '../support/lambda.ts';
import { count, game } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { store } from '../support/store.ts';
import { workbench } from '../support/workbench.ts';
import { bundleOf, VARIABLES } from './functions.ts';
import { row } from './measure.ts';
import { makeEvent, SIXTEEN_TEAMS } from './pages.ts';
import { addUpPrices, countMetered, price, REQUESTS_A_DAY } from './prices.ts';
import { findSlowBodies } from './slow.ts';

const MOST_A_DAY = 25;
const SHOWN = 5;
const UNCOMPRESSED = { 'accept-encoding': '' };
/** Lambda takes 6 MB, in base64. API Gateway itself takes 10. */
const LARGEST_FOR_LAMBDA = 4_700_000;
const LARGEST_FOR_THE_GATEWAY = 10 * 1024 * 1024;

/** How the season's 576 sheets are filed: this many go in one file. */
const FILINGS = {
  'a file for each team and night': 1,
  'a file for each night': 16,
  'three files': 192,
  'one file': 576,
};

/** Each route is asked with every one of these, and ignores what it does not take. */
const QUERIES = ['', 'percent=50', 'percent=50&from=2026-09-08', 'format=text&percent=50', 'format=csv', 'each=player'];
const SUBJECTS = 'game=tenpin&limit=100&key=tuesday/0.txt&name=Bowler+A1&player=Bowler+A1&team=Team+1';

function listReads(assets) {
  const paths = Object.values(ROUTES).flatMap(({ method, path }) =>
    method === 'GET' && !path.includes('{') ? path : [],
  );
  const ofLeague = paths.flatMap((path) => QUERIES.map((query) => `${path}?league=tuesday&${SUBJECTS}&${query}`));
  const ofOthers = paths.flatMap((path) => [`${path}?game=tenpin`, `${path}?league=NEW`]);
  const plain = [...ofLeague, ...ofOthers, ...assets].map((target) => [
    target.replace(`&${SUBJECTS}`, ''),
    () => makeEvent(target.replace('NEW', crypto.randomUUID()), { headers: UNCOMPRESSED }),
  ]);
  // A report that is refused as it is may pass once it is compressed.
  const reports = ['/uploads', '/view/sheet'].map((path) => [
    `${path}, compressed`,
    () => makeEvent(`${path}?${SUBJECTS}`),
  ]);
  return [...plain, ...reports];
}

async function makePost(target, content, type) {
  const request = new Response(content);
  const headers = { ...UNCOMPRESSED, 'content-type': type ?? request.headers.get('content-type') ?? '' };
  const body = Buffer.from(await request.arrayBuffer()).toString('base64');
  return () => ({ ...makeEvent(target, { method: 'POST', headers, body }), isBase64Encoded: true });
}

async function listPosts() {
  const sized = [100, 200, 300, 400, 1500, 5000].map((games) => [
    `${games} games`,
    `${game('Al', 50)}\n`.repeat(games),
  ]);
  const posts = [];
  sized.push(['a date that only the rules can settle', `Date: 1/5/2027\n${game('Al', 50)}`]);
  for (const [name, body, game = 'glibwon'] of [...sized, ...(await findSlowBodies('request with no token'))]) {
    const files = Object.fromEntries(count(20).map((n) => [`${n}.txt`, Buffer.from(body).subarray(0, 6500)]));
    posts.push(
      [`POST /score: ${name}`, await makePost(`/score?game=${game}`, body)],
      [`the form, typed: ${name}`, await makePost('/', makeForm({ game, text: Buffer.from(body).toString() }))],
      [`the form, as a file: ${name}`, await makePost('/', makeForm({ game, files: { 'a.txt': body } }))],
      [`the form, as 20 files: ${name}`, await makePost('/', makeForm({ game, files }))],
    );
  }
  const json = JSON.stringify({ games: count(10_000).map(() => ({})) });
  posts.push(['POST /score: bad JSON games', await makePost('/score', json, 'application/json')]);
  for (const path of ['/score', '/', '/view/tonight']) {
    const fields = (length) => Object.fromEntries(count(length).map((n) => [n.toString(36), '"']));
    const longText = (length) => makeForm({ text: '"'.repeat(length) });
    posts.push(
      [`${path}: many fields`, await makePost(path, makeForm(fields(4999)))],
      [`${path}: many short fields`, await makePost(path, new URLSearchParams(fields(110_000)))],
      [`${path}: the most fields`, await makePost(path, 'a&'.repeat(520_000), 'application/x-www-form-urlencoded')],
      [`${path}: a long text`, await makePost(path, longText(1_000_000))],
      [`${path}: the largest body`, await makePost(path, longText(LARGEST_FOR_LAMBDA))],
    );
  }
  return posts;
}

/** Gives the dearest day. Each request's price is the median of three, after one more to warm up. */
async function showDearest(title, bench, host, requests) {
  const found = [];
  for (const [name, makeNext] of requests) {
    const runs = [];
    for (const _ of count(4)) runs.push(await price(bench.tap, 'score-game', host, makeNext()));
    found.push({ name, ...runs.slice(1).sort((a, b) => a.dollars - b.dollars)[1] });
  }
  found.sort((a, b) => b.dollars - a.dollars);
  console.log(`${title}: the dearest of ${found.length} requests`);
  for (const { name, dollars, status, cpuMs, readUnits, replyBytes } of found.slice(0, SHOWN)) {
    const used = `${status}, ${cpuMs.toFixed(0)} ms of CPU, ${readUnits} read units, a reply of ${replyBytes} bytes`;
    console.log(`  $${perDay(dollars).toFixed(2)} a day: ${name.slice(0, 90)} (${used})`);
  }
  return perDay(found[0].dollars);
}

const perDay = (perMillion) => (perMillion * REQUESTS_A_DAY) / 1e6;

export async function worst() {
  const days = [];
  const sheets = season('tuesday', SIXTEEN_TEAMS, 36).map(([, text]) => text.replace('Game: tenpin\n', ''));
  for (const [filing, inAFile] of Object.entries(FILINGS)) {
    await using bench = await workbench();
    for (const file of count(sheets.length / inAFile)) {
      const text = sheets.slice(file * inAFile, (file + 1) * inAFile).join('\n');
      await store(bench, [`tuesday/${file}.txt`, `Game: tenpin\n${text}`]);
    }
    const host = await lambda(bundleOf('score-game'), { ...VARIABLES, AWS_ENDPOINT_URL: bench.tap.url });
    const page = await host.invoke(makeEvent('/', { headers: UNCOMPRESSED }));
    const assets = [...new Set(page.body.match(/\/assets\/[^"]+/g))];
    days.push(await showDearest(`Reading a season in ${filing}`, bench, host, listReads(assets)));
    if (inAFile === 1) days.push(await showDearest('Sending', bench, host, await listPosts()));
    await host.stop();
  }
  const unseen = perDay(addUpPrices({ api: countMetered(LARGEST_FOR_THE_GATEWAY) }));
  console.log(`Bodies of 10 MB, which API Gateway meters and the function never sees: $${unseen.toFixed(2)} a day`);
  row('The worst day / the most allowed', Math.max(...days, unseen), MOST_A_DAY, '$', 1);
}
