// Reads and writes the grid in its form. What was typed elsewhere is merged in as the server would, so it stays with its player.
import type { TeamGame } from '@glibwon/core/page';
import { find } from '../shell/dom.browser.ts';
import type { Filler } from '../shell/drafts.browser.ts';
import { readValues, type Values, writeValues } from '../shell/form-values.browser.ts';
import { countGames, type Grid, isUsed, MOST, makeRow, packGrid, readEditedGrid, readGrid, toFields } from './grid.ts';
import { mergeGrids } from './merge.ts';

export function readForm(form: HTMLFormElement, game: TeamGame): Grid {
  return readGrid(readValues(form), game);
}

/** `more` are the values of the form's other fields. */
export function writeForm(form: HTMLFormElement, grid: Grid, more: Values = {}): void {
  const needed = Math.min(MOST.rows, 1 + grid.rows.findLastIndex(isUsed));
  while (countRows(form) < needed) addRow(form);
  const rows = Array.from({ length: countRows(form) }, (_, at) => grid.rows[at] ?? makeRow('', countGames(grid)));
  writeValues(form, { ...more, ...toFields({ ...grid, rows }) });
}

const countRows = (form: HTMLFormElement): number => form.querySelectorAll('.player').length;

/** Copies the last row, under the next number. */
function addRow(form: HTMLFormElement): void {
  const at = countRows(form);
  const last = find('#spare-rows .player:last-child', form);
  const row = last.cloneNode(true) as HTMLElement;
  for (const control of row.querySelectorAll<HTMLInputElement>('[name]')) {
    control.name = control.name.replace(/\d+/, String(at));
    control.id = control.name;
    control.ariaLabel = control.ariaLabel?.replace(/\d+/, String(at + 1)) ?? null;
  }
  last.after(row);
}

export function makeGridFiller(form: HTMLFormElement, game: TeamGame): Filler {
  const recorded = readForm(form, game);
  return {
    restore(draft) {
      const { grid, opened } = mergeGrids(readEditedGrid(draft, game), recorded);
      return { ...toFields(grid), opened: packGrid(opened) };
    },
    addChanges(before, after) {
      const edited = { opened: readGrid(before, game), grid: readGrid(after, game) };
      return toFields(mergeGrids(edited, readForm(form, game)).grid);
    },
    write(values) {
      writeForm(form, readGrid(values, game), values.opened ? { opened: values.opened } : {});
    },
  };
}
