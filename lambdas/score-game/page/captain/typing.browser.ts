// Moves from score to score as they are typed, so that a whole night takes one tap and the digits.
import { isGameTotal, type TeamGame } from '@glibwon/core/page';
import { find, make, makeButton, withStorage } from '../shell/dom.browser.ts';
import { isMark } from './grid.ts';

const ORDERS = { player: 'A player at a time', game: 'A game at a time' };
const ORDER_KEY = 'typing order';
/** After this long in a box, the captain has seen that the cursor is there. */
const TIME_TO_NOTICE_MS = 2000;

type Order = keyof typeof ORDERS;

export class ScoreTyping {
  readonly #form: HTMLFormElement;
  readonly #game: TeamGame;
  #order: Order = 'player';
  /** The last move that the script made by itself, until the captain shows that they know of it. */
  #jump: { from: HTMLInputElement; to: HTMLElement; isUntouched: boolean; time: number } | undefined;
  /** Whether this captain presses Next or Enter after a score, though the script has moved on already. */
  #hasHabitOfNext = false;

  constructor(form: HTMLFormElement, game: TeamGame) {
    this.#form = form;
    this.#game = game;
    this.#offerOrders();
    form.addEventListener('pointerdown', () => this.#endJump());
    form.addEventListener('focusin', ({ target }) => this.#arrive(target as HTMLElement));
    form.addEventListener('keydown', (event) => this.#pressKey(event));
    // This runs before the form's other listeners, which must not see a total beside the balls that it replaces.
    form.addEventListener('input', (event) => this.#type(event as InputEvent), { capture: true });
  }

  #listRows(): HTMLInputElement[][] {
    const rows = [...this.#form.querySelectorAll('.player')];
    return rows.map((row) => [...row.querySelectorAll<HTMLInputElement>('[inputmode=numeric]')]);
  }

  #offerOrders(): void {
    const buttons = Object.entries(ORDERS).map(([order, text]) => {
      const choose = (): void => {
        withStorage((storage) => storage.setItem(ORDER_KEY, order));
        show(order as Order);
      };
      return makeButton(text, choose, { value: order });
    });
    const show = (order: Order): void => {
      this.#order = order;
      for (const button of buttons) button.ariaPressed = String(button.value === order);
    };
    // A sheet that has its first games and not its last is being filled a game at a time.
    const rows = this.#listRows().filter((row) => row.every(expectsScore));
    const isPartWay = rows.length > 0 && rows.every((row) => row[0]?.value && !row.at(-1)?.value);
    show(isPartWay || withStorage((storage) => storage.getItem(ORDER_KEY)) === 'game' ? 'game' : 'player');
    find('.player', this.#form).before(make('p', { className: 'actions wide orders' }, ...buttons));
  }

  /** The next box that waits for a score, or else the button that records. */
  #findNext(from: HTMLElement): HTMLElement {
    const rows = this.#listRows();
    const columns = (rows[0] ?? []).map((_, game) => rows.flatMap((row) => row[game] ?? []));
    const boxes = (this.#order === 'game' && isScoreBox(from) ? columns : rows).flat();
    const later = isScoreBox(from) ? boxes.slice(boxes.indexOf(from) + 1) : boxes.filter((box) => follows(from, box));
    return later.find(expectsScore) ?? find('#record', this.#form);
  }

  #type({ target: box, inputType }: InputEvent): void {
    if (!isScoreBox(box)) return;
    // A typed total takes the place of the keypad's balls, which are in the hidden field after it.
    (box.nextElementSibling as HTMLInputElement).value = '';
    if (this.#jump) this.#jump.isUntouched = false;
    // No score starts with 0, so it belongs to the score before.
    if (box.value === '0' && this.#endJump()) return;
    const isRight = this.#mark(box);
    if (inputType !== 'insertText' || !isRight || !this.#hasAllDigits(box.value)) return;
    const to = this.#findNext(box);
    this.#jump = undefined;
    // After a correction the next box has its score, which a further key would wipe out.
    if (isScoreBox(to) && to.value !== '') return;
    to.focus();
    this.#jump = { from: box, to, isUntouched: true, time: performance.now() };
  }

  /** In ten-pin 99 is whole, but 31 waits, since it may be the start of 310 and that is a slip. */
  #hasAllDigits(typed: string): boolean {
    const most = String(this.#game.range[1]);
    const isOneShort = typed.length === most.length - 1;
    return isMark(typed) || typed.length >= most.length || (isOneShort && typed.charAt(0) > most.charAt(0));
  }

  #mark(box: HTMLInputElement): boolean {
    const isRight = box.value === '' || isMark(box.value) || isGameTotal(box.value, this.#game);
    box.ariaInvalid = String(!isRight);
    return isRight;
  }

  /** One digit that was left alone after a jump was typed for the box before, as in 415. It goes back there, as an error. */
  #endJump(): boolean {
    const { from, to, isUntouched } = this.#jump ?? {};
    this.#jump = undefined;
    if (!from || isUntouched || !isScoreBox(to) || !/^\d$/.test(to.value)) return false;
    from.value += to.value;
    to.value = '';
    this.#mark(from);
    from.focus();
    // With the slip selected, the next score would be typed over it.
    from.setSelectionRange(from.value.length, from.value.length);
    this.#form.dispatchEvent(new Event('input'));
    return true;
  }

  #arrive(target: HTMLElement): void {
    const jump = this.#jump;
    // The keyboard's own Next would skip the box that the script has just moved to.
    const isNextAfterJump = jump && target === findFollowingControl(jump.to, this.#form) && this.#absorbNext();
    if (this.#endJump()) return;
    if (isNextAfterJump) jump.to.focus();
    else if (isScoreBox(target)) target.select();
  }

  /** Says whether a press of Next or Enter only asks for the move that the script has made. If not, it skips a box. */
  #absorbNext(): boolean {
    if (!this.#jump?.isUntouched) return false;
    this.#hasHabitOfNext ||= performance.now() - this.#jump.time < TIME_TO_NOTICE_MS;
    return this.#hasHabitOfNext;
  }

  /** Puts the cursor back at the end of the score that was just typed, where Backspace is meant to act. */
  #goBack(): void {
    const from = this.#jump?.from;
    this.#jump = undefined;
    from?.focus();
    from?.setSelectionRange(from.value.length, from.value.length);
  }

  /** Enter would otherwise record a sheet that is half filled. */
  #pressKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const hasJustJumped = this.#jump?.isUntouched;
    if (key === 'Backspace' && hasJustJumped) this.#goBack();
    if (key !== 'Enter') return;
    const hasMovedAlready = this.#absorbNext();
    if (!hasMovedAlready && !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (!this.#endJump() && !hasMovedAlready) this.#findNext(target as HTMLElement).focus();
  }
}

function isScoreBox(target: unknown): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.inputMode === 'numeric';
}

function follows(first: Element, second: Element): boolean {
  return Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);
}

function findFollowingControl(from: HTMLElement, form: HTMLFormElement): Element | undefined {
  return [...form.querySelectorAll('input:not([type=hidden]), select, summary')].find((each) => follows(from, each));
}

function expectsScore(box: HTMLInputElement): boolean {
  const row = box.closest('.player');
  const isSpare = box.closest('#spare-rows') && !row?.querySelector('input')?.value;
  const plays = !row?.querySelector('select')?.value;
  return plays && !isSpare && !box.readOnly && !isMark(box.value);
}
