import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { count } from '../support/samples.ts';
import { readReport } from '../support/scoring.ts';
import { workbook } from '../support/workbook.ts';

const ROUNDS = [8, 9, 7, 9, '/', 8, 'X', 9, 8, 7];
const errorOf = async (bytes) => (await readReport(bytes)).errors[0];

test('the first sheet is read as a table', async () => {
  const report = await readReport(
    workbook([[], ['', 'Smith, Jones'], ['', 'Name', ...count(10, 1)], ['', 'Player 1', ...ROUNDS]]),
  );
  expect(report).toMatchObject({ team: 'Smith, Jones', games: [{ name: 'Player 1', score: 111, line: 4 }], notes: [] });
});

test("an error gives the sheet's own row and column", async () => {
  expect(await errorOf(workbook([['Reds'], ['A, "B"', ...ROUNDS.with(2, 10)]]))).toMatchObject({
    line: 2,
    column: 4,
    excerpt: '10',
  });
  expect(await errorOf(workbook([['Al', ...ROUNDS.slice(0, 9)]]))).toMatchObject({ line: 1, column: 11 });
});

test('what really unpacks is capped, whatever the archive claims', async () => {
  const bomb = Buffer.from(workbook([], { 'xl/padding.xml': ' '.repeat(33 << 20) }));
  const size = Buffer.from(new Uint32Array([33 << 20]).buffer);
  for (let at = bomb.indexOf(size); at >= 0; at = bomb.indexOf(size)) bomb.writeUInt32LE(1, at);
  expect(await errorOf(bomb)).toMatchObject({ code: 'too-large', message: expect.stringContaining('32 MiB') });
});

test.each(['XFD1048576', 'A1e9'])('a far-off cell, %s, is refused before the sheet is filled in', async (address) => {
  expect(await errorOf(workbook(`<row><c r="${address}"><v>1</v></c></row>`))).toMatchObject({ code: 'too-large' });
});

test('other archives and damaged workbooks are named', async () => {
  expect((await errorOf(zipSync({ 'team.txt': new Uint8Array(1) }))).message).toContain('type ZIP');
  expect((await errorOf(workbook([['Al', ...ROUNDS]]).slice(0, 200))).message).toContain('damaged');
});
