// A team's sheet for one night: ready filled if it is new, and as it was recorded if it is not.
import { isDeepStrictEqual } from 'node:util';
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { sign } from '../../../shared/leagues/tokens.ts';
import { activeSubmission, type Stored, type Submission, scoreBody } from '../../../shared/submissions/submissions.ts';
import { ONLY_THE_SECRETARY_FORFEITS, readRights } from '../../http/access.ts';
import { type Checked, date, id, playerName } from '../../http/parameters.ts';
import { HttpProblem, rejected } from '../../http/problem.ts';
import { digestRequest } from '../../http/request.ts';
import type { Answer } from '../../http/route.ts';
import { ChangedMeanwhile, submit, toOrigin } from '../../http/submit.ts';
import { askToSignIn, definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToSheet } from '../shell/links.ts';
import { type OpenSeason, openSeason } from '../shell/open-season.ts';
import {
  fillGaps,
  findMistakes,
  type Grid,
  hasScores,
  listGames,
  MOST,
  makeRow,
  makeSheet,
  preferTotals,
  readGrid,
} from './grid.ts';
import type { GridForm } from './grid-card.tsx';
import { openGrid } from './stored-grid.routes.ts';
import { TeamChoice, TonightView } from './tonight.tsx';

const parameters = {
  ...SEASON,
  team: v.optional(playerName("Whose sheet it is. A captain's is their own.")),
  night: v.optional(date('Today, unless given.')),
  id: v.optional(id),
};

type Params = Checked<typeof parameters>;
/** One team's night, in its season. */
type TeamNight = OpenSeason & { game: core.TeamGame; page: core.TeamNightPage };

function openNight(call: PageCall<Params>, opened: OpenSeason, team: string): TeamNight {
  const game = core.requireGame(opened.scope.game) as core.TeamGame;
  const night = call.params.night ?? new Date(call.now()).toISOString().slice(0, 10);
  return { ...opened, game, page: core.describeTeamNight(opened.season, team, night) };
}

function turnTo(night: string, from: TeamNight): TeamNight {
  if (night === from.page.night) return from;
  return { ...from, page: core.describeTeamNight(from.season, from.page.team, night) };
}

export const pageTonight = definePage({
  parameters,
  needs: 'captain',
  async show(call) {
    const season = await openSeason(call);
    const team = call.access.team ?? call.params.team;
    if (!team) return showChoice(season);
    const opened = openNight(call, season, team);
    return show(call, opened, await fillForm(call, opened));
  },
});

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
    const opened = openNight(call, season, team);
    const grid = preferTotals(readGrid(form.fields), opened.game);
    const sent = { grid, id: params.id, opened: Number(form.field('opened')), isSent: true };
    if (form.field('action') === 'forfeit') {
      if (!call.access.team) return record(call, opened, { ...sent, grid: makeForfeit(opened) });
      return { ...show(call, opened, { ...sent, trouble: ONLY_THE_SECRETARY_FORFEITS }), status: 403 };
    }
    const isOtherNight = params.night && grid.date !== params.night && core.readDate(grid.date) === grid.date;
    if (isOtherNight) return changeNight(call, opened, sent);
    return ['look', 'open'].includes(form.field('action')) ? show(call, opened, sent) : record(call, opened, sent);
  },
});

/** Another night has another opponent, and may have a sheet already, so nothing is recorded under it unseen. */
async function changeNight(call: PageCall<Params>, from: TeamNight, sent: GridForm): Promise<Shown | Answer<never>> {
  const to = turnTo(sent.grid.date, from);
  const action = call.form.field('action');
  const typed = sent.grid.against === nameOpponent(from) ? '' : sent.grid.against;
  const grid = { ...sent.grid, against: nameOpponent(to) || typed };
  const isTaken = to.page.sheets.length > 0;
  if (sent.id && action === 'move' && !isTaken) return record(call, from, { ...sent, grid, asks: 'which night' });
  if (sent.id && action !== 'open') return show(call, from, { ...sent, asks: isTaken ? 'other night' : 'which night' });
  const recorded = sent.id && (await fillForm(call, from))?.grid;
  const isUntouched = recorded ? isDeepStrictEqual(listGames(recorded), listGames(grid)) : !hasScores(grid);
  if (isUntouched) return redirect(linkTo('pageTonight', to.scope, { team: to.page.team, night: to.page.night }));
  return show(call, to, { grid, opened: 0, isSent: true, asks: 'check' });
}

