// What a Lambda loads as it starts. score.ts reads sheets, page.ts has what the page adds, and public.ts is what is published.
export type { Game, Hints, Played, PlaySession, Share, Sums, TeamGame } from './games/game.ts';
export { CellFault } from './games/game.ts';
export * from './games/list.ts';
export { requireTeamGame } from './games/team-games.ts';
export * from './hall/display.ts';
export * from './hall/list-names.ts';
export * from './hall/origin.ts';
export * from './hall/ranking.ts';
export { findBlindScore } from './league/match/averages.ts';
export { computeHandicap, forGroup, hasOwnHandicaps } from './league/match/handicaps.ts';
export { isDecided } from './league/match/matches.ts';
export type { PlayedNight } from './league/match/played-night.ts';
export { SERIES } from './league/match/tallies.ts';
export { describeAdjustment } from './league/match/wording.ts';
export type { SheetPair } from './league/nights/copies.ts';
export * from './league/nights/corrections.ts';
export * from './league/nights/season-limits.ts';
export * from './league/nights/sheet-names.ts';
export { isNamedBySender, type SheetIdentity } from './league/nights/sheet-order.ts';
export type * from './league/nights/submission.ts';
export * from './league/privacy/hiding.ts';
export * from './league/privacy/privacy.ts';
export * from './league/privacy/pseudonyms.ts';
export { listAwards } from './league/results/awards.ts';
export * from './league/results/changed-results.ts';
export * from './league/results/late-sheets.ts';
export { type EarlierSeason, explainNoPlayer, followPlayer } from './league/results/player.ts';
export { countFigures, findNight, listNights, makeRecap } from './league/results/recap.ts';
export { makeSchedule } from './league/results/schedule.ts';
export * from './league/results/scores.ts';
export { listMembers } from './league/results/squads.ts';
export { computeStandings } from './league/results/standings.ts';
export { foldPlayer, foldTeam, hasDroppedOut, listTeamNames, type Player, type Team } from './league/roster/roster.ts';
export { findRulesOn } from './league/rules/amendments.ts';
export * from './league/rules/clock.ts';
export { describeDropped, type EarlierRules } from './league/rules/dropped.ts';
export {
  type DateFormat,
  formatNight,
  isStated,
  isWeek,
  keepIso,
  nameNight,
  readNight,
} from './league/rules/night-names.ts';
export * from './league/rules/period.ts';
export * from './league/rules/rule-book.ts';
export { dateNight, isOfEarlierYear, listScheduledDates, listScheduledTeams } from './league/rules/scheduled-nights.ts';
export * from './league/rules-file/on-demand.ts';
export type { RulesMistake } from './league/rules-file/yaml.ts';
export * from './league/season.ts';
export * from './league/text/awards.ts';
export * from './league/text/recap.ts';
export * from './league/text/schedule.ts';
export * from './league/text/standings.ts';
export * from './league/warnings/warnings.ts';
export * from './league/warnings/wording.ts';
export * from './limits.ts';
export * from './report/report.ts';
export type { ScoredSheet } from './report/scored-sheet.ts';
export { formatScoresheets } from './report/text.ts';
export type * from './schemas.ts';
export { type Entry, isGame } from './sheet/entry.ts';
export { readDate } from './sheet/occasion/dates.ts';
export { readAgainst } from './sheet/occasion/occasion.ts';
export * from './text/coded.ts';
export { Fault, TextFault } from './text/fault.ts';
export * from './text/format.ts';
export { readLongText } from './text/long-text.ts';
export * from './text/maps.ts';
export { foldName, isRulesFile, readName, readPublicName } from './text/names.ts';
export { describeNote } from './text/notes.ts';
export { describePlace, formatErrors, rejectFile, splitExcerpt } from './text/problems.ts';
export { formatTable, type TableCell } from './text/table.ts';
export * from './text/values.ts';
