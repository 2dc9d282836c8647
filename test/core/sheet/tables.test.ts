// Every column and row of a league's own spreadsheet is read, named in a note, or the cause of one error.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scoreTeam } from '../../../core/public.ts';
import { findRole, HEADINGS, listWords } from '../../../core/sheet/header/headings.ts';
import { SUMMARY_WORDS } from '../../../core/sheet/lines/summary-labels.ts';
import { count, ROUNDS } from '../../support/samples.ts';
import { summarize } from '../../support/scoring.ts';

const read = (text) => scoreTeam(text, { game: 'tenpin' });
const GAMES = 'Game 1,Game 2,Game 3';
const TWO = 'Herons\nBowler,G1,G2\nAl,152,171\nBo,118,134\n';
const AL_AND_BO = 'Al 152 #1; Al 171 #2; Bo 118 #1; Bo 134 #2';

test.each([
  ['eventDate,playerName,finalScore\n2027-01-05,Al,150', 'Al 150 2027-01-05'],
  ['Date (optional),Player*,SCORE:\n1/15/2027,Al,150', 'Al 150 2027-01-15'],
  ['played_at,Name,Score\n1799193600000,Al,150', 'Al 150 2027-01-06'],
  ['Night,Name,Score\n1,Al,150\n2,Al,160', 'Al 150 w1; Al 160 w2'],
  ['Week,Name,Score\n2027-01-05,Al,150', 'Al 150 2027-01-05'],
  ['Team #,Opp #,Bowler,Score\n01,2,Al,150\n2,1,Bo,140', 'Al 150 (Team 1) v Team 2; Bo 140 (Team 2) v Team 1'],
  ['Last Name,First Name,Score\nMarsh,Al,150\n,Bo,140', 'Al Marsh 150; Bo 140'],
  ['Name,Surname,Score\nAl Marsh,Marsh,150\nAl,Finch,140', 'Al Marsh 150; Al Finch 140'],
  ['Name,1,2\nAl,150,60', 'Al 150 #1; Al 60 #2'],
  ['Name,Game One,2nd Game,game_3 (scratch)\nAl,150,160,170', 'Al 150 #1; Al 160 #2; Al 170 #3'],
  ['Round,Player,Score\n1,Al,150\n2,Al,60', 'Al 150 #1; Al 60 #2'],
  ['Name,G1,G2,Absent\nAl,,,x\nBo,0,140,Yes\nCy,100,,no', 'Cy 100 #1; Al absent; Bo absent #1; Bo blind 140 #2'],
  [`Name,${count(10, 1)},Blind?\nAl${',9-'.repeat(10)},1\nBo${','.repeat(11)}TRUE`, 'Al blind 90; Bo blind'],
  ['Name,Scratch Score,Handicap Score\nAl,150,190', 'Al 150'],
  [
    'Name,Old Avg,Hdcp,Score\nAl,bk150,63,152\nBo,130.8,-5,v120',
    'Al 152 avg 150 hdcp 63; Bo vacant 120 avg 130 hdcp -5',
  ],
  ['Name,Hdcp,G1,G2,Total\nAl,126,150,160,436', 'Al 150 #1 hdcp 63; Al 160 #2 hdcp 63'],
  ['Name,Hdcp,G1,G2,Total\nAl,63,150,160,436', 'Al 150 #1 hdcp 63; Al 160 #2 hdcp 63'],
  ['Name,G1,G2,Avg\nAl,150,160,155', 'Al 150 #1; Al 160 #2'],
  ['Name,Wk1,W 2,Week 3 (Jan 19),Total\nAl,150,,170,320', 'Al 150 w1; Al 170 w3'],
  ['Name,Week 2,Week 1\nAl,n/a,150\nBo,140,130', 'Al 150 w1; Bo 130 w1; Bo 140 w2; Al absent w2'],
  ['Name,1/5/2027,1/19/2027\nAl,150,blind', 'Al 150 2027-01-05; Al blind 2027-01-19'],
  ['Name,Week 1 Game 1,W1G2,W2G1\nAl,150,160,170', 'Al 150 w1 #1; Al 160 w1 #2; Al 170 w2 #1'],
  ['Name,Score\nWeek 1\nAl,150\nWeek 2:\nAl,160\nWeek,20\nAl,170', 'Al 150 w1; Al 160 w2; Al 170 w20'],
  ['Week 1 - Jan 5, 2027\nName,Score\nAl,150\nWeek 2\nAl,160', 'Al 150 2027-01-05 w1; Al 160 w2'],
  [
    'Scores: totals\nGame 1:\nReds\nAl 150\nBo 140\nGame 2\nAl 151\nWeek 2\nAl 152',
    'Al 150 #1; Bo 140 #1; Al 151 #2; Al 152 w2',
  ],
  ['Name,Game,Score\nAl,1,150\nAl,2,140\nAl,Total,290', 'Al 150 #1; Al 140 #2'],
  ['Your name,Score\nWeek Two\nAl,150\n3rd week\nAl,160', 'Al 150 w2; Al 160 w3'],
  ['Week Ending Date,Name,Score\n2027-01-05,Al,150', 'Al 150 2027-01-05'],
  [
    'Team:,Herons,Week:,2\nName,G1\nAl,150\n,\nTeam:,Otters,Lane:,4\nName,G1\nBo,140',
    'Al 150 (Herons) w2 #1; Bo 140 (Otters) w2 #1',
  ],
  [`${TWO}Pins,270,305`, AL_AND_BO],
  [`${TWO}Herons,270,305`, AL_AND_BO],
  [`${TWO},270,305`, AL_AND_BO],
  [`${TWO}Max,150,160\nWon,140,\nMax W,99,`, `${AL_AND_BO}; Max 150 #1; Max 160 #2; Won 140 #1; Max W 99 #1`],
  [
    'Name,G1,G2\nAl,blind,blind\nBo,99,98\nCy,99,98',
    'Bo 99 #1; Bo 98 #2; Cy 99 #1; Cy 98 #2; Al blind #1; Al blind #2',
  ],
  ['Team,Name,Score\nAl,Al,90\nAl,Al,95\nAl,Al,190', 'Al 90; Al 95; Al 190'],
  ['Name,Score\nTeam 4,150\nClass of 2026-2027,140', 'Team 4 150; Class of 2026-2027 140'],
])('%j is read with no notes', (text, expected) => {
  const report = read(text);
  expect([summarize(report), report.notes]).toEqual([expected, []]);
});

