// Takes a row apart as a name and rounds. Where that can be done in two ways, both are scored and one is chosen.
import { CellFault, type Played, type TeamGame } from '../../games/game.ts';
import { type Cells, splitWords } from '../../input/cells.ts';
import { LONGEST_CELL } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { isRound, looksLikeGame, looksLikeRound, plainRound } from '../../input/symbols.ts';
import { LIMITS } from '../../limits.ts';
import { quote } from '../../text/format.ts';
import { type Note, QUOTE_THE_NAME } from '../../text/notes.ts';
import type { Header, ScoreColumn } from '../header/header.ts';
import { pickRecord } from '../table/records.ts';

/** What the rows above say about how to read the next one. */
export interface Layout {
  game: TeamGame;
  header?: Header | undefined;
  /** The player of rows that name none. */
  player?: string | undefined;
  /** Whether the last game in a table without a header had its name alone in the first cell. */
  namesHaveOwnCells?: boolean | undefined;
}

export interface GameParts {
  name: string;
  nameOffset: number;
  rounds: string[];
  /** Where each round is in the line. */
  offsets: number[];
  /** What the header calls each round. */
  slots?: ScoreColumn[] | undefined;
  /** From a Team column. */
  team?: { name: string; offset: number } | undefined;
  /** From a Score or Total column. */
  writtenTotal?: string | undefined;
}

export interface Reading {
  parts: GameParts;
  result: Played | CellFault;
  /** A note, for a row that could also be read another way. */
  note?: Note | undefined;
  nameHasOwnCell?: boolean | undefined;
}

export const NOT_AS_HEADER = new CellFault(
  0,
  'bad-header',
  'The row is not divided as the header is. Use the same delimiter.',
);
type WordTest = (word: string) => boolean;

