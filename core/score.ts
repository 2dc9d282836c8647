// Runs the stages in order: input, the choice of game, the sheet or the replay, and the report.
import type { Hints, LevelGame, PlaySession, TeamGame } from './games/game.ts';
import { chooseGame, DEFAULT_GAME, findGameLine, recogniseLevelGame, requireGame } from './games/list.ts';
import { findBestGames, PLACES } from './hall/ranking.ts';
import { Budget, COST, LimitReached } from './input/budget.ts';
import { decodeText, isBinary, rejectBinary, rejectDocument } from './input/decode.ts';
import { isBlank } from './input/lines.ts';
import { type Source, type Tab, textSource } from './input/source.ts';
import type { Workbook } from './input/workbook.ts';
import { LIMITS, MiB } from './limits.ts';
import { findSharedDate, gatherEntries, type ScoredSheet } from './report/scored-sheet.ts';
import { formatEntry } from './report/text.ts';
import type { Rejection } from './schemas.ts';
import type { Entry } from './sheet/entry.ts';
import { isHighScores, readHighScores } from './sheet/lines/high-scores.ts';
import { Calendar, type DateOrder } from './sheet/occasion/dates.ts';
import { type Assumed, type ReadEntries, readSheet, type SheetOptions } from './sheet/read.ts';
import { readStructured } from './sheet/structured.ts';
import { blameLayout } from './sheet/table/unknown-layout.ts';
import { chooseTabs, joinTabs } from './sheet/tabs/tabs.ts';
import { TextWriter } from './text/long-text.ts';
import { Findings, rejectFile } from './text/problems.ts';

export { decodeText } from './input/decode.ts';
export { structuredSheet } from './sheet/structured.ts';

type Result = ScoredSheet | Rejection;
type Uncounted = Omit<ScoredSheet, 'accepted' | 'total' | 'notes' | 'counts'>;
/** A sheet that has been read, but needs to be told the order of day and month. */
type AwaitingOrder = (order: DateOrder | undefined) => Result;
type SheetFile = { read: ReadEntries; source: Source; isLarge?: boolean };

/** Holding the first entries of a longer text teaches V8 to keep all the rest too long, which doubles time and memory. */
const LARGE_TEXT = 2 * MiB;

