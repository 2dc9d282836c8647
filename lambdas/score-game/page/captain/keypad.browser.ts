// Scores ball by ball, into the grid. Core does the scoring here, so only recording needs the network.
import { hasOwnHandicaps, listMarks, type TeamGame } from '@glibwon/core/page';
import { find, make, makeButton } from '../shell/dom.browser.ts';
import { readValues, writeValues } from '../shell/drafts.browser.ts';
import { addUpGame, type Figures, findStandIn } from './figures.browser.ts';
import { nameField, type Row, readGrid, scoreSoFar } from './grid.ts';
import { keepOffline } from './offline.browser.ts';
import { findLast, findNext, type Line, listLines } from './turns.browser.ts';

/** In the address while it is open, so that a reload comes back to it. */
const OPEN = '#keypad';
/** A split is the ball before it, with this in front. */
const SPLIT = 'S';
/** Three to a row, as on a phone. A game has only those that it ever offers. */
const KEYS = [...'123456789', 'X', '/', '-', '0', 'F'];
const BOXES = 10;
const KEY_NAMES: Record<string, string> = { '-': 'Miss', F: 'Foul' };

export function offerKeypad(form: HTMLFormElement, figures: Figures): void {
  const keypad = new Keypad(form, figures);
  find('#open-keypad').hidden = false;
  find('#open-keypad').addEventListener('click', () => keypad.open());
  if (location.hash === OPEN) keypad.open();
  else keepOffline('if kept already');
}

class Keypad {
  readonly #dialog = make('dialog', { className: 'keypad', ariaLabel: 'Keypad' });
  readonly #form: HTMLFormElement;
  readonly #figures: Figures;
  /** The game in view, from 0, and the row of a player who was chosen out of turn. */
  #number = 0;
  #chosen: number | undefined;
  /** The row of each ball since the game came into view. */
  #entered: number[] = [];

