// The entry form's Bowled on, and its question about a late sheet, without the script.
import { expect, test } from 'vitest';
import { scoreAgain } from '../../../../../lambdas/shared/submissions/bodies.ts';
import { signedIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
const LATE = totals('2026-12-29', 'Herons', 'Ann 152 171 139');
const QUESTION = 'When were these games bowled?';
const openForm = (query = '') => signedIn(bench, SECRETARY).open(`/view/enter${query}`);
const findId = async () => (await bench.sheets()).find(({ total }) => total === 462)?.id;
const readBowled = async () => (await bench.get(`/games/${await findId()}`)).games[0].bowled;

test.each([
  ['On its night', {}, undefined],
  ['Today', {}, '2027-01-12'],
  ['On another day', { bowled: '2027-01-07' }, '2027-01-07'],
])('a late sheet waits for an answer such as "%s"', async (answer, typed, bowled) => {
  const asked = await (await openForm()).press('Record', { text: LATE });
  expect([asked.status, asked.text.includes(QUESTION), await findId()]).toEqual([422, true, undefined]);
  await asked.press('Record', { ...asked.choose(answer), ...typed });
  expect(await readBowled()).toBe(bowled);
});

test("a make-up's second sheet is offered the day that the first one gives", async () => {
  await bench.record('first', `Bowled: 2027-01-07\n${totals('2026-12-29', 'Otters', 'Di 100 100 100')}`);
  const asked = await (await openForm()).press('Record', { text: LATE });
  await asked.press('Record', asked.choose('On 7 Jan 2027, as another sheet'));
  expect(await readBowled()).toBe('2027-01-07');
});

test('a chosen file outlasts the question, even if that is asked twice', async () => {
  const asked = await (await openForm()).press('Record', { files: { 'a & b.txt': LATE } });
  const again = await asked.submit({ action: 'record' });
  const recorded = await again.submit({ action: 'record', ...again.choose('Today') });
  expect(recorded.text).toMatch(/a & b.txt.*Recorded 3 games.*Ann bowled 12 Jan 2027/);
  expect(recorded.fields.bowled).toBe('');
});

test.each([
  ['says when it was bowled', { text: `Bowled: 2027-01-07\n${LATE}` }],
  ['is of the latest night', { text: totals('2027-01-05', 'Swans', 'Gil 152 171 139') }],
  ['comes with other nights', { files: { 'a.txt': LATE, 'b.txt': totals('2026-12-22', 'Herons', 'Ann 100 110') } }],
  ['has several nights', { text: `${LATE}\nDate: 2026-12-22\nAnn 100 110` }],
])('a sheet that %s is recorded at once', async (_, fields) => {
  expect((await (await openForm()).press('Record', fields)).status).toBe(200);
});

test('Bowled on is kept for a correction and for scoring again, and can be corrected by itself', async () => {
  await (await openForm()).press('Record', { text: LATE, bowled: '2027-01-07' });
  const id = await findId();
  const [game] = (await scoreAgain(await bench.table.read({ door: 'api', source: id }))).entries;
  const reopened = await openForm(`?id=${id}`);
  expect([game.bowled, reopened.fields.bowled]).toEqual(['2027-01-07', '2027-01-07']);
  await reopened.press('Record', { bowled: '2027-01-08' });
  expect(await readBowled()).toBe('2027-01-08');
  await (await openForm(`?id=${id}`)).press('Record', { bowled: '' });
  expect(await readBowled()).toBeUndefined();
});

test.each([
  [{ bowled: '2027-01-13' }, /after today/],
  [{ bowled: '2027-01-07', when: 'night' }, /chose one day, and typed another/],
])('%j is refused, and what was typed is kept', async (fields, reason) => {
  const refused = await (await openForm()).press('Record', { text: LATE, ...fields });
  expect([refused.alert, refused.fields.bowled]).toEqual([expect.stringMatching(reason), fields.bowled]);
});

test('a sheet that gains a Bowled line is a correction of the same night', async () => {
  const statuses = [await bench.record('late', LATE), await bench.record('late', `Bowled: 2027-01-07\n${LATE}`)];
  expect([statuses, await readBowled()]).toEqual([[201, 200], '2027-01-07']);
});
