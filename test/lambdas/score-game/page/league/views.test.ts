// Views are functions of plain values, so these need no table.
import { jsx } from 'hono/jsx';
import { expect, test } from 'vitest';
import { Warnings } from '../../../../../lambdas/score-game/page/desk/warnings.tsx';
import { Notes } from '../../../../../lambdas/score-game/page/scoresheet/notes.tsx';
import { Table } from '../../../../../lambdas/score-game/page/shell/table.tsx';
import { readText } from '../../../../support/page.ts';
import { count } from '../../../../support/samples.ts';

const draw = (view, props) => String(jsx(view, props));
const SHEETS = [
  { door: 'api', source: 'a&b' },
  { door: 'upload', source: 'x/y.txt' },
];

test.each([
  [0, 'Warnings There are more warnings. Mend these to see them.'],
  [1, 'Warnings There are more warnings. Mend these to see them. Open the sheet'],
  [2, 'Warnings There are more warnings. Mend these to see them. Open the first sheet Open the second sheet'],
])('a warning about %i sheets links to each', (sheets, words) => {
  const html = draw(Warnings, { scope: {}, page: { warnings: [{ code: 'more', sheets: SHEETS.slice(0, sheets) }] } });
  expect(readText(html.replaceAll('</a>', ' '))).toBe(words);
  expect(html.match(/\/view\/sheet[^"]*/g) ?? []).toEqual(
    ['/view/sheet?id=a%26b', '/view/sheet?key=x%2Fy.txt'].slice(0, sheets),
  );
});

test('a note about a copy becomes a link, and a name in any other note is kept apart', () => {
  const html = draw(Notes, { notes: [{ text: 'فريق النجوم <won> 3.' }, { text: 'Send DELETE.', sheet: SHEETS[0] }] });
  expect(html).toMatch(/id=a%26b">another sheet.*<li><bdi>فريق النجوم<\/bdi> &lt;won&gt; 3\.<\/li>/);
  expect([html.includes('DELETE'), draw(Notes, { notes: [] })]).toEqual([false, '']);
});

test('a table shows a zero, marks a gap, groups thousands and stops at 500 rows', () => {
  const rows = count(501).map((n) => [`P${n}`, 0, null, 12_345]);
  const text = readText(draw(Table, { label: 'All', headings: ['Name', 'A', 'B', 'C'], rows }));
  expect(text).toMatch(/^Name A B C P0 0 – 12,345 .* P499 0 – 12,345 These are the first 500 of 501\.$/);
});
