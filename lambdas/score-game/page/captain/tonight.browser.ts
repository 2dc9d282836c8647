// Makes tonight's sheet quick to fill: the phone's date, a jump to the next score, and the totals so far.
import { hasOwnHandicaps, sum } from '@glibwon/core/page';
import { field, find, getToday, make } from '../shell/dom.browser.ts';
import { listDrafts, readValues } from '../shell/drafts.browser.ts';
import { addUpGame, type Figures, findHandicap, findStandIn, readFigures } from './figures.browser.ts';
import { nameField, readGrid } from './grid.ts';
import { offerKeypad } from './keypad.browser.ts';

/** A sheet that was begun this recently is still tonight's, even past midnight. */
const EVENING_MS = 10 * 60 * 60 * 1000;

/** Puts the night in the address, so that a reload keeps to it. Gives false if another night's page is on its way. */
export function settleNight({ dataset: { night, drafts = '' } }: HTMLElement): boolean {
  const url = new URL(location.href);
  if (url.searchParams.has('night')) return true;
  const begun = [...listDrafts(drafts)].find(([, { time }]) => Date.now() - time < EVENING_MS);
  const wanted = begun?.[0].slice(drafts.length) ?? getToday();
  url.searchParams.set('night', wanted);
  if (wanted === night) history.replaceState(null, '', url);
  else location.replace(url);
  return wanted === night;
}

export function enhanceGrid(form: HTMLFormElement): void {
  const figures = readFigures(form);
  const [least, most] = figures.game.range;
  const scores = [...form.querySelectorAll<HTMLInputElement>('[inputmode=numeric]')];
  const moveOn = (from: Element): void => {
    const isOpen = (input: HTMLElement): boolean =>
      !input.closest('details:not([open])') && !input.closest('.player')?.querySelector('select')?.value;
    const later = scores.filter((input) => from.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING);
    (later.find(isOpen) ?? find('button.main', form)).focus();
  };
  for (const input of scores) {
    input.addEventListener('focus', () => input.select());
    input.addEventListener('input', ({ inputType }: Event & { inputType?: string }) => {
      // A typed total takes the place of the keypad's balls.
      (input.nextElementSibling as HTMLInputElement).value = '';
      const score = Number(input.value);
      const isWrong = input.value !== '' && !(/^\d+$/.test(input.value) && score <= most);
      input.ariaInvalid = String(isWrong);
      // No further digit could follow.
      if (inputType === 'insertText' && !isWrong && score >= least && score * 10 > most) moveOn(input);
    });
  }
  // The server answers another date with that night's sheet. The pause lets a date be typed to its end.
  let pause: number | undefined;
  field('date').addEventListener('change', () => {
    clearTimeout(pause);
    const isOther = ({ value, defaultValue }: HTMLInputElement) => value > '2000' && value !== defaultValue;
    pause = window.setTimeout(
      () => form.isConnected && isOther(field('date')) && form.requestSubmit(find('#look', form)),
      1000,
    );
  });
  // Enter would record a sheet that is half filled.
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    moveOn(event.target);
  });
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
  form.addEventListener('input', () => showFigures(form, figures));
  showFigures(form, figures);
  if (document.querySelector('#open-keypad')) offerKeypad(form, figures);
}

function showFigures(form: HTMLFormElement, figures: Figures): void {
  const { rows } = readGrid(readValues(form));
  const hasHandicaps = hasOwnHandicaps(figures.rules);
  for (const [at, label] of form.querySelectorAll('.handicap').entries()) {
    const row = rows[at];
    if (!row) continue;
    const [handicap, standIn] = [findHandicap(row, figures), findStandIn(row, figures)];
    label.textContent =
      hasHandicaps && (row.name || row.kind) ? (handicap === undefined ? 'New' : `Hcp ${handicap}`) : '';
    for (const game of row.cells.keys())
      field(nameField('score', at, game)).placeholder =
        standIn === undefined ? `G${game + 1}` : `${row.kind[0]}${standIn}`;
  }
  const games =
    rows[0]?.cells.map((_, game) =>
      rows.some(({ cells }) => cells[game]?.score) ? addUpGame(rows, game, figures) : undefined,
    ) ?? [];
  const line = (label: string, values: (number | undefined)[]) => [
    make('small', {}, `${label}: ${sum(values.map((value) => value ?? 0))}`),
    make('div', { className: 'scores' }, ...values.map((value) => make('b', {}, String(value ?? '–')))),
  ];
  const withHandicap = hasHandicaps
    ? line(
        'With handicap',
        games.map((game) => game && game.pins + game.handicap),
      )
    : [];
  find('#totals').replaceChildren(
    ...(games.some(Boolean)
      ? [
          ...line(
            'Pins',
            games.map((game) => game?.pins),
          ),
          ...withHandicap,
        ]
      : []),
  );
}
