// Answers a team's sheet when it is sent: merges it with what is recorded, asks about any doubt, and records it.
import * as core from '@glibwon/core/page';
import { scoreBody } from '../../../shared/submissions/submissions.ts';
import { ONLY_THE_SECRETARY_FORFEITS, readRights } from '../../http/access.ts';
import { HttpProblem, rejected } from '../../http/problem.ts';
import { ChangedMeanwhile } from '../../http/replacing.ts';
import type { Answer } from '../../http/route.ts';
import { submit } from '../../http/submit.ts';
import { askToSignIn, definePage, redirect, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { openSeason } from '../shell/open-season.ts';
import {
  countGames,
  type EditedGrid,
  EMPTY_CELL,
  type Grid,
  hasScore,
  isEmpty,
  isUsed,
  makeRow,
  packGrid,
  type Row,
} from './grid.ts';
import type { GridForm } from './grid-card.tsx';
import { makeSheet } from './grid-sheet.ts';
import { findOpenedRows, mergeGrids } from './merge.ts';
import { moveUp } from './order.ts';
import { leaveOutOtherSheets, markOtherSheets } from './other-sheets.ts';
import { readAnsweredGrid } from './questions.ts';
import { review } from './review.ts';
import { makeNewGrid, openTeamSheet, type TeamNight, type TeamSheet } from './team-sheet.routes.ts';
import { openNight, parameters, showChoice, showSheet, type TonightCall } from './tonight.routes.tsx';

type Reply = Shown | Answer<never>;

/** Each further try means that another phone recorded between our reading and our writing. */
const MOST_TRIES = 5;
const WITHDRAWN = 'This sheet was withdrawn after you opened it. To make it count again, record it once more.';
const TAKEN_OVER =
  'The secretary has corrected this sheet since you opened it. You can still record the games that it lacks.';

export const pageTonightForm = definePage({
  parameters,
  body: 'form',
  needs: 'captain',
  async show(call) {
    const { params, form } = call;
    const season = await openSeason(call);
    const team = call.access.team ?? params.team;
    if (!team) return showChoice(season);
    // The form may be another team's, if its captain has signed in on this phone since it was opened.
    if (params.team && !(await readRights(call.table, call.access)).hasTeam(params.team))
      return askToSignIn(call, 'team');
    const night = openNight(call, season, team, params.night);
    const { today } = night;
    const sent: GridForm = { ...readAnsweredGrid(form.fields, night.game), id: params.id, isSent: true };
    const action = form.field('action');
    const { date } = sent.grid;

    if (action === 'tonight') return carryOver(call, turnTo(today, night), sent);
    if (date !== night.page.night && core.readDate(date) === date) return changeNight(call, night, sent);
    if (form.field('up'))
      return showSheet(call, night, {
        ...sent,
        grid: moveUp(sent.grid, Number(form.field('up'))),
        asks: 'record order',
      });
    if (action === 'look' || action === 'open') return showSheet(call, night, sent);
    // A tab may be left open for a week, and then used as if it were still tonight's.
    const isStale = form.field('tonight') === date && date !== today;
    if (isStale) return showSheet(call, night, { ...sent, asks: 'still tonight' });
    return action === 'forfeit' ? recordForfeit(call, night, sent) : record(call, night, sent);
  },
});

function turnTo(date: string, from: TeamNight): TeamNight {
  return date === from.page.night ? from : { ...from, page: core.describeTeamNight(from.season, from.page.team, date) };
}

/** Another night has another opponent, and may have a sheet already, so nothing is recorded under it unseen. */
async function changeNight(call: TonightCall, from: TeamNight, sent: GridForm): Promise<Reply> {
  const to = turnTo(sent.grid.date, from);
  const action = call.form.field('action');
  if (!sent.id || action === 'open') return carryOver(call, to, sent);
  const isTaken = to.page.sheets.length > 0;
  if (action !== 'move' || isTaken)
    return showSheet(call, from, { ...sent, asks: isTaken ? 'other night' : 'which night' });
  const against = chooseOpponent(sent, makeNewGrid(to));
  return record(call, from, { ...sent, grid: { ...sent.grid, against }, asks: 'which night' });
}

/** An opponent that was typed goes along to another night. One that the form came with does not. */
function chooseOpponent({ grid, opened }: EditedGrid, otherNight: Grid): string {
  return grid.against === opened.against ? otherNight.against : grid.against;
}

/** Shows another night's sheet, with what was typed and not yet recorded. */
async function carryOver(call: TonightCall, to: TeamNight, sent: EditedGrid): Promise<Reply> {
  const rows = listTypedRows(sent);
  if (!rows.some(({ cells }) => cells.some(hasScore))) return redirectTo(call, to);
  const blank = makeNewGrid(to);
  const bowled = sent.grid.bowled === sent.opened.bowled ? blank.bowled : sent.grid.bowled;
  const typed = { ...blank, bowled, against: chooseOpponent(sent, blank), isForfeit: sent.grid.isForfeit, rows };
  const sheet = await openTeamSheet(call, to);
  const { grid, opened } = mergeGrids({ grid: typed, opened: blank }, sheet.grid);
  const form = { grid: markOtherSheets(grid, sheet.others), opened, id: sheet.changedAt ? sheet.id : undefined };
  return showSheet(call, to, { ...form, isSent: true, asks: 'check' });
}

/** The rows without the scores and blinds that they were opened with. */
function listTypedRows(edited: EditedGrid): Row[] {
  const openedRows = findOpenedRows(edited);
  return edited.grid.rows.map((row, at) => {
    const first = openedRows[at];
    const cells = row.cells.map((cell, game) => (cell.score === first?.cells[game]?.score ? EMPTY_CELL : cell));
    return { ...row, kind: row.kind === 'blind' && first?.kind === 'blind' ? '' : row.kind, cells };
  });
}

/** A team with no real player forfeits, so its sheet is one vacancy. */
async function recordForfeit(call: TonightCall, night: TeamNight, sent: GridForm): Promise<Reply> {
  const refuse = (trouble: string, status: number): Shown => ({
    ...showSheet(call, night, { ...sent, trouble }),
    status,
  });
  if (call.access.team) return refuse(ONLY_THE_SECRETARY_FORFEITS, 403);
  const { recorded, team } = night.page;
  if (recorded && !recorded.isForfeit) return refuse(`${team} has a sheet for this night. Withdraw it first.`, 409);
  if (sent.grid.rows.some(({ cells }) => cells.some(hasScore)))
    return refuse('A team that did not come has no scores. Clear them, or choose Record.', 422);
  return record(call, night, { ...sent, grid: { ...sent.grid, rows: [makeRow(null, countGames(sent.grid))] } });
}

async function record(call: TonightCall, night: TeamNight, sent: GridForm): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    const sheet = await openTeamSheet(call, night, sent.id);
    if (sent.id && !sheet.changedAt) return { ...showSheet(call, night, startAgain(sent, sheet)), status: 409 };
    // A sheet that is being moved is judged by the night that it moves to.
    const judgedBy = core.readDate(sent.grid.date) === sent.grid.date ? turnTo(sent.grid.date, night) : night;
    const { form, status } = review(sent, { ...judgedBy, sheet, isCaptain: Boolean(call.access.team) });
    if (status) return { ...showSheet(call, night, form), status };
    try {
      await save(call, night, sheet, form.grid);
      return redirectTo(call, turnTo(form.grid.date, night));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      const mayTryAgain = error instanceof ChangedMeanwhile && tries < MOST_TRIES;
      if (!mayTryAgain) return { ...showSheet(call, night, { ...form, trouble: error.message }), status: error.status };
    }
  }
}

