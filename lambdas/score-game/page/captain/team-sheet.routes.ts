// Finds a team's sheet for one night, and opens it as a grid: as it was recorded, or ready filled if it is new.
import * as core from '@glibwon/core/page';
import { sign } from '../../../shared/leagues/tokens.ts';
import {
  activeSubmission,
  describeEffect,
  openEffect,
  type Stored,
  type Submission,
} from '../../../shared/submissions/submissions.ts';
import { type Rights, readRights } from '../../http/access.ts';
import { digestRequest } from '../../http/request.ts';
import { toOrigin } from '../../http/submit.ts';
import type { PageCall } from '../shell/define-page.tsx';
import type { OpenSeason } from '../shell/open-season.ts';
import { countGames, type Grid, MOST, makeRow, readGrid, unpackFields, widen } from './grid.ts';
import { makeSheet, type Sheet, toGrid } from './grid-sheet.ts';
import { addOtherSheets, listOtherScores, type OtherScores } from './other-sheets.ts';

// Importing node:util would load all that it offers at every cold start.
const { isDeepStrictEqual } = process.getBuiltinModule('node:util');

/** One team's night, in its season. */
export type TeamNight = OpenSeason & { game: core.TeamGame; page: core.TeamNightPage; today: string };

export interface TeamSheet {
  /** The id that it has, or will be recorded under. */
  id: string;
  /** When it last changed. 0 if it is not recorded. */
  changedAt: number;
  isWithdrawn: boolean;
  grid: Grid;
  others: OtherScores;
  /** What its last change did to finished matches. */
  effect: string | undefined;
}

/** No more than this many of a night's sheets are read, in looking for the grid's. */
const MOST_SHEETS_TRIED = 4;

/** Gives nothing unless a grid would make this very sheet, so that a correction can never drop a part of it. */
export function openGrid({ sent, game: gameName }: Submission): Grid | undefined {
  const game = core.requireGame(gameName);
  if (!sent?.isRounds || game.kind !== 'team') return undefined;
  if (sent.grid) return readGrid(unpackFields(sent.grid), game);
  const sheet: Partial<Sheet> = JSON.parse(core.decodeText(sent.body));
  const { date, team, games } = sheet;
  if (!date || !team || !games) return undefined;
  const grid = toGrid({ ...sheet, date, team, games }, game);
  const fits = grid.rows.length <= MOST.rows && countGames(grid) <= MOST.games;
  return fits && isDeepStrictEqual(makeSheet(grid, team, game), sheet) ? grid : undefined;
}

/** `askedId` names the sheet to open. It is passed over if it holds one that is not this visitor's grid for this team. */
export async function openTeamSheet(call: PageCall, night: TeamNight, askedId?: string): Promise<TeamSheet> {
  const rights = await readRights(call.table, call.access);
  const { id, stored } = await findSheet(call, night, rights, askedId);
  const saved = activeSubmission(stored);
  const own = (saved && openGrid(saved)) ?? makeNewGrid(night);
  const others = listOtherScores(night.page, id);
  const games = Math.min(MOST.games, Math.max(night.page.games, countGames(own)));
  const grid = addOtherSheets(widen(own, games), others);
  const effect = openEffect(saved);
  const isWithdrawn = stored?.withdrawn !== undefined;
  return {
    id,
    changedAt: saved?.summary.changedAt ?? 0,
    isWithdrawn,
    grid,
    others,
    effect: effect && describeEffect(effect, core.formatNight),
  };
}

export function makeNewGrid({ page, today }: TeamNight): Grid {
  const games = Math.min(page.games, MOST.games);
  const names = page.lineup.length > 0 ? page.lineup.slice(0, MOST.rows) : [''];
  const against = page.opponent === null ? 'bye' : (page.opponent ?? '');
  // A sheet for a night that is still to come is a pre-bowl.
  const bowled = page.night > today ? today : '';
  return { date: page.night, bowled, against, isForfeit: false, rows: names.map((name) => makeRow(name, games)) };
}

/**
 * A team's night has one id, so two phones meet on one sheet, and cannot double it. It is signed so that nobody can take
 * another team's beforehand. A sheet whose date was corrected keeps its id, and takes it to the new night.
 */
async function findSheet(
  { table, token }: PageCall,
  { scope, season, page }: TeamNight,
  { mayChange, isClosed }: Rights,
  askedId: string | undefined,
): Promise<{ id: string; stored: Stored | undefined }> {
  const team = core.foldTeam(page.team);
  const isOwnGrid = (saved: Submission): boolean =>
    saved.summary.league === scope.league &&
    saved.summary.game === scope.game &&
    core.foldTeam(season.roster.findTeam(saved.summary.team ?? '').name) === team &&
    mayChange(saved.summary.changedBy) &&
    openGrid(saved) !== undefined;

  const latestFirst = page.sheets.filter(({ door }) => door === 'api').sort((a, b) => b.changedAt - a.changedAt);
  const ids = new Set([askedId ?? [], latestFirst.slice(0, MOST_SHEETS_TRIED).map(({ source }) => source)].flat());
  for (const id of ids) {
    const stored = await table.read(toOrigin(id));
    const saved = activeSubmission(stored);
    if (saved && isOwnGrid(saved) && !isClosed(saved)) return { id, stored };
  }

  const subject = JSON.stringify([scope.league, scope.game, team, page.night]);
  for (let id = digestRequest([sign(await token(), `sheet ${subject}`)]); ; id = digestRequest([id])) {
    const stored = await table.read(toOrigin(id));
    // An id is passed over if it holds another sheet, or one that someone else may still want to bring back.
    const held = stored?.withdrawn?.sheet ?? activeSubmission(stored);
    const isOpen = held?.date === page.night && isOwnGrid(held) && (stored?.withdrawn || !isClosed(held));
    if (!held || isOpen) return { id, stored };
  }
}
