import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { count } from '../support/samples.ts';
import { readReport } from '../support/scoring.ts';
import { RELATIONSHIPS, workbook } from '../support/workbook.ts';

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

test('the first visible worksheet is read, and no other is unpacked', async () => {
  const sheets = [
    ['chartsheet', 'chart.xml', ''],
    ['worksheet', 'old.xml', 'state="hidden"'],
    ['worksheet', '/xl/worksheets/sheet1.xml', ''],
    ['worksheet', 'large.xml', ''],
  ];
  const bytes = workbook([['Al', ...ROUNDS]], {
    'xl/workbook.xml': `<x:workbook><x:sheets>${sheets.map(([, , state], at) => `<x:sheet ${state} r:id="r${at}"/>`).join('')}</x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map(([type, path], at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`).join('')}</Relationships>`,
    'xl/old.xml': '<worksheet><sheetData><row><c><v>1</v></c></row></sheetData></worksheet>',
    'xl/large.xml': ' '.repeat(33 << 20),
  });
  expect((await readReport(bytes)).total).toBe(111);
});

test('shared and rich text, a computed number and formatting far below are read as the sheet shows them', async () => {
  const cells = `<c t="s"><v>0</v></c><c><f>0.1*30</f><v>3.0000000000000004</v></c>${'<c><v>1</v></c>'.repeat(9)}<c r="R1" s="0"/>`;
  const strings = '<sst><si><r><t>A&amp;B </t></r><r><t>&#127923;</t></r><rPh><t>guide</t></rPh></si></sst>';
  const bytes = workbook(`<row>${cells}</row><row r="1048576" ht="12.8"/>`, { 'xl/sharedStrings.xml': strings });
  expect((await readReport(bytes)).text).toBe('A&B 🎳: 12 (0 marks)\n');
});

test.each([
  ['a built-in format', '', 1, 46399],
  ['a late hour', '', 1, 46399.99],
  ['a custom format', '', 2, 46399],
  ['days from 1904', 'date1904="1"', 1, 44937],
  ['the same, spelled out', 'date1904="true"', 1, 44937.8],
])('a date in %s is the day shown', async (_, properties, style, serial) => {
  const bytes = workbook(
    [
      ['Date', 'Name', 'Score'],
      [{ xml: `<c s="${style}"><v>${serial}</v></c>` }, 'Al', { xml: '<c s="3"><v>150</v></c>' }],
    ],
    {
      'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets><sheet r:id="a"/></sheets></workbook>`,
      'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmm"/><numFmt numFmtId="165" formatCode="[Red]0&quot; yd&quot;"/></numFmts><cellXfs>${[0, 22, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    },
  );
  expect((await readReport(bytes)).games).toMatchObject([{ date: '2027-01-12', score: 150 }]);
});

test.each([
  ['<c t="e"><f>#REF!</f><v>#REF!</v></c>', 'Cell A3 holds the error #REF!'],
  ['<c><f>Teams!A2</f></c>', 'Cell A3 is a formula with no saved value'],
  ['<c><f>Teams!A2</f><v/></c>', 'Cell A3 is a formula with no saved value'],
])('%s is an error in a column that is read, and nothing in any other', async (xml, message) => {
  const sheet = (row) => workbook([['Team', 'Name', 'Score', 'Average'], ['Reds', 'Al', 150], row]);
  expect((await readReport(sheet([{ xml }, 'Bo', 140]))).errors).toMatchObject([
    { line: 3, column: 1, code: 'bad-cell', message: expect.stringContaining(message) },
  ]);
  expect((await readReport(sheet(['Reds', 'Bo', 140, { xml }]))).total).toBe(290);
});

test('what really unpacks is capped, whatever the archive claims', async () => {
  const bomb = Buffer.from(workbook([], { 'xl/worksheets/sheet1.xml': ' '.repeat(33 << 20) }));
  const size = Buffer.from(new Uint32Array([33 << 20]).buffer);
  for (let at = bomb.indexOf(size); at >= 0; at = bomb.indexOf(size)) bomb.writeUInt32LE(1, at);
  expect(await errorOf(bomb)).toMatchObject({ code: 'too-large', message: expect.stringContaining('32 MiB') });
});

test('other archives and damaged workbooks are named', async () => {
  expect((await errorOf(zipSync({ 'team.txt': new Uint8Array(1) }))).message).toContain('type ZIP');
  expect((await errorOf(workbook([['Al', ...ROUNDS]]).slice(0, 200))).message).toContain('damaged');
});
