// What the Lambdas and the command use. The published surface is public.ts.
export type { Game } from './games/game.ts';
export { DEFAULT_GAME, GAME_NAMES, GAMES, gameNamed } from './games/list.ts';
export { congratulation, hallText } from './hall/display.ts';
export { highScoresFile } from './hall/highscores-file.ts';
export { bestOf, contenders, type Entry, PLACES, rankKey, type Shortlist, topTen, winners } from './hall/ranking.ts';
export { DEFAULT_LEAGUE, readLeague } from './league.ts';
export { KiB, LIMITS, MiB } from './limits.ts';
export { Fault, refusal } from './reading/findings.ts';
export { readName } from './reading/names.ts';
export type { Rejection, Report, ScoredGame } from './report.ts';
export { type Hints, scoreFile, tooLarge } from './score.ts';
export { columnsText } from './text/columns.ts';
export { cited, counted, grouped, printable, UNPRINTABLE } from './text/echo.ts';
export { errorsText } from './text/errors.ts';
export { jsonPieces } from './text/json.ts';
