// Whoever changes a finished match is told, through every door. It is 12 January, and the Otters won the first night.
import { describe, expect, test } from 'vitest';
import { FULL, useGrid } from '../../../support/grid.ts';
import { signIn } from '../../../support/page.ts';
import { bearer, RULES, SECRETARY, totals, trios } from '../../../support/trios.ts';

const PATH = '?league=tuesday&game=tenpin';
const MATCH = { night: '2027-01-05', teams: ['Herons', 'Otters'] };
const herons = (date, score) =>
  totals(date, 'Herons', ...['Ann', 'Bo', 'Cy'].map((name) => `${name} ${score} ${score} ${score}`));
const otters = (date, score) =>
  herons(date, score).replace('Herons', 'Otters').replace('Ann', 'Di').replace('Bo', 'Ed').replace('Cy', 'Flo');
const put = async (bench, path, body, headers) => (await bench.api('PUT', path, body, headers)).json();

test('a correction says what it changed, and so do its retry, its page and the log', async () => {
  await using bench = await trios();
  const changed = [{ ...MATCH, before: [4, 0], after: [0, 4] }];
  const words = 'Herons against Otters on 2027-01-05 was 4 to 0, and is now 0 to 4.';
  const correct = () => put(bench, `/games/herons${PATH}`, herons('2027-01-05', 100));
  for (const report of [await correct(), await correct(), await bench.get('/games/herons')])
    expect(report).toMatchObject({ changedResults: changed, notes: [expect.stringContaining(words)] });
  expect(bench.log.readable.at(-1)).toContain(words);
  expect(JSON.parse(bench.log.structured.at(-1)).changedResults).toEqual(changed);
  expect(await put(bench, `/games/herons${PATH}`, herons('2027-01-05', 99))).not.toHaveProperty('changedResults');
});

test('a late upload names Bowled, even when its event comes twice, and its deletion is in the log', async () => {
  await using bench = await trios();
  await bench.record('h3', herons('2027-01-19', 150));
  await bench.record('o3', otters('2027-01-19', 130));
  const event = await bench.put('tuesday/tenpin/2.txt', herons('2027-01-12', 250));
  await bench.deliver(event);
  await bench.deliver(event);
  const { changedResults, notes } = await bench.report('tuesday/tenpin/2.txt');
  expect([changedResults, notes[0]]).toEqual([
    [{ ...MATCH, night: '2027-01-19', before: [4, 0], after: [0, 4] }],
    expect.stringContaining('Bowled:'),
  ]);
  await bench.deliver(await bench.delete('tuesday/tenpin/2.txt'));
  expect(bench.log.readable.at(-1)).toMatch(/^== Withdrew.*\nNote: .* was 0 to 4, and is now 4 to 0/);
});

test('a correction that pairs a finished position round in another way says how to keep its matches', async () => {
  await using bench = await trios();
  const teams = ['Ants', 'Bees', 'Cats', 'Dogs'];
  const schedule = { '2027-01-05': [teams.slice(0, 2), teams.slice(2)], '2027-01-12': 'position' };
  await bench.setRules({
    handicap: { percent: 0 },
    teams: Object.fromEntries(teams.map((team) => [team, {}])),
    schedule,
  });
  const sheet = (date, team, score) => totals(date, team, `${team}man ${score}`);
  for (const date of Object.keys(schedule))
    for (const [at, team] of teams.entries()) await bench.record(team + date, sheet(date, team, 200 - 10 * at));
  const { notes } = await put(bench, `/games/Ants2027-01-05${PATH}`, sheet('2027-01-05', 'Ants', 100));
  expect(notes[0]).toMatch(/Ants against Cats on 2027-01-12 .* now has no points.*write Against on its sheets/);
});

test('a DELETE stays empty unless the caller asks what it changed', async () => {
  await using bench = await trios();
  const asking = bearer(SECRETARY, { prefer: 'return=representation' });
  const reply = await bench.api('DELETE', '/games/herons', undefined, asking);
  expect([reply.status, (await reply.json()).changedResults]).toEqual([
    200,
    [{ ...MATCH, before: [4, 0], after: null }],
  ]);
  expect((await bench.api('DELETE', '/games/otters')).status).toBe(204);
});

test('a withdrawal on the page, and its undo, each say what they changed', async () => {
  await using bench = await trios();
  await bench.record('clash', herons('2027-01-05', 99));
  const phone = await signIn(bench, SECRETARY);
  await (await phone.open('/view/sheet?id=herons')).press('Yes, withdraw it');
  const undone = await (await phone.open('/view/sheet?id=herons')).press('Undo');
  expect(undone.text).toContain('was 0 to 4, and now has no points');
  await (await phone.open('/view/sheet?id=clash')).press('Yes, withdraw it');
  expect((await (await phone.open('/view/sheet?id=otters')).press('Yes, withdraw it')).text).toContain(
    'was 4 to 0, and now has no points',
  );
});

