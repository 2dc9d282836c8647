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
export { makeReportUrl, type Origin } from './hall/origin.ts';
export {
  type BestGames,
  findBestGames,
  makeRankKey,
  makeScoreKey,
  mergeTopTen,
  PLACES,
  type Shortlist,
} from './hall/ranking.ts';
export { decodeText, isBinary } from './input/decode.ts';
export { formatRules, formatStandings, formatStandingsCsv } from './league/display.ts';
export type { Match, Side } from './league/matches.ts';
export { type Appearance, isWeek, type LeagueSubmission, nameNight, readNight } from './league/nights.ts';
export { explainNoPlayer, findHighGames, followPlayer, type PlayerNight } from './league/player.ts';
export {
  countFigures,
  describeHandicap,
  describeMatch,
  findNight,
  formatOwnRecap,
  formatRecap,
  listNights,
  listPresentSides,
  makeRecap,
  sortMatches,
  tabulateSide,
} from './league/recap.ts';
export { type DatedScore, describeErasedNight } from './league/replacement.ts';
export { HANDICAP, isRulesFile, makeDefaultRules } from './league/rules.ts';
export { type BoardQuery, type BoardRow, rankScores } from './league/scores.ts';
export { type League, type PlayedNight, playSeason, type Season, type SeasonOptions } from './league/season.ts';
export { describeSeasonLimit, SEASON_LIMITS, SeasonSize } from './league/size.ts';
export { computeStandings } from './league/standings.ts';
export { type LeagueEntry, SUMS_LIMITS, type Sums, sumEntries } from './league/sums.ts';
export { KiB, LIMITS, MiB } from './limits.ts';
export {
  buildReport,
  listGames,
  type ScoredFile,
  streamReport,
} from './report/report.ts';
export { formatScoresheets } from './report/text.ts';
export type { HallEntry, Rejection, Report, ScoredGame, Standings } from './schemas.ts';
export { readRules, rejectTooLarge, scoreFile, scoreRounds, startSession } from './score.ts';
export { readDate } from './sheet/dates.ts';
export { isGame } from './sheet/entry.ts';
export { compareTexts, formatCount, formatNumber, printable, quote, UNPRINTABLE } from './text/format.ts';
export { readLongText } from './text/long-text.ts';
export { foldName, readName } from './text/names.ts';
export { Fault, formatErrors, rejectFile, splitExcerpt, TextFault } from './text/problems.ts';
export { formatTable, type TableCell } from './text/table.ts';
