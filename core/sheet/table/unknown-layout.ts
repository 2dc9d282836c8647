// A file in a layout that is not read gets one error that says so, in place of one for every row.
import type { TeamGame } from '../../games/game.ts';
import { GAMES } from '../../games/list.ts';
import { asTableRow, type Row, type Source } from '../../input/source.ts';
import { looksLikeRound } from '../../input/symbols.ts';
import type { Rejection } from '../../schemas.ts';
import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { Findings, rejectFile } from '../../text/problems.ts';
import { toNumber } from '../header/draft.ts';
import type { Header } from '../header/header.ts';
import { findRole, isUnknown, readHeadings } from '../header/headings.ts';
import { readHeader } from '../header/read-header.ts';
import { HEADINGS_THAT_WORK } from '../header/totals-header.ts';
import { suggestOtherGame } from '../lines/explain.ts';
import { LOWEST_LIKELY_SCORE } from '../lines/given-scores.ts';
import { findCardDelimiter } from './card.ts';

const ROWS_SEARCHED = 30;
const FEWEST_ROWS_OF_TOTALS = 2;
const NO_SCORES = "No column holds a game's score.";

/** For a file that has been refused. Gives `rejection` back unless the layout is the cause. */
export function blameLayout(rejection: Rejection, source: Source, game: TeamGame, hasGames: boolean): Rejection {
  const cardGame = GAMES.find((each) => each.kind === 'team' && findCardDelimiter(source, each));
  if (cardGame === game) return rejection;
  if (cardGame) {
    const { name } = cardGame;
    return rejectFile('bad-header', `This is a card of ${name}. Put "Game: ${name}" at the top of the file.`);
  }

  const row = findUnknownHeadings(source, game);
  const totals = row ? undefined : findTeamTotals(source, game);
  if (totals) {
    const cause = `These scores are too high for one game of ${game.name}, so they seem to be totals of teams or of series.`;
    return rejectAt(totals, `${cause} ${HEADINGS_THAT_WORK}`);
  }

  // Above valid games, headings matter only if they were taken for a bad game.
  if (!row || (hasGames && rejection.errors[0]?.line !== row.line.number)) return rejection;
  const unknown = readHeadings(row, game).filter((heading) => heading.text && isUnknown(heading));
  const listed = unknown.slice(0, 10).map(({ text }) => quote(text));
  const cause = listed.length > 0 ? `These headings are not known: ${listed.join(', ')}.` : NO_SCORES;
  return rejectAt(row, `${cause} ${HEADINGS_THAT_WORK}${suggestOtherGame(row, { game }) ?? ''}`);
}

function rejectAt({ line }: Row, message: string): Rejection {
  const findings = new Findings();
  // The row's other cells may be private.
  findings.findUnread = () => (/\d{3}/.test(line.text) ? [[0, line.text.length]] : []);
  findings.error(line, new TextFault(0, 'bad-header', message));
  return findings.rejection();
}

/** Gives the first row of scores, if nearly all the first rows have only scores that no one game can reach. */
function findTeamTotals(source: Source, game: TeamGame): Row | undefined {
  const [, highestScore] = game.range;
  const tooHigh: Row[] = [];
  let header: Header | undefined;
  let others = 0;
  let count = 0;
  for (const row of source.rows(() => header?.delimiter, new Findings())) {
    if (++count > ROWS_SEARCHED) break;
    const found = readHeader(asTableRow(row), { game, hasPlayer: true });
    if (found instanceof TextFault || found?.holds === 'rounds') return undefined;
    header = found ?? header;
    const cells = header?.delimiter ? header.scores.map(({ column }) => row.values[column] ?? '') : row.values.slice(1);
    // Without a header, a small number may be a round.
    const scores = cells.map(toNumber).filter((score) => score >= (header ? LOWEST_LIKELY_SCORE : 0));
    if (scores.length === 0) continue;
    if (scores.every((score) => score > highestScore && score < 10_000)) tooHigh.push(row);
    else others++;
  }
  return tooHigh.length >= FEWEST_ROWS_OF_TOTALS && tooHigh.length > 2 * others ? tooHigh[0] : undefined;
}

function findUnknownHeadings(source: Source, game: TeamGame): Row | undefined {
  let above: Row | undefined;
  let count = 0;
  for (const written of source.rows(() => above?.delimiter, new Findings())) {
    const row = asTableRow(written);
    if (++count > ROWS_SEARCHED || readHeader(row, { game, hasPlayer: true })) return undefined;
    if (above && areHeadings(above, row)) return above;
    if (row.values.length > 0) above = row.delimiter ? row : undefined;
  }
  return undefined;
}

/** Whether a row of words stands over a row with numbers, and reaches as far. A few headings may be numbers. */
function areHeadings(above: Row, below: Row): boolean {
  const headings = above.values.filter(Boolean);
  const cells = below.values.filter(Boolean);
  if (above.delimiter !== below.delimiter || cells.length < 2 || above.values.length < below.values.length)
    return false;
  if (headings.length < cells.length / 2 || !cells.some(looksLikeRound)) return false;
  const isWord = (cell: string): boolean => cell !== '' && !looksLikeRound(cell);
  if (headings.every(isWord)) return true;
  if (headings.some((cell) => /^\d{3}$/.test(cell))) return false;
  const overNumbers = above.values.filter((cell, at) => isWord(cell) && looksLikeRound(below.values[at] ?? ''));
  const isNamed = ['name', 'team'].includes(findRole(headings[0] ?? '') ?? '');
  return overNumbers.length >= (isNamed ? 1 : headings.length / 2);
}
