// Small pieces that every view uses.
import { formatNumber, isWeek } from '@glibwon/core';
import { html } from 'hono/html';

/** Everything interpolated into `html` is escaped, so a name can only ever be text. */
export type Html = ReturnType<typeof html>;
export type Cell = Html | string | number | null;

/** Beyond this a table is for a spreadsheet, and the page would near the limit of a reply. */
const MOST_ROWS = 500;
const RIGHT_TO_LEFT =
  /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ \u200c\u200d]+[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/;

/** For a sentence with names in it. A name written from right to left would otherwise reverse the figures beside it. */
export function drawSentence(text: string): Html {
  return html`${text.split(RIGHT_TO_LEFT).map((part, at) => (at % 2 ? html`<bdi>${part}</bdi>` : part))}`;
}

/** Short facts on one line, with a dot between them. Empty ones are left out. */
export function drawFacts(...facts: (Html | string | false | null | undefined)[]): Html {
  return html`${facts.filter(Boolean).map((fact, at) => html`${at > 0 && ' · '}<bdi>${fact}</bdi>`)}`;
}

/** Such as `12 Jan 2027`, or `Week 3`. */
export function formatNight(night: string): string {
  return isWeek(night) ? night.replace('week-', 'Week ') : new Date(night).toUTCString().slice(5, 16).replace(/^0/, '');
}

export function drawCard(title: string, content: Html, kind = ''): Html {
  return html`<section class="card ${kind}"><h2>${title}</h2>${content}</section>`;
}

export function drawHeading(title: string, facts: Html, actions?: Html): Html {
  return html`<div class="top"><div><h1><bdi>${title}</bdi></h1><p class="facts">${facts}</p></div>
${actions && html`<p class="actions">${actions}</p>`}</div>`;
}

export function drawNotes(notes: string[]): Html {
  return html`${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${drawSentence(note)}</li>`)}</ul>`}`;
}

/** The script shows it. Without one, the browser's own menu prints. */
export const PRINT_BUTTON = html`<button type="button" id="print" hidden>Print</button>`;

interface TableOptions {
  /** Rows that sum the others up. */
  sums?: Cell[][];
  /** Whether the first column is a rank, so that the second heads each row. */
  isRanked?: boolean;
}

/** It scrolls by keyboard if even a phone's small print cannot hold it. */
export function drawTable(
  label: string,
  headings: Cell[],
  rows: Cell[][],
  { sums = [], isRanked }: TableOptions = {},
): Html {
  const nameColumn = isRanked ? 1 : 0;
  const drawCell = (cell: Cell, at: number): Html =>
    at === nameColumn
      ? html`<th scope="row">${cell}</th>`
      : html`<td>${typeof cell === 'number' && cell > 9999 ? formatNumber(cell) : (cell ?? '–')}</td>`;
  const drawRow = (row: Cell[]): Html => html`<tr>${row.map(drawCell)}</tr>`;
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table class="${isRanked && 'ranked'}">
<thead><tr>${headings.map((heading, at) => html`<th scope="col" class="${at === nameColumn && 'name'}">${heading}</th>`)}</tr></thead>
<tbody>${rows.slice(0, MOST_ROWS).map(drawRow)}</tbody>${sums.length > 0 && html`<tfoot>${sums.map(drawRow)}</tfoot>`}</table></div>
${rows.length > MOST_ROWS && html`<p class="hint">These are the first ${MOST_ROWS} of ${formatNumber(rows.length)}.</p>`}`;
}
