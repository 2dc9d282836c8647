// Makes tonight's sheet quick to fill: its draft, the typing, substitutes, the totals so far and the keypad.
import { hasOwnHandicaps, sum, type TeamGame } from '@glibwon/core/page';
import { field, find, make, makeButton } from '../shell/dom.browser.ts';
import { keepDraft } from '../shell/drafts.browser.ts';
import { readValues } from '../shell/form-values.browser.ts';
import { addUpGame, type Figures, findHandicap, findStandIn, readFigures } from './figures.browser.ts';
import { hasScore, isUsed, nameField, type Row, readEditedGrid } from './grid.ts';
import { makeGridFiller, readForm, writeForm } from './grid-form.browser.ts';
import { offerKeypad } from './keypad.browser.ts';
import { describeMoveUp, moveUp } from './order.ts';
import { markOtherSheets } from './other-sheets.ts';
import { putInSubstitute } from './substitutes.ts';
import { ScoreTyping } from './typing.browser.ts';

/** This pause lets a date be typed to its end before the form is sent. */
const DATE_PAUSE_MS = 1000;

export function enhanceGrid(form: HTMLFormElement): void {
  const figures = readFigures(form);
  keepDraft(form, makeGridFiller(form, figures.game));
  new ScoreTyping(form, figures.game);
  followDate(form);
  offerOrder(form, figures.game);
  form.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target.value === 'sub') askForSubstitute(form, target, figures.game);
  });
  form.addEventListener('input', () => showFigures(form, figures));
  showFigures(form, figures);
  if (document.querySelector('#open-keypad')) offerKeypad(form, figures);
}

/** Sends the form when its date is changed, since the server answers with that night's sheet. */
function followDate(form: HTMLFormElement): void {
  const date = field('date');
  const sendIfChanged = (): void => {
    // A year that is half typed reads as 0002 or 0202.
    const isWhole = date.value > '2000';
    if (form.isConnected && isWhole && date.value !== date.defaultValue) form.requestSubmit(find('#look', form));
  };
  let timer: number | undefined;
  date.addEventListener('change', () => {
    clearTimeout(timer);
    timer = window.setTimeout(sendIfChanged, DATE_PAUSE_MS);
  });
}

/** Moves a row here, without sending the form. */
function offerOrder(form: HTMLFormElement, game: TeamGame): void {
  const order = find('#order', form);
  const draw = (): void => {
    const grid = readForm(form, game);
    const rows = [...grid.rows.entries()].filter(([at, row]) => at > 0 && isUsed(row));
    const buttons = rows.map(([at, row]) =>
      makeButton(describeMoveUp(row, at), () => writeForm(form, moveUp(grid, at)), { className: 'whole-width' }),
    );
    order.replaceChildren(find('summary', order), ...buttons);
  };
  form.addEventListener('input', draw);
  draw();
}

/** Makes room for a substitute's name. If the row has games, it first asks which are theirs. */
function askForSubstitute(form: HTMLFormElement, select: HTMLSelectElement, game: TeamGame): void {
  const at = [...form.querySelectorAll('select')].indexOf(select);
  const { cells = [] } = readForm(form, game).rows[at] ?? {};
  const putIn = (from: number): void => {
    writeForm(form, putInSubstitute(readEditedGrid(readValues(form), game), at, from));
    field(nameField('name', from === 0 ? at : at + 1), form).focus();
  };
  if (!cells.some(hasScore)) {
    putIn(0);
    return;
  }
  const buttons = cells.map((_, from) => makeButton(`Game ${from + 1}`, () => putIn(from)));
  const question = make(
    'div',
    { className: 'notice across', role: 'status' },
    'From which game does the substitute play?',
    make('p', { className: 'actions wide' }, ...buttons),
  );
  select.closest('.player')?.append(question);
  form.addEventListener('input', () => select.value === 'sub' || question.remove());
}

function showFigures(form: HTMLFormElement, figures: Figures): void {
  const { rows } = markOtherSheets(readForm(form, figures.game), figures.others);
  for (const [at, label] of form.querySelectorAll('.handicap').entries()) {
    const row = rows[at];
    if (!row) continue;
    label.textContent = describeHandicap(row, figures);
    const standIn = findStandIn(row, figures);
    // A substitute moves the rows below, and what is fixed must move with them.
    const hasOtherSheet = row.cells.some(({ elsewhere }) => elsewhere);
    field(nameField('name', at)).readOnly = hasOtherSheet;
    find<HTMLOptionElement>('[value=sub]', field(nameField('kind', at))).disabled = hasOtherSheet;
    for (const [game, { elsewhere }] of row.cells.entries()) {
      const input = field(nameField('score', at, game));
      input.readOnly = input.value === elsewhere;
      input.placeholder = standIn === undefined ? `G${game + 1}` : `${row.kind[0]}${standIn}`;
    }
  }
  find('#totals').replaceChildren(...drawTotals(rows, figures));
}

function describeHandicap(row: Row, figures: Figures): string {
  const isEmpty = !row.name && !row.kind;
  if (isEmpty || !hasOwnHandicaps(figures.rules)) return '';
  const handicap = findHandicap(row, figures);
  return handicap === undefined ? 'New' : `Hcp ${handicap}`;
}

function drawTotals(rows: Row[], figures: Figures): HTMLElement[] {
  const cells = rows[0]?.cells ?? [];
  const games = cells.map((_, game) => {
    const isBegun = rows.some(({ cells }) => cells[game] && hasScore(cells[game]));
    return isBegun ? addUpGame(rows, game, figures) : undefined;
  });
  if (!games.some(Boolean)) return [];
  const pins = games.map((game) => game?.pins);
  if (!hasOwnHandicaps(figures.rules)) return drawTotalsLine('Pins', pins);
  const withHandicap = games.map((game) => game && game.pins + game.handicap);
  return [...drawTotalsLine('Pins', pins), ...drawTotalsLine('With handicap', withHandicap)];
}

function drawTotalsLine(label: string, totals: (number | undefined)[]): HTMLElement[] {
  const series = sum(totals.map((total) => total ?? 0));
  const games = totals.map((total) => make('b', {}, String(total ?? '–')));
  return [make('small', {}, `${label}: ${series}`), make('div', { className: 'scores' }, ...games)];
}