  constructor(form: HTMLFormElement, figures: Figures) {
    [this.#form, this.#figures] = [form, figures];
    form.after(this.#dialog);
    // Back closes it, as people expect. After a reload there may be nothing of ours to go back to.
    const leave = () =>
      history.state ? history.back() : history.replaceState(null, '', location.pathname + location.search);
    this.#dialog.addEventListener('close', () => location.hash === OPEN && leave());
    addEventListener('popstate', () => location.hash !== OPEN && this.#dialog.close());
  }

  open(): void {
    const games =
      this.#readRows()[0]?.cells.map((_, number) => listLines(this.#readRows(), number, this.#figures.game)) ?? [];
    const isUnderWay = (lines: Line[]): boolean => lines.some(({ balls, legal }) => balls[0] && legal[0]);
    const isNew = (lines: Line[], number: number): boolean =>
      lines.length > 0 && !this.#readRows().some(({ cells }) => cells[number]?.score);
    if (location.hash !== OPEN) history.pushState(true, '', OPEN);
    this.#dialog.showModal();
    this.#showGame([games.findLastIndex(isUnderWay), games.findIndex(isNew)].find((number) => number >= 0) ?? 0);
    keepOffline('always');
  }

  #readRows(): Row[] {
    return readGrid(readValues(this.#form)).rows;
  }

  #showGame(number: number): void {
    [this.#number, this.#chosen, this.#entered] = [number, undefined, []];
    this.#draw();
  }

  #setBalls({ row }: Line, balls: string[]): void {
    const score = String(scoreSoFar(balls, this.#figures.game)?.score ?? '');
    const name = (part: 'score' | 'rounds'): string => nameField(part, row, this.#number);
    this.#chosen = undefined;
    writeValues(this.#form, { [name('score')]: score, [name('rounds')]: balls.join(' ') });
    this.#draw();
  }

  #draw(): void {
    const [rows, { game }] = [this.#readRows(), this.#figures];
    const lines = listLines(rows, this.#number, game);
    const findRow = (row: number | undefined): Line | undefined => lines.find((line) => line.row === row);
    const next = findRow(this.#chosen) ?? findNext(lines);
    const last =
      [findRow(this.#chosen), findRow(this.#entered.at(-1))].find((line) => line?.balls[0]) ?? findLast(lines);
    const tabs = rows[0]?.cells.map((_, number) =>
      makeButton(`Game ${number + 1}`, () => this.#showGame(number), { ariaPressed: String(number === this.#number) }),
    );
    const players = rows.flatMap((row, at) => {
      const line = findRow(at);
      if (!line) return row.name || row.kind ? this.#drawTotal(row) : [];
      const button = makeButton('', () => this.#choose(at), {
        className: 'bowler',
        ariaPressed: String(line === next),
      });
      button.append(
        make('bdi', {}, line.name),
        make('b', {}, row.cells[this.#number]?.score ?? ''),
        drawBoxes(line, game),
      );
      return button;
    });
    const focused = document.activeElement?.textContent;
    this.#dialog.replaceChildren(
      make(
        'div',
        { className: 'games' },
        ...(tabs ?? []),
        makeButton('Done', () => this.#dialog.close(), { className: 'main' }),
      ),
      make('div', { className: 'bowlers' }, ...players),
      make('p', { role: 'status' }, ...this.#describe(rows, lines, next)),
      make('div', { className: 'keys' }, ...this.#drawKeys(next, last)),
    );
    [...this.#dialog.querySelectorAll('button')].find(({ textContent }) => textContent === focused)?.focus();
    this.#dialog.querySelector('.bowler[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #choose(row: number): void {
    this.#chosen = row;
    this.#draw();
  }

  /** A blind, a vacancy, or a game whose total was typed. */
  #drawTotal(row: Row): HTMLElement {
    const written = row.cells[this.#number]?.score;
    const name = row.kind === 'vacant' ? 'Vacant' : `${row.name}${written ? '' : ' (blind)'}`;
    return make(
      'div',
      { className: 'bowler' },
      make('bdi', {}, name),
      make('b', {}, String(written || findStandIn(row, this.#figures))),
    );
  }

  #describe(rows: Row[], lines: Line[], next: Line | undefined): HTMLElement[] {
    const begun = rows.map((row, at) => (lines.some((line) => line.row === at) ? withScore(row, this.#number) : row));
    const { pins, handicap } = addUpGame(begun, this.#number, this.#figures);
    const total = `Team ${pins}${hasOwnHandicaps(this.#figures.rules) ? ` + ${handicap} = ${pins + handicap}` : ''}`;
    const over = lines.length > 0 ? 'The game is over' : 'Nobody is left to score';
    return [make('bdi', {}, next?.legal[0] ? `${next.name}, ${next.box} of ${BOXES}` : over), make('b', {}, total)];
  }

  #drawKeys(next: Line | undefined, last: Line | undefined): HTMLElement[] {
    const { game } = this.#figures;
    const listLegal = (balls: string[]): string[] => game.nextSymbols?.(balls) ?? [];
    const offered = [...listLegal([]), ...listLegal(['1'])];
    const bowl = (symbol: string): void => {
      this.#entered.push(next?.row ?? 0);
      if (next) this.#setBalls(next, [...next.balls, symbol]);
    };
    const keys = KEYS.filter((symbol) => offered.includes(symbol)).map((symbol) =>
      makeButton(KEY_NAMES[symbol] ?? symbol, () => bowl(symbol), { disabled: !next?.legal.includes(symbol) }),
    );
    const [earlier, ball = ''] = [last?.balls.slice(0, -1) ?? [], last?.balls.at(-1)];
    const isSplit = ball.startsWith(SPLIT);
    const toggled = isSplit ? ball.slice(SPLIT.length) : SPLIT + ball;
    const split = makeButton('Split', () => last && this.#setBalls(last, [...earlier, toggled]), {
      disabled: !listLegal(earlier).includes(toggled),
      ariaPressed: String(isSplit),
    });
    const undo = (): void => {
      if (this.#entered.at(-1) === last?.row) this.#entered.pop();
      if (last) this.#setBalls(last, earlier);
    };
    const hasSplits = offered.some((symbol) => symbol.startsWith(SPLIT));
    return [...keys, ...(hasSplits ? [split] : []), makeButton('Undo', undo, { disabled: !last, className: 'undo' })];
  }
}

/** So that the handicap of someone who has yet to bowl is in the team's total from the start. */
function withScore(row: Row, number: number): Row {
  const cell = row.cells[number];
  return cell?.score ? row : { ...row, cells: row.cells.with(number, { score: '0', rounds: '0' }) };
}

function drawBoxes({ balls }: Line, game: TeamGame): HTMLElement {
  const played = scoreSoFar(balls, game);
  const marks = played ? listMarks({ rounds: played.rounds(), ...played.marked?.() }) : [];
  const boxes = Array.from({ length: BOXES }, (_, box) => {
    const own =
      marks[box]?.map(({ symbol, isSplit }) => make('i', { className: isSplit ? 'circled' : '' }, symbol)) ?? [];
    return make('span', {}, make('span', {}, ...own), make('small', {}, String(played?.facts.running?.[box] ?? '')));
  });
  return make('span', { className: 'frames' }, ...boxes);
}
