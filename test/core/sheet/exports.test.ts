// Histories and recaps as league software exports them, and as people then save them.
import { describe, expect, test } from 'vitest';
import { readReport } from '../../support/scoring.ts';
import { workbook } from '../../support/workbook.ts';

const read = (content, hints) => readReport(content, { game: 'tenpin', ...hints });
const list = ({ games, errors }, ...fields) =>
  games?.map((game) => fields.map((field) => game[field]).join(' ')) ?? errors;
const asWorkbook = (csv) =>
  workbook(csv.split('\n').map((line) => line.split(',').map((cell) => (/^[\d.]+$/.test(cell) ? Number(cell) : cell))));
const SAVED = [
  ['as exported', (csv) => csv],
  ['with semicolons and decimal commas', (csv) => csv.replaceAll(',', ';').replaceAll('.0', ',0')],
  ['with tabs', (csv) => csv.replaceAll(',', '\t')],
  ['with every cell quoted', (csv) => csv.replace(/[^,\n]+/g, '"$&"')],
  ['with an empty first column', (csv) => csv.replace(/^/gm, ',')],
  ['as a workbook', asWorkbook],
];

describe("a bowler's history", () => {
  const HISTORY = `,Week,Date,Gm1,Gm2,SS,HCP,HS
0,1,01/13/2026,145,145,0.0,406.0,0.0
1,2,01/20/2026,150,160,310.0,116.0,426.0
2,3,01/27/2026,170,180,350.0,116.0,466.0
3,Average By Game:,Average By Game:,160,170,,,`;

  test.each([
    ...SAVED,
    ['with sums under unknown headings', (csv) => csv.replace('SS,HCP,HS', 'Ser,HCP,Gross')],
    ['with the scratch series headed Total', (csv) => csv.replace('SS', 'Total')],
    ['with a label in the margin', (csv) => csv.replace(/3,Average.*:/, 'Averages,,')],
    ['with other words under Date', (csv) => csv.replace(/Average.*:/, ',Average so far')],
  ])('%s', async (_, save) => {
    const report = await read(save(HISTORY), { player: 'Ada' });
    expect(list(report, 'score', 'week', 'handicap')).toEqual(['150 2 58', '160 2 58', '170 3 58', '180 3 58']);
    expect(list({ games: report.absences }, 'kind', 'blind', 'handicap')).toEqual(['blind 145 ', 'blind 145 ']);
  });

  test.each(['', 'Unnamed: 0', '#'])('row numbers under "%s" are not names', async (heading) => {
    const { errors } = await read(heading + HISTORY);
    expect(errors).toMatchObject([{ code: 'bad-header', message: expect.stringContaining('Player: Odile') }]);
  });

  test('a difference from the average is not the average', async () => {
    const report = await read('Week,Gm1,Gm2,+/- Avg\n1,150,160,20', { player: 'Ada' });
    expect(list(report, 'score', 'average')).toEqual(['150 ', '160 ']);
  });

  test('a remark beside a dated game is no label', async () => {
    const report = await read('Date,League,G1,G2,Notes\n2026-01-13,Scratch,150,160,high game', { player: 'Ada' });
    expect(report.total).toBe(310);
  });
});

