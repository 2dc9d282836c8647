// The entry form without its script.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeLeagueToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { scoreAgain } from '../../../../../lambdas/shared/submissions/bodies.ts';
import { makePhone, open, send, signIn } from '../../../../support/page.ts';
import { BAD, game, ROUNDS, sheet, TEAM } from '../../../../support/samples.ts';
import { REFUSED } from '../../../../support/site.ts';
import { SECRETARY, trios } from '../../../../support/trios.ts';
import { plainBench, TOKEN } from '../../../../support/workbench.ts';
import { workbook } from '../../../../support/workbook.ts';

const BRETT = `Brett ${ROUNDS}`;

/** The entry form of league tuesday, which is not the first league. */
async function openForm(bench) {
  for (const league of ['monday', 'tuesday']) await bench.upload(`${league}/a.txt`, sheet(1));
  return (await open(bench, '/?league=tuesday')).follow('Enter games');
}

test('a game is drawn with running totals, a mistake is marked, and the text comes back whole', async () => {
  await using bench = await plainBench();
  const text = `\n# </textarea>\n${BRETT}`;
  const scored = await (await openForm(bench)).submit({ action: 'score', text: BRETT });
  expect(scored.text).toContain('Scored, but not recorded');
  expect(scored.list(/<\/span><b>\d+<\/b><\/li>/g).join()).toBe('8,17,24,33,51,59,87,96,104,111');
  const mistaken = await scored.submit({ action: 'score', text: BRETT.replace(/7$/, 'Q') });
  expect([mistaken.status, mistaken.list(/<mark>.*?<\/mark>/g)]).toEqual([422, ['Q']]);
  const { html, fields } = await scored.submit({ action: 'score', text });
  expect([fields.text.replaceAll('\r', ''), /<textarea[^>]*>\n/.test(html)]).toEqual([text, true]);
});

test('a wrong token loses nothing, and a game is recorded in the league in view', async () => {
  await using bench = await plainBench();
  const refused = await (await openForm(bench)).submit({ date: '2027-01-05', text: BRETT, token: 'wrong' });
  expect(refused.alert).toMatch(/link or token is wrong.*Nothing was recorded/);
  const { text } = await refused.submit({ token: TOKEN });
  expect(text).toMatch(/Congratulations, Brett.*Recorded 1 game, in tuesday · Glibwon · 5 Jan 2027/);
  expect(await bench.hall()).toMatchObject([{ score: 111, league: 'tuesday', date: '2027-01-05' }, {}, {}]);
});

test('several files, a workbook among them, are recorded together or not at all, and the page follows them', async () => {
  await using bench = await plainBench();
  const book = workbook([['Game: tenpin'], ['Team', 'Name', 'Game 1'], ['Blues', 'Bo', 150]]);
  const form = await openForm(bench);
  const refused = await form.submit({
    token: TOKEN,
    newLeague: 'Friday',
    files: { 'reds.txt': BAD, 'blues.xlsx': book },
  });
  expect(refused.text).toMatch(/1 thing to mend. Nothing was recorded.*reds.txt/);
  const recorded = await refused.submit({
    token: TOKEN,
    files: { 'reds.txt': Buffer.from(`\ufeff${TEAM}`, 'utf16le'), 'blues.xlsx': book },
  });
  expect(recorded.text).toMatch(
    /Recorded 5 games of Team CSE 142, in friday.*blues.xlsx.*of Blues, in friday · Ten-pin/,
  );
  expect((await recorded.follow('friday')).text).toMatch(/^friday Ten-pin.*Bo/);
});

test('an empty form, a rules file and too much at once are each refused, with what to do instead', async () => {
  await using bench = await plainBench();
  for (const [files, status, words] of REFUSED)
    expect(await send(bench, { files })).toMatchObject({ status, alert: expect.stringMatching(words) });
  expect((await send(bench, { id: 'a', files: { 'a.txt': TEAM, 'b.txt': TEAM } })).alert).toMatch(/by one file/);
  expect(await bench.scores()).toEqual([]);
});

