// Reads the hall of fame's own file form, `HighScores.txt`.
import { GAME_LINE, type TeamGame } from '../../games/game.ts';
import { isBlank, isComment } from '../../input/lines.ts';
import type { Source } from '../../input/source.ts';
import { looksLikeGame } from '../../input/symbols.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { readPublicName } from '../../text/names.ts';
import type { Findings, Line } from '../../text/problems.ts';
import type { Entry } from '../entry.ts';
import { unquoteName } from './game-row.ts';

// The `before` groups give the columns. The `d` flag would too, but costs a large file over 100 MiB more.
const WITH_EQUALS = /^(?<beforeName>(?<beforeScore>\s*(?:\d+[.)]\s+)?)(?<score>-?\d+)\s*=)(?<name>.*)$/s;
const SCORE_FIRST = /^(?<beforeName>(?<beforeScore>\s*(?:\d+[.)]\s+)?)(?<score>-?\d+)\s+)(?<name>.+)$/s;
const NAME_FIRST = /^(?<beforeScore>(?<beforeName>(?:\s*\d+[.)]\s+)?)(?<name>.+)[:,=\s])(?<score>-?\d+)\s*$/s;
/** What `glibwon top` and the log print around the scores. */
const HEADING = /^\s*(high ?scores:|none available yet|hall of fame for .*)\s*$/i;
const TWO_NUMBERS = /^\s{0,9}\d{1,9}\s{1,99}-?\d{1,9}\s{0,9}$/;
const NUMBER_IN_NAME = /(?:^|[\s,:;=])-?\d+(?=$|[\s,:;=])/;
/** No real line is near this long, and the patterns above would be slow on a far longer one. */
const LONGEST_LINE = 1000;
const SAMPLE_LINES = 20;

/** A list is known by its file's name, or by its first lines. Most of those are enough, so one may have a mistake. */
export function isHighScores(source: Source, fileName = ''): boolean {
  if (fileName.toLowerCase() === 'highscores.txt') return true;
  let lines = 0;
  let scores = 0;
  for (const { line, isUnderHeading } of listScoreLines(source)) {
    if (matchPrintedForm(line.text.slice(0, LONGEST_LINE), isUnderHeading) && !looksLikeGame(line.text)) scores++;
    if (++lines === SAMPLE_LINES) break;
  }
  return scores > lines / 2;
}

export function* readHighScores(source: Source, game: TeamGame, findings: Findings): Generator<Entry> {
  let isNameFirst: boolean | undefined;
  for (const { line, isUnderHeading } of listScoreLines(source)) {
    const isTwoNumbers = !isUnderHeading && TWO_NUMBERS.test(line.text);
    if (isTwoNumbers) isNameFirst ??= areOthersNameFirst(source);
    const match = isTwoNumbers && isNameFirst ? NAME_FIRST.exec(line.text) : matchScoreLine(line.text, isUnderHeading);
    const entry = readScoreLine(line, match, game);
    if (entry instanceof TextFault) findings.error(line, entry);
    else yield entry;
  }
}

/** Whether the file's other lines show that `2 94` is a player called 2. */
function areOthersNameFirst(source: Source): boolean {
  let hasOther = false;
  for (const { line } of listScoreLines(source)) {
    const { text } = line;
    if (TWO_NUMBERS.test(text)) continue;
    if (text.length > LONGEST_LINE || WITH_EQUALS.test(text) || !NAME_FIRST.test(text)) return false;
    hasOther = true;
  }
  return hasOther;
}

function* listScoreLines(source: Source): Generator<{ line: Line; isUnderHeading: boolean }> {
  let isUnderHeading = false;
  for (const line of source.lines()) {
    if (line.text.length <= LONGEST_LINE && HEADING.test(line.text)) isUnderHeading = true;
    else if (!isBlank(line.text) && !isComment(line.text) && !GAME_LINE.test(line.text)) yield { line, isUnderHeading };
  }
}

function readScoreLine({ number }: Line, match: RegExpExecArray | TextFault | null, game: TeamGame): Entry | TextFault {
  if (match instanceof TextFault) return match;
  const { name: written, score: digits, beforeName = '', beforeScore = '' } = match?.groups ?? {};
  if (written === undefined || digits === undefined) {
    const rule = 'A list of high scores has SCORE=NAME on each line, such as 149=Chris.';
    return new TextFault(0, 'bad-score', `${rule} Mend the line, or rename a team file.`);
  }
  const nameOffset = beforeName.length;
  const scoreOffset = beforeScore.length;
  const [least, most] = game.range;
  // Adding 0 turns -0 into 0.
  const score = Number(digits) + 0;
  if (score < least || score > most) {
    const remedy = `Give a score from ${least} to ${most}, or name the right game.`;
    return new TextFault(scoreOffset, 'bad-score', `${quote(digits)} is not possible in ${game.name}. ${remedy}`);
  }
  const isScoreFirst = scoreOffset < nameOffset;
  const name = readPublicName(isScoreFirst ? written : unquoteName(written.trimEnd().replace(/[:,=]$| [-–—]$/, '')));
  if (name instanceof Fault) return name.at(nameOffset);
  return { kind: 'played', name, team: null, line: number, score, detail: 'imported' };
}

/** The two forms that glibwon itself prints. In these, a number in the name cannot be taken for the score. */
function matchPrintedForm(text: string, isUnderHeading: boolean): RegExpExecArray | null {
  return WITH_EQUALS.exec(text) ?? (isUnderHeading ? SCORE_FIRST.exec(text) : null);
}

function matchScoreLine(text: string, isUnderHeading: boolean): RegExpExecArray | TextFault | null {
  if (text.length > LONGEST_LINE) return null;
  const printed = matchPrintedForm(text, isUnderHeading);
  if (printed) return printed;
  // A team's game also ends in a number, and must not pass for NAME SCORE.
  if (looksLikeGame(text)) return null;
  const match = NAME_FIRST.exec(text) ?? SCORE_FIRST.exec(text);
  const name = match?.groups?.name?.trim() ?? '';
  const isQuoted = /^["“].*["”][:,=]?$/.test(name);
  // In `Player 1: 212` the one mark shows where the name ends, as quotes do.
  const hasOneMark = text.match(/[:,=]/g)?.length === 1 && /[:,=]\s*-?\d+\s*$/.test(text);
  if (isQuoted || hasOneMark || !NUMBER_IN_NAME.test(name)) return match;
  const message = 'The line has several numbers, and any could be the score. Write SCORE=NAME, as in 149=Chris.';
  return new TextFault(0, 'ambiguous', message);
}
