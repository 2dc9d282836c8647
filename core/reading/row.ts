import type { Slot, TeamGame } from '../games/game.ts';
import { type Cells, splitWords } from './cells.ts';
import type { Header } from './header.ts';
import { LONGEST_CELL } from './lines.ts';
import { looksLikeGame, looksLikeRound, plainRound } from './symbols.ts';

/** A line taken apart as a game. Whether it is one is for the game's rules to say. */
export interface Row {
  name: string;
  nameAt: number;
  rounds: string[];
  /** The offset of each round. */
  starts: number[];
  /** What the header calls each round. */
  slots?: Slot[];
  team?: { name: string; at: number } | undefined;
  /** From a Score or Total column. */
  claimed?: string | undefined;
}

const NEEDS_BARING = /["“:：]/;

function isRound(word: string, game: TeamGame): boolean {
  return looksLikeRound(word) || (game.ownSymbols?.test(word) ?? false);
}

/** Without a colon after it or quotes around it. */
export function bareName(written: string): string {
  if (written.length > LONGEST_CELL || !NEEDS_BARING.test(written)) return written;
  const name = written
    .trim()
    .replace(/[:：]$/, '')
    .trimEnd();
  const [, straight, curly] = /^"(.*)"$|^“([^”]*)”$/s.exec(name) ?? [];
  return straight !== undefined && !straight.replaceAll('""', '').includes('"')
    ? straight.replaceAll('""', '"')
    : (curly ?? name);
}

/** The name is the first word and those after it, up to a colon or a word that looks like a round. */
export function wordsRow(text: string, words: Cells, game: TeamGame, offset = 0): Row {
  const { values, starts } = words;
  const nameAt = starts[0] ?? offset;
  const isMarked = NEEDS_BARING.test(text);
  const colon = isMarked ? Math.max(text.lastIndexOf(':'), text.lastIndexOf('：')) : -1;
  if (colon > 0 && !/^[^"]*"[^"]*$|^\s*\d+$/.test(text.slice(0, colon)) && !looksLikeGame(text.slice(0, colon))) {
    const rest = splitWords(text.slice(colon + 1), offset + colon + 1);
    const [first] = rest.values;
    if (first && isRound(first, game)) {
      return { name: bareName(text.slice(0, colon)), nameAt, rounds: rest.values.map(plainRound), starts: rest.starts };
    }
  }
  let length = 1;
  while (length < values.length && !isRound(values[length] ?? '', game)) length++;
  const written = length === 1 ? (values[0] ?? '') : values.slice(0, length).join(' ');
  return {
    name: isMarked ? bareName(written) : written,
    nameAt,
    rounds: values.slice(length).map(plainRound),
    starts: starts.slice(length),
  };
}

/** With no header, the first cell that holds anything is the name. */
export function cellsRow({ values, starts, delimiter }: Cells): Row {
  const first = values.findIndex((value) => value !== '');
  const written = values[first] ?? '';
  // After an empty first cell, a round is no name: the name is missing.
  const isNameless = first > 0 && looksLikeRound(written);
  const row: Row = {
    name: isNameless ? '' : written.replace(/[:：]$/, ''),
    nameAt: isNameless ? 0 : (starts[first] ?? 0),
    rounds: [],
    starts: [],
  };
  const from = isNameless ? first : first + 1;
  // Tabs also line things up. Only among rounds that are otherwise one tab apart is an empty cell a hole.
  const isSpacing =
    delimiter === '\t' &&
    !values.some((value, at) => at >= from && value !== '' && values[at + 1] && !value.includes(' '));
  for (let at = from; at < values.length; at++) {
    const value = values[at] ?? '';
    const isPadding = value === '' && delimiter === '\t' && (isSpacing || row.rounds.length === 0);
    if (!isPadding) addCell(row, value, starts[at] ?? 0);
  }
  return row;
}

/** The other way to read `Al X,7/,9-`: the first cell holds the name and then the first rounds. */
export function spilledRow(text: string, plain: Row, game: TeamGame): Row | undefined {
  if (!/[\s:：]/.test(plain.name)) return undefined;
  const head = text
    .slice(plain.nameAt, plain.starts[0])
    .replace(/[\s,;]$/, '')
    .trimEnd()
    .replace(/[,;]$/, '');
  const row = wordsRow(head, splitWords(head, plain.nameAt), game, plain.nameAt);
  if (row.rounds.length === 0) return undefined;
  return { ...row, rounds: [...row.rounds, ...plain.rounds], starts: [...row.starts, ...plain.starts] };
}

export function headedRow({ values, starts }: Cells, header: Header, game: TeamGame, end: number): Row {
  const cell = (column: number | undefined): string | undefined =>
    column === undefined ? undefined : (values[column] ?? '');
  const at = (column = 0): number => starts[column] ?? end;
  const team = cell(header.team);
  const slots: Slot[] = [];
  const row: Row = {
    name: cell(header.name) ?? '',
    nameAt: at(header.name),
    rounds: [],
    starts: [],
    slots,
    team: team === undefined ? undefined : { name: team, at: at(header.team) },
    claimed: cell(header.total),
  };
  for (const slot of header.rounds) {
    const value = cell(slot.column) ?? '';
    if (slot.unnamed && value.length !== 1 && !isRound(value, game)) continue;
    row.rounds.push(plainRound(value));
    row.starts.push(at(slot.column));
    slots.push(slot);
  }
  while (row.rounds.at(-1) === '') row.rounds.pop();
  return row;
}

/** A cell may hold several rounds, as in `Al,8 9 7`. */
function addCell(row: Row, value: string, start: number): void {
  if (value.length > 2 && /\s/.test(value)) {
    const words = splitWords(value, start);
    row.rounds.push(...words.values.map(plainRound));
    row.starts.push(...words.starts);
  } else {
    row.rounds.push(plainRound(value));
    row.starts.push(start);
  }
}
