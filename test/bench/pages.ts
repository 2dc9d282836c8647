// CPU time in the real bundle for a league's page, beside a handler that only fetches the same items.
import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { bundle } from '../../scripts/bundle.mjs';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { season } from '../support/season.ts';
import { store } from '../support/store.ts';
import { workbench } from '../support/workbench.ts';
import { alternately, row, scratch } from './measure.ts';

export const SIXTEEN_TEAMS = Object.fromEntries(
  count(16).map((team) => [`Team ${team + 1}`, count(5).map((player) => `Bowler ${'ABCDE'[player]}${team + 1}`)]),
);

export const makeEvent = (target, { method = 'GET', headers, body } = {}) => {
  const [rawPath, rawQueryString = ''] = target.split('?');
  return {
    rawPath,
    rawQueryString,
    body,
    headers: { 'accept-encoding': 'gzip', ...headers },
    requestContext: { http: { method } },
  };
};

const HOME = '/?league=tuesday';

/** A league in a table, and the means to start either side in a new process and ask it for a page. */
async function setUp(bench, weeks) {
  const files = season('tuesday', SIXTEEN_TEAMS, weeks);
  for (const file of files) await store(bench, file);
  const variables = { TABLE_NAME: 'scores', TOKEN_SECRET_ARN: 'unused', AWS_ENDPOINT_URL_DYNAMODB: bench.tap.url };
  const outdir = join(scratch, 'fetch');
  await bundle({
    entryPoints: { index: 'test/bench/baselines/fetch-season.mjs' },
    outdir,
    outExtension: { '.js': '.mjs' },
    target: 'node24',
  });
  let visitor = 0;
  return {
    files,
    startOurs: () => lambda(resolve('dist/lambdas/score-game/index.mjs'), variables),
    startBase: () => lambda(join(outdir, 'index.mjs'), variables),
    async view(host, target = HOME, headers = {}) {
      bench.tap.calls.length = 0;
      const result = await host.invoke(makeEvent(target, { headers }));
      assert.equal(result.statusCode, 200);
      return { ms: host.cpuMs, result, bytes: bench.tap.calls.reduce((sum, { reply }) => sum + reply.length, 0) };
    },
    /** Corrects a sheet with a new name, which the page must then show. Gives that name. */
    async correct([key, text]) {
      const name = `Visitor${++visitor}x`;
      await store(bench, [key, text.replaceAll('Bowler A16', name)]);
      return name;
    },
  };
}

/** Whole processes, from Node's own start, with nothing warmed up. */
export async function firstView() {
  await using bench = await workbench();
  const { files, startOurs, startBase, view, correct } = await setUp(bench, 36);
  const write = () => correct(files.at(-1));
  async function viewOnce(start, target) {
    const host = await start();
    const { ms } = await view(host, target);
    await host.stop();
    return { ms: host.startMs + ms };
  }
  const [written, kept, night, base] = await alternately(
    15,
    () => write().then(() => viewOnce(startOurs)),
    () => viewOnce(startOurs),
    () => viewOnce(startOurs, '/view/night?league=tuesday'),
    () => viewOnce(startBase),
  );
  row("A new process, to the league's page / to the fetch", kept.ms, base.ms, 'ms', 1.5);
  row('The same, as the first visit of the day or since a write', written.ms, base.ms, 'ms');
  row("A new process, to a night's page", night.ms, base.ms, 'ms');

  async function viewAfterWrites(start) {
    const host = await start();
    await write();
    await view(host);
    let ms = 0;
    for (const _ of count(15)) {
      await write();
      ms += (await view(host)).ms;
    }
    await host.stop();
    return { ms: ms / 15 };
  }
  const [ours, fetched] = await alternately(
    5,
    () => viewAfterWrites(startOurs),
    () => viewAfterWrites(startBase),
  );
  row('Its next 15 views, each after a write / the fetch', ours.ms, fetched.ms, 'ms', 2.5);
}

async function measure(weeks, runs) {
  await using bench = await workbench();
  const { files, startOurs, startBase, view, correct } = await setUp(bench, weeks);
  const ours = await startOurs();
  const base = await startBase();
  const sides = (side) => alternately(runs, side, () => view(base));
  let latestName;
  const afterWriting = (file) => async () => {
    latestName = await correct(file);
    return view(ours);
  };
  const [afterWrite, afterEarlyWrite] = [files.at(-1), files[15]].map(afterWriting);
  const afterAMinute = async () => {
    await ours.invoke({ passMs: 61_000 });
    return view(ours);
  };
  for (const _ of count(2)) await sides(afterWrite);
  const written = await sides(afterWrite);
  assert((await view(ours, HOME, { 'accept-encoding': '' })).result.body.includes(`${latestName}<`));
  await sides(() => view(ours));
  const unchanged = await sides(() => view(ours));
  const expired = await sides(afterAMinute);
  const others = {};
  for (const path of ['night', 'player?player=Bowler+B1', 'team?team=Team+1', 'awards', 'standing-sheet'])
    others[path] = await sides(() => view(ours, `/view/${path}${path.includes('?') ? '&' : '?'}league=tuesday`));
  const page = (await view(ours, HOME, { 'accept-encoding': '' })).result.body;
  const assets = [];
  for (const path of new Set(page.match(/\/assets\/[^"]+/g))) assets.push((await view(ours, path)).result.body);
  const { peakMiB } = ours;
  const early = await sides(afterEarlyWrite);
  await Promise.all([ours.stop(), base.stop()]);
  return {
    written,
    early,
    unchanged,
    expired,
    others,
    peakMiB,
    earlyPeakMiB: ours.peakMiB,
    assetBytes: Buffer.byteLength(assets.join(''), 'base64'),
  };
}

export async function pages() {
  const one = await measure(36, 31);
  const compare = (work, [ours, base], reach) => row(`${work} / the fetch`, ours.ms, base.ms, 'ms', reach);
  compare("The league's page, unchanged", one.unchanged, 0.5);
  compare('The same, after another process wrote', one.written, 2.5);
  compare('The same, after it corrected the first week', one.early);
  compare('The same, after a minute', one.expired);
  for (const [path, sides] of Object.entries(one.others)) compare(`/view/${path.split('?')[0]}, unchanged`, sides);
  row(
    'Table bytes for a repeated view / the fetch',
    one.unchanged[0].bytes / 1024,
    one.unchanged[1].bytes / 1024,
    'KiB',
    0.1,
  );
  row("The page's script and style, compressed / 60 KiB", one.assetBytes / 1024, 60, 'KiB', 1);
  const ten = await measure(360, 5);
  for (const kind of ['unchanged', 'written', 'early', 'expired'])
    row(`Ten times the season / once, ${kind}`, ten[kind][0].ms, one[kind][0].ms, 'ms');
  row('Ten times the season / 256 MiB', ten.peakMiB, 256, 'MiB', 1);
  row('The same, once its first week has been corrected', ten.earlyPeakMiB, 256, 'MiB');
}
