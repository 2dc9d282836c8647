// The entry form without its script.
import { expect, test } from 'vitest';
import { makeLeagueToken } from '../../lambdas/shared/tokens.ts';
import { open, send } from '../support/page.ts';
import { BAD, game, ROUNDS, sheet, TEAM } from '../support/samples.ts';
import { TOKEN, workbench } from '../support/workbench.ts';
import { workbook } from '../support/workbook.ts';
import { REFUSED } from './site.ts';

const BRETT = `Brett ${ROUNDS}`;

/** The entry form of league tuesday, which is not the first league. */
async function openForm(bench) {
  for (const league of ['monday', 'tuesday']) await bench.upload(`${league}/a.txt`, sheet(1));
  return (await open(bench, '/?league=tuesday')).follow('Enter games');
}

test('a game is drawn with running totals, a mistake is marked, and the text comes back whole', async () => {
  await using bench = await workbench();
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
  await using bench = await workbench();
  const refused = await (await openForm(bench)).submit({ date: '2027-01-05', text: BRETT, token: 'wrong' });
  expect(refused.alert).toMatch(/token is missing or wrong.*Nothing was recorded/);
  const { text } = await refused.submit({ token: TOKEN });
  expect(text).toMatch(/Congratulations, Brett.*Recorded 1 game, in tuesday · Glibwon · 5 Jan 2027/);
  expect(await bench.hall()).toMatchObject([{ score: 111, league: 'tuesday', date: '2027-01-05' }, {}, {}]);
});

test('several files, a workbook among them, are recorded together or not at all, and the page follows them', async () => {
  await using bench = await workbench();
  const book = workbook([['Game: tenpin'], ['Team', 'Name', 'Game 1'], ['Blues', 'Bo', 150]]);
  const form = await openForm(bench);
  const refused = await form.submit({
    token: TOKEN,
    newLeague: 'Friday',
    files: { 'reds.txt': BAD, 'blues.xlsx': book },
  });
  expect(refused.text).toMatch(/1 thing to mend. Nothing was recorded.*reds.txt/);
  const recorded = await refused.submit({
    files: { 'reds.txt': Buffer.from(`\ufeff${TEAM}`, 'utf16le'), 'blues.xlsx': book },
  });
  expect(recorded.text).toMatch(
    /Recorded 5 games of Team CSE 142, in friday.*blues.xlsx.*of Blues, in friday · Ten-pin/,
  );
  expect((await recorded.follow('friday')).text).toMatch(/^friday Ten-pin.*Bo/);
});

test('an empty form, a rules file and too much at once are told what to do', async () => {
  await using bench = await workbench();
  for (const [files, status, words] of REFUSED)
    expect(await send(bench, { files })).toMatchObject({ status, alert: expect.stringMatching(words) });
  expect((await send(bench, { id: 'a', files: { 'a.txt': TEAM, 'b.txt': TEAM } })).alert).toMatch(/by one file/);
  expect(await bench.scores()).toEqual([]);
});

test("a league's token records, corrects and withdraws in its league only, and a withdrawal can be undone", async () => {
  await using bench = await workbench();
  const [own, other] = ['tuesday', 'monday'].map((league) => makeLeagueToken(TOKEN, league));
  const scores = () => bench.scores('league=tuesday');
  const refused = await (await openForm(bench)).submit({ text: game('Al', 50), token: other });
  expect(refused.alert).toMatch(/only for league "monday"/);
  const recorded = await (await refused.submit({ token: own })).follow('Open, correct or withdraw it');
  expect((await recorded.submit({ action: 'correct', token: other })).alert).toMatch(/only for league "monday"/);
  const reopened = await recorded.submit({ action: 'correct', token: own });
  expect(reopened.fields.text).toBe(game('Al', 50));
  const corrected = await reopened.submit({ text: game('Al', 60) });
  expect([corrected.text, await scores()]).toEqual([expect.stringContaining('Corrected'), [60, 1]]);

  expect((await corrected.submit({ text: game('Bo', 5) })).text).toContain('Recorded 1 game');
  const best = await (await open(bench, '/?league=tuesday')).follow('60');
  const withdrawn = await best.submit({ action: 'withdraw', token: own });
  expect([withdrawn.text, await scores()]).toEqual([expect.stringContaining('Withdrawn: 1 game'), [5, 1]]);
  expect([(await withdrawn.submit()).text, await scores()]).toEqual([
    expect.stringContaining('Recorded 1 game'),
    [60, 5, 1],
  ]);
});
