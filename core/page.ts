// All of index.ts, and what only the page and the command need.

export * from './games/marks.ts';
export * from './index.ts';
export { decodeText, isBinary } from './input/decode.ts';
export * from './league/pages/awards.ts';
export * from './league/pages/blank-sheets.ts';
export {
  describeHeader,
  type LeagueHeader,
  type MemberLine,
  type Outlook,
  type PlacesByNight,
  type TeamsNight,
} from './league/pages/common.ts';
export * from './league/pages/desk.ts';
export * from './league/pages/home.ts';
export * from './league/pages/night.ts';
export * from './league/pages/player.ts';
export type { ListedScore, SheetContents, SheetPart } from './league/pages/sheet-contents.ts';
export * from './league/pages/standing-sheet.ts';
export * from './league/pages/team.ts';
export * from './league/pages/team-night.ts';
export type { AwardList } from './league/results/award-lists.ts';
export { findCause } from './league/results/causes.ts';
export { TABLE_COLUMNS } from './league/results/columns.ts';
export type { GameOnSheet } from './league/results/games.ts';
export * from './league/results/moving-players.ts';
export * from './league/results/next-season.ts';
export type { RecapGame } from './league/results/recap.ts';
export { findNextNight, listSchedule, type ScheduledMatch, type ScheduledNight } from './league/results/schedule.ts';
export { listSquads } from './league/results/squads.ts';
export {
  listShownTables,
  listTeams,
  listTitledParts,
  type ShownRow,
  type ShownTable,
} from './league/results/tables.ts';
export type { Tie } from './league/results/ties.ts';
export type { Working } from './league/results/working.ts';
export * from './league/rules/amending.ts';
export { compareNights } from './league/rules/amendments.ts';
export { MATCH_KEYS } from './league/rules/match-keys.ts';
export { hasSchedule, listPlayingDates } from './league/rules/scheduled-nights.ts';
export * from './league/schedule/first-free-night.ts';
export * from './league/schedule/moving.ts';
export * from './league/schedule/round-robin.ts';
export * from './league/schedule/snowed-sheets.ts';
export { listRuleLines } from './league/text/rules.ts';
export { isGameTotal } from './sheet/lines/given-scores.ts';
export { describeOpponent, readExactAgainst } from './sheet/occasion/occasion.ts';
