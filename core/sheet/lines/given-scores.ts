// Rows that have no rounds: game totals, which are taken as given, and absences, blinds and vacancies.
import { CellFault, type TeamGame } from '../../games/game.ts';
import { looksLikeGame, looksLikeRound, plainRound } from '../../input/symbols.ts';
import { Fault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import type { Note } from '../../text/notes.ts';
import { makeResult, type Result } from '../entry.ts';
import type { GameParts } from '../header/records.ts';
import { unquoteName } from './game-row.ts';

/** A row with a player's games, or their absence. */
export interface PlayerRow {
  kind: 'player';
  parts: GameParts;
  results: Result[];
  /** A note, for a row that may not mean what it is taken to mean. */
  note?: Note | undefined;
  nameHasOwnCell?: boolean | undefined;
  average?: number | undefined;
  handicap?: number | undefined;
  position?: number | undefined;
}

const BLIND = /^\(?(?:blind|b)\)?$|^\(?(?:blind|absent|[ab])\)?:? ?\(?(\d+)\)?$|^(\d+) ?(?:[ab]|\(?blind\)?)$/i;
const ABSENT = /^\(?(?:absent|abs\.?|a|dnp|n\/a)\)?$/i;
const VACANT = /^\(?vacan(?:t|cy)(?: ?#?\d)?\)?$/i;
const VACANT_SCORE = /^\(?vacan(?:t|cy)\)?$|^v(?:ac|acant)? ?(\d+)$|^(\d+) ?v$/i;
/** A blind's mark in the name's cell. Without the brackets or the dash, Blind may be a surname. */
const MARKED_BLIND = /^(?:blind|absent)$| ?\((?:blind|absent)\)$| [-–—] (?:blind|absent)$/i;
const ABSENCE_LINE = /^(.+?)(?: [-–—])? \(?(?:absent|(blind)\)?:?((?: [^\s)]+)*))\)?$/is;
/** A first number below this may be part of a name, as in `Player 1`. */
export const LOWEST_LIKELY_SCORE = 21;
const MOST_GAMES_IN_A_ROW = 99;
const WRITE_A_SCORE = 'Write a whole number, absent or blind, or leave it empty.';
const badScore = (message: string): Fault => new Fault('bad-score', message);

/** Whether a word of a typed line is a score, a blind or an absence, and so ends the name. A lone A, B or X may be an initial. */
export function isScoreWord(word: string): boolean {
  if (looksLikeRound(word)) return !/^x$/i.test(word);
  return word.length > 2 && (BLIND.test(word) || /^v\d{2,}$/i.test(word) || /^\(?absent\)?$/i.test(word));
}

export function isGameTotal(text: string, game: TeamGame): boolean {
  return /^\d+$/.test(text) && !(readScore(text, game) instanceof Fault);
}

/** Whether a row that is not a valid game was probably meant as game totals. */
export function looksLikeTotals({ rounds, slots }: GameParts, { range: [, most] }: TeamGame): boolean {
  const cells = rounds.filter((cell) => cell !== '' && ![BLIND, ABSENT, VACANT_SCORE].some((form) => form.test(cell)));
  if (slots || cells.length === 0 || cells.length > 8 || !cells.every((cell) => /^\d{2,4}$/.test(cell))) return false;
  // Two digits are also a frame, so a longer run of those is an unfinished game.
  const isUnfinished = cells.length > 4 && cells.every((cell) => Number(cell) < 100);
  return !isUnfinished && Number(cells[0]) > 10 && Number(cells[0]) <= most;
}

/** A row of a sheet of totals, or a vacancy in any sheet. `isCells` is false for a line of words. */
export function readScores(written: GameParts, isCells: boolean, game: TeamGame): PlayerRow | CellFault {
  const parts = isCells ? readBlindName(written) : joinScoreWords(written, game);
  if (parts instanceof CellFault) return parts;
  const { name, rounds, slots } = parts;
  if (rounds.length > MOST_GAMES_IN_A_ROW) {
    const message = `The row is past the limit of ${MOST_GAMES_IN_A_ROW} games. Put the rest on another line.`;
    return new CellFault(MOST_GAMES_IN_A_ROW, 'too-large', message);
  }
  const isVacant = VACANT.test(name);
  // Typed scores are numbered by their place only if one is left out.
  const hasGap = rounds.includes('') || rounds.includes('-');
  const results: Result[] = [];
  for (const [cell, text] of rounds.entries()) {
    if (text === '' || text === '-') continue;
    // A formula, or a program, writes 0 for a game that was not played.
    const result = text === '0' && !isVacant ? makeResult('absent', null) : readScore(text, game);
    if (result instanceof Fault) return new CellFault(cell, result.code, result.message);
    const slot = slots?.[cell];
    const place = hasGap ? cell + 1 : undefined;
    const number = slot ? slot.round || undefined : place;
    const { kind, score, detail } = isVacant ? makeResult('vacant', result.score) : result;
    results.push({ kind, score, detail, number, night: slot?.night });
  }
  if (isVacant && results.length === 0) results.push(makeResult('vacant', null));
  return { kind: 'player', parts, results, note: findNote(parts, results, isCells) };
}

export function readScore(written: string, game: TeamGame): Result | Fault {
  const text = plainRound(written);
  if (/^\d+$/.test(text)) return checkRange('given', text, game);
  if (ABSENT.test(text)) return makeResult('absent', null);
  const blind = BLIND.exec(text);
  const marked = blind ?? VACANT_SCORE.exec(text);
  if (!marked) return badScore(`${quote(written)} is not a score. ${WRITE_A_SCORE}`);
  const kind = blind ? 'blind' : 'vacant';
  // The score may stand after the mark or before it, as in `b140` and `140b`.
  const digits = marked[1] ?? marked[2];
  return digits === undefined ? makeResult(kind, null) : checkRange(kind, digits, game);
}

function checkRange(kind: Result['kind'], digits: string, game: TeamGame): Result | Fault {
  const [least, most] = game.range;
  const score = Number(digits);
  if (score >= least && score <= most) return makeResult(kind, score);
  return badScore(
    `${quote(digits)} is not possible in one game of ${game.name}. Give a score from ${least} to ${most}.`,
  );
}

/** `Dian absent`, `Dian blind` or `Dian blind 140 140 140`, in words or cells. Gives nothing for any other row. */
export function readAbsence(values: string[], parts: GameParts, game: TeamGame): PlayerRow | Fault | undefined {
  if (!values.some((value) => value.length > 4 && /absent|blind/i.test(value))) return undefined;
  const written = (parts.slots ? [parts.name, ...parts.rounds] : values).filter(Boolean).join(' ');
  if (written.length > 1000) return undefined;
  // The word may stand in the Score column, with the rounds left empty.
  const [, name, isBlind, points] =
    ABSENCE_LINE.exec(written) ?? ABSENCE_LINE.exec(`${written} ${parts.writtenTotal}`) ?? [];
  if (name === undefined || (!name.startsWith('"') && looksLikeGame(name))) return undefined;
  const scores = (points || parts.writtenTotal || '').split(' ').filter((word) => word && !/^blind$/i.test(word));
  const blinds = isBlind ? scores.map((score) => readScore(`blind ${plainRound(score)}`, game)) : [];
  const results = blinds.length > 0 ? blinds : [makeResult(isBlind ? 'blind' : 'absent', null)];
  if (results.every((result): result is Result => !(result instanceof Fault)))
    return { kind: 'player', parts: { ...parts, name: unquoteName(name), writtenTotal: undefined }, results };
  return badScore(`A blind score must be from ${game.range.join(' to ')}. Write it as in Dian blind 100.`);
}

/** Reads a vacancy in a sheet of rounds. Each such line is one game, unless it gives several scores. */
export function readVacancy(parts: GameParts, game: TeamGame): PlayerRow | undefined {
  const { name, rounds, writtenTotal = '', slots } = parts;
  if (!VACANT.test(name)) return undefined;
  if (rounds.length > 0 && !looksLikeTotals({ ...parts, slots: undefined }, game)) return undefined;
  const written = (rounds.length > 0 ? rounds : [writtenTotal]).filter(Boolean);
  const scores = readScores({ ...parts, rounds: written, slots: undefined, writtenTotal: undefined }, true, game);
  return scores instanceof CellFault ? undefined : { ...scores, parts: { ...scores.parts, slots } };
}

/** The scores of `Bram (blind)` are a blind's, and not his own. */
function readBlindName(parts: GameParts): GameParts {
  if (parts.name.length > 1000 || !MARKED_BLIND.test(parts.name)) return parts;
  const rounds = parts.rounds.map((cell) => (/^[1-9]\d*$/.test(cell) ? `b${cell}` : cell));
  return { ...parts, name: parts.name.replace(MARKED_BLIND, '') || parts.name, rounds };
}

/** Between spaces, `blind` and its scores are separate words, and a series may follow the games. */
function joinScoreWords(parts: GameParts, { range: [, most] }: TeamGame): GameParts | CellFault {
  const { rounds, offsets } = parts;
  const blind = rounds.findIndex((word, at) => /^\(?blind\)?:?$/i.test(word) && /^\d/.test(rounds[at + 1] ?? ''));
  if (blind > 0 && rounds[0] !== '-') {
    const remedy = `Write b${rounds[blind + 1]?.slice(0, 5)} for a blind's score, or put commas between games.`;
    return new CellFault(blind, 'ambiguous', `The next score may be the blind's, or a further game. ${remedy}`);
  }
  const markBlind = (word: string): string => (/^\d/.test(word) ? `b${word.replace(')', '')}` : word);
  if (blind >= 0)
    return { ...parts, rounds: rounds.slice(blind + 1).map(markBlind), offsets: offsets.slice(blind + 1) };
  // The dash of `Mary Ann - absent`.
  if (rounds.length === 2 && rounds[0] === '-' && !/^\d/.test(rounds[1] ?? ''))
    return { ...parts, rounds: rounds.slice(1), offsets: offsets.slice(1) };
  const endsInSeries = endsInSumOfOthers(rounds.map(Number)) && Number(rounds.at(-1)) > most;
  return endsInSeries ? { ...parts, rounds: rounds.slice(0, -1) } : parts;
}

function findNote(parts: GameParts, results: Result[], isCells: boolean): Note | undefined {
  const { name, rounds, slots, writtenTotal } = parts;
  const scores = results.map(({ score }) => score ?? Number.NaN);
  const [first = Number.NaN] = scores;
  if (rounds.includes('0') && results[0]?.kind !== 'vacant') return { code: 'zero', name };
  if (!isCells && results[0]?.kind === 'absent' && results[1]?.kind === 'given') return { code: 'missed-game', name };
  if (!isCells && first < LOWEST_LIKELY_SCORE) return { code: 'low-score', score: first };
  if (!slots && !writtenTotal && endsInSumOfOthers(scores))
    return { code: 'game-like-series', score: scores.at(-1) ?? 0 };
  return undefined;
}

function endsInSumOfOthers(numbers: number[]): boolean {
  return numbers.length > 2 && numbers.slice(0, -1).reduce((sum, each) => sum + each, 0) === numbers.at(-1);
}
