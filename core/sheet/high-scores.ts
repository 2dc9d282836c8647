// Reads the hall of fame's own file form, `HighScores.txt`.
import { GAME_LINE, type TeamGame } from '../games/game.ts';
import { isBlank, isComment } from '../input/lines.ts';
import type { Source } from '../input/source.ts';
import { looksLikeGame } from '../input/symbols.ts';
import { quote } from '../text/format.ts';
import { readName } from '../text/names.ts';
import { Fault, type Findings, type Line, TextFault } from '../text/problems.ts';
import type { Entry } from './entry.ts';
import { unquoteName } from './game-row.ts';

const SCORE_FIRST = /^\s*(?<score>-?\d+)\s*=(?<name>.*)$/ds;
const NAME_FIRST = /^(?<name>.+)[:,=\s](?<score>-?\d+)\s*$/ds;
/** No real line is near this long, and the patterns above would be slow on a far longer one. */
const LONGEST_LINE = 1000;
const SAMPLE_LINES = 20;

/** By its name, or because most of its first lines are `SCORE=NAME`, so that one bad line gets the right error. */
export function isHighScores(source: Source, fileName = ''): boolean {
  if (fileName.toLowerCase() === 'highscores.txt') return true;
  let [lines, scores] = [0, 0];
  for (const { text } of listScoreLines(source)) {
    if (SCORE_FIRST.test(text) && !looksLikeGame(text)) scores++;
    if (++lines === SAMPLE_LINES) break;
  }
  return scores > lines / 2;
}

export function* readHighScores(source: Source, game: TeamGame, findings: Findings): Generator<Entry> {
  for (const line of listScoreLines(source)) {
    const entry = readScoreLine(line, game);
    if (entry instanceof TextFault) findings.error(line, entry);
    else yield entry;
  }
}

function* listScoreLines(source: Source): Generator<Line> {
  for (const line of source.lines()) {
    if (!isBlank(line.text) && !isComment(line.text) && !GAME_LINE.test(line.text)) yield line;
  }
}

function readScoreLine({ number, text }: Line, { name: game, range: [least, most] }: TeamGame): Entry | TextFault {
  const scoreFirst = text.length > LONGEST_LINE ? null : SCORE_FIRST.exec(text);
  // A team's game also ends in a number, and must not pass for NAME SCORE.
  const match = scoreFirst ?? (text.length > LONGEST_LINE || looksLikeGame(text) ? null : NAME_FIRST.exec(text));
  const { name: written, score: digits } = match?.groups ?? {};
  if (written === undefined || digits === undefined) {
    const rule = 'A list of high scores has SCORE=NAME on each line, such as 149=Chris.';
    return new TextFault(0, 'bad-score', `${rule} Mend the line, or rename a team file.`);
  }
  const findOffset = (group: string): number => match?.indices?.groups?.[group]?.[0] ?? 0;
  // Adding 0 turns -0 into 0.
  const score = Number(digits) + 0;
  if (score < least || score > most) {
    const remedy = `Give a score from ${least} to ${most}, or name the right game.`;
    return new TextFault(findOffset('score'), 'bad-score', `${quote(digits)} is not possible in ${game}. ${remedy}`);
  }
  const name = readName(scoreFirst ? written : unquoteName(written.trimEnd().replace(/[:,=]$| [-–—]$/, '')));
  if (name instanceof Fault) return name.at(findOffset('name'));
  return { kind: 'played', name, team: null, line: number, score, detail: 'imported' };
}
