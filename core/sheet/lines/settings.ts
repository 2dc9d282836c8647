// Lines such as `Date: 2027-01-12`, which say something of the games below them.
import { GAME_LINE, type TeamGame } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { splitAtAnyDelimiter } from '../../input/cells.ts';
import type { Row } from '../../input/source.ts';
import { Fault, LOST_CHARACTER, TextFault } from '../../text/fault.ts';
import { readName } from '../../text/names.ts';
import { isNoDay } from '../occasion/bowled.ts';
import {
  type DateOrder,
  findDateOrder,
  looksLikeDate,
  mayBeMeantAsDate,
  readNightLabel,
  readWeek,
} from '../occasion/dates.ts';
import { type Occasion, readAgainst, readGameNumber, readLane, readWhen } from '../occasion/occasion.ts';
import { unquoteName } from './game-row.ts';

/** The settings that change how rows are read. */
export interface Settings {
  separator?: string;
  game?: string;
  scores?: 'totals' | 'rounds';
  dateOrder?: DateOrder;
  player?: string | undefined;
}

/** Its `date` and `bowled` are as they were written. `team` and `hasOtherLabels` come from a row of several labels. */
export type Setting = Settings & Occasion & { team?: string; hasOtherLabels?: boolean };

const SEP_LINE = /^"?sep=(.)"?[\s,;]*$/i;
/** A name, and then a colon or, in a spreadsheet, the end of its cell. */
const NAME_AND_VALUE = /^[\s,;|"]*([a-z]+)[ "]*([:：,;|\t]?)[\s,;|"]*(.*)$/is;
/** The other names of a `Bowled:` line. */
const BOWLED_NAME = /^([\s,;|"]*)(?:(?:date|day) bowled(?: on)?|bowled on)\b/i;
const SCORES = new Map(Object.entries({ total: 'totals', round: 'rounds', frame: 'rounds' } as const));
const LONGEST_LINE = 1000;

/** Each gives nothing for a value that it cannot read. The line is then a title, as `Scores: week 3` is. */
const READERS: Record<string, (value: string) => Setting | undefined> = {
  scores: (value) => ifRead('scores', SCORES.get(value.toLowerCase().replace(/^game |s$/g, ''))),
  dates: (value) => ifRead('dateOrder', findDateOrder(value)),
  player: (value) => ifRead('player', readName(value)),
  week: (value) => ifRead('week', readWeek(value)) ?? readNightLabel(`Week ${value}`),
  game: (value) => ifRead('number', readGameNumber(value)),
  lane: (value) => ifRead('lane', readLane(value)),
  lanes: (value) => ifRead('lane', readLane(value)),
  against: (value) => ifRead('against', readAgainst(value)),
  opponent: (value) => ifRead('against', readAgainst(value)),
};

export function readSetting(row: Row): Setting | undefined {
  const { text } = row.line;
  const separator = SEP_LINE.exec(text)?.[1];
  if (separator) return { separator };
  const game = GAME_LINE.exec(text)?.groups?.name;
  if (game) return { game };
  if (text.length >= LONGEST_LINE) return readNameAndValue(row);
  return readBareWhen(row) ?? readPairs(row) ?? readNameAndValue(row);
}

/** A line that is only `Week 2`, a date or `Game 2`. The short form `W2` is not read, since it may be a team. */
function readBareWhen({ line, values }: Row): Setting | undefined {
  return /^\W*w ?\d/i.test(line.text) ? undefined : readWhen(values.filter(Boolean).join(' '));
}

function readNameAndValue({ line, values, delimiter }: Row): Setting | undefined {
  const text = line.text.slice(0, LONGEST_LINE).replace(BOWLED_NAME, '$1bowled');
  const [, written = '', mark = '', rest = ''] = NAME_AND_VALUE.exec(text) ?? [];
  const name = written.toLowerCase();
  const holdsDate = name === 'date' || name === 'bowled';
  if (!holdsDate && !Object.hasOwn(READERS, name)) return undefined;
  const value = unquoteName(rest.replace(/[\s,;|"]+$/, '').replaceAll('""', '"'));
  const hasColon = /[:：]/.test(mark);
  // Without a colon, it takes two cells exactly. More would be headings, or a row of scores.
  const isTwoCells = mark !== '' && (delimiter ? values.filter(Boolean).length === 2 : !value.includes(mark));
  const isMarked = hasColon || isTwoCells;
  // A value that has lost a character must not pass for a title. As an empty setting, it gets the encoding's error.
  if (isMarked && value.includes(LOST_CHARACTER)) return {};
  if (!holdsDate) return isMarked ? READERS[name]?.(value) : undefined;

  // A spreadsheet may have split `Jan 12, 2027` at its comma.
  const date = value.replace(/"?[,;|\t]+\s*"?(?=\d{4})/, ', ');
  if (name === 'bowled') return readBowled(date, hasColon);
  const hasOwnCell = isTwoCells && delimiter !== undefined && date !== '';
  // With neither a colon nor a cell, the value must look like a date, since `Date Night` is a team.
  return hasColon || hasOwnCell || looksLikeDate(date) || /^\d+[-/.]\d/.test(date) ? { date } : undefined;
}

/** A form's line may be left blank. `Bowled Over` is a team, and `Bowled,150` may be a player's score. */
function readBowled(bowled: string, hasColon: boolean): Setting | undefined {
  if (!hasColon) return mayBeMeantAsDate(bowled) ? { bowled } : undefined;
  return isNoDay(bowled) ? {} : { bowled };
}

/** A row such as `Team:,Herons,Lane:,3`, as a printed sheet has above its games. */
function readPairs(row: Row): Setting | undefined {
  const values = row.delimiter ? row.values : (splitAtAnyDelimiter(row.line.text)?.values ?? []);
  const cells = values.filter(Boolean);
  if (cells.length < 4 || cells.length % 2 === 1) return undefined;
  const setting: Setting = {};
  for (let at = 0; at < cells.length; at += 2) {
    const name = (cells[at] ?? '').replace(BOWLED_NAME, '$1bowled');
    const label = /^([a-z]+)(?: [a-z#.]+)?[:：]?$/i.exec(name)?.[1]?.toLowerCase();
    if (!label) return undefined;
    const value = cells[at + 1] ?? '';
    const read = /^(week|game|lanes?|against|opponent)$/.test(label) ? READERS[label]?.(value) : undefined;
    if (read) Object.assign(setting, read);
    else if (label === 'date' && /\d/.test(value)) setting.date = value;
    else if (label === 'bowled' && mayBeMeantAsDate(value)) setting.bowled = value;
    else if (label === 'team') setting.team = value;
    else setting.hasOtherLabels = true;
  }
  return setting.date || setting.bowled || setting.week || setting.lane || setting.number ? setting : undefined;
}

/** A sheet names its game once, at its top. Each tab of a workbook may name it again, but not another game. */
export function checkGameLine(
  { game: named }: Setting,
  { settings, game }: { settings: Settings; game: TeamGame },
  isPastTop: boolean,
): TextFault | undefined {
  const message = 'A file has one game, named once at its top. Move this line up, or split the file.';
  const isWrong = named && (isPastTop || settings.game || findGame(named) !== game);
  return isWrong ? new TextFault(0, 'unknown-game', message) : undefined;
}

function ifRead<Name extends keyof Setting>(name: Name, value: Setting[Name] | Fault): Setting | undefined {
  return value === undefined || value instanceof Fault ? undefined : { [name]: value };
}
