// A file in a layout that is not read gets one error that says so, in place of one for every row.
import type { TeamGame } from '../../games/game.ts';
import { GAMES } from '../../games/list.ts';
import { asTableRow, type Row, type Source } from '../../input/source.ts';
import { looksLikeRound } from '../../input/symbols.ts';
import type { Rejection } from '../../schemas.ts';
import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { Findings, rejectFile } from '../../text/problems.ts';
import { isUnknown, readHeadings } from '../header/headings.ts';
import { readHeader } from '../header/read-header.ts';
import { HEADINGS_THAT_WORK } from '../header/totals-header.ts';
import { suggestOtherGame } from '../lines/explain.ts';
import { findCardDelimiter } from './card.ts';

const ROWS_SEARCHED = 30;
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
  // Above valid games, headings matter only if they were taken for a bad game.
  if (!row || (hasGames && rejection.errors[0]?.line !== row.line.number)) return rejection;
  const unknown = readHeadings(row, game).filter((heading) => heading.text && isUnknown(heading));
  const listed = unknown.slice(0, 10).map(({ text }) => quote(text));
  const cause = listed.length > 0 ? `These headings are not known: ${listed.join(', ')}.` : NO_SCORES;
  const message = `${cause} ${HEADINGS_THAT_WORK}`;
  const findings = new Findings();
  findings.error(row.line, new TextFault(0, 'bad-header', message + (suggestOtherGame(row, { game }) ?? '')));
  return findings.rejection();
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

/** Whether a row of words stands over a row with numbers, and has at least as many cells. */
function areHeadings(above: Row, below: Row): boolean {
  const headings = above.values.filter(Boolean);
  const cells = below.values.filter(Boolean);
  if (above.delimiter !== below.delimiter || cells.length < 2 || headings.length < cells.length) return false;
  return cells.some(looksLikeRound) && !headings.some(looksLikeRound);
}