test('rules say what they changed, and an upload names what it drops of the desk', async () => {
  await using bench = await trios();
  const amended = await put(
    bench,
    '/rules?league=tuesday',
    JSON.stringify({ ...RULES, amendments: [{ from: '2027-01-12', points: { total: 3 } }] }),
  );
  expect([amended.changedResults, amended.notes]).toEqual([undefined, []]);
  const { changedResults, notes } = await bench.upload(
    'tuesday/league.yaml',
    `points: {total: 3}\nschedule: ${JSON.stringify(RULES.schedule)}`,
  );
  expect(changedResults).toEqual([{ ...MATCH, before: [4, 0], after: [6, 0] }]);
  expect(notes).toEqual([
    expect.stringContaining('under amendments'),
    expect.stringMatching(
      /lacks what the desk's rules had: 2 teams .*1 alias \(Grey Herons\); 1 amendment .*the keys plays and handicap/,
    ),
  ]);
});

describe('a captain', () => {
  const send = async (bench, text, id = crypto.randomUUID()) => bench.record(id, text, await bench.captain('Herons'));

  test('can change a sheet until a week after both its night and its first recording', async () => {
    await using bench = await trios();
    const { openSheet } = useGrid(bench);
    const sheet = await (await openSheet()).press('Record', FULL);
    const { id } = (await bench.sheets()).find(({ date }) => date === '2027-01-12');
    bench.wait(7.4);
    expect((await sheet.press('Record again', { 'score-0-0': '200', tonight: '' })).status).toBe(200);
    bench.wait(2);
    const token = bearer(await bench.captain('Herons'));
    expect([
      await send(bench, herons('2027-01-12', 300), id),
      (await bench.api('DELETE', `/games/${id}`, undefined, token)).status,
    ]).toEqual([403, 403]);
    const phone = await signIn(bench, await bench.captain('Herons'));
    expect((await phone.open('/view/tonight?night=2027-01-12')).fields).not.toHaveProperty('score-0-0');
    expect((await phone.open(`/view/sheet?id=${id}`)).text).toContain('Only the secretary can change this sheet');
    expect(await bench.record(id, herons('2027-01-12', 300), SECRETARY)).toBe(200);
  });

  test('can send an old night only what is missing', async () => {
    await using bench = await trios();
    bench.wait(30);
    await bench.record('pre-bowl', totals('2027-01-12', 'Herons', 'Ann 150 150 150'));
    const rest = totals('2027-01-12', 'Herons', 'Bo 140 140 140', 'Cy 130 130 130');
    expect({
      'a recorded night': await send(bench, herons('2027-01-05', 99)),
      'a further player in a finished match': await send(bench, totals('2027-01-05', 'Herons', 'Gus 99 99 99')),
      'a wrong year': await send(bench, herons('2026-01-12', 99)),
      'games that the secretary has': await send(bench, herons('2027-01-12', 99)),
      'the rest of the team': await send(bench, rest, 'rest'),
      'a correction of that': await send(bench, rest.replace('130', '131'), 'rest'),
    }).toEqual({
      'a recorded night': 403,
      'a further player in a finished match': 403,
      'a wrong year': 403,
      'games that the secretary has': 403,
      'the rest of the team': 201,
      'a correction of that': 200,
    });
  });

  test('cannot record for a team that has left', async () => {
    await using bench = await trios();
    await bench.setRules({ teams: { Herons: { left: '2027-01-12' }, Otters: {} } });
    expect(await send(bench, herons('2027-01-12', 99))).toBe(403);
  });

  test('is asked when a late sheet was bowled, and a make-up then changes nothing', async () => {
    await using bench = await trios();
    bench.wait(9);
    await bench.record('h3', herons('2027-01-19', 150));
    await bench.record('o3', otters('2027-01-19', 139));
    const before = await bench.get('/recap?league=tuesday&night=2027-01-19');
    const phone = await signIn(bench, await bench.captain('Herons'));
    const asked = await (await phone.open('/view/tonight?night=2027-01-12')).press('Record', FULL);
    const recorded = await asked.press('Record', asked.choose('Today, 21 Jan 2027'));
    expect([recorded.fields.bowled, await bench.get('/recap?league=tuesday&night=2027-01-19')]).toEqual([
      '2027-01-21',
      before,
    ]);
    const high = { bowled: '2027-01-12', 'score-0-0': '300', 'score-0-1': '300' };
    expect((await recorded.press('Record again', high)).text).toContain('This changed 1 finished match');
  });

  test('is told before recording that an opponent who is not scheduled holds the match', async () => {
    await using bench = await trios();
    const asked = await (await useGrid(bench).openSheet()).press('Record', { ...FULL, against: 'Foxes' });
    expect([asked.status, asked.text]).toEqual([
      422,
      expect.stringContaining('The schedule says Otters, and this sheet says Foxes'),
    ]);
    expect((await asked.press('Record', asked.choose('Record it against Foxes'))).text).toMatch(/Recorded\..* held/);
  });
});
