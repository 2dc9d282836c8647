// Adding players on a team's form.
import { beforeEach, expect, test } from 'vitest';
import { signedIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';

const bench = shareTrios();
const openForm = (subject = 'Herons') =>
  signedIn(bench, SECRETARY).open(`/view/desk/edit?league=tuesday&part=team&subject=${subject}`);
const add = async (players, more) => (await openForm()).press('See the effect', { players, ...more });
const listPlayers = async () => (await bench.rules()).players;

beforeEach(() => bench.setRules());

test('an average is read however it is set off from the name', async () => {
  const lines = {
    'Dee Four (130)': ['Dee Four', 130],
    'Cal Three - 140': ['Cal Three', 140],
    'Eve Five–141': ['Eve Five', 141],
    'Fay Six: 142': ['Fay Six', 142],
    'Gil Seven\t143': ['Gil Seven', 143],
    'Hal Eight, avg 144': ['Hal Eight', 144],
    'Nine, Ida, 145': ['Nine, Ida', 145],
    'Mary-Jo-146': ['Mary-Jo', 146],
    'Player 2': ['Player 2'],
    'Player 3, 25': ['Player 3', 25],
    'Lee 3rd 147': ['Lee 3rd', 147],
    'Kim,': ['Kim'],
    '"Agent 47", 148': ['Agent 47', 148],
    '"Agent 99"': ['Agent 99'],
    'ann 149': ['Ann', 149],
  };
  await (await add(Object.keys(lines).join('\n'))).press('Save');
  const added = Object.values(lines).map(([name, average]) => [name, { team: 'Herons', average }]);
  expect(await listPlayers()).toEqual({ Bo: { team: 'Herons' }, Cy: { team: 'Herons' }, ...Object.fromEntries(added) });
});

test.each([
  ['Amy One, 168.5', /whole number, such as 168/],
  ['Amy One 168,5', /whole number, such as 168/],
  ['Amy One, 400', /400 is more than a game of Ten-pin can score/],
  ['Amy One, 16o', /a name and one average/],
  ['Amy One l68', /a name and one average/],
  ['Amy One 168 170', /a name and one average/],
  ['Amy One, 168, 5', /a name and one average/],
  ['168 Amy One', /a name and one average/],
  ['1. Amy One', /a name and one average/],
  ['168', /a name and one average/],
  ['Amy amy@example.com', /e-mail address/],
  ['Amy, 150\namy, 160', /added twice/],
  ['Ann, 160', /Ann is on this form already/, { 'average Ann': '150' }],
  ['Ann', /Ann is on this form already/, { 'team Ann': 'Otters' }],
  ['Gus, 160', /Gus is on this form already/, { 'name Bo': 'Gus', 'average Bo': '150' }],
])('%j is refused with its cause', async (lines, cause, more) => {
  const { status, text, html } = await add(lines, more);
  expect([status, text]).toEqual([422, expect.stringMatching(cause)]);
  expect(html).toContain('name="players" aria-invalid');
});

test.each([
  ['has only bowled for', {}],
  ['is listed in', { Di: { team: 'Otters', average: 155 } }],
])('a name that %s another team is asked about, and may be another person', async (_, players) => {
  await bench.setRules({ players });
  const asked = await add('Di, 100');
  expect(asked.text).toMatch(/Nothing was saved. Otters has Di. Is this the same person\?/);
  expect((await asked.submit({ action: 'save' })).text).toContain('1 question to answer');
  const preview = await asked.press('See the effect', { 'same di': 'another' });
  for (const _ of ['first tap', 'second tap']) expect((await preview.press('Save')).text).toContain('Saved.');
  expect(await listPlayers()).toMatchObject({
    Di: { ...players.Di, team: 'Otters' },
    'Di (Herons)': { team: 'Herons', average: 100 },
  });
  await bench.record('a', totals('2027-01-12', 'Herons', 'Di 101'));
  expect([await bench.pins(), await bench.pins('2027-01-05')]).toMatchObject([{ 'Di (Herons)': 101 }, { Di: 480 }]);
});

test.each([
  ['Herons', 'Di', { team: 'Herons' }],
  ['Herons', 'Diana', { team: 'Herons' }],
  ['', 'Di', {}],
])('the same person is moved to the form of %j by the name %s, with all they have', async (subject, name, team) => {
  const details = { average: 155, aliases: ['Diana'] };
  await bench.setRules({ players: { Di: { team: 'Otters', ...details } } });
  const asked = await (await openForm(subject)).press('See the effect', { players: name });
  await (await asked.press('See the effect', { [`same ${name.toLowerCase()}`]: 'is Di' })).press('Save');
  expect((await listPlayers()).Di).toEqual({ ...team, ...details, formerTeams: ['Otters'] });
});

test('a question goes away with the line that raised it', async () => {
  const answered = await (await add('Di')).press('See the effect', { 'same di': 'another' });
  await (await answered.press('See the effect', { players: 'Di Lee' })).press('Save');
  expect(Object.keys(await listPlayers())).toEqual(['Ann', 'Bo', 'Cy', 'Di Lee']);
});
