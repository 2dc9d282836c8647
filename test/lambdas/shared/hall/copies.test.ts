// A sheet that repeats another: the halls of fame, the reports, and what they cost.
import { PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { readHall } from '../../../../lambdas/shared/hall/top-ten.ts';
import { LeagueReader, readSeason, SeasonTooLarge } from '../../../../lambdas/shared/leagues/seasons.ts';
import { glibwon } from '../../../support/command.ts';
import { dice } from '../../../support/dice.ts';
import { open, send } from '../../../support/page.ts';
import { count, game, sheet } from '../../../support/samples.ts';
import { folder } from '../../../support/scratch.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { workbench } from '../../../support/workbench.ts';

/** Each row is a week, a team, a player and a score. */
const table = (rows) => ['Week,Team,Name,Score', ...rows.map((row) => row.join())].join('\n');
const night = (week, team, ...scores) => scores.map((score, at) => [week, team, `${team}${at}`, score]);
/** The first player has a second game, since sheets of one game each are only parts of a night. */
const reds = (...scores) => table([...night(1, 'Reds', ...scores), [1, 'Reds', 'Reds0', 3]]);
const put = async (bench, id, body, league = 'default') =>
  (await bench.api('PUT', `/games/${id}?league=${league}`, body)).json();

async function listCalls(bench, path) {
  bench.tap.calls.length = 0;
  await bench.api('GET', path);
  return bench.tap.calls.map(({ name, input }) => input.IndexName ?? name).sort();
}

test('a mended copy replaces the first in every hall, and both reports and the log say so', async () => {
  await using bench = await workbench();
  await bench.upload('first.csv', reds(89, 60, 50));
  const mended = await put(bench, 'mended', reds(19, 60, 50));
  expect(mended.notes).toEqual([expect.stringContaining('replaces the upload first.csv for Reds in week 1')]);
  expect(mended.games.map(({ rank }) => rank)).toEqual([3, 1, 2, 4]);
  expect(bench.log.readable.at(-1)).toMatch(/replaces the upload first.csv.*Highscores:\n {2}60 Reds1\n {2}50/s);
  const first = await bench.get('/uploads?key=first.csv');
  expect(first.notes).toEqual([expect.stringMatching(/Reds in week 1 do not count.*DELETE \/games\/mended/)]);
  expect([first.message.includes('new high'), first.games.some(({ rank }) => rank)]).toEqual([false, false]);
  for (const query of ['', 'league=default']) expect(await bench.scores(query)).toEqual([60, 50, 19, 3]);
  expect((await open(bench, '/?league=default')).text).not.toMatch(/\b89\b/);

  await bench.api('DELETE', '/games/mended');
  expect(await bench.scores()).toEqual([89, 60, 50, 3]);
});

test('"both count" is said only where they do, and a clash has its own note', async () => {
  await using bench = await workbench();
  await put(bench, 'a', reds(1, 2));
  const { notes } = await put(bench, 'b', reds(1, 2));
  expect(notes).toEqual([expect.stringContaining('replaces the id a')]);
  expect((await put(bench, 'c', reds(7, 8))).notes).toEqual([
    expect.stringMatching(/the id b clash over .* Reds in week 1/),
  ]);
  await send(bench, { files: { 'lane 1.txt': sheet(9) } });
  const [note] = (await put(bench, 'd', sheet(9))).notes;
  expect(note).toMatch(/those of lane 1.txt \(entered by the owner on .*\), and both count/);
  expect(note).not.toMatch(/[\da-f]{8}/);
});

test('a partly replaced sheet offers games from beyond its stored ten, with their lines and ranks', async () => {
  await using bench = await workbench();
  const high = count(10, 70);
  const twice = (rows) => [...rows, ...rows.map(([week, team, name]) => [week, team, name, 1])];
  await put(bench, 'both', table([...twice(night(1, 'Reds', ...high)), ...night(2, 'Reds', 40, 41)]));
  await put(bench, 'mended', table(twice(night(1, 'Reds', ...high.map(() => 2)))));
  expect((await bench.hall()).slice(0, 3)).toMatchObject([
    { score: 41, source: 'both', line: 23, team: 'Reds', given: true },
    { score: 40, line: 22 },
    { score: 2, source: 'mended' },
  ]);
  const { games, message } = await bench.get('/games/both');
  expect(games.filter(({ rank }) => rank)).toMatchObject([
    { score: 40, rank: 2 },
    { score: 41, rank: 1 },
  ]);
  expect(message).toContain('new high score of 41');
});

test('more rows are fetched until ten are certain, and a season is read once, only if it is needed', async () => {
  await using bench = await workbench();
  const week = (n, first) => `Week: ${n}\nReds\n${[first, 1, 1].map((points) => game('Al', points)).join('\n')}`;
  for (const n of count(10, 50)) await put(bench, `undated${n}`, sheet(n));
  await put(bench, 'low', week(2, 5));
  expect(await listCalls(bench, '/hall-of-fame')).toEqual(['byGame']);
  for (const n of count(12)) await put(bench, `copy${n}`, week(1, 89 - n));
  expect(await bench.scores()).toEqual([78, ...count(9, 51).reverse()]);
  expect(await listCalls(bench, '/hall-of-fame')).toEqual(['GetItem', 'byGame', 'byGame']);
  bench.wait(1);
  expect(await listCalls(bench, '/hall-of-fame')).toEqual(['GetItem', 'byGame', 'byGame', 'catalogue', 'catalogue']);
  for (const path of ['/games/copy3', '/?league=default&game=glibwon', '/view/player?league=default&player=Nobody'])
    expect((await listCalls(bench, path)).filter((call) => call === 'catalogue').length, path).toBeLessThan(3);

  const reader = await LeagueReader.open(bench.table, 'default');
  const list = { league: 'default', game: 'glibwon' };
  const play = async () => new SeasonTooLarge(list, '1 sheet');
  expect(await readHall(bench.table, list, { reader, play })).toHaveLength(10);
});

test("an earlier release's items are replaced as they are, and reconcile gives them their files' names", async () => {
  await using bench = await workbench();
  const body = reds(89, 60);
  await send(bench, { game: 'glibwon', files: { 'first.csv': body } });
  await send(bench, { text: body.replace('89', '19') });
  const listNames = async () =>
    (await readSeason(bench.table, { league: 'default', game: 'glibwon' })).submissions.map((each) => each.fileName);
  expect(await listNames()).toEqual(['first.csv', undefined]);
  expect(JSON.stringify(await bench.get('/games'))).not.toContain('fileName');

  const { Items } = await bench.dynamo.send(new ScanCommand({ TableName: 'scores' }));
  for (const Item of Items.filter(({ shortlist }) => shortlist)) {
    delete Item.summary.M.fileName;
    delete Item.shortlist.M.isReplaceable;
    await bench.dynamo.send(new PutItemCommand({ TableName: 'scores', Item }));
  }
  expect(await bench.scores()).toEqual([60, 19, 3]);
  const cwd = folder({ 'outputs.json': JSON.stringify({ Glibwon: bench.outputs }) });
  const reconcile = async () => (await glibwon(['reconcile', '--outputs', 'outputs.json'], { cwd })).stdout;
  expect((await reconcile()).match(/upgraded/g)).toHaveLength(2);
  expect([await listNames(), await bench.scores()]).toEqual([
    ['first.csv', undefined],
    [60, 19, 3],
  ]);
  expect(await reconcile()).toContain('changed 0 submissions');
});

/**
 * Each part of a sheet is one team's week, in one of two versions that clash. Parts of one version share their low
 * scores, which makes them copies, and differ in the high ones.
 */
function makeParts(roll, id) {
  const nights = new Set(count(1 + roll.below(3)).map(() => `${roll.below(2) + 1},${roll.pick(['A', 'B'])}`));
  return [...nights].map((where) => {
    const version = roll.below(4) === 0 ? 1 : 0;
    const games = count(5).flatMap((n) => {
      const name = `${where.at(-1)}${n}`;
      return [20 + roll.below(30), version + 1].map((score) => ({ name, score: 2 * score + version, source: id }));
    });
    return { where, version, games };
  });
}

/** `sheets` are in the order last changed. */
function modelTopTen(sheets, league) {
  const lists = sheets.map((own, at) => {
    const later = sheets.slice(at + 1).flatMap((other) => (other.league === own.league ? other.parts : []));
    let line = 1;
    const games = own.parts.flatMap(({ where, version, games }) => {
      const lined = games.map(({ name, score, source }) => ({ name, score, source, line: ++line }));
      return later.some((part) => part.where === where && part.version === version) ? [] : lined;
    });
    return { ...own, games };
  });
  return lists
    .filter((each) => !league || each.league === league)
    .sort((a, b) => b.accepted - a.accepted)
    .flatMap(({ games }) => games.toReversed())
    .sort((a, b) => b.score - a.score)
    .slice(0, 10);
}

test.each(count(THOROUGH ? 12 : 1, 1))(
  "the top ten is a model's, with copies and withdrawals: seed %i",
  async (seed) => {
    await using bench = await workbench();
    const roll = dice(seed);
    const sheets = new Map();
    const leagues = ['mon', 'tue'];
    const expectHall = async (league, step) =>
      expect(await bench.hall(`league=${league}`), `${league} at ${step}`).toMatchObject(
        modelTopTen([...sheets.values()], league),
      );
    for (const step of count(45)) {
      // The indexes stop for the last steps.
      if (step === 33) await bench.freezeIndexes();
      const n = step < 20 ? step : roll.below(24);
      const id = `s${n}`;
      const league = leagues[n % 2];
      const earlier = sheets.get(`s${n}`);
      sheets.delete(id);
      if (earlier && roll.below(2) === 0) await bench.api('DELETE', `/games/${id}`);
      else {
        if (earlier) await bench.api('DELETE', `/games/${id}`);
        const parts = makeParts(roll, id);
        sheets.set(id, { league, parts, accepted: step });
        const rows = parts.flatMap(({ where, games }) => games.map(({ name, score }) => [where, name, score]));
        const { games } = await put(bench, id, table(rows), league);
        const ranks = games.flatMap(({ rank, line }) => (rank ? { rank, line } : [])).sort((a, b) => a.rank - b.rank);
        const expected = modelTopTen([...sheets.values()], league).map((each, at) => ({ ...each, rank: at + 1 }));
        expect(expected.filter(({ source }) => source === id)).toMatchObject(ranks);
      }
      await expectHall(league, step);
      await expectHall('', step);
    }
    expect(bench.log.failure).toEqual([]);
  },
);
