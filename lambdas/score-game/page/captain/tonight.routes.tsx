// A team's sheet for one night: ready filled if it is new, and as it was recorded if it is not.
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
  MOST,
  makeRow,
  makeSheet,
  openGrid,
  preferTotals,
  readGrid,
} from './grid.ts';
import type { GridForm } from './grid-card.tsx';
import { TeamChoice, TonightView } from './tonight.tsx';

const parameters = {
  ...SEASON,
  team: v.optional(playerName("Whose sheet it is. A captain's is their own.")),
  night: v.optional(date('Today, unless given.')),
  id: v.optional(id),
};

type Params = Checked<typeof parameters>;
type Opened = OpenSeason & { game: core.TeamGame; team: core.Team | undefined; night: string };
type Sheet = Opened & { team: core.Team };

async function open(call: PageCall<Params>): Promise<Opened> {
  const found = await openSeason(call);
  const game = core.requireGame(found.scope.game) as core.TeamGame;
  const name = call.access.team ?? call.params.team;
  const night = call.params.night ?? new Date(call.now()).toISOString().slice(0, 10);
  return { ...found, game, night, team: name ? found.season.roster.findTeam(name) : undefined };
}

export const pageTonight = definePage({
  summary: "The page of a team's sheet for one night",
  parameters,
  problems: [403],
  needs: 'captain',
  async show(call) {
    const opened = await open(call);
    const { team } = opened;
    return team ? show(call, { ...opened, team }, await fillForm(call, { ...opened, team })) : showChoice(opened);
  },
});

export const pageTonightForm = definePage({
  summary: "The form that records a team's sheet",
  parameters,
  body: 'form',
  statuses: [200, 303],
  problems: [403, 409, 422],
  needs: 'captain',
  async show(call) {
    const [found, { params, form }] = [await open(call), call];
    if (!found.team) return showChoice(found);
    // The form may be another team's, if its captain has signed in on this phone since it was opened.
    if (params.team && !(await readRights(call.table, call.access)).hasTeam(params.team))
      return askToSignIn(call, 'team');
    const opened = { ...found, team: found.team };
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
async function changeNight(call: PageCall<Params>, from: Sheet, sent: GridForm): Promise<Shown | Answer<never>> {
  const [to, action] = [{ ...from, night: sent.grid.date }, call.form.field('action')];
  const typed = sent.grid.against === nameOpponent(from) ? '' : sent.grid.against;
  const grid = { ...sent.grid, against: nameOpponent(to) || typed };
  const isTaken = core.listTeamSheets(to.season, to.team, to.night).length > 0;
  if (sent.id && action === 'move' && !isTaken) return record(call, from, { ...sent, grid, asks: 'which night' });
  if (sent.id && action !== 'open') return show(call, from, { ...sent, asks: isTaken ? 'other night' : 'which night' });
  const recorded = sent.id && (await fillForm(call, from))?.grid;
  const isUntouched = recorded ? listScores(recorded, from) === listScores(grid, from) : !hasScores(grid);
  if (isUntouched) return redirect(linkTo('pageTonight', to.scope, { team: to.team.name, night: to.night }));
  return show(call, to, { grid, opened: 0, isSent: true, asks: 'check' });
}

const listScores = (grid: Grid, { team }: Sheet): string => JSON.stringify(makeSheet(grid, team.name).games);

async function record(call: PageCall<Params>, opened: Sheet, sent: GridForm): Promise<Shown | Answer<never>> {
  const [{ scope, game, team }, { grid }] = [opened, sent];
  const mistakes = findMistakes(grid, game);
  if (mistakes.length > 0) return { ...show(call, opened, { ...sent, mistakes }), status: 422 };
  const json = makeSheet(grid, team.name);
  const [body, hints] = [{ json, bytes: Buffer.from(JSON.stringify(json)) }, { game: game.name }];
  const id = sent.id ?? (await chooseId(call, { ...opened, night: grid.date }));
  try {
    const sheet = await scoreBody(body, hints);
    if (!sheet.accepted) throw rejected(sheet);
    await submit(call, [[{ id, league: scope.league, body, hints, ifInUse: 'correct', opened: sent.opened }, sheet]]);
    return redirect(linkTo('pageTonight', scope, { team: team.name, night: grid.date }));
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

function show({ access }: PageCall, opened: Sheet, form: GridForm | undefined): Shown {
  const main = <TonightView {...opened} form={form} isCaptain={Boolean(access.team)} />;
  return { title: opened.team.name, leagueTitle: opened.season.rules.title, scope: opened.scope, main };
}

function showChoice({ scope, season }: Opened): Shown {
  return {
    title: 'Choose a team',
    leagueTitle: season.rules.title,
    scope,
    main: <TeamChoice scope={scope} season={season} />,
  };
}

/** Gives nothing if the night has games of the team that are not a grid's, or that this visitor may not change. */
async function fillForm(call: PageCall<Params>, opened: Sheet): Promise<GridForm | undefined> {
  const sheets = core.listTeamSheets(opened.season, opened.team, opened.night);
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

function nameOpponent({ season, team, night }: Sheet): string {
  const opponent = core.findOpponent(season, team, night);
  return opponent ? core.nameOpponent(opponent) : '';
}

function makeGrid(opened: Sheet): Grid {
  const { season, team, night } = opened;
  const games = Math.min(season.usualGames ?? core.SERIES, MOST.games);
  const squad = core.listSquads(season, { to: core.addDays(night, -1) }).find((each) => each.team === team);
  const members = squad?.lineup.length ? squad.lineup : (squad?.regulars ?? []);
  const rows = members.slice(0, MOST.rows).map((member) => makeRow(member?.player.name ?? null, games));
  return { date: night, against: nameOpponent(opened), isForfeit: false, rows: rows[0] ? rows : [makeRow('', games)] };
}

/** A team with no real player forfeits. */
function makeForfeit(opened: Sheet): Grid {
  const grid = makeGrid(opened);
  return { ...grid, rows: [makeRow(null, grid.rows[0]?.cells.length ?? core.SERIES)] };
}

/**
 * A team's night has one id, so a second phone is told of the first one's sheet, and cannot double it. It is signed so
 * that nobody can take another team's beforehand. A sheet whose date was corrected keeps its id, and takes it to the new night.
 */
async function chooseId(call: PageCall, { scope, season, team, night }: Sheet): Promise<string> {
  for (const { door, source } of core.listTeamSheets(season, team, night).slice(0, 3))
    if (door === 'api' && openGrid(activeSubmission(await call.table.read(toOrigin(source)))?.sent)) return source;
  const subject = JSON.stringify([scope.league, scope.game, core.foldTeam(team.name), night]);
  const { mayChange } = await readRights(call.table, call.access);
  const isOfThisNight = ({ date, summary }: Submission): boolean =>
    date === night &&
    summary.league === scope.league &&
    summary.game === scope.game &&
    core.foldTeam(season.roster.findTeam(summary.team ?? '').name) === core.foldTeam(team.name);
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