test("a league's token records in its league only, and the form takes a new sheet after a correction", async () => {
  await using bench = await plainBench();
  await openForm(bench);
  const own = makeLeagueToken(TOKEN, 'tuesday');
  const other = makeLeagueToken(TOKEN, 'monday');
  const form = await makePhone(bench).open('/view/enter?league=tuesday');
  const refused = await form.press('Record', { text: game('Al', 50), date: '2026-11-03', token: other });
  expect(refused.alert).toMatch(/not signed in for this league/);
  const recorded = await (await refused.press('Record', { token: own })).follow('Open, correct or withdraw it');
  const reopened = await recorded.follow('Correct it');
  expect(reopened.fields).toMatchObject({ text: game('Al', 50), date: '2026-11-03' });
  const corrected = await reopened.press('Record', { text: game('Al', 60) });
  expect(corrected.text).toContain('Corrected');
  await corrected.press('Record', { text: game('Bo', 5), today: '2027-01-11' });
  expect(await bench.hall('league=tuesday')).toMatchObject([
    { score: 60, date: '2026-11-03' },
    { score: 5, date: '2027-01-11' },
    { score: 1 },
  ]);
});

test.each([
  ["a captain's", (bench) => bench.captain('Herons'), 'Herons'],
  ["the secretary's", () => SECRETARY, null],
])("%s `Ann 152 171 139` is three totals of the league's own game", async (_, token, team) => {
  await using bench = await trios();
  const form = await (await signIn(bench, await token(bench))).open('/view/enter');
  await form.press('Record', { text: 'Ann 152 171 139', today: '2027-01-12' });
  expect(await bench.pins()).toEqual({ Ann: 462 });
  expect((await bench.sheets()).find(({ total }) => total === 462)).toMatchObject({ game: 'tenpin', team });
});

test("a captain's dated text with no team is their team's, and another team's is refused and kept", async () => {
  await using bench = await trios();
  const form = await (await signIn(bench, await bench.captain('Herons'))).open('/view/enter');
  const refused = await form.press('Record', { text: 'Team: Otters\nDi 152 171 139' });
  expect(refused).toMatchObject({ status: 403, fields: { text: expect.stringContaining('Di 152') } });
  await refused.press('Record', { text: 'Date: 2027-01-19\nAnn 152 171 139\nBo blind' });
  expect([await bench.pins(), await bench.pins('2027-01-19')]).toEqual([{}, { Ann: 462 }]);
});

describe("a captain's typed totals, which name no team,", () => {
  const TYPED = 'Ann 152 171 139';

  /** Gives the id of the sheet. */
  async function recordAsCaptain(bench, text = TYPED) {
    const form = await (await signIn(bench, await bench.captain('Herons'))).open('/view/enter');
    await form.press('Record', { text });
    return (await findSheet(bench, 462)).id;
  }
  const findSheet = async (bench, total) => (await bench.sheets()).find((each) => each.total === total);
  const reopen = async (bench, token, id) => (await signIn(bench, token)).open(`/view/enter?id=${id}`);

  test('are stored as they were typed, and are scored again the same way', async () => {
    await using bench = await trios();
    const stored = await bench.table.read({ door: 'api', source: await recordAsCaptain(bench) });
    expect(Buffer.from(stored.sent.body).toString()).toBe(TYPED);
    expect(await scoreAgain(stored)).toMatchObject({ total: 462, team: 'Herons' });
  });

  test.each([
    ['the captain', (bench) => bench.captain('Herons')],
    ['the secretary', () => SECRETARY],
  ])("stay their team's when %s corrects them, twice over", async (_, token) => {
    await using bench = await trios();
    const id = await recordAsCaptain(bench);
    expect((await reopen(bench, await token(bench), id)).fields.text).toBe(TYPED);
    for (const last of [140, 141]) {
      const form = await reopen(bench, await token(bench), id);
      expect(form.text).toContain('stays the sheet of Herons');
      await form.press('Record', { text: `Ann 152 171 ${last}` });
      expect(await findSheet(bench, 323 + last)).toMatchObject({ id, team: 'Herons' });
    }
  });

  test('go to another team if the secretary names one', async () => {
    await using bench = await trios();
    const form = await reopen(bench, SECRETARY, await recordAsCaptain(bench));
    await form.press('Record', { text: `Team: Otters\n${TYPED}` });
    expect(await findSheet(bench, 462)).toMatchObject({ team: 'Otters' });
  });

  test("cannot be given to another team through the form's hidden field", async () => {
    await using bench = await trios();
    const fields = { league: 'tuesday', text: TYPED, team: 'Otters', token: await bench.captain('Herons') };
    expect((await send(bench, fields)).status).toBe(403);
    expect(await findSheet(bench, 462)).toBeUndefined();
  });

  test('can still be corrected if an earlier release stored them with their team and a totals line', async () => {
    await using bench = await trios();
    const text = `Team: Herons\nScores: totals\n${TYPED}`;
    await bench.api('PUT', '/games/earlier?league=tuesday&game=tenpin', text);
    const form = await reopen(bench, SECRETARY, 'earlier');
    expect(form.fields.text).toBe(text);
    await form.press('Record', { text: text.replace('139', '140') });
    expect(await findSheet(bench, 463)).toMatchObject({ id: 'earlier', team: 'Herons' });
  });
});