async function record(call: PageCall<Params>, opened: TeamNight, sent: GridForm): Promise<Shown | Answer<never>> {
  const { scope, game } = opened;
  const { team } = opened.page;
  const { grid } = sent;
  const mistakes = findMistakes(grid, game);
  if (mistakes.length > 0) return { ...show(call, opened, { ...sent, mistakes }), status: 422 };
  const json = makeSheet(grid, team);
  const body = { json, bytes: Buffer.from(JSON.stringify(json)) };
  const hints = { game: game.name };
  const id = sent.id ?? (await chooseId(call, turnTo(grid.date, opened)));
  try {
    const sheet = await scoreBody(body, hints);
    if (!sheet.accepted) throw rejected(sheet);
    await submit(call, [[{ id, league: scope.league, body, hints, ifInUse: 'correct', opened: sent.opened }, sheet]]);
    return redirect(linkTo('pageTonight', scope, { team, night: grid.date }));
  } catch (error) {
    if (!(error instanceof HttpProblem)) throw error;
    const theirs = error instanceof ChangedMeanwhile && {
      id,
      opened: error.now?.summary.changedAt ?? 0,
      grid: fillGaps(grid, openGrid(error.now?.sent)),
      theirs: linkToSheet(toOrigin(id), scope),
    };
    return { ...show(call, opened, { ...sent, ...theirs, trouble: error.message }), status: error.status };
  }
}

function show({ access }: PageCall, { scope, game, page }: TeamNight, form: GridForm | undefined): Shown {
  const main = <TonightView {...{ scope, game, page, form }} isCaptain={Boolean(access.team)} />;
  return { title: page.team, leagueTitle: page.title, scope, main };
}

function showChoice({ scope, season }: OpenSeason): Shown {
  const { title } = season.rules;
  const teams = core.listTeams(season).map(({ name }) => name);
  return { title: 'Choose a team', leagueTitle: title, scope, main: <TeamChoice {...{ scope, title, teams }} /> };
}

/** Gives nothing if the night has games of the team that are not a grid's, or that this visitor may not change. */
async function fillForm(call: PageCall<Params>, opened: TeamNight): Promise<GridForm | undefined> {
  const { sheets } = opened.page;
  const [only] = sheets;
  if (!only && !call.params.id) {
    const origin = toOrigin(await chooseId(call, opened));
    const isWithdrawn = (await call.table.read(origin))?.withdrawn !== undefined;
    return {
      grid: makeGrid(opened),
      opened: 0,
      withdrawn: isWithdrawn ? linkToSheet(origin, opened.scope) : undefined,
    };
  }
  const id = call.params.id ?? (sheets.length === 1 && only?.door === 'api' ? only.source : undefined);
  const saved = id ? activeSubmission(await call.table.read(toOrigin(id))) : undefined;
  const isOwn = saved && saved.summary.league === call.params.league;
  const grid =
    isOwn && (await readRights(call.table, call.access)).mayChange(saved.summary.changedBy) && openGrid(saved.sent);
  return grid ? { grid, id, opened: saved.summary.changedAt } : undefined;
}

function nameOpponent({ page }: TeamNight): string {
  return page.opponent === null ? 'bye' : (page.opponent ?? '');
}

function makeGrid(opened: TeamNight): Grid {
  const { night, lineup } = opened.page;
  const games = Math.min(opened.page.games, MOST.games);
  const names = lineup.length > 0 ? lineup.slice(0, MOST.rows) : [''];
  return {
    date: night,
    against: nameOpponent(opened),
    isForfeit: false,
    rows: names.map((name) => makeRow(name, games)),
  };
}

/** A team with no real player forfeits. */
function makeForfeit(opened: TeamNight): Grid {
  const grid = makeGrid(opened);
  return { ...grid, rows: [makeRow(null, grid.rows[0]?.cells.length ?? core.SERIES)] };
}

/**
 * A team's night has one id, so a second phone is told of the first one's sheet, and cannot double it. It is signed so
 * that nobody can take another team's beforehand. A sheet whose date was corrected keeps its id, and takes it to the new night.
 */
async function chooseId(call: PageCall, { scope, season, page }: TeamNight): Promise<string> {
  const { team, night } = page;
  for (const { door, source } of page.sheets.slice(0, 3))
    if (door === 'api' && openGrid(activeSubmission(await call.table.read(toOrigin(source)))?.sent)) return source;
  const subject = JSON.stringify([scope.league, scope.game, core.foldTeam(team), night]);
  const { mayChange } = await readRights(call.table, call.access);
  const isOfThisNight = ({ date, summary }: Submission): boolean =>
    date === night &&
    summary.league === scope.league &&
    summary.game === scope.game &&
    core.foldTeam(season.roster.findTeam(summary.team ?? '').name) === core.foldTeam(team);
  // An id is passed over if it holds another sheet, or one that someone else may still want to bring back.
  const isUsable = (stored: Stored | undefined): boolean => {
    const withdrawn = stored?.withdrawn?.sheet;
    if (withdrawn) return isOfThisNight(withdrawn) && mayChange(withdrawn.summary.changedBy);
    const saved = activeSubmission(stored);
    return !saved || isOfThisNight(saved);
  };
  let id = digestRequest([sign(await call.token(), `sheet ${subject}`)]);
  while (!isUsable(await call.table.read(toOrigin(id)))) id = digestRequest([id]);
  return id;
}