export function rejectTooLarge(): Rejection {
  return rejectFile('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

/** Scores a file of any kind and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Result> {
  const result = bytes.length > LIMITS.fileBytes ? rejectTooLarge() : await scoreBytes(bytes, hints);
  if (typeof result === 'function') return result(await hints.findDateOrder?.());
  if (!result.accepted && /\.ya?ml(\.txt)?$/i.test(hints.fileName ?? ''))
    return rejectFile('bad-rules', "This is no sheet of games. If it holds the league's rules, name it league.yaml.");
  return result;
}

async function scoreBytes(bytes: Uint8Array, hints: Hints): Promise<Result | AwaitingOrder> {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    const { readWorkbook } = await import('./input/workbook.ts');
    return readAsHinted(hints, (assumed, budget, findings) => {
      const workbook = readWorkbook(bytes, budget) ?? rejectBinary();
      return 'errors' in workbook ? workbook : scoreWorkbook(workbook, hints, assumed, budget, findings);
    });
  }
  const text = decodeText(bytes);
  return rejectDocument(bytes) ?? (isBinary(text) ? rejectBinary() : readText(text, hints));
}

export function scoreText(text: string, hints: Hints = {}): Result {
  const result = text.length > LIMITS.fileBytes ? rejectTooLarge() : readText(text, hints);
  return giveOrder(result, undefined);
}

function readText(text: string, hints: Hints): Result | AwaitingOrder {
  const source = textSource(text);
  return readAsHinted(hints, (assumed, budget, findings) => {
    const game = isEmpty(source) ? rejectEmpty() : (chooseGame(source.lines, hints, findings) ?? findings.rejection());
    if ('errors' in game) return game;
    if (game.kind === 'level') return replayLevels(source, game, hints, findings, budget);
    if (isHighScores(source, hints.fileName)) return importHighScores(source, game, hints, findings);
    const options = { game, hints, assumed, budget, calendar: new Calendar() };
    const read: ReadEntries = (...all) => readSheet(source, ...all);
    return scoreSheet({ read, source, isLarge: text.length > LARGE_TEXT }, options, findings);
  });
}

/**
 * Reads a file as written, and again if `mayBeTotals` or `team` turns out to apply. Only the file's end shows that, and
 * each changes what the rows above mean: under a known team, a row with that team's name is its total.
 */
function readAsHinted(
  hints: Hints,
  read: (assumed: Assumed, budget: Budget, findings: Findings) => Result | AwaitingOrder,
): Result | AwaitingOrder {
  const readAssuming = (assumed: Assumed) => withBudget(hints, (budget, findings) => read(assumed, budget, findings));
  const asWritten = readAssuming({});
  const scores = hints.mayBeTotals && lacksOnlyRounds(asWritten) ? 'totals' : undefined;
  const reading = scores ? readAssuming({ scores }) : asWritten;
  const finish: AwaitingOrder = (order) => {
    const sheet = giveOrder(reading, order);
    if (!sheet.accepted) return scores ? giveOrder(asWritten, order) : sheet;
    if (!hints.team || !lacksTeam(sheet)) return sheet;
    const named = giveOrder(readAssuming({ scores, team: hints.team }), order);
    return named.accepted && !lacksTeam(named) ? named : sheet;
  };
  return typeof reading === 'function' ? finish : finish(undefined);
}

function giveOrder(reading: Result | AwaitingOrder, order: DateOrder | undefined): Result {
  return typeof reading === 'function' ? reading(order) : reading;
}

function lacksOnlyRounds(reading: Result | AwaitingOrder): boolean {
  return 'errors' in reading && reading.errors.every(({ code }) => code === 'no-rounds');
}

/** A level or a list of high scores has no team to lack. */
function lacksTeam({ game, imported, team, counts }: ScoredSheet): boolean {
  return team === null && counts.teams === 1 && !imported && requireGame(game).kind === 'team';
}

/** Scores a sheet that came as data, in so many `bytes` of JSON. */
export function scoreStructured(json: object, hints: Hints = {}, bytes = 0): Result {
  return withBudget(hints, (budget, findings) => {
    budget.spend(COST.jsonByte * bytes);
    return scoreGamesAsData(json, hints, findings);
  });
}

function scoreGamesAsData(json: object, hints: Hints, findings: Findings): Result {
  const game = requireGame(hints.game ?? DEFAULT_GAME.name);
  if (game.kind !== 'team')
    return rejectFile('no-games', `${game.name} has no rounds. Send the level and its moves as text.`);
  const entries = readStructured(json, game, hints, findings);
  if (findings.failed) return findings.rejection();
  if (entries.length === 0) return rejectFile('no-games', 'The sheet has no games. Add one.');
  const { held: _, ...gathered } = gatherEntries(entries, false);
  return { accepted: true, game: game.name, ...gathered, ...findSharedDate(entries), notes: [], entries };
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
    return work(new Budget(hints.allowance, hints.files), findings);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const rejection = findings.rejection();
    rejection.errors.push({ ...error.place, column: 1, code: 'too-large', message: error.message });
    return rejection;
  }
}

function scoreWorkbook(
  workbook: Workbook,
  hints: Hints,
  assumed: Assumed,
  budget: Budget,
  findings: Findings,
): Result | AwaitingOrder {
  const { tabs, hidden } = workbook;
  const [first] = tabs;
  if (!first) return rejectEmpty();
  // A tab of notes may come before the one that names the game.
  const named = tabs.find(({ source }) => findGameLine(source.lines())) ?? first;
  const game = chooseGame(named.source.lines, hints, findings);
  if (!game) return findings.rejection();
  const keep = (kept: Tab[]): Tab[] => {
    const names = [...tabs.filter((tab) => !kept.includes(tab)).map(({ name }) => name), ...hidden];
    if (names.length > 0) findings.note({ code: 'tabs-left-out', names });
    findings.tabs = kept.map(({ name }) => name);
    return kept;
  };
  if (game.kind === 'level' || isHighScores(named.source, hints.fileName)) {
    keep([named]);
    return game.kind === 'level'
      ? replayLevels(named.source, game, hints, findings, budget)
      : importHighScores(named.source, game, hints, findings);
  }
  const options = { game, hints, assumed, budget, calendar: new Calendar() };
  const chosen = keep(chooseTabs(tabs, options));
  const { source } = chosen[0] ?? first;
  return scoreSheet({ read: joinTabs(chosen, options, findings), source }, options, findings);
}

function rejectEmpty(): Rejection {
  return rejectFile('empty', 'The file is empty. Add a line with a name and its rounds.');
}

function isEmpty(source: Source): boolean {
  for (const { text } of source.lines()) if (!isBlank(text)) return false;
  return true;
}

function scoreSheet(file: SheetFile, options: SheetOptions, findings: Findings): Result | AwaitingOrder {
  const { read, source, isLarge } = file;
  const { game, hints, calendar } = options;
  const { held, ...gathered } = gatherEntries(read(options, findings), !isLarge);
  const hasGames = gathered.counts.teams > 0;
  if (findings.failed || !hasGames) {
    const noGames = rejectFile('no-games', 'The file has no games. Add a line with a name and its rounds.');
    return blameLayout(findings.failed ? findings.rejection() : noGames, source, game, hasGames);
  }
  const finish: AwaitingOrder = (order) => {
    const error = calendar.finish(order);
    if (error) return { accepted: false, errors: [error] };
    const again = {
      *[Symbol.iterator]() {
        for (const entry of read({ ...options, budget: undefined }, new Findings()))
          yield calendar.settle(entry, hints.date);
      },
    };
    const isFew = gathered.counts.games + gathered.counts.absences <= LIMITS.entriesHeld;
    const entries = held?.map((entry) => calendar.settle(entry, hints.date)) ?? (isFew ? [...again] : again);
    const date = findSharedDate(entries);
    return { accepted: true, game: game.name, ...gathered, ...date, notes: findings.notes(), entries };
  };
  return calendar.isUnsettled ? finish : finish(undefined);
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
