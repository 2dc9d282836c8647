import { readRules } from '@glibwon/core';
import { expect, test } from 'vitest';
import { ROUNDS } from '../../support/samples.ts';
import { readReport } from '../../support/scoring.ts';

const BOARD = '#####\n#@$.#\n#####';
const TAGS = '<board> 1 3 </board>\n<box> red 1 2 1 </box>\n<target> 1 3 </target>';
const read = (text) => readReport(Buffer.from(text, 'latin1'));
const rules = (text) => readRules(Buffer.from(text, 'latin1'), 'tuesday');

test.each([
  ['names', 'Bowler,Score\n\xa3ukasz,152\n\xafaneta,140\n', 2, 1],
  ['a team', `Caf\xe9\nZo\xeb ${ROUNDS}`, 1, 4],
  ['a Team column', 'Team,Name,Score\nCaf\xe9,Al,100', 2, 4],
  ['a score', 'Name,Score\nAl,100\nBo,10\xa00', 3, 6],
  ['rounds', `Al ${ROUNDS}\nBo 1 2 3 \x96 5 6 7 8 9 1`, 2, 10],
  ['a name below many other errors', `${'Al 1 2 3 4 5\n'.repeat(150)}Zo\xeb ${ROUNDS}`, 151, 3],
  ['a name after an unread cell', 'Remarks,Name,Score\nol\xe9,Zo\xeb,100', 2, 7],
  ['an opponent', 'Name,Score,Against\nAl,100,?\nBo,90,Caf\xe9', 3, 10],
  ['a date', 'Name,Score,Date\nAl,100,2 f\xe9v 2027', 2, 11],
  ['a series', 'Name,Game 1,Game 2,Series\nAl,100,100,\xa0200', 2, 12],
  ['a Player line', 'Player: Zo\xeb\nDate,Score\n2027-01-12,100', 1, 11],
  ['an Against row', 'Against,Caf\xe9,\n\nReds,,\nName,Score\nAl,100', 1, 12],
  ['a list of high scores', '100=Zo\xeb\n90=Ren\xe9e', 1, 7],
  ["a level's players", `${BOARD}\nPlayer: Zo\xeb\nR\n\nPlayer: Ren\xe9e\nR`, 4, 11],
  ["a tagged level's player", `${TAGS}\n<player> Zo\xeb 1 1 </player>`, 4, 12],
])('a code page in %s gets one error, at the first place', async (_, text, line, column) => {
  const { errors, moreErrors } = await read(text);
  expect(errors).toMatchObject([{ line, column, code: 'not-text', message: expect.stringContaining('CSV UTF-8') }]);
  expect(moreErrors).toBeUndefined();
});

test.each([
  ['a title', `Caf\xe9 league\n\nReds\nAl ${ROUNDS}`],
  ['a comment', `# ol\xe9\nAl ${ROUNDS}`],
  ['a column that is not read', 'Name,Score,Not\xe9\nAl,100,ol\xe9'],
  ["a level's notes", `${BOARD}\nAuthor: Zo\xeb\nR ; ol\xe9`],
])('a code page in %s does no harm', async (_, text) => {
  expect((await read(text)).games).toHaveLength(1);
});

test.each([
  ['an unread cell', () => read('Name,Score,Remarks\nAl,1000,ol\xe9'), 'bad-score'],
  ['a comment after moves', () => read(`${BOARD}\nL ; ol\xe9`), 'bad-move'],
  ['a comment after a rule', () => rules('blind: x # ol\xe9'), 'bad-rules'],
])('a code page in %s does not hide the real error', async (_, score, code) => {
  expect((await score()).errors).toMatchObject([{ code }]);
});

test('a rules file is refused for a code page as a sheet is', async () => {
  expect(await rules('# ol\xe9\nblind: 5')).toMatchObject({ blind: 5 });
  expect((await rules('players:\n  Zo\xeb: {}\n  Ren\xe9e: {}')).errors).toMatchObject([
    { line: 2, column: 5, code: 'not-text' },
  ]);
});