test.each([
  ['Timestamp,Date,Name,Score\n2027-01-06 10:00,2027-01-05,Al,150', 'Al 150 2027-01-05', /column "Timestamp"/],
  ['Date of Birth,Date Joined,Name,Score\n1980-02-03,2020-01-01,Al,150', 'Al 150', /"Date of Birth", "Date Joined"/],
  ['Name,Game,Score,Scratch\nAl,1,100,280\nAl,2,180,280', 'Al 100 #1; Al 180 #2', /column "Scratch"/],
  ['Name,Avg,Score\nAl,#DIV/0!,150\nBo,NEW,140', 'Al 150; Bo 140', /^Line 2: The cell under "Avg"/],
  ['Name,Week 1,Week 2,Absent,Hdcp\nAl,150,,1,63', 'Al 150 w1', /columns "Absent", "Hdcp"/],
  ['Name,Score,Note\nAl,150\nName,Score,Note\nBo,140', 'Al 150; Bo 140', /^Line 1: .*"Note"/],
  ['Name,G1,G2\nAl,150,160,310', 'Al 150 #1; Al 160 #2', /^Line 2: Column D has no heading/],
  [
    'Name,G1,Avg To Date,Played,Date Entered\nAl,150,155,Y,2027-01-05',
    'Al 150 #1',
    /"Avg To Date", "Played", "Date Entered"/,
  ],
  ['Week,Day,Name,Score\n1,Tue,Al,150', 'Al 150 w1', /column "Day"/],
  ['Timestamp,Week,Name,Score\n2027-01-06 10:00,1,Al,150', 'Al 150 w1', /column "Timestamp"/],
  ['League,Tuesday,Date,2027-01-12\nName,Score\nAl,150', 'Al 150 2027-01-12', /^Line 1: Only this line's/],
  ['Sunset Lanes 555-123-4567\nTeam,Name,Score\nReds,Al,150', 'Al 150', /^Line 1: .*a title/],
  ['Week 1,G1,G2\nAl,150,160', 'Al 150 w1 #1; Al 160 w1 #2', /names in column 1/],
  [`${TWO}Total,270,305\nVorgabe,40,40`, `${AL_AND_BO}; Vorgabe 40 #1; Vorgabe 40 #2`, /^Line 6: .*under a total/],
  ...['Tot w/ Hcap', "H'cap", 'Team Ave', 'Herons Avg', 'Match Points', '+/-', 'Other Team'].map((label) => [
    `${TWO}${label},140,140`,
    AL_AND_BO,
    /^Line 5: .*sum up others/,
  ]),
  ['Name,G1,G2\nAl,150,0', 'Al 150 #1; Al absent #2', /^Line 2: .*read as absent/],
  ['Name,G1,Series\nAl,144,0\nBo,152,152', 'Bo 152 #1; Al blind 144 #1', /^Line 2: .*read as blinds/],
  ['Name,G1,Series\nAl,144,0', 'Al 144 #1', /^Line 2: Al's series is given as "0"/],
  ['Player: Al\nDate,Score\n2027-01-05,150\nAverage,150', 'Al 150 2027-01-05', /^Line 4: .*sum up others/],
  ...[
    'Scratch,180,190',
    'Herons,422,457',
    'Herons,,457',
    'Gesamt,270,305',
    'Avg.,135,152.5',
    'W/L,W,L',
    'Best Game,1,2',
  ].map((row) => [TWO + row, AL_AND_BO, /^Line 5: This row is taken to sum up others/]),
  ['Scores: totals\nHerons\nAl 152\nBo 118\n+HDCP 152', 'Al 152; Bo 118', /^Line 5: .*sum up others/],
])('%j is read with one note', (text, expected, note) => {
  const report = read(text);
  expect([summarize(report), report.notes]).toEqual([expected, [expect.stringMatching(note)]]);
});

test.each([
  ['Round,Player,Score\n1,Al,9\n2,Al,18\n9,Al,150', 1, /a row for each frame/],
  ['Name,Score,Blind?\nAl,150,maybe\nBo,140,maybe', 2, /neither yes nor no/],
  ['Season,Week,Name,Score\n2025,1,Al,150\n2026,1,Al,140\n2027,1,Al,130', 3, /second season/],
  ['Week,Name,Score\n1,Al,150\nPlayoffs,Al,160\nFinal,Al,170', 3, /"Playoffs" is not a week/],
  ['Player 1,Score 1,Player 2,Score 2\nAl,150,Bo,140', 1, /"Player 2" is a second column of names/],
  ['Name,G1,G2,,Name,G1,G2\nAl,150,160,,Bo,140,130', 1, /second column of names/],
  [',Week 1,,Week 2,\nName,G1,G2,G1,G2\nAl,150,160,170,140', 2, /"G1" is here twice.*Week 2 Game 1/],
  ['Name,Week 1,,Week 2,\nAl,150,160,140,130\nBo,150,160', 2, /has no heading/],
  [`${TWO},,\nTeam,Won,Lost\nReds,24,12`, 6, /a table that holds no games/],
  ['Name,G1,G2\nJan 12,,\nAl,150,160\nJan 19\nAl,150,160', 2, /"Jan 12" cannot be read as a date/],
  ['Year,Month,Day,Name,Score\n2027,1,12,Al,150\n2027,2,12,Al,160', 2, /"12" cannot be read as a date/],
  ['Name,1,2,3,4,5,6\nAl,150,150,150,150,150,150', 1, /games or weeks/],
  ['Name,Jan 5,Jan 12\nAl,150,160', 1, /"Jan 5" has no year/],
  ['Name,1/5/2027,1/12/2027\nAl,150,160', 1, /month first/],
  ['Name,Week 1,Week 2\nAl 150 160', 2, /not divided as the header is/],
  ['Wer,Team,Punkte\nAl,Reds,150', 1, /not known: "Wer", "Punkte"\./],
  ['Spieler,Mannschaft,Score\nAl,Reds,150', 1, /^(?!.*Player:).*not known: "Spieler", "Mannschaft"/],
  ['Scores: totals\nSpieler,Schnitt,Punkte\nAl,140,150', 2, /not known: "Spieler"/],
])('%j gets one error', (text, line, message) => {
  expect(read(text).errors).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});

test.each([
  'pat@example.org',
  'Pat 555-0101',
  'Pat (415) 555-0101',
  '415.555.0101',
  '+44 20 7946 0101',
  '07700 900101',
])('%s is refused as a name, a team or a high score, and not repeated', (contact) => {
  const sheets = [`Name,Score\n${contact},150`, `Team,Name,Score\n${contact},Al,150`, `150=${contact}`];
  for (const { errors } of sheets.map(read)) {
    expect(errors).toMatchObject([{ code: 'bad-name', message: expect.stringContaining('names are public') }]);
    expect(JSON.stringify(errors)).not.toMatch(/example|0101/);
  }
});

test.each([
  'Name,Address,Score\nAl,12 Main St, Elmtown,150',
  'Name,G1,G2\nAl,150,160\n\nName,Address,Born\nAl,Elmtown,1980-02-03',
])('the error of %j repeats no cell that is not read', (text) => {
  const { errors } = read(text);
  expect([errors.length, JSON.stringify(errors)]).toEqual([1, expect.not.stringMatching(/Main|Elmtown|1980/)]);
});

test('a letter O is ambiguous only where a 0 would make a valid game too', () => {
  const rest = '9 8 7 / 9 8 7 7 X 8';
  expect(scoreTeam(`Al O ${rest}`).errors).toMatchObject([{ column: 4, code: 'ambiguous' }]);
  expect(scoreTeam(`"Al O" ${rest}\nAl O: ${rest}\nKaren O ${ROUNDS}`).games).toHaveLength(3);
});

test('a printed recap gives each game, blind and vacancy', () => {
  const rows = [
    'Al,bk150,63,152,171,139,462,651',
    'Bo,130,81,a120,a120,a120,360,603',
    'VACANT,120,90,v120,v120,v120,360,630',
  ];
  const report = read(
    `Name,Old Avg,Old HDCP,${GAMES},Total,HDCP Total\n${rows.join('\n')}\nTotal,,,392,411,379,1182,1884`,
  );
  expect(report).toMatchObject({ total: 1182, notes: [], games: { length: 3 }, absences: { length: 6 } });
});

describe("the manual's tables", () => {
  const manual = readFileSync('docs/team-files.md', 'utf8');
  /** The first cell of each row, and the examples in its second. */
  const listRows = (head) =>
    Array.from(
      manual
        .slice(manual.indexOf(head))
        .split('\n\n')[0]
        .matchAll(/^\| (.+?) \| (`.+?) \|/gm),
      ([, name, cell]) => [name, cell.slice(1, -1).split('`, `')],
    );
  const columns = listRows('| Column | Headings such as');
  const ROLES = {
    Name: ['name', 'nickname'],
    'Parts of a name': ['firstName', 'lastName'],
    Team: ['team'],
    "Team's number": ['teamNumber'],
    Score: ['score', 'scratch'],
    Sum: ['series', 'total'],
    Date: ['date'],
    'Day bowled': ['date'],
    'When and against whom': ['week', 'number', 'round', 'lane', 'against', 'againstNumber'],
    Season: ['season'],
    Absence: ['absent', 'blind'],
    Average: ['average'],
    Handicap: ['handicap', 'withHandicap'],
  };

  test('have an example of every role that is read', () => {
    const shown = columns.map(([name, headings]) => [
      name,
      [...new Set(headings.flatMap((each) => findRole(each) ?? []))],
    ]);
    expect(Object.fromEntries(shown)).toEqual({ ...ROLES, Rounds: [], Games: [], Nights: [] });
    const refused = ['oneOfNames', 'frame', 'games'];
    expect(Object.keys(HEADINGS).sort()).toEqual([...new Set(Object.values(ROLES).flat()), ...refused].sort());
  });

  test('show headings of games, nights and rounds that read', () => {
    const { Games, Nights, Rounds } = Object.fromEntries(columns);
    for (const heading of [...Games, ...Nights])
      expect(read(`Name,${heading}\nAl,150`)).toMatchObject({ total: 150, notes: [] });
    for (const first of Rounds) {
      const headings = count(10, 1).map((round) => first.replace('1', round));
      expect(read(`Name,${headings}\nAl${',9-'.repeat(10)}`)).toMatchObject({ total: 90, notes: [] });
    }
  });

  test('show labels that are left out, with one of each kind of word', () => {
    const rows = listRows('| Row | Labels such as');
    const figures = { Max: '152,171', Min: '118,134', Won: '1,0' };
    for (const label of rows.flatMap(([, labels]) => labels)) {
      const report = read(`${TWO}${label},${figures[label] ?? '100,100'}`);
      expect([label, summarize(report), report.notes]).toEqual([label, AL_AND_BO, [expect.stringMatching(/^Line 5/)]]);
    }
    for (const [at, kind] of ['total', 'other', 'name'].entries())
      expect(SUMMARY_WORDS[kind].split(/\s+/)).toContain(listWords(rows[at][1][0]));
  });
});
