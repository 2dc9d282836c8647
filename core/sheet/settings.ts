// The lines that are about the file and not a player: `sep=`, `Game:` and `Date:`.
import { GAME_LINE } from '../games/game.ts';
import type { Row } from '../input/source.ts';
import { quote } from '../text/format.ts';
import { Fault, TextFault } from '../text/problems.ts';

export interface Settings {
  separator?: string;
  game?: string;
  date?: string;
}

export type Setting = [name: keyof Settings, value: string];

const SEP_LINE = /^"?sep=(.)"?[\s,;]*$/i;

export function readSetting(row: Row): Setting | TextFault | undefined {
  const separator = SEP_LINE.exec(row.line.text)?.[1];
  if (separator) return ['separator', separator];
  const game = GAME_LINE.exec(row.line.text)?.groups?.name;
  if (game) return ['game', game];
  const date = readDateLine(row);
  return typeof date === 'string' ? ['date', date] : date;
}

export function applySetting(settings: Settings, [name, value]: Setting, isPastTop: boolean): TextFault | undefined {
  const isMisplaced = name !== 'separator' && (isPastTop || settings[name] !== undefined);
  settings[name] = value;
  if (!isMisplaced) return undefined;
  return name === 'game'
    ? new TextFault(
        0,
        'unknown-game',
        'A file has one game, named once at its top. Move this line up, or split the file.',
      )
    : new TextFault(0, 'bad-date', 'A file has one date, at its top. Move this line up, or split the file.');
}

/** A real day, written year first, as `2027-01-12`. `3/4/2027` could be March or April. */
export function readDate(written: string): string | Fault {
  const remedy = 'Write year, month and day, as in 2027-01-12.';
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(written) ?? [];
  if (!year) return new Fault('bad-date', `${quote(written)} cannot be read safely as a date. ${remedy}`);
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = new Date(`${date}T00:00:00Z`).toJSON()?.startsWith(date);
  return isReal ? date : new Fault('bad-date', `There is no such day as ${date}. ${remedy}`);
}

/** Gives nothing for a line that is not a `Date:` line, such as the team `Date Night`. */
function readDateLine({ values, starts, delimiter }: Row): string | TextFault | undefined {
  const first = values.findIndex((value) => value !== '');
  if (!/^"?date\b/i.test(values[first] ?? '')) return undefined;
  const [, colon, written = ''] =
    /^"?date\s*([:：])?\s*(.*?)"?$/is.exec(values.slice(first).join(' ').slice(0, 200)) ?? [];
  const hasOwnCell = delimiter !== undefined && /^date$/i.test(values[first] ?? '') && written !== '';
  if (!colon && !hasOwnCell && !/^\d+[-/.]\d/.test(written)) return undefined;
  const date = readDate(written);
  const cell = values.findIndex((value) => value !== '' && written.startsWith(value));
  return date instanceof Fault ? date.at(starts[cell] ?? starts[first] ?? 0) : date;
}
