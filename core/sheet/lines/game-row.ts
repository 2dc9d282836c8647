// Takes a row apart as a name and rounds. Where that can be done in two ways, both are scored and one is chosen.
import { CellFault, type Played, type TeamGame } from '../../games/game.ts';
import { type Cells, isLoneCell, splitWords } from '../../input/cells.ts';
import { LONGEST_CELL } from '../../input/lines.ts';
import type { Row } from '../../input/source.ts';
import { isRound, looksLikeGame, looksLikeRound, plainRound } from '../../input/symbols.ts';
import { LIMITS } from '../../limits.ts';
import { quote } from '../../text/format.ts';
import { type Note, QUOTE_THE_NAME } from '../../text/notes.ts';
import type { Header } from '../header/header.ts';
import { type GameParts, pickRecord } from '../header/records.ts';

/** What the rows above say about how to read the next one. */
export interface Layout {
  game: TeamGame;
  header?: Header | undefined;
  /** The player of rows that name none. */
  player?: string | undefined;
  /** Whether the last game in a table without a header had its name alone in the first cell. */
  namesHaveOwnCells?: boolean | undefined;
}

/** One way to take a row apart, and its score or its fault. */
interface Reading {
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
  const isOwnRound = (word: string): boolean => isRound(word, layout.game.ownSymbols);
  const nameless = takeAsNameless(row, layout, isOwnRound);
  if (nameless) return readWords(nameless, row, layout);
  const parts = row.delimiter ? splitPastedGame(row, isOwnRound) : splitName(row.line.text, row, isOwnRound);
  if (!parts) return readCells(row, layout);
  return checkLetterO(readWords(parts, row, layout), row.line, layout.game);
}

/** A whole game may be in one cell, as when text is pasted into a spreadsheet. */
function splitPastedGame(row: Row, isRound: WordTest): GameParts | undefined {
  const cell = row.values.at(-1) ?? '';
  if (!isLoneCell(row) || !looksLikeGame(cell)) return undefined;
  const start = row.starts[row.values.length - 1] ?? 0;
  return splitName(cell, splitWords(cell, start), isRound, start);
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
  const atColon = isMarked ? splitAtColon(text, isRound, nameOffset, offset) : undefined;
  if (atColon) return atColon;
  let name = values[0] ?? '';
  let words = 1;
  for (; words < values.length && !isRound(values[words] ?? ''); words++) name += ` ${values[words]}`;
  return takeRounds(isMarked ? unquoteName(name) : name, nameOffset, cells, words);
}

/** A colon inside quotes, in a time or after the rounds does not end the name. */
function splitAtColon(text: string, isRound: WordTest, nameOffset: number, offset: number): GameParts | undefined {
  const colon = Math.max(text.lastIndexOf(':'), text.lastIndexOf('：'));
  if (colon <= 0) return undefined;
  const before = text.slice(0, colon);
  const isInQuotes = /^[^"]*"[^"]*$/.test(before);
  const isInTime = /^\s*\d+$/.test(before);
  if (isInQuotes || isInTime || looksLikeGame(before)) return undefined;
  const after = splitWords(text.slice(colon + 1), offset + colon + 1);
  const [first] = after.values;
  return first && isRound(first) ? takeRounds(unquoteName(before), nameOffset, after, 0) : undefined;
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
    const withTotal = header.fields.total ? score(takeLastAsTotal(parts), game) : undefined;
    return withTotal && isValid(withTotal) ? withTotal : score(parts, game);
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
  const [, shortName, suspects] = /^(.+?)((?: [\d/-]?[Oo][\d/-]?)+)$/.exec(name) ?? [];
  if (!shortName || !suspects || !isValid(reading)) return reading;
  const [firstRoundOffset = text.length] = offsets;
  if (QUOTE_OR_COLON.test(text.slice(nameOffset, firstRoundOffset))) return reading;
  const withZeros = suspects.trim().replace(/o/gi, '0').split(' ');
  if (game.score([...withZeros, ...rounds]) instanceof CellFault) return reading;
  const both = `The name may be ${quote(name)}, or ${quote(shortName)} with a letter O for a 0.`;
  const result = new CellFault(0, 'ambiguous', `${both} Type the digit 0, or put the name in double quotes.`);
  const offset = text.lastIndexOf(suspects.trim().charAt(0), firstRoundOffset - 1);
  return { parts: { ...reading.parts, offsets: [offset] }, result };
}

/** A table's row with no header to go by. */
function readCells(row: Row, layout: Layout): Reading {
  const { game } = layout;
  const { line, values, delimiter } = row;
  const parts = takeNameFromFirstCell(row, (value) => value.length > 2 && /\s/.test(value));
  const reading = score(parts, game);
  const isTabbed = delimiter === '\t';
  // A tab may have been typed between a first name and a surname.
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
    if (holdsSeveral(value)) {
      const words = splitWords(value, start);
      parts.rounds.push(...words.values.map(plainRound));
      parts.offsets.push(...words.starts);
    } else {
      parts.rounds.push(plainRound(value));
      parts.offsets.push(start);
    }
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
  const isFirstTabbedRow = mayHoldRounds && !isSharingUsual && namesHaveOwnCells === undefined;
  if (!isValid(own) || isFirstTabbedRow) {
    const message = `The name may be ${quote(long)}, or ${quote(short)} with a round after it. ${QUOTE_THE_NAME}`;
    return { parts: own.parts, result: new CellFault(0, 'ambiguous', message) };
  }
  if (mayHoldRounds) return addNote(shared, { code: 'other-name', name: short, other: long });
  return namesHaveOwnCells ? own : addNote(own, { code: 'other-name', name: long, other: short });
}
