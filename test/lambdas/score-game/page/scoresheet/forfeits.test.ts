// A forfeit is stored as a sheet of vacancies, and reads as a forfeit.
import { beforeEach, expect, test } from 'vitest';
import { signedIn, signIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
const NIGHT = 'league=tuesday&game=tenpin&night=2027-01-12';
const herons = (...lines) => totals('2027-01-12', 'Herons', ...lines, 'Ann 150 150 150');
const readRecap = async () => (await bench.api('GET', `/recap?${NIGHT}&format=text`)).text();

beforeEach(() => bench.setRules());

test.each([
  ['before', false],
  ['after', true],
])("%s the other team's sheet has come, the night, its recap and the scoresheet say forfeit", async (_, hasCome) => {
  if (hasCome) await bench.record('a', herons());
  const phone = await signIn(bench, SECRETARY);
  await (await phone.open(`/view/tonight?${NIGHT}&team=Otters`)).press('Record their forfeit');
  const night = await phone.open(`/view/night?${NIGHT}`);
  const sheet = await night.follow('forfeit');
  const texts = [night.text, await readRecap(), sheet.text];
  expect(texts).toEqual(
    ['Otters: forfeit', 'Otters: forfeit', 'Forfeit: nobody bowled for Otters'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(texts.join()).not.toMatch(/vacan|v120/i);
  expect((await sheet.press('Yes, withdraw it')).text).toMatch(/Withdrawn\..* Undo/);
});

test('a scoresheet names the opponent that it says forfeited', async () => {
  await bench.record('a', herons('Against: Otters (forfeit)'));
  const { text } = await signedIn(bench, SECRETARY).open('/view/sheet?id=a');
  expect(text).toContain('Forfeit: Otters did not come.');
});

test('where a team of vacancies may play, the recap keeps their scores', async () => {
  await bench.setRules({ legalLineup: 0 });
  await bench.record('a', herons());
  await bench.record('b', totals('2027-01-12', 'Otters', 'Vacant'));
  expect(await readRecap()).toMatch(/Vacant .*v120/);
});