test("a captain's file is not taken for totals, as typed text is", async () => {
  await using bench = await trios();
  const fields = { league: 'tuesday', files: { 'a.txt': 'Ann 152 171 139' }, token: await bench.captain('Herons') };
  expect((await send(bench, fields)).status).toBe(422);
});

test.each([
  ["an undated sheet takes the phone's date", {}, '2027-01-11'],
  ['a dated sheet keeps its date', { text: `Date: 2027-01-05\n${BRETT}` }, '2027-01-05'],
  ['a sheet takes the date that was chosen', { date: '2027-01-06' }, '2027-01-06'],
  ["a week's sheet keeps its week", { text: `Week: 3\n${BRETT}` }, 'week-3'],
])('%s, and a correction keeps its night', async (_, fields, night) => {
  await using bench = await plainBench();
  const listNights = async () => (await bench.get('/nights')).nights.map((each) => each.night);
  const form = await (await signIn(bench, TOKEN)).open('/view/enter');
  const recorded = await form.press('Record', { text: BRETT, today: '2027-01-11', ...fields });
  expect(await listNights()).toEqual([night]);
  bench.wait(3);
  const reopened = await (await recorded.follow('Open, correct or withdraw it')).follow('Correct it');
  await reopened.press('Record', { text: reopened.fields.text.replace(/7$/, '6'), today: '2027-01-14' });
  expect([await listNights(), await bench.scores()]).toEqual([[night], [110]]);
});

test('a league that plays only ten-pin gets its game and its example, even when chosen on the form of another', async () => {
  await using bench = await trios();
  await bench.upload('monday/a.txt', sheet(1));
  const phone = await signIn(bench, TOKEN);
  const own = await phone.open('/view/enter?league=tuesday');
  const other = await phone.open('/view/enter?league=monday');
  const example = ({ html }) => /placeholder="([^"]*)"/.exec(html)[1];
  expect(example(own)).not.toBe(example(other));
  expect((await other.press('Record', { league: 'tuesday', text: example(own) })).text).toMatch(/Recorded.* · Ten-pin/);
});

test("the league's own game gives way to a sheet that is plainly of another", async () => {
  await using bench = await trios();
  const form = await (await signIn(bench, SECRETARY)).open('/view/enter');
  for (const name of ['yahtzee', 'boxes']) {
    const { text } = await form.press('Record', { text: readFileSync(`examples/${name}.txt`, 'utf8') });
    expect(text).toMatch(new RegExp(`Recorded.* · ${name}`, 'i'));
  }
});

test("a refused league's name keeps the game, the name and the text", async () => {
  await using bench = await plainBench();
  const fields = { newLeague: 'a/b', game: 'tenpin', text: 'Ann 152', player: 'Ann', date: '2027-01-05' };
  const form = await (await signIn(bench, TOKEN)).open('/view/enter');
  expect(await form.press('Record', fields)).toMatchObject({ status: 400, fields });
});

test.each([
  ['Ann 150 160 170\nBob 120 1300 140', '1300'],
  ['Una 15o\nAnn 150', '15o'],
])('in %j only the slip is marked, and nothing is recorded', async (text, slip) => {
  await using bench = await trios();
  const refused = await (await (await signIn(bench, SECRETARY)).open('/view/enter')).press('Record', { text });
  expect([refused.status, refused.list(/<mark>.*?<\/mark>/g), await bench.sheets()]).toMatchObject([
    422,
    [slip],
    { length: 2 },
  ]);
});

test('`Ann 150` asks for the game of a new league, and is then recorded with no warning', async () => {
  await using bench = await trios();
  const form = await (await signIn(bench, TOKEN)).open('/view/enter');
  const asked = await form.press('Record', { text: 'Ann 150', newLeague: 'friday' });
  expect([asked.status, asked.alert]).toEqual([422, expect.stringContaining('Choose the game')]);
  const recorded = await asked.press('Record', { game: 'tenpin' });
  expect(recorded.text).toContain('Recorded 1 game, in friday · Ten-pin');
  expect(recorded.list(/<ul class="notes">.*?<\/ul>/gs)).toEqual([]);
});