const QUOTE_OR_COLON = /["“:：]/;

export function readAsGame(row: Row, layout: Layout): Reading {
  const { game } = layout;
  const { values, starts, delimiter } = row;
  const isOwnRound = (word: string): boolean => isRound(word, game.ownSymbols);
  const nameless = takeAsNameless(row, layout, isOwnRound);
  if (nameless) return readWords(nameless, row, layout);
  if (!delimiter)
    return checkLetterO(readWords(splitName(row.line.text, row, isOwnRound), row, layout), row.line, game);
  // A whole game may be in one cell, as when text is pasted into a spreadsheet.
  const last = values.at(-1) ?? '';
  if (values.findIndex((value) => value !== '') === values.length - 1 && looksLikeGame(last)) {
    const start = starts[values.length - 1] ?? 0;
    const parts = splitName(last, splitWords(last, start), isOwnRound, start);
    return checkLetterO(readWords(parts, row, layout), row.line, game);
  }
  return readCells(row, layout);
}

/** The same game, but one that stops early is scored as it stands. */
export function allowUnfinished(game: TeamGame): TeamGame {
  return {
    ...game,
    score(cells, slots) {
      const finished = game.score(cells, slots);
      if (!(finished instanceof CellFault)) return finished;
      const soFar = game.score(cells, slots, true);
      if (soFar instanceof CellFault) return soFar;
      return { ...soFar, detail: `${soFar.detail}, unfinished`, facts: { ...soFar.facts, finished: false } };
    },
  };
}

/** Takes a row of a sheet of totals apart. Its `rounds` are then the games. */
export function splitTotals(row: Row, layout: Layout, isScore: WordTest): GameParts {
  const { header } = layout;
  const nameless = takeAsNameless(row, layout, (word) => /^\d/.test(word) && isScore(word));
  if (row.delimiter) return nameless ?? takeNameFromFirstCell(row, (value) => /^\d+( +\d+)+$/.test(value));
  const parts = nameless ?? splitName(row.line.text, row, isScore);
  const endsInTotal = header?.fields.total && parts.rounds.length === header.scores.length + 1;
  return endsInTotal ? takeLastAsTotal(parts) : parts;
}

function takeLastAsTotal({ name, nameOffset, rounds, offsets }: GameParts): GameParts {
  return { name, nameOffset, rounds: rounds.slice(0, -1), offsets, writtenTotal: rounds.at(-1) };
}

/** Takes off a colon after a name, or quotes around it. */
export function unquoteName(written: string): string {
  if (written.length > LONGEST_CELL || !QUOTE_OR_COLON.test(written)) return written;
  const trimmed = written.trim();
  const name = /[:：]$/.test(trimmed) ? trimmed.slice(0, -1).trimEnd() : trimmed;
  const [, straight, curly] = /^"(.*)"$|^“([^”]*)”$/s.exec(name) ?? [];
  const isOneQuotation = straight !== undefined && !straight.replaceAll('""', '').includes('"');
  return isOneQuotation ? straight.replaceAll('""', '"') : (curly ?? name);
}

function score(parts: GameParts, game: TeamGame): Reading {
  return { parts, result: game.score(parts.rounds, parts.slots) };
}

function addNote({ parts, result }: Reading, note: Note): Reading {
  return { parts, result, note };
}

function isValid({ result }: Reading): boolean {
  return !(result instanceof CellFault);
}

/** In one player's own log, a row may be only the rounds. Under a table's header, the header says so instead. */
function takeAsNameless(cells: Cells, { player, header }: Layout, isRound: WordTest): GameParts | undefined {
  if (player === undefined || (header && (cells.delimiter || header.fields.name))) return undefined;
  return isRound(cells.values[0] ?? '') ? takeRounds(player, 0, cells, 0) : undefined;
}

/** The name is the first word and those after it, up to a colon or a word that looks like a round. */
function splitName(text: string, cells: Cells, isRound: WordTest, offset = 0): GameParts {
  const { values, starts } = cells;
  const nameOffset = starts[0] ?? offset;
  const isMarked = QUOTE_OR_COLON.test(text);
  const colon = isMarked ? Math.max(text.lastIndexOf(':'), text.lastIndexOf('：')) : -1;
  // A colon inside quotes, in a time or after the rounds does not end the name.
  if (colon > 0 && !/^[^"]*"[^"]*$|^\s*\d+$/.test(text.slice(0, colon)) && !looksLikeGame(text.slice(0, colon))) {
    const rest = splitWords(text.slice(colon + 1), offset + colon + 1);
    if (rest.values[0] && isRound(rest.values[0]))
      return takeRounds(unquoteName(text.slice(0, colon)), nameOffset, rest, 0);
  }
  let written = values[0] ?? '';
  let length = 1;
  while (length < values.length && !isRound(values[length] ?? '')) written += ` ${values[length++]}`;
  const name = isMarked ? unquoteName(written) : written;
  return takeRounds(name, nameOffset, cells, length);
}

/** The cells from `from` on are the rounds. */
function takeRounds(name: string, nameOffset: number, { values, starts }: Cells, from: number): GameParts {
  const count = Math.max(0, values.length - from);
  const rounds = new Array<string>(count);
  const offsets = new Array<number>(count);
  for (let at = 0; at < count; at++) {
    rounds[at] = plainRound(values[from + at] ?? '');
    offsets[at] = starts[from + at] ?? 0;
  }
  return { name, nameOffset, rounds, offsets };
}

/** A row of words. Under a header, its rounds may be in another order, or end with a total. */
function readWords(parts: GameParts, { line }: Row, layout: Layout): Reading {
  const { game, header } = layout;
  if (!header || parts.rounds.length === 0) return score(parts, game);
  if (header.isInOrder) {
    const withTotal = score(takeLastAsTotal(parts), game);
    return header.fields.total && isValid(withTotal) ? withTotal : score(parts, game);
  }
  if (header.delimiter) return { parts, result: NOT_AS_HEADER };
  const from = header.fields.name ? 0 : 1;
  const values = [parts.name, ...parts.rounds].slice(from);
  const starts = [parts.nameOffset, ...parts.offsets].slice(from);
  return score(pickRecord({ line, values, starts }, header, game, layout.player), game);
}

/** A first round typed as the letter O is taken for the end of the name, and what is left may be a valid game too. */
function checkLetterO(reading: Reading, { text }: Row['line'], game: TeamGame): Reading {
  const { name, nameOffset, rounds, offsets } = reading.parts;
  if (!name.includes(' ') || name.length > LIMITS.nameCharacters) return reading;
  const [, short, typed] = /^(.+?)((?: [\d/-]?[Oo][\d/-]?)+)$/.exec(name) ?? [];
  if (!short || !typed || !isValid(reading) || QUOTE_OR_COLON.test(text.slice(nameOffset, offsets[0]))) return reading;
  const zeros = typed.trim().replace(/o/gi, '0').split(' ');
  if (game.score([...zeros, ...rounds]) instanceof CellFault) return reading;
  const both = `The name may be ${quote(name)}, or ${quote(short)} with a letter O for a 0.`;
  const result = new CellFault(0, 'ambiguous', `${both} Type the digit 0, or put the name in double quotes.`);
  const offset = text.lastIndexOf(typed.trim().charAt(0), offsets[0] && offsets[0] - 1);
  return { parts: { ...reading.parts, offsets: [offset] }, result };
}

/** A table's row with no header to go by. */
function readCells(row: Row, layout: Layout): Reading {
  const { game } = layout;
  const { line, values, delimiter } = row;
  const parts = takeNameFromFirstCell(row, (value) => value.length > 2 && /\s/.test(value));
  const reading = score(parts, game);
  const isTabbed = delimiter === '\t';
  if (isTabbed && !isValid(reading) && /^\p{L}{2}/u.test(parts.rounds[0] ?? '') && !parts.rounds.includes('')) {
    const asWords = splitName(line.text, splitWords(line.text), (word) => isRound(word, game.ownSymbols));
    const joined = score(asWords, game);
    if (isValid(joined)) return addNote(joined, { code: 'joined-name', name: joined.parts.name });
  }
  // Two tabs after a name may line things up, or hide an empty first round.
  const isPadded = isTabbed && values[values.indexOf(parts.name) + 1] === '';
  if (isPadded && isValid(reading) && isValid(score({ ...parts, rounds: ['0', ...parts.rounds] }, game))) {
    reading.note = { code: 'padding' };
  }
  const shared = line.cellStarts ? undefined : splitFirstCell(line.text, parts, game);
  const chosen = shared ? chooseReading(reading, score(shared, game), isTabbed, layout) : reading;
  chosen.nameHasOwnCell = chosen.parts === parts;
  return chosen;
}

function takeNameFromFirstCell({ values, starts, delimiter }: Cells, holdsSeveral: WordTest): GameParts {
  const first = values.findIndex((value) => value !== '');
  const written = values[first] ?? '';
  // After an empty first cell, a round is no name: the name is missing.
  const isNameless = first > 0 && looksLikeRound(written);
  const parts: GameParts = isNameless
    ? { name: '', nameOffset: 0, rounds: [], offsets: [] }
    : { name: written.replace(/[:：]$/, ''), nameOffset: starts[first] ?? 0, rounds: [], offsets: [] };
  const from = isNameless ? first : first + 1;
  // Tabs also line things up. An empty cell is a hole only among rounds that are otherwise one tab apart.
  const tabsAreSpacing =
    delimiter === '\t' &&
    !values.some((value, at) => at >= from && value !== '' && values[at + 1] && !value.includes(' '));
  for (let at = from; at < values.length; at++) {
    const value = values[at] ?? '';
    const start = starts[at] ?? 0;
    if (value === '' && delimiter === '\t' && (tabsAreSpacing || parts.rounds.length === 0)) continue;
    // A cell may hold several rounds, as in `Al,8 9 7`.
    const words = holdsSeveral(value) ? splitWords(value, start) : { values: [value], starts: [start] };
    parts.rounds.push(...words.values.map(plainRound));
    parts.offsets.push(...words.starts);
  }
  return parts;
}

/** The other way to read `Al X,7/,9-`: the first cell holds the name and then the first rounds. */
function splitFirstCell(text: string, own: GameParts, game: TeamGame): GameParts | undefined {
  const { name, nameOffset, rounds, offsets } = own;
  if (!/[\s:：]/.test(name)) return undefined;
  const withDelimiter = text.slice(nameOffset, offsets[0]).replace(/[\s,;]$/, '');
  const cell = withDelimiter.trimEnd().replace(/[,;]$/, '');
  const parts = splitName(cell, splitWords(cell, nameOffset), (word) => isRound(word, game.ownSymbols), nameOffset);
  if (parts.rounds.length === 0) return undefined;
  return { ...parts, rounds: [...parts.rounds, ...rounds], offsets: [...parts.offsets, ...offsets] };
}

/** `Player 1,8,9` may be Player 1's game (`own` cell), or Player's with 1 as its first round (`shared` cell). */
function chooseReading(own: Reading, shared: Reading, isTabbed: boolean, { game, namesHaveOwnCells }: Layout): Reading {
  const isSharingUsual = game.takesCommas || /[:：]/.test(own.parts.name);
  const mayHoldRounds = isSharingUsual || (isTabbed && !namesHaveOwnCells);
  if (!isValid(shared)) return mayHoldRounds && !isValid(own) && !namesHaveOwnCells ? shared : own;
  if (mayHoldRounds && !isValid(own)) return shared;

  const long = own.parts.name;
  const short = shared.parts.name;
  if (!isValid(own) || (mayHoldRounds && !isSharingUsual && namesHaveOwnCells === undefined)) {
    const message = `The name may be ${quote(long)}, or ${quote(short)} with a round after it. ${QUOTE_THE_NAME}`;
    return { parts: own.parts, result: new CellFault(0, 'ambiguous', message) };
  }
  if (mayHoldRounds) return addNote(shared, { code: 'other-name', name: short, other: long });
  return namesHaveOwnCells ? own : addNote(own, { code: 'other-name', name: long, other: short });
}
