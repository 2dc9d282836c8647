// What a Lambda loads as it starts. score.ts reads sheets, page.ts has what the page adds, and public.ts is what is published.
export type { Game, Hints, Played, PlaySession, Share, Sums, TeamGame } from './games/game.ts';
export { CellFault } from './games/game.ts';
export * from './games/list.ts';
export * from './hall/display.ts';
export * from './hall/list-names.ts';
export * from './hall/origin.ts';
export * from './hall/ranking.ts';
export { findBlindScore } from './league/averages.ts';
export * from './league/award-text.ts';
export * from './league/awards.ts';
export { countPoints, countWorth } from './league/contests.ts';
export type { SheetPair } from './league/copies.ts';
export * from './league/display.ts';
export type { Fixture } from './league/draw.ts';
export * from './league/fixtures.ts';
export { computeHandicap, hasOwnHandicaps } from './league/handicaps.ts';
export { followRanks } from './league/league-table.ts';
export * from './league/match-text.ts';
export type { Match, Side } from './league/matches.ts';
export { type Appearance, isStated, isWeek, nameNight, readNight } from './league/nights.ts';
export * from './league/period.ts';
export * from './league/player.ts';
export { findNight, listNights, listPresentSides, makeRecap, sortMatches } from './league/recap.ts';
export * from './league/recap-table.ts';
export * from './league/replacement.ts';
export { foldTeam, listTeamNames, type Player, type Team } from './league/roster.ts';
export * from './league/rules.ts';
export type { RulesMistake } from './league/rules-file.ts';
export * from './league/rules-on-demand.ts';
export { dateNight, listScheduledDates, listScheduledTeams } from './league/schedule.ts';
export * from './league/scores.ts';
export * from './league/season.ts';
export {
  describeChange,
  describeRecorder,
  describeSheet,
  describeTime,
  isNamedBySender,
  type Sheet,
} from './league/sheet-order.ts';
export * from './league/size.ts';
export { computeStandings } from './league/standings.ts';
export type * from './league/submission.ts';
export { SERIES } from './league/tallies.ts';
export * from './league/warning-text.ts';
export * from './league/warnings.ts';
export * from './limits.ts';
export * from './report/report.ts';
export type { ScoredSheet } from './report/scored-sheet.ts';
export { formatScoresheets } from './report/text.ts';
export type * from './schemas.ts';
export { readDate } from './sheet/dates.ts';
export { type Entry, isGame } from './sheet/entry.ts';
export { readAgainst } from './sheet/occasion.ts';
export * from './text/coded.ts';
export * from './text/format.ts';
export { readLongText } from './text/long-text.ts';
export * from './text/maps.ts';
export { foldName, isRulesFile, readName, readPublicName } from './text/names.ts';
export { describeNote } from './text/notes.ts';
export { describePlace, Fault, formatErrors, rejectFile, splitExcerpt, TextFault } from './text/problems.ts';
export { formatTable, type TableCell } from './text/table.ts';
export * from './text/values.ts';
