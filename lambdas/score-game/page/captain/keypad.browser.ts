// Scores ball by ball, into the grid. Core does the scoring here, so only recording needs the network.
import { hasOwnHandicaps, listMarks, type TeamGame } from '@glibwon/core/page';
import { find, make, makeButton } from '../shell/dom.browser.ts';
import { writeValues } from '../shell/form-values.browser.ts';
import { addUpGame, type Figures, findScore } from './figures.browser.ts';
import {
  BLIND,
  type Cell,
  EMPTY_CELL,
  isMark,
  isUsed,
  makeKeypadCell,
  nameField,
  OUT,
  type Row,
  scoreSoFar,
} from './grid.ts';
import { readForm } from './grid-form.browser.ts';
import { findLast, findNext, type Line, listLines } from './turns.browser.ts';

/** The address ends in this while the keypad is open, so that a reload comes back to it. */
const OPEN = '#keypad';
/** A ball that leaves a split is written with this in front, as in S7. */
const SPLIT = 'S';
/** The keys go three to a row, as on a phone. A game shows only those that it uses. */
const KEYS = [...'123456789', 'X', '/', '-', '0', 'F'];
const BOXES = 10;
const KEY_NAMES: Record<string, string> = { '-': 'Miss', F: 'Foul' };

export function offerKeypad(form: HTMLFormElement, figures: Figures): void {
  const keypad = new Keypad(form, figures);
  find('#open-keypad').hidden = false;
  find('#open-keypad').addEventListener('click', () => keypad.open());
  if (location.hash === OPEN) keypad.open();
}

class Keypad {
  readonly #dialog = make('dialog', { className: 'keypad', ariaLabel: 'Keypad' });
  readonly #form: HTMLFormElement;
  readonly #figures: Figures;
  /** The game in view, from 0. */
  #number = 0;
  /** The row of a player who was chosen out of turn. They stay chosen until their next ball. */
  #chosen: number | undefined;
  /** The row of each ball since the game came into view. */
  #entered: number[] = [];

  constructor(form: HTMLFormElement, figures: Figures) {
    this.#form = form;
    this.#figures = figures;
    form.after(this.#dialog);
    form.addEventListener('input', () => this.#dialog.open && this.#draw());
    this.#dialog.addEventListener('close', () => {
      if (location.hash !== OPEN) return;
      // After a reload there may be no page of ours to go back to.
      if (history.state) history.back();
      else history.replaceState(null, '', location.pathname + location.search);
    });
    // The Back button closes the keypad, as people expect.
    addEventListener('popstate', () => {
      if (location.hash !== OPEN) this.#dialog.close();
    });
  }

  open(): void {
    if (location.hash !== OPEN) history.pushState(true, '', OPEN);
    this.#dialog.showModal();
    this.#showGame(chooseGame(this.#readRows(), this.#figures.game));
  }

  #readRows(): Row[] {
    return readForm(this.#form, this.#figures.game).rows;
  }