describe('a recap', () => {
  const RECAP = `,,Scores (Scratch),,,Scores (Handicap),,
Bowler,Hcp,Gm1,Gm2,Total,Gm1,Gm2,Total
Herons,Lane 1 points won: 3,,,,,,
Ada,10,150,160,310,160,170,330
Total,10,150,160,310,160,170,330
Otters,Points won: 0,,,,,,
Zed,0,200,180,380,200,180,380
Bo,20,140,140,0,160,160,0`;

  test.each(SAVED)('%s', async (_, save) => {
    const report = await read(save(RECAP));
    expect(list(report, 'team', 'score', 'lane')).toEqual([
      'Herons 150 1',
      'Herons 160 1',
      'Otters 200 ',
      'Otters 180 ',
    ]);
    expect(list({ games: report.absences }, 'name', 'blind')).toEqual(['Bo 140', 'Bo 140']);
  });

  test('the games with handicap may come first', async () => {
    expect(list(await read('Name,G1,G2,G1,G2\nAda,160,170,150,160'), 'score')).toEqual(['150', '160']);
  });

  test('repeated headings over other games are refused', async () => {
    expect((await read('Name,G1,G2,G1,G2\nAda,150,160,171,139')).errors).toMatchObject([{ code: 'bad-header' }]);
  });

  test.each(['0,Team 2,Lane 2', 'Lane 2,Team 2', 'Team 2,,3 - 1'])('%s heads a team', async (heading) => {
    const report = await read(`Herons\nAvg,Name,G1\n160,Ada,150\n${heading}\n150,Zed,140`);
    expect(list(report, 'team')).toEqual(['Herons', 'Team 2']);
  });

  test('a row with a lane and scores is no heading', async () => {
    expect((await read('Scores: totals\nAda,Lane 3,150\nZed,140')).accepted).toBe(false);
  });

  test('each team may have its own header', async () => {
    const report = await read('Herons,Lane 1\nName,G1\nAda,150\nOtters,Lane 2\nName,G1\nZed,140');
    expect(list(report, 'team', 'lane')).toEqual(['Herons 1', 'Otters 2']);
  });

  test('a remark beside a player who did not play starts no team', async () => {
    const report = await read('Herons\nName,G1,G2,Notes\nBo,,,on holiday\nAda,150,160');
    expect(report).toMatchObject({ team: 'Herons', total: 310 });
  });

  test.each(['blind,blind', ','])('a row with two dates and "%s" is no header', async (cells) => {
    const dates = '2026-09-01,2026-09-02';
    const report = await read(`Date,Entered,Bowler,G1,G2\n${dates},Zed,${cells}\n${dates},Ada,150,160`);
    expect(list(report, 'name', 'score')).toEqual(['Ada 150', 'Ada 160']);
  });
});

test.each([
  ['name,"2,7",10,10 Missed,7,7 Missed\nAda,1,3,1,2,2\nZed,0,4,2,1,0', 'not known'],
  [',who,a1,a2,a3,a4,a5\n0,Ada,1,3,1,2,2\n1,Zed,0,4,2,1,0', 'not known'],
  ['Team,Game 1,Game 2\nHerons,812,790\nOtters,765,801', 'totals of teams'],
  ['Name,Game 1,Game 2\nHerons,812,790\nOtters,765,801', 'totals of teams'],
  ['Herons,812,790\nOtters,765,801', 'totals of teams'],
])('a layout that is not read gets one error: %j', async (text, words) => {
  expect((await read(text)).errors).toMatchObject([{ code: 'bad-header', message: expect.stringContaining(words) }]);
});

test("a workbook's hidden row counts, and a note names it", async () => {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = `<row>${text('Name')}${text('G1')}</row><row hidden="1">${text('Ada')}<c><v>150</v></c></row>`;
  expect(await read(workbook(rows))).toMatchObject({ total: 150, notes: [expect.stringContaining('"Ada" is hidden')] });
});

test("a workbook's handicap does not lose its fraction silently", async () => {
  const report = await read(asWorkbook('Name,Hdcp,G1\nAda,58.8,150'));
  expect(report).toMatchObject({ games: [{ handicap: 58 }], notes: [expect.stringContaining('"58.8" is read as 58')] });
});

describe('the order of the line-up', () => {
  test.each(['Position', 'Pos.', 'Lineup', 'Line-up', 'Order', 'Bowling Order'])('%s gives it', async (heading) => {
    const report = await read(`Team,${heading},Name,G1\nHerons,2,Ada,150\n,1,Bo,blind\nOtters,1,Zed,140\n,,Cy,130`);
    expect(report).toMatchObject({ absences: [{ position: 1 }], notes: [] });
    expect(list(report, 'position')).toEqual(['2', '1', '']);
  });

  test.each([
    ['words', 'Position,Name,G1\n1,Ada,150\nAnchor,Bo,140'],
    ['a rank across teams', 'Position,Team,Name,G1\n1,Herons,Ada,150\n2,Otters,Bo,140\n3,Herons,Cy,130'],
    ['a rank by score', `Position,Name,G1\n${[1, 2, 3, 4, 5, 6].map((at) => `${at},P${at},${200 - at}`).join('\n')}`],
  ])('a column of %s is left out', async (_, text) => {
    const report = await read(text);
    expect(list(report, 'position').join('')).toBe('');
    expect(report.notes).toEqual(['Line 1: Left out: the column "Position".']);
  });

  test('a Lineup column may hold the names', async () => {
    expect(list(await read('Lineup,G1,G2\nAda,150,160'), 'name')).toEqual(['Ada', 'Ada']);
  });
});
