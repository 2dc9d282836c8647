import { strToU8, zipSync } from 'fflate';

const letters = (column) =>
  (column < 26 ? '' : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
const escaped = (text) => text.replace(/[&<>]/g, (found) => `&#${found.charCodeAt(0)};`);

function sheetXml(rows) {
  const cell = (value, r) =>
    value.xml
      ? value.xml.replace('<c', `<c r="${r}"`)
      : typeof value === 'number'
        ? `<c r="${r}"><v>${value}</v></c>`
        : `<c r="${r}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  const row = (values, at) =>
    values.map((value, column) => (value === '' ? '' : cell(value, letters(column) + (at + 1)))).join('');
  return rows.map((values, at) => `<row r="${at + 1}">${row(values, at)}</row>`).join('');
}

export const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The smallest .xlsx that holds these rows, or this sheet XML. A cell may be given as `{xml}`. */
export function workbook(rows, otherParts = {}) {
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="Week 1" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${typeof rows === 'string' ? rows : sheetXml(rows)}</sheetData></worksheet>`,
    ...otherParts,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

/** A workbook with these tabs, each a list of rows. A name in brackets is a hidden tab's. */
export function workbookOfTabs(tabs) {
  const all = Object.entries(tabs);
  const sheets = all.map(
    ([name], at) =>
      `<sheet name="${escaped(name.replace(/^\[|\]$/g, ''))}" r:id="r${at}"${name[0] === '[' ? ' state="hidden"' : ''}/>`,
  );
  const links = all.map(
    (_, at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/worksheet" Target="tab${at}.xml"/>`,
  );
  return workbook([], {
    'xl/workbook.xml': `<workbook><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      all.map(([, rows], at) => [`xl/tab${at}.xml`, `<worksheet><sheetData>${sheetXml(rows)}</sheetData></worksheet>`]),
    ),
  });
}
