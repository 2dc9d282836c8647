// Runs the stages in order: input, the choice of game, the sheet or the replay, and the report.
import type { Hints, LevelGame, PlaySession, TeamGame } from './games/game.ts';
import { chooseGame, DEFAULT_GAME, recogniseLevelGame, requireGame } from './games/list.ts';
import { findBestGames, PLACES } from './hall/ranking.ts';
import { Budget, LimitReached } from './input/budget.ts';
import { decodeText, isBinary, rejectBinary, rejectDocument } from './input/decode.ts';
import { isBlank } from './input/lines.ts';
import { type Source, textSource } from './input/source.ts';
import type { Rules } from './league/rules.ts';
import { LIMITS, MiB } from './limits.ts';
import { findSharedDate, gatherEntries, type ScoredSheet } from './report/scored-sheet.ts';
import { formatEntry } from './report/text.ts';
import type { Rejection } from './schemas.ts';
import { DateColumn } from './sheet/dates.ts';
import type { Entry } from './sheet/entry.ts';
import { isHighScores, readHighScores } from './sheet/high-scores.ts';
import { readSheet } from './sheet/read.ts';
import { readStructured } from './sheet/structured.ts';
import { blameLayout } from './sheet/unknown-layout.ts';
import { TextWriter } from './text/long-text.ts';
import { Findings, rejectFile } from './text/problems.ts';

type Result = ScoredSheet | Rejection;
type Uncounted = Omit<ScoredSheet, 'accepted' | 'total' | 'notes' | 'counts'>;