/** For a form whose sheet is no longer there to change. It becomes a new sheet, of all that no other sheet now has. */
function startAgain(sent: GridForm, { grid: opened, isWithdrawn, others }: TeamSheet): GridForm {
  const isTakenOver = others.length > 0 && !isWithdrawn;
  const grid = markOtherSheets(isTakenOver ? { ...sent.grid, rows: listTypedRows(sent) } : sent.grid, others);
  return { grid, opened, isSent: true, trouble: isTakenOver ? TAKEN_OVER : WITHDRAWN };
}

/** The grid is kept with the sheet, since it also holds what does not count yet, such as a game that is under way. */
async function save(call: TonightCall, { scope, game, page }: TeamNight, sheet: TeamSheet, grid: Grid): Promise<void> {
  const json = makeSheet(grid, page.team, game);
  const rows = grid.rows.slice(0, grid.rows.findLastIndex(isUsed) + 1).map(endWait);
  const body = {
    json,
    bytes: Buffer.from(JSON.stringify(json)),
    grid: packGrid(leaveOutOtherSheets({ ...grid, rows })),
  };
  const hints = { game: game.name };
  const scored = await scoreBody(body, hints);
  if (!scored.accepted) throw rejected(scored);
  const sending = { id: sheet.id, league: scope.league, body, hints, opened: sheet.changedAt };
  await submit(call, [[{ ...sending, ifInUse: 'correct' }, scored]]);
}

/** A player whose scores were to come later simply plays, once they have all come. */
function endWait(row: Row): Row {
  return row.kind === 'later' && !row.cells.some(isEmpty) ? { ...row, kind: '' } : row;
}

/** Tonight's address names no night, so that a bookmark of it is good next week too. */
function redirectTo(call: TonightCall, to: TeamNight): Reply {
  const { team, night } = to.page;
  const isTonight = night === to.today;
  return redirect(
    linkTo('pageTonight', to.scope, { team, night: isTonight ? undefined : night, today: call.params.today }),
  );
}
