import type { TeamGame } from '../games/game.ts';
import { Fault, type Findings, refusal } from '../reading/findings.ts';
import { GAME_LINE } from '../reading/game-line.ts';
import { type Line, Lines } from '../reading/lines.ts';
import { readName } from '../reading/names.ts';
import { bareName } from '../reading/row.ts';
import { isBlank, isComment, looksLikeGame } from '../reading/symbols.ts';
import type { Rejection, Report } from '../report.ts';
import { cited, grouped } from '../text/echo.ts';
import { bestOf, type Contender, type Entry, PLACES } from './ranking.ts';

const SCORE_FIRST = /^\s*(?<score>-?\d+)\s*=(?<name>.*)$/ds;
const NAME_FIRST = /^(?<name>.+)[:,=\s](?<score>-?\d+)\s*$/ds;
/** A line with its spacing is never near this, and the patterns above need not be tried on more. */
const LONGEST = 1000;
const SAMPLE = 20;

/** The published file form, `HighScores.txt`. */
export function highScoresFile(entries: readonly Entry[]): string {
  return entries.map(({ score, name }) => `${score}=${name}\n`).join('');
}

/** By its name, or because most of its first lines are `SCORE=NAME`, so that one bad line gets the right error. */
export function isHighScores(text: string, fileName = ''): boolean {
  if (fileName.toLowerCase() === 'highscores.txt') return true;
  let [lines, entries] = [0, 0];
  for (const { text: line } of contentOf(text)) {
    if (SCORE_FIRST.test(line) && !looksLikeGame(line)) entries++;
    if (++lines === SAMPLE) break;
  }
  return entries > lines / 2;
}

export function importHighScores(text: string, game: TeamGame, findings: Findings): Report | Rejection {
  let count = 0;
  function* entries(): Generator<Contender> {
    for (const line of contentOf(text)) {
      const entry = readEntry(line, game);
      count++;
      if (entry instanceof Fault) findings.error(line, entry);
      else yield entry;
    }
  }
  const best = bestOf(game, entries(), true);
  if (findings.failed) return findings.rejection();
  if (count === 0) return refusal('no-games', 'The file has no scores. Add lines such as 149=Chris.');
  if (count > PLACES)
    findings.note(`A hall of fame holds ${PLACES} scores, so only the best of these ${grouped(count)} are kept.`);

  const games = best.sort((a, b) => a.line - b.line).map(({ name, score, line }) => ({ name, score, line }));
  return {
    accepted: true,
    game: game.name,
    team: null,
    total: games.reduce((sum, { score }) => sum + score, 0),
    text: games.map(({ name, score }) => `${name}: ${score} (imported)\n`).join(''),
    games,
    notes: findings.notes(),
    imported: true,
  };
}

function* contentOf(text: string): Generator<Line> {
  const lines = new Lines(text);
  for (let line = lines.next(); line; line = lines.next()) {
    if (!isBlank(line.text) && !isComment(line.text) && !GAME_LINE.test(line.text)) yield line;
  }
}

function readEntry({ number, text }: Line, { name: game, range: [least, most] }: TeamGame): Contender | Fault {
  const found = text.length > LONGEST ? null : SCORE_FIRST.exec(text);
  // A team's game also ends in a number, and must not pass for NAME SCORE.
  const match = found ?? (text.length > LONGEST || looksLikeGame(text) ? null : NAME_FIRST.exec(text));
  const { name: written, score: digits } = match?.groups ?? {};
  if (written === undefined || digits === undefined) {
    return new Fault(
      0,
      'bad-score',
      'A list of high scores has SCORE=NAME on each line, such as 149=Chris. Mend the line, or rename a team file.',
    );
  }
  const at = (group: string): number => match?.indices?.groups?.[group]?.[0] ?? 0;
  const score = Number(digits) + 0;
  if (score < least || score > most) {
    return new Fault(
      at('score'),
      'bad-score',
      `${cited(digits)} is not possible in ${game}. Give a score from ${least} to ${most}, or name the right game.`,
    );
  }
  const name = readName(found ? written : bareName(written.trimEnd().replace(/[:,=]$| [-–—]$/, '')), at('name'));
  return name instanceof Fault ? name : { name, score, tieBreak: 0, team: null, line: number };
}