export function rejectTooLarge(): Rejection {
  return rejectFile('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

/** Scores a file of any kind and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Result> {
  if (bytes.length > LIMITS.fileBytes) return rejectTooLarge();
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    const { readWorkbook } = await import('./input/workbook.ts');
    const result = withBudget(hints, (budget, findings) => {
      const sheet = readWorkbook(bytes, budget);
      return !sheet || 'errors' in sheet ? sheet : scoreWorkbook(sheet, hints, budget, findings);
    });
    return result ?? rejectBinary();
  }
  const text = decodeText(bytes);
  const notText = rejectDocument(bytes) ?? (isBinary(text) && rejectBinary());
  if (notText) return notText;
  const result = scoreText(text, hints);
  if (!result.accepted && /\.ya?ml(\.txt)?$/i.test(hints.fileName ?? ''))
    return rejectFile('bad-rules', "This is no sheet of games. If it holds the league's rules, name it league.yaml.");
  return result;
}

export function scoreText(text: string, hints: Hints = {}): Result {
  if (text.length > LIMITS.fileBytes) return rejectTooLarge();
  return withBudget(hints, (budget, findings) => scoreSource(textSource(text), hints, budget, findings));
}

/** Scores a sheet that came as data. */
export function scoreStructured(json: object, hints: Hints = {}): Result {
  const game = requireGame(hints.game ?? DEFAULT_GAME.name);
  if (game.kind !== 'team')
    return rejectFile('no-games', `${game.name} has no rounds. Send the level and its moves as text.`);
  const findings = new Findings();
  const entries = readStructured(json, game, hints, findings);
  if (findings.failed) return findings.rejection();
  if (entries.length === 0) return rejectFile('no-games', 'The sheet has no games. Add one.');
  const { held: _, ...gathered } = gatherEntries(entries);
  return { accepted: true, game: game.name, ...gathered, ...findSharedDate(entries), notes: [], entries };
}

/** The YAML parser is loaded only when there is a rules file to read. */
export async function readRules(bytes: Uint8Array, league: string): Promise<Rules | Rejection> {
  return (await import('./league/rules-file.ts')).readRulesFile(bytes, league);
}

/** Sets up one of a file's levels, counted from 1, to be played. */
export function startSession(bytes: Uint8Array, hints: Hints, level: number): PlaySession | Rejection {
  const { lines } = textSource(decodeText(bytes));
  const session = withBudget(hints, () => recogniseLevelGame(lines)?.startSession(lines, hints, level));
  return session ?? rejectFile('no-games', 'The file has no level to play. Try one in examples/levels.');
}

/** The errors found before the budget ran out are kept, since they may be why it did. */
function withBudget<Value>(hints: Hints, work: (budget: Budget, findings: Findings) => Value): Value | Rejection {
  const findings = new Findings();
  try {
    return work(new Budget(hints.mostBytes, hints.files), findings);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const rejection = findings.rejection();
    rejection.errors.push({ line: error.line, column: 1, code: 'too-large', message: error.message });
    return rejection;
  }
}

function scoreWorkbook(sheet: Source, hints: Hints, budget: Budget, findings: Findings): Result {
  const result = scoreSource(sheet, hints, budget, findings);
  for (const error of result.accepted ? [] : result.errors) {
    if (error.code === 'empty' || error.code === 'no-games')
      error.message += " Only a workbook's first visible sheet is read.";
  }
  return result;
}

function scoreSource(source: Source, hints: Hints, budget: Budget, findings: Findings): Result {
  if (isEmpty(source)) return rejectFile('empty', 'The file is empty. Add a line with a name and its rounds.');
  const game = chooseGame(source.lines, hints, findings);
  if (!game) return findings.rejection();
  if (game.kind === 'level') return replayLevels(source, game, hints, findings, budget);
  if (isHighScores(source, hints.fileName)) return importHighScores(source, game, hints, findings);
  return scoreSheet(source, game, hints, findings, budget);
}

function isEmpty(source: Source): boolean {
  for (const { text } of source.lines()) if (!isBlank(text)) return false;
  return true;
}

function scoreSheet(source: Source, game: TeamGame, hints: Hints, findings: Findings, budget: Budget): Result {
  const dates = new DateColumn();
  const { held, ...gathered } = gatherEntries(readSheet(source, { game, hints, dates, budget }, findings));
  const hasGames = gathered.counts.teams > 0;
  if (findings.failed || !hasGames) {
    const noGames = rejectFile('no-games', 'The file has no games. Add a line with a name and its rounds.');
    return blameLayout(findings.failed ? findings.rejection() : noGames, source, game, hasGames);
  }
  dates.finish(findings);
  const entries = held?.map((entry) => dates.settle(entry)) ?? {
    *[Symbol.iterator]() {
      for (const entry of readSheet(source, { game, hints, dates }, new Findings())) yield dates.settle(entry);
    },
  };
  return { accepted: true, game: game.name, ...gathered, ...findSharedDate(entries), notes: findings.notes(), entries };
}

function importHighScores(source: Source, game: TeamGame, hints: Hints, findings: Findings): Result {
  const list = { game: game.name, team: null, imported: true } as const;
  const { best, count } = findBestGames(readHighScores(source, game, findings), list);
  if (findings.failed) return findings.rejection();
  if (count === 0) return rejectFile('no-games', 'The file has no scores. Add lines such as 149=Chris.');
  if (count > PLACES) findings.note({ code: 'best-only', kept: PLACES, count });
  const entries = best.map(({ game }) => game).sort((a, b) => a.line - b.line);
  const text = new TextWriter();
  text.write(entries.map(formatEntry).join(''));
  return accept({ ...list, entries, text: text.finish() }, hints, findings);
}

function replayLevels(source: Source, game: LevelGame, hints: Hints, findings: Findings, budget: Budget): Result {
  const replay = game.replay(source.lines, hints, findings, budget);
  if ('errors' in replay) return replay;
  const { games, text, level } = replay;
  const entries = {
    *[Symbol.iterator](): Generator<Entry> {
      for (const { name, line, score, ...facts } of games)
        yield { kind: 'played', name, team: null, line, score, detail: '', facts };
    },
  };
  const played = level && { level: level.id, board: level.board };
  return accept({ game: game.name, team: null, entries, text, ...played }, hints, findings);
}

/** For a file that has no teams. */
function accept(sheet: Uncounted, { date }: Hints, findings: Findings): Result {
  const counts = { games: 0, given: 0, absences: 0, teams: 1 };
  let total = 0;
  for (const { score } of sheet.entries) {
    counts.games++;
    total += score ?? 0;
  }
  return { accepted: true, ...sheet, total, ...(date && { date }), notes: findings.notes(), counts };
}
