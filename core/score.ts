// Runs the stages in order: input, the choice of game, the sheet or the replay, and the report.
import type { Hints, LevelGame, PlaySession, TeamGame } from './games/game.ts';
import { chooseGame, DEFAULT_GAME, findGameLine, recogniseLevelGame, requireGame } from './games/list.ts';
import { findBestGames, PLACES } from './hall/ranking.ts';
import { Budget, COST, LimitReached } from './input/budget.ts';
import { decodeText, isArchive, isBinary, rejectBinary, rejectDocument } from './input/decode.ts';
import { isBlank } from './input/lines.ts';
import { type Source, type Tab, textSource } from './input/source.ts';
import type { Workbook } from './input/workbook.ts';
import { LIMITS, MiB } from './limits.ts';
import { addOtherDays } from './report/other-days.ts';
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

type Outcome = ScoredSheet | Rejection;
/** A sheet that has been read, but needs to be told the order of day and month. */
type AwaitingOrder = (order: DateOrder | undefined) => Outcome;
type Reading = Outcome | AwaitingOrder;

/** What every stage of one reading of a file works with. */
interface Pass {
  hints: Hints;
  assumed: Assumed;
  budget: Budget;
  findings: Findings;
}

/**
 * A longer text's entries are not held while it is read. Holding even its first ones teaches V8 to allocate all the
 * rest as long-lived, which doubles time and memory.
 */
const LARGE_TEXT = 2 * MiB;

/** Scores a file of any kind and game. */
export async function scoreFile(bytes: Uint8Array, hints: Hints = {}): Promise<Outcome> {
  const reading = await readBytes(bytes, hints);
  if (typeof reading === 'function') return reading(await hints.findDateOrder?.());
  if (!reading.accepted && /\.ya?ml(\.txt)?$/i.test(hints.fileName ?? ''))
    return rejectFile('bad-rules', "This is no sheet of games. If it holds the league's rules, name it league.yaml.");
  return reading;
}

export function scoreText(text: string, hints: Hints = {}): Outcome {
  if (text.length > LIMITS.fileBytes) return rejectTooLarge();
  const reading = readAsHinted(hints, (pass) => readText(text, pass));
  return giveOrder(reading, undefined);
}

/** Scores a sheet that came as data. `bytes` is the length of its JSON, which counts against the budget. */
export function scoreStructured(json: object, hints: Hints = {}, bytes = 0): Outcome {
  return runPass(hints, {}, ({ budget, findings }): Outcome => {
    budget.spend(COST.jsonByte * bytes);
    const game = requireGame(hints.game ?? DEFAULT_GAME.name);
    if (game.kind !== 'team')
      return rejectFile('no-games', `${game.name} has no rounds. Send the level and its moves as text.`);
    const entries = readStructured(json, game, hints, findings);
    if (findings.failed) return findings.rejection();
    if (entries.length === 0) return rejectFile('no-games', 'The sheet has no games. Add one.');
    const { held: _, ...gathered } = gatherEntries(entries, false);
    const text = addOtherDays(gathered.text, entries);
    return { accepted: true, game: game.name, ...gathered, text, ...findSharedDate(entries), notes: [], entries };
  });
}

/** Sets up one of a file's levels, counted from 1, to be played. */
export function startSession(bytes: Uint8Array, hints: Hints, level: number): PlaySession | Rejection {
  const { lines } = textSource(decodeText(bytes));
  const session = runPass(hints, {}, () => recogniseLevelGame(lines)?.startSession(lines, hints, level));
  return session ?? rejectFile('no-games', 'The file has no level to play. Try one in examples/levels.');
}

export function rejectTooLarge(): Rejection {
  return rejectFile('too-large', `The file is past the limit of ${LIMITS.fileBytes / MiB} MiB. Split it into several.`);
}

async function readBytes(bytes: Uint8Array, hints: Hints): Promise<Reading> {
  if (bytes.length > LIMITS.fileBytes) return rejectTooLarge();
  if (isArchive(bytes)) {
    const { readWorkbook } = await import('./input/workbook.ts');
    return readAsHinted(hints, (pass) => {
      const workbook = readWorkbook(bytes, pass.budget) ?? rejectBinary();
      return 'errors' in workbook ? workbook : readTabs(workbook, pass);
    });
  }
  const rejection = rejectDocument(bytes);
  if (rejection) return rejection;
  const text = decodeText(bytes);
  return isBinary(text) ? rejectBinary() : readAsHinted(hints, (pass) => readText(text, pass));
}

