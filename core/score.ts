// Runs the stages in order: input, the choice of game, the sheet or the replay, and the report.
import type { Hints, LevelGame, PlaySession, TeamGame } from './games/game.ts';
import { chooseGame, recogniseLevelGame } from './games/list.ts';
import { findBestGames, PLACES } from './hall/ranking.ts';
import { decodeText, isBinary, rejectBinary, rejectDocument } from './input/decode.ts';
import { isBlank } from './input/lines.ts';
import { cellSource, type Source, textSource } from './input/source.ts';
import { LIMITS, MiB } from './limits.ts';
import type { ScoredFile } from './report/report.ts';
import { formatEntry, printTeams } from './report/text.ts';
import type { Rejection } from './schemas.ts';
import type { Entry } from './sheet/entry.ts';
import { isHighScores, readHighScores } from './sheet/high-scores.ts';
import { readSheet } from './sheet/read.ts';
import { formatNumber } from './text/format.ts';
import { Findings, rejectFile } from './text/problems.ts';

type Result = ScoredFile | Rejection;

export function rejectTooLarge(): Rejection {
  return rejectFile('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

/** Scores a file of any kind and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Result> {
  if (bytes.length > LIMITS.fileBytes) return rejectTooLarge();
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  if (isZip) {
    const sheet = await (await import('./input/workbook.ts')).readWorkbook(bytes);
    if (sheet) return 'errors' in sheet ? sheet : scoreWorkbook(sheet, hints);
  }
  const { text, notes } = decodeText(bytes);
  if (isZip || isBinary(text)) return rejectBinary(bytes);
  const result = scoreText(text, hints, notes);
  return result.accepted ? result : ((await rejectDocument(bytes, text)) ?? result);
}

export function scoreText(text: string, hints: Hints = {}, notes: string[] = []): Result {
  return text.length > LIMITS.fileBytes ? rejectTooLarge() : scoreSource(textSource(text), hints, notes);
}

/** Scores one game whose name and rounds are already apart. */
export function scoreRounds(name: string, rounds: readonly (string | number)[], hints: Hints = {}): Result {
  return scoreSource(cellSource([[1, [name, ...rounds.map(String)]]]), hints);
}

/** Sets up one of a file's levels, counted from 1, to be played. */
export function startSession(bytes: Uint8Array, hints: Hints, level: number): PlaySession | Rejection {
  const { lines } = textSource(decodeText(bytes).text);
  const session = recogniseLevelGame(lines)?.startSession(lines, hints, level);
  return session ?? rejectFile('no-games', 'The file has no level to play. Try one in examples/levels.');
}

function scoreWorkbook(sheet: Source, hints: Hints): Result {
  const result = scoreSource(sheet, hints);
  for (const error of result.accepted ? [] : result.errors) {
    if (error.code === 'empty' || error.code === 'no-games') error.message += " Only a workbook's first sheet is read.";
  }
  return result;
}

function scoreSource(source: Source, hints: Hints, notes: string[] = []): Result {
  if (isEmpty(source)) return rejectFile('empty', 'The file is empty. Add a line with a name and its rounds.');
  const findings = new Findings();
  for (const note of notes) findings.note(note);
  const game = chooseGame(source.lines, hints, findings);
  if (!game) return findings.rejection();
  if (game.kind === 'level') return replayLevels(source, game, hints, findings);
  return isHighScores(source, hints.fileName)
    ? importHighScores(source, game, findings)
    : scoreSheet(source, game, findings);
}

function isEmpty(source: Source): boolean {
  for (const { text } of source.lines()) if (!isBlank(text)) return false;
  return true;
}

function scoreSheet(source: Source, game: TeamGame, findings: Findings): Result {
  const printed = printTeams(readSheet(source, game, findings));
  if (findings.failed) return findings.rejection();
  if (printed.counts.teams === 0)
    return rejectFile('no-games', 'The file has no games. Add a line with a name and its rounds.');
  const entries = (): Iterable<Entry> => readSheet(source, game, new Findings());
  return { accepted: true, game: game.name, ...printed, notes: findings.notes(), entries };
}

function importHighScores(source: Source, game: TeamGame, findings: Findings): Result {
  const { best, count } = findBestGames(readHighScores(source, game, findings), {
    game: game.name,
    team: null,
    imported: true,
  });
  if (findings.failed) return findings.rejection();
  if (count === 0) return rejectFile('no-games', 'The file has no scores. Add lines such as 149=Chris.');
  if (count > PLACES)
    findings.note(`A hall of fame holds ${PLACES} scores, so only the best of these ${formatNumber(count)} are kept.`);
  const entries = best.map(({ game }) => game).sort((a, b) => a.line - b.line);
  const text = entries.map((entry) => `${formatEntry(entry)}\n`);
  return { ...acceptWithoutTeams(game.name, entries, text, findings), imported: true };
}

function replayLevels(source: Source, game: LevelGame, hints: Hints, findings: Findings): Result {
  const replay = game.replay(source.lines, hints, findings);
  if ('errors' in replay) return replay;
  const { games, text, level } = replay;
  const entries = games.map(
    ({ name, line, score, ...facts }): Entry => ({ kind: 'played', name, team: null, line, score, detail: '', facts }),
  );
  return { ...acceptWithoutTeams(game.name, entries, text, findings), ...(level && { level }) };
}

function acceptWithoutTeams(game: string, entries: Entry[], text: string[], findings: Findings): ScoredFile {
  const total = entries.reduce((sum, { score }) => sum + (score ?? 0), 0);
  const counts = { games: entries.length, absences: 0, teams: 1 };
  return { accepted: true, game, team: null, total, text, notes: findings.notes(), counts, entries: () => entries };
}