  #showGame(number: number): void {
    this.#number = number;
    this.#chosen = undefined;
    this.#entered = [];
    this.#draw();
  }

  #setCell(row: number, { score, rounds }: Cell): void {
    const name = (part: 'score' | 'rounds'): string => nameField(part, row, this.#number);
    writeValues(this.#form, { [name('score')]: score, [name('rounds')]: rounds });
  }

  #setBalls({ row }: Line, balls: string[]): void {
    this.#setCell(row, makeKeypadCell(balls, this.#figures.game));
  }

  #draw(): void {
    const rows = this.#readRows();
    const lines = listLines(rows, this.#number, this.#figures.game);
    const findLine = (row: number | undefined): Line | undefined => lines.find((line) => line.row === row);
    const chosen = findLine(this.#chosen);
    const next = chosen ?? findNext(lines);
    // Undo and Split act on the chosen player's last ball, or else on the last one entered.
    const lastEntered = findLine(this.#entered.at(-1));
    const last = chosen ?? (lastEntered?.balls[0] ? lastEntered : findLast(lines));
    const players = rows.flatMap((row, at) => {
      const line = findLine(at);
      if (!line) return isUsed(row) ? this.#drawTotal(row, at) : [];
      const bowler = this.#drawBowler(row, line, line === next);
      return line === next && line.balls.length === 0 ? [bowler, this.#drawSitOut(line)] : bowler;
    });

    const focusedText = document.activeElement?.textContent;
    this.#dialog.replaceChildren(
      make('div', { className: 'games' }, ...this.#drawTabs(rows)),
      make('div', { className: 'bowlers' }, ...players),
      make('p', { role: 'status' }, ...this.#describe(rows, lines, next)),
      make('div', { className: 'keys' }, ...this.#drawKeys(next, last)),
    );
    // Every button is new, so the focus goes to the one that says what the old one said.
    const buttons = [...this.#dialog.querySelectorAll('button')];
    buttons.find(({ textContent }) => textContent === focusedText)?.focus();
    this.#dialog.querySelector('.bowler[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #drawTabs(rows: Row[]): HTMLElement[] {
    const tabs = listGameNumbers(rows).map((number) =>
      makeButton(`Game ${number + 1}`, () => this.#showGame(number), { ariaPressed: String(number === this.#number) }),
    );
    return [...tabs, makeButton('Done', () => this.#dialog.close(), { className: 'main' })];
  }

  #drawBowler(row: Row, line: Line, isNext: boolean): HTMLElement {
    const button = makeButton('', () => this.#choose(line.row), { className: 'bowler', ariaPressed: String(isNext) });
    const score = row.cells[this.#number]?.score ?? '';
    button.append(make('bdi', {}, line.name), make('b', {}, score), drawBoxes(line, this.#figures.game));
    return button;
  }

  #choose(row: number): void {
    this.#chosen = row;
    this.#draw();
  }

  #drawSitOut({ row }: Line): HTMLElement {
    const offer = (text: string, score: string) => makeButton(text, () => this.#setCell(row, { ...EMPTY_CELL, score }));
    const game = `game ${this.#number + 1}`;
    return make(
      'div',
      { className: 'actions wide' },
      offer(`Blind for ${game}`, BLIND),
      offer(`Sits out ${game}`, OUT),
    );
  }

  /** A blind, a vacancy, someone who sits out, or a game whose total was typed. */
  #drawTotal(row: Row, at: number): HTMLElement {
    const written = row.cells[this.#number]?.score ?? '';
    const score = String(findScore(row, this.#number, this.#figures) ?? '');
    if (isMark(written)) {
      const button = makeButton('', () => this.#setCell(at, EMPTY_CELL), { className: 'bowler' });
      const state = written === OUT ? 'Sits out' : `Blind, ${score}`;
      button.append(make('bdi', {}, row.name), make('small', {}, `${state}. Tap to bring in.`));
      return button;
    }
    const player = written ? row.name : `${row.name} (blind)`;
    const name = row.kind === 'vacant' ? 'Vacant' : player;
    return make('div', { className: 'bowler' }, make('bdi', {}, name), make('b', {}, score));
  }

  #describe(rows: Row[], lines: Line[], next: Line | undefined): HTMLElement[] {
    const begun = rows.map((row, at) => (lines.some((line) => line.row === at) ? withScore(row, this.#number) : row));
    const { pins, handicap } = addUpGame(begun, this.#number, this.#figures);
    const withHandicap = hasOwnHandicaps(this.#figures.rules) ? ` + ${handicap} = ${pins + handicap}` : '';
    const over = lines.length > 0 ? 'The game is over' : 'Nobody is left to score';
    const turn = next?.legal[0] ? `${next.name}, ${next.box} of ${BOXES}` : over;
    return [make('bdi', {}, turn), make('b', {}, `Team ${pins}${withHandicap}`)];
  }

  #drawKeys(next: Line | undefined, last: Line | undefined): HTMLElement[] {
    // A box's first and second balls between them offer every symbol of the game.
    const symbols = [...this.#listLegal([]), ...this.#listLegal(['1'])];
    const keys = KEYS.filter((symbol) => symbols.includes(symbol)).map((symbol) => this.#drawKey(symbol, next));
    if (symbols.some((symbol) => symbol.startsWith(SPLIT))) keys.push(this.#drawSplitKey(last));
    return [...keys, this.#drawUndoKey(last)];
  }

  #listLegal(balls: string[]): string[] {
    return this.#figures.game.nextSymbols?.(balls) ?? [];
  }

  #drawKey(symbol: string, next: Line | undefined): HTMLElement {
    const bowl = (): void => {
      if (!next) return;
      this.#entered.push(next.row);
      this.#chosen = undefined;
      this.#setBalls(next, [...next.balls, symbol]);
    };
    return makeButton(KEY_NAMES[symbol] ?? symbol, bowl, { disabled: !next?.legal.includes(symbol) });
  }

  #drawSplitKey(last: Line | undefined): HTMLElement {
    const earlier = last?.balls.slice(0, -1) ?? [];
    const ball = last?.balls.at(-1) ?? '';
    const isSplit = ball.startsWith(SPLIT);
    const toggled = isSplit ? ball.slice(SPLIT.length) : SPLIT + ball;
    const toggle = (): void => {
      if (last) this.#setBalls(last, [...earlier, toggled]);
    };
    const isLegal = this.#listLegal(earlier).includes(toggled);
    return makeButton('Split', toggle, { disabled: !isLegal, ariaPressed: String(isSplit) });
  }

  #drawUndoKey(last: Line | undefined): HTMLElement {
    const undo = (): void => {
      if (!last) return;
      const entered = this.#entered.lastIndexOf(last.row);
      if (entered >= 0) this.#entered.splice(entered, 1);
      this.#setBalls(last, last.balls.slice(0, -1));
    };
    return makeButton('Undo', undo, { disabled: !last?.balls[0], className: 'undo' });
  }
}

const listGameNumbers = (rows: Row[]): number[] => [...(rows[0]?.cells.keys() ?? [])];

/** The keypad opens on the latest game that is under way, or else on the first that someone has yet to bowl. */
function chooseGame(rows: Row[], game: TeamGame): number {
  const isUnderWay = (number: number): boolean =>
    listLines(rows, number, game).some(({ balls, legal }) => balls.length > 0 && legal.length > 0);
  const isNew = (number: number): boolean => listLines(rows, number, game).some(({ balls }) => balls.length === 0);
  const numbers = listGameNumbers(rows);
  return numbers.findLast(isUnderWay) ?? numbers.find(isNew) ?? 0;
}

/** Gives a score of 0 to someone who has yet to bowl, so that their handicap is in the team's total from the start. */
function withScore(row: Row, number: number): Row {
  const cell = row.cells[number];
  return cell?.score ? row : { ...row, cells: row.cells.with(number, { score: '0', rounds: '0' }) };
}

function drawBoxes({ balls }: Line, game: TeamGame): HTMLElement {
  const played = scoreSoFar(balls, game);
  const marks = played ? listMarks({ rounds: played.rounds(), ...played.marked?.() }) : [];
  const boxes = Array.from({ length: BOXES }, (_, box) => {
    const balls = (marks[box] ?? []).map(({ symbol, isSplit }) =>
      make('i', { className: isSplit ? 'circled' : '' }, symbol),
    );
    const running = String(played?.facts.running?.[box] ?? '');
    return make('span', {}, make('span', {}, ...balls), make('small', {}, running));
  });
  return make('span', { className: 'frames' }, ...boxes);
}
