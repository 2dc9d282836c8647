// What the package `glibwon` exports. Each name here is a promise to keep, so there are few.
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { DEFAULT_GAME, requireGame } from './games/list.ts';
import { formatHall } from './hall/display.ts';
import { findBestGames, mergeTopTen, type Shortlist } from './hall/ranking.ts';
import { decodeText, isBinary } from './input/decode.ts';
import { buildReport } from './report/report.ts';
import type { ScoredSheet } from './report/scored-sheet.ts';
import type { Rejection, Report } from './schemas.ts';
import { scoreFile as scoreBytes, scoreText } from './score.ts';
import { rejectFile } from './text/problems.ts';

export type { Problem, Rejection, Report, ScoredGame } from './schemas.ts';

/** A file's text, or its bytes. */
type Content = string | Uint8Array | ArrayBuffer;

export interface GameResult {
  accepted: true;
  name: string;
  score: number;
  marks: number;
  /** The published line, such as `Brett: 111 (2 marks)`, and a newline. */
  text: string;
  /** Only with the option `partial`. */
  finished?: boolean;
}

export interface FileOptions {
  /** The game, unless the file names its own. Default: glibwon. */
  game?: string;
  /** The player of a file that names none. */
  player?: string;
  /** Marks a `HighScores.txt`, and names the player of a level that has none. */
  fileName?: string;
}

export interface HallOfFame {
  /** `report` is the index of the report that has the game, and `line` is its line there. */
  entries: { rank: number; name: string; score: number; team: string | null; report: number; line: number }[];
  text: string;
}

/** Scores one line of glibwon: a name and its rounds. With `partial`, an unfinished game gets its points so far. */
export function scoreGame(line: string, options: { partial?: boolean } = {}): GameResult | Rejection {
  const text = readText(line);
  if (typeof text !== 'string') return text;
  if (/[\r\n]/.test(text.trim())) {
    return rejectFile('too-many-rounds', 'This is several lines. Use scoreTeam for a file.');
  }
  const report = toReport(scoreText(text, { partial: options.partial }));
  if (!report.accepted) return report;
  const { name = '', score = null, marks, finished } = report.games[0] ?? {};
  if (marks === undefined || score === null) {
    return rejectFile('no-games', 'This is not a game of glibwon. Give a name and ten rounds.');
  }
  return { accepted: true, name, score, marks, text: report.text, ...(finished !== undefined && { finished }) };
}

/** Scores a whole text file. `game` applies unless the file names its own; the default is glibwon. */
export function scoreTeam(content: Content, options: { game?: string } = {}): Report | Rejection {
  const text = readText(content);
  return typeof text === 'string' ? toReport(scoreText(text, { game: options.game })) : text;
}

/** Scores a file of any kind, as an upload is scored: UTF-8, UTF-16 with its byte-order mark, or a workbook. */
export async function scoreFile(content: Content, options: FileOptions = {}): Promise<Report | Rejection> {
  const { game, player, fileName } = options;
  const bytes = typeof content === 'string' ? utf8fromStringLoose(content) : toBytes(content);
  return 'errors' in bytes ? bytes : toReport(await scoreBytes(bytes, { game, player, fileName }));
}

/**
 * The ten best games of these reports, which come oldest first. Rejections and unfinished games are passed over.
 * Throws if the reports are of several games or levels, since each has a list of its own.
 */
export function hallOfFame(reports: Iterable<Report | GameResult | Rejection>): HallOfFame {
  const listNames = new Set<string>();
  const shortlists: Shortlist[] = [];
  let game = DEFAULT_GAME.name;
  for (const [at, result] of [...reports].entries()) {
    if (!result.accepted) continue;
    const report = toRankable(result);
    const finishedGames = report.games.filter(({ finished }) => finished !== false);
    const best = findBestGames(finishedGames, report).best.map(({ contender }) => contender);
    if (best.length === 0) continue;
    game = report.game;
    listNames.add(report.level ? `${game} level ${report.level}` : game);
    // The report's index stands in for both the submission's name and its time.
    shortlists.push({ ...NOT_SUBMITTED, source: String(at), acceptedAt: at, best });
  }
  if (listNames.size > 1) {
    throw new Error(`A hall of fame is for one game or level, not ${[...listNames].join(' and ')}.`);
  }
  const entries = mergeTopTen(requireGame(game), shortlists).map(({ rank, name, score, team, source, line }) => {
    return { rank, name, score, team, report: Number(source), line };
  });
  return { entries, text: formatHall(entries) };
}

/** Blanks for the fields of a shortlist that only a stored submission has. */
const NOT_SUBMITTED = { door: 'api', league: '', date: '', digest: '', imported: false } as const;

/** A single game counts as a report of one line. */
function toRankable(result: Report | GameResult): Pick<Report, 'game' | 'team' | 'level' | 'games'> {
  if ('games' in result) return result;
  return { game: DEFAULT_GAME.name, team: null, games: [{ ...result, line: 1 }] };
}

function toReport(result: ScoredSheet | Rejection): Report | Rejection {
  return result.accepted ? buildReport(result) : result;
}

/** A caller without types may pass anything. */
function toBytes(content: unknown): Uint8Array | Rejection {
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  return rejectFile('not-text', 'This is neither text nor bytes. Pass a string, a Uint8Array or an ArrayBuffer.');
}

function readText(content: Content): string | Rejection {
  if (typeof content === 'string') return content;
  const bytes = toBytes(content);
  if ('errors' in bytes) return bytes;
  const text = decodeText(bytes);
  if (isBinary(text)) return rejectFile('not-text', 'These bytes are not UTF-8 text. For a workbook, use scoreFile.');
  return text;
}
