// Lines such as `Date: 2027-01-12`, which say something of the games below them.
import { GAME_LINE, type TeamGame } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { splitAtAnyDelimiter } from '../../input/cells.ts';
import type { Row } from '../../input/source.ts';
import { readName } from '../../text/names.ts';
import { Fault, LOST_CHARACTER, TextFault } from '../../text/problems.ts';
import type { Occasion } from '../entry.ts';
import { type DateOrder, findDateOrder, looksLikeDate, readNightLabel, readWeek } from '../occasion/dates.ts';
import { readAgainst, readGameNumber, readLane, readWhen } from '../occasion/occasion.ts';
import { unquoteName } from './game-row.ts';

/** The settings that change how rows are read. */
export interface Settings {
  separator?: string;
  game?: string;
  scores?: 'totals' | 'rounds';
  dateOrder?: DateOrder;
  player?: string | undefined;
}

/** Its `date` is as it was written. `team` and `hasOthers` come from a row of several labels. */
export type Setting = Settings & Occasion & { team?: string; hasOthers?: boolean };

const SEP_LINE = /^"?sep=(.)"?[\s,;]*$/i;
/** A name, and then a colon or, in a spreadsheet, the end of its cell. */
const NAME_AND_VALUE = /^[\s,;|"]*([a-z]+)[ "]*([:：,;|\t]?)[\s,;|"]*(.*)$/is;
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

export function readSetting({ line: { text }, values, delimiter }: Row): Setting | undefined {
  const separator = SEP_LINE.exec(text)?.[1];
  if (separator) return { separator };
  const game = GAME_LINE.exec(text)?.groups?.name;
  if (game) return { game };

  // `W2` may be a team.
  const when = text.length < LONGEST_LINE && !/^\W*w ?\d/i.test(text) && readWhen(values.filter(Boolean).join(' '));
  if (when) return when;
  const pairs = text.length < LONGEST_LINE && readPairs(delimiter ? values : splitAtAnyDelimiter(text)?.values);
  if (pairs) return pairs;

  const [, written = '', mark = '', rest = ''] = NAME_AND_VALUE.exec(text.slice(0, LONGEST_LINE)) ?? [];
  const name = written.toLowerCase();
  if (name !== 'date' && !(mark && Object.hasOwn(READERS, name))) return undefined;
  const value = unquoteName(rest.replace(/[\s,;|"]+$/, '').replaceAll('""', '"'));
  const hasColon = /[:：]/.test(mark);
  // Without a colon, it takes two cells exactly. More would be headings, or a row of scores.
  const isTwoCells = mark !== '' && (delimiter ? values.filter(Boolean).length === 2 : !value.includes(mark));
  // A value that has lost a character must not pass for a title. The reader refuses the line.
  if ((hasColon || isTwoCells) && value.includes(LOST_CHARACTER)) return {};
  if (name !== 'date') return hasColon || isTwoCells ? READERS[name]?.(value) : undefined;

  // `Date Night` is a team. A spreadsheet may have split `Jan 12, 2027` at its comma.
  const day = value.replace(/"?[,;|\t]+\s*"?(?=\d{4})/, ', ');
  if (!hasColon && !looksLikeDate(day) && !/^\d+[-/.]\d/.test(day) && !(isTwoCells && delimiter && day))
    return undefined;
  return { date: day };
}

/** A row such as `Team:,Herons,Lane:,3`, as a printed sheet has above its games. */
function readPairs(values: string[] = []): Setting | undefined {
  const cells = values.filter(Boolean);
  if (cells.length < 4 || cells.length % 2 === 1) return undefined;
  const setting: Setting = {};
  for (let at = 0; at < cells.length; at += 2) {
    const label = /^([a-z]+)(?: [a-z#.]+)?[:：]?$/i.exec(cells[at] ?? '')?.[1]?.toLowerCase();
    if (!label) return undefined;
    const value = cells[at + 1] ?? '';
    const read = /^(week|game|lanes?|against|opponent)$/.test(label) && READERS[label]?.(value);
    if (read) Object.assign(setting, read);
    else if (label === 'date' && /\d/.test(value)) setting.date = value;
    else if (label === 'team') setting.team = value;
    else setting.hasOthers = true;
  }
  return setting.date || setting.week || setting.lane || setting.number ? setting : undefined;
}

/** Each tab of a workbook may name the game again. */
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
