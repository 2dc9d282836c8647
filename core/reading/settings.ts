import type { Cells } from './cells.ts';
import { dateLine } from './date.ts';
import { Fault, type Findings } from './findings.ts';
import { GAME_LINE } from './game-line.ts';
import type { Line } from './lines.ts';

const SEP_LINE = /^"?sep=(.)"?[\s,;]*$/i;

const MISPLACED = {
  game: new Fault(
    0,
    'unknown-game',
    'A file has one game, named once at its top. Move this line up, or split the file.',
  ),
  date: new Fault(0, 'bad-date', 'A file has one date, at its top. Move this line up, or split the file.'),
};

/** The lines that speak of a whole team file: `sep=`, `Game:` and `Date:`. */
export class Settings {
  separator: string | undefined;
  date: string | undefined;
  readonly #findings: Findings;
  #hasNamedGame = false;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** False if the line is not a setting. */
  take(line: Line, cells: Cells, isPastTop: boolean): boolean {
    const separator = SEP_LINE.exec(line.text)?.[1];
    const date = dateLine(cells);
    if (separator) this.separator = separator;
    else if (GAME_LINE.test(line.text)) {
      // The first has already chosen the rules.
      if (this.#hasNamedGame || isPastTop) this.#findings.error(line, MISPLACED.game);
      this.#hasNamedGame = true;
    } else if (date instanceof Fault) this.#findings.error(line, date);
    else if (date && (this.date || isPastTop)) this.#findings.error(line, MISPLACED.date);
    else if (date) this.date = date;
    else return false;
    return true;
  }
}