/**
 * Reads a file as written, and again if `mayBeTotals` or `team` turns out to apply. Only the file's end shows that, and
 * each changes what the rows above mean: under a known team, a row with that team's name is its total.
 */
function readAsHinted(hints: Hints, read: (pass: Pass) => Reading): Reading {
  const asWritten = runPass(hints, {}, read);
  const asTotals = hints.mayBeTotals && lacksRounds(asWritten) ? runPass(hints, { scores: 'totals' }, read) : undefined;
  const scores = asTotals && fitsBetter(asTotals, asWritten) ? 'totals' : undefined;
  const reading = scores && asTotals ? asTotals : asWritten;
  const finish: AwaitingOrder = (order) => {
    const sheet = giveOrder(reading, order);
    if (!sheet.accepted) return sheet;
    if (!hints.team || !lacksTeam(sheet)) return sheet;
    const named = giveOrder(runPass(hints, { scores, team: hints.team }, read), order);
    return named.accepted && !lacksTeam(named) ? named : sheet;
  };
  return typeof reading === 'function' ? finish : finish(undefined);
}

/** A reading that met a date such as 1/5/2027 is a function, which waits to be told the order of day and month. */
function giveOrder(reading: Reading, order: DateOrder | undefined): Outcome {
  return typeof reading === 'function' ? reading(order) : reading;
}

function isLackOfRounds({ code }: Rejection['errors'][number]): boolean {
  return code === 'no-rounds' || code === 'no-games';
}

/** `Ann 150` above `Bo blind` is accepted as a team that has no games. */
function lacksRounds(reading: Reading): boolean {
  if (typeof reading === 'function') return false;
  if (reading.accepted) return reading.counts.games === 0;
  return reading.errors.some(isLackOfRounds) && reading.errors.every(({ code }) => code !== 'too-large');
}

/** Whether a text that lacks rounds is better read as totals. Of two refusals, the one with fewer errors marks the slip. */
function fitsBetter(asTotals: Reading, asWritten: Reading): boolean {
  if (!('errors' in asWritten)) return 'errors' in asTotals || hasGames(asTotals);
  if (!('errors' in asTotals)) return asWritten.errors.every(isLackOfRounds);
  const saved = countErrors(asWritten) - countErrors(asTotals);
  return saved > 0 || (saved === 0 && !asTotals.errors.every(isLackOfRounds));
}

function hasGames(reading: ScoredSheet | AwaitingOrder): boolean {
  return typeof reading === 'function' || reading.counts.games > 0;
}

function countErrors({ errors, moreErrors = 0 }: Rejection): number {
  return errors.length + moreErrors;
}

/** A level or a list of high scores has no team to lack. */
function lacksTeam({ game, imported, team, counts }: ScoredSheet): boolean {
  return team === null && counts.teams === 1 && !imported && requireGame(game).kind === 'team';
}

/** Turns a limit that is reached into a rejection. The errors found before it are kept, since they may be its cause. */
function runPass<Value>(hints: Hints, assumed: Assumed, work: (pass: Pass) => Value): Value | Rejection {
  const findings = new Findings();
  try {
    return work({ hints, assumed, budget: new Budget(hints.allowance, hints.files), findings });
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const rejection = findings.rejection();
    rejection.errors.push({ ...error.place, column: 1, code: 'too-large', message: error.message });
    return rejection;
  }
}

function readText(text: string, pass: Pass): Reading {
  const { hints, findings } = pass;
  if (isBlank(text)) return rejectEmpty();
  const source = textSource(text);
  const game = chooseGame(source.lines, hints, findings);
  if (!game) return findings.rejection();
  if (game.kind === 'level') return replayLevels(source, game, pass);
  if (isHighScores(source, hints.fileName)) return importHighScores(source, game, pass);
  const read: ReadEntries = (options, findings) => readSheet(source, options, findings);
  return readTeamGames({ read, source, mayHold: text.length <= LARGE_TEXT }, makeSheetOptions(game, pass), findings);
}

function readTabs(workbook: Workbook, pass: Pass): Reading {
  const { hints, findings } = pass;
  const [first] = workbook.tabs;
  if (!first) return rejectEmpty();
  // A tab of notes may come before the one that names the game.
  const main = workbook.tabs.find(({ source }) => findGameLine(source.lines())) ?? first;
  const game = chooseGame(main.source.lines, hints, findings);
  if (!game) return findings.rejection();
  if (game.kind === 'level' || isHighScores(main.source, hints.fileName)) {
    noteTabs(workbook, [main], findings);
    return game.kind === 'level' ? replayLevels(main.source, game, pass) : importHighScores(main.source, game, pass);
  }
  const options = makeSheetOptions(game, pass);
  const chosen = chooseTabs(workbook.tabs, options);
  noteTabs(workbook, chosen, findings);
  const { source } = chosen[0] ?? first;
  return readTeamGames({ read: joinTabs(chosen, options, findings), source, mayHold: true }, options, findings);
}

