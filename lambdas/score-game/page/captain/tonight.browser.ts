// Makes tonight's sheet quick to fill: the phone's date, a jump to the next score, and the totals so far.
import { findToday, hasOwnHandicaps, sum } from '@glibwon/core/page';
import { field, find, getPhonesZone, make } from '../shell/dom.browser.ts';
import { listDrafts, readValues } from '../shell/drafts.browser.ts';
import { addUpGame, type Figures, findHandicap, findStandIn, readFigures } from './figures.browser.ts';
import { nameField, type Row, readGrid } from './grid.ts';
import { offerKeypad } from './keypad.browser.ts';

/** A sheet that was begun this recently is still tonight's, even past midnight. */
const EVENING_MS = 10 * 60 * 60 * 1000;
/** This pause lets a date be typed to its end before the form is sent. */
const DATE_PAUSE_MS = 1000;

/** Puts the night in the address, so that a reload keeps to it. Gives false if another night's page is on its way. */
export function settleNight({ dataset: { night, drafts = '' } }: HTMLElement): boolean {
  const url = new URL(location.href);
  if (url.searchParams.has('night')) return true;
  const [begun] = [...listDrafts(drafts)].find(([, { time }]) => Date.now() - time < EVENING_MS) ?? [];
  // A draft's name is the team's prefix, and then its night.
  const wanted = begun?.slice(drafts.length) ?? findToday(Date.now(), {}, getPhonesZone());
  url.searchParams.set('night', wanted);
  if (wanted === night) history.replaceState(null, '', url);
  else location.replace(url);
  return wanted === night;
}

export function enhanceGrid(form: HTMLFormElement): void {
  const figures = readFigures(form);
  speedUpScores(form, figures);
  followDate(form);
  offerSubstitutes(form);
  form.addEventListener('input', () => showFigures(form, figures));
  showFigures(form, figures);
  if (document.querySelector('#open-keypad')) offerKeypad(form, figures);
}

/** Marks a score that cannot be right, and moves to the next once a score is complete or Enter is pressed. */
function speedUpScores(form: HTMLFormElement, { game }: Figures): void {
  const [least, most] = game.range;
  const inputs = [...form.querySelectorAll<HTMLInputElement>('[inputmode=numeric]')];
  const moveOn = (from: Element): void => {
    const later = inputs.filter((input) => from.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING);
    const next = later.find(expectsScore) ?? find('button.main', form);
    next.focus();
  };
  for (const input of inputs) {
    input.addEventListener('focus', () => input.select());
    input.addEventListener('input', ({ inputType }: Event & { inputType?: string }) => {
      // A typed total takes the place of the keypad's balls, which are in the hidden field after it.
      (input.nextElementSibling as HTMLInputElement).value = '';
      const score = Number(input.value);
      const isWrong = input.value !== '' && !(/^\d+$/.test(input.value) && score <= most);
      input.ariaInvalid = String(isWrong);
      const hasAllDigits = score >= least && score * 10 > most;
      if (inputType === 'insertText' && !isWrong && hasAllDigits) moveOn(input);
    });
  }
  // Enter would otherwise record a sheet that is half filled.
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    moveOn(event.target);
  });
}

function expectsScore(input: HTMLElement): boolean {
  const isFoldedAway = input.closest('details:not([open])');
  const isBlindOrVacant = input.closest('.player')?.querySelector('select')?.value;
  return !isFoldedAway && !isBlindOrVacant;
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

/** Choosing a substitute clears the row's name for theirs, unless another has been typed already. */
function offerSubstitutes(form: HTMLFormElement): void {
  for (const [row, select] of form.querySelectorAll('select').entries()) {
    select.addEventListener('input', () => {
      if (select.value !== 'sub') return;
      select.value = '';
      const name = field(nameField('name', row));
      if (name.value !== name.defaultValue) return;
      name.value = '';
      name.focus();
    });
  }
}

function showFigures(form: HTMLFormElement, figures: Figures): void {
  const { rows } = readGrid(readValues(form));
  for (const [at, label] of form.querySelectorAll('.handicap').entries()) {
    const row = rows[at];
    if (!row) continue;
    label.textContent = describeHandicap(row, figures);
    const standIn = findStandIn(row, figures);
    for (const game of row.cells.keys()) {
      const input = field(nameField('score', at, game));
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
    const isBegun = rows.some((row) => row.cells[game]?.score);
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
