// What the Lambdas and the command use. The published surface is public.ts.
export type { Game, Hints, Sitting } from './games/game.ts';
export { DEFAULT_GAME, GAME_NAMES, GAMES, gameNamed, namesOf } from './games/list.ts';
export { congratulation, hallText } from './hall/display.ts';
export { highScoresFile } from './hall/highscores-file.ts';
export { bestOf, contenders, type Entry, PLACES, rankKey, type Shortlist, topTen, winners } from './hall/ranking.ts';
export { KiB, LIMITS, MiB } from './limits.ts';
export { DEFAULT_LEAGUE, readLeague, readLevel } from './list-names.ts';
export { readDate } from './reading/date.ts';
export { Fault, refusal } from './reading/findings.ts';
export { folded, readName } from './reading/names.ts';
export type { Rejection, Report, ScoredGame } from './report.ts';
export { playFile, scoreFile, tooLarge } from './score.ts';
export { standingsCsv, standingsText } from './standings/display.ts';
export {
  HANDICAP,
  type Night,
  type Outing,
  outingsOf,
  type Standings,
  standingsOf,
  type Terms,
} from './standings/standings.ts';
export { TOO_LARGE_FOR_STANDINGS, totalsOf } from './standings/totals.ts';
export { columnsText } from './text/columns.ts';
export { cited, counted, grouped, printable, UNPRINTABLE } from './text/echo.ts';
export { errorsText } from './text/errors.ts';
export { jsonPieces } from './text/json.ts';