function noteTabs({ tabs, hidden }: Workbook, chosen: Tab[], findings: Findings): void {
  const leftOut = [...tabs.filter((tab) => !chosen.includes(tab)).map(({ name }) => name), ...hidden];
  if (leftOut.length > 0) findings.note({ code: 'tabs-left-out', names: leftOut });
  findings.tabs = chosen.map(({ name }) => name);
}

function rejectEmpty(): Rejection {
  return rejectFile('empty', 'The file is empty. Add a line with a name and its rounds.');
}

function makeSheetOptions(game: TeamGame, { hints, assumed, budget }: Pass): SheetOptions {
  return { game, hints, assumed, budget, calendar: new Calendar() };
}

/** If the file is refused, `source` is searched for a layout that explains why. */
function readTeamGames(
  { read, source, mayHold }: { read: ReadEntries; source: Source; mayHold: boolean },
  options: SheetOptions,
  findings: Findings,
): Reading {
  const { game, hints, calendar } = options;
  const { held, ...gathered } = gatherEntries(read(options, findings), mayHold);
  const hasGames = gathered.counts.teams > 0;
  if (findings.failed || !hasGames) {
    const noGames = rejectFile('no-games', 'The file has no games. Add a line with a name and its rounds.');
    return blameLayout(findings.failed ? findings.rejection() : noGames, source, game, hasGames);
  }
  const settle = (entry: Entry): Entry => calendar.settle(entry, hints.date);
  const readAgain = {
    *[Symbol.iterator]() {
      for (const entry of read({ ...options, budget: undefined }, new Findings())) yield settle(entry);
    },
  };
  const finish: AwaitingOrder = (order) => {
    const error = calendar.finish(order);
    if (error) return { accepted: false, errors: [error] };
    const areFew = gathered.counts.games + gathered.counts.absences <= LIMITS.entriesHeld;
    const entries = held?.map(settle) ?? (areFew ? [...readAgain] : readAgain);
    const date = findSharedDate(entries);
    const text = calendar.hasBowled ? addOtherDays(gathered.text, entries) : gathered.text;
    return { accepted: true, game: game.name, ...gathered, text, ...date, notes: findings.notes(), entries };
  };
  return calendar.isUnsettled ? finish : finish(undefined);
}

function importHighScores(source: Source, game: TeamGame, pass: Pass): Outcome {
  const { findings } = pass;
  const list = { game: game.name, team: null, imported: true } as const;
  const { best, count } = findBestGames(readHighScores(source, game, findings), list);
  if (findings.failed) return findings.rejection();
  if (count === 0) return rejectFile('no-games', 'The file has no scores. Add lines such as 149=Chris.');
  if (count > PLACES) findings.note({ code: 'best-only', kept: PLACES, count });
  const entries = best.map(({ game }) => game).sort((a, b) => a.line - b.line);
  const text = new TextWriter();
  text.write(entries.map(formatEntry).join(''));
  return acceptWithoutTeams({ ...list, entries, text: text.finish() }, pass);
}

function replayLevels(source: Source, game: LevelGame, pass: Pass): Outcome {
  const replay = game.replay(source.lines, pass.hints, pass.findings, pass.budget);
  if ('errors' in replay) return replay;
  const { games, text, level } = replay;
  const entries = {
    *[Symbol.iterator](): Generator<Entry> {
      for (const { name, line, score, ...facts } of games)
        yield { kind: 'played', name, team: null, line, score, detail: '', facts };
    },
  };
  const levelFields = level ? { level: level.id, board: level.board } : {};
  return acceptWithoutTeams({ game: game.name, team: null, entries, text, ...levelFields }, pass);
}

function acceptWithoutTeams(
  sheet: Omit<ScoredSheet, 'accepted' | 'total' | 'notes' | 'counts'>,
  { hints, findings }: Pass,
): ScoredSheet {
  const counts = { games: 0, given: 0, absences: 0, teams: 1 };
  let total = 0;
  for (const { score } of sheet.entries) {
    counts.games++;
    total += score ?? 0;
  }
  const day = hints.date ?? hints.bowled;
  const date = day ? { date: day } : {};
  return { accepted: true, ...sheet, total, ...date, notes: findings.notes(), counts };
}
