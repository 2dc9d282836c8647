import type { Played, TeamGame } from '../games/game.ts';
import { cited } from '../text/echo.ts';
import { type Cells, delimiterOf, splitCells, splitWords } from './cells.ts';
import { Fault } from './findings.ts';
import type { Header } from './header.ts';
import type { Line, Lines } from './lines.ts';
import { cellsRow, headedRow, type Row, spilledRow, wordsRow } from './row.ts';
import { looksLikeGame } from './symbols.ts';

/** A line as a game. A fault's `at` is the index of a round. */
export interface Reading {
  row: Row;
  result: Played | Fault;
  /** Said when the line was read one way and could be read another. */
  doubt?: string;
}

/** How many cells of one row may hold line breaks. */
const BROKEN_CELLS = 20;

/** Takes lines apart in the light of what the file has shown so far: its header and its habits. */
export class RowReader {
  header: Header | undefined;
  readonly #game: TeamGame;
  /** Whether earlier rows gave the name a cell to itself. */
  #namesHaveCells: boolean | undefined;

  constructor(game: TeamGame) {
    this.#game = game;
  }

  /** A quoted cell may run on into further lines, which then become part of `line`. */
  split(line: Line, lines: Lines, separator: string | undefined): Cells | Fault {
    const known = this.header?.delimiter ?? separator;
    const delimiter =
      known && line.text.includes(known)
        ? known
        : (delimiterOf(line.text) ?? (line.text[0] === '"' ? known : undefined));
    if (!delimiter) return splitWords(line.text);
    let cells = splitCells(line.text, delimiter);
    for (let joined = 0; cells instanceof Fault && cells.code === 'open-quote' && joined < BROKEN_CELLS; joined++) {
      if (!lines.joinQuoted(line, delimiter)) break;
      cells = splitCells(line.text, delimiter);
    }
    return cells;
  }

  read(text: string, cells: Cells): Reading {
    const { values, starts, delimiter } = cells;
    if (!delimiter) return this.#fromWords(wordsRow(text, cells, this.#game), text.length);
    // A whole game in one cell, as when text is pasted into a spreadsheet.
    const last = values.at(-1) ?? '';
    if (values.findIndex((value) => value !== '') === values.length - 1 && looksLikeGame(last)) {
      const start = starts[values.length - 1] ?? 0;
      return this.#fromWords(wordsRow(last, splitWords(last, start), this.#game, start), text.length);
    }
    if (this.header && (this.header.delimiter === delimiter || !this.header.inOrder))
      return this.#scored(headedRow(cells, this.header, this.#game, text.length));
    return this.#fromCells(text, cells);
  }

  #scored(row: Row): Reading {
    return { row, result: this.#game.score(row.rounds, row.slots) };
  }

  #fromWords(row: Row, end: number): Reading {
    const { header } = this;
    if (!header || row.rounds.length === 0) return this.#scored(row);
    if (!header.inOrder && !header.delimiter) {
      return this.#scored(
        headedRow({ values: [row.name, ...row.rounds], starts: [row.nameAt, ...row.starts] }, header, this.#game, end),
      );
    }
    if (!header.inOrder) {
      return {
        row,
        result: new Fault(0, 'bad-header', 'The row is not divided as the header is. Use the same delimiter.'),
      };
    }
    const withTotal =
      header.total !== undefined &&
      this.#scored({ ...row, rounds: row.rounds.slice(0, -1), claimed: row.rounds.at(-1) });
    return withTotal && isValid(withTotal) ? withTotal : this.#scored(row);
  }

  #fromCells(text: string, cells: Cells): Reading {
    const row = cellsRow(cells);
    const isTabbed = cells.delimiter === '\t';
    const plain = this.#scored(row);
    if (isTabbed && !isValid(plain) && /^\p{L}{2}/u.test(row.rounds[0] ?? '') && !row.rounds.includes('')) {
      const joined = this.#scored(wordsRow(text, splitWords(text), this.#game));
      const doubt = `${cited(joined.row.name)} is read as one name. If a part is the team, add a header row.`;
      if (isValid(joined)) return { ...joined, doubt };
    }
    // Two tabs after a name may line things up, or hide an empty first round.
    const isPadded = isTabbed && cells.values[cells.values.indexOf(row.name) + 1] === '';
    if (isPadded && isValid(plain) && isValid(this.#scored({ ...row, rounds: ['0', ...row.rounds] }))) {
      plain.doubt = 'The empty cell after the name is read as spacing. If it is the first round, fill it in.';
    }
    const other = spilledRow(text, row, this.#game);
    const chosen = other ? this.#choose(plain, this.#scored(other), isTabbed) : plain;
    if (isValid(chosen)) this.#namesHaveCells = chosen.row === row;
    return chosen;
  }

  /** `Player 1,8,9` may be Player 1's game (`plain`), or Player's with 1 as its first round (`spilled`). */
  #choose(plain: Reading, spilled: Reading, isTabbed: boolean): Reading {
    const isMeant = this.#game.takesCommas || /[:：]/.test(plain.row.name);
    const maySpill = isMeant || (isTabbed && !this.#namesHaveCells);
    if (!isValid(spilled)) return maySpill && !isValid(plain) && !this.#namesHaveCells ? spilled : plain;
    if (maySpill && !isValid(plain)) return spilled;

    const [whole, short] = [cited(plain.row.name), cited(spilled.row.name)];
    const remedy = 'Put the name in double quotes, with a delimiter straight after it.';
    if (!isValid(plain) || (maySpill && !isMeant && this.#namesHaveCells === undefined)) {
      return {
        ...plain,
        result: new Fault(0, 'ambiguous', `The name may be ${whole}, or ${short} with a round after it. ${remedy}`),
      };
    }
    if (maySpill) return { ...spilled, doubt: `The name is read as ${short}. Is it ${whole}? ${remedy}` };
    return this.#namesHaveCells
      ? plain
      : { ...plain, doubt: `The name is read as ${whole}. Is it ${short}? ${remedy}` };
  }
}

function isValid({ result }: Reading): boolean {
  return !(result instanceof Fault);
}
