// What the Lambdas and the command use. The published surface is public.ts.
export type { Game, Hints, PlaySession } from './games/game.ts';
export { DEFAULT_GAME, findGame, GAMES, listGameNames, requireGame } from './games/list.ts';
export { congratulate, describeHighGame, formatHall, formatHighScoresFile, formatTitledHall } from './hall/display.ts';
export {
  checkListName,
  DEFAULT_LEAGUE,
  describeList,
  type ListName,
  readLeague,
  readLevel,
} from './hall/list-names.ts';
export { type BestGames, findBestGames, makeRankKey, mergeTopTen, PLACES, type Shortlist } from './hall/ranking.ts';
export { formatRules, formatStandings, formatStandingsCsv } from './league/display.ts';
export { type LeagueSubmission, readNight } from './league/nights.ts';
export { findNight, formatOwnRecap, formatRecap, listNights, makeRecap } from './league/recap.ts';
export { HANDICAP, isRulesFile, makeDefaultRules } from './league/rules.ts';
export { type League, type PlayedNight, playSeason, type SeasonOptions } from './league/season.ts';
export { computeStandings, listPlayerNights, type PlayerNight } from './league/standings.ts';
export { type LeagueEntry, SUMS_LIMITS, type Sums, sumEntries } from './league/sums.ts';
export { KiB, LIMITS, MiB } from './limits.ts';
export {
  buildReport,
  buildReportWithRounds,
  listGames,
  type ReportWithRounds,
  type ScoredFile,
  streamReport,
} from './report/report.ts';
export type { HallEntry, Rejection, Report, ScoredGame, Standings } from './schemas.ts';
export { readRules, rejectTooLarge, scoreFile, scoreRounds, startSession } from './score.ts';
export { readDate } from './sheet/dates.ts';
export { formatCount, formatNumber, printable, quote, UNPRINTABLE } from './text/format.ts';
export { foldName, readName } from './text/names.ts';
export { Fault, formatErrors, rejectFile, TextFault } from './text/problems.ts';
export { formatTable } from './text/table.ts';
