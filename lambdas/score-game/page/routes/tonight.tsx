// A team's sheet for one night: ready filled if it is new, and as it was recorded if it is not.
import * as core from '@glibwon/core';
import * as v from 'valibot';
import { activeSubmission, scoreBody } from '../../../shared/submissions.ts';
import { sign } from '../../../shared/tokens.ts';
import { readRights } from '../../access.ts';
import { date, id, playerName } from '../../parameters.ts';
import { HttpProblem, rejected } from '../../problem.ts';
import { digestRequest } from '../../request.ts';
import { ChangedMeanwhile, submit, toOrigin } from '../../submit.ts';
import { findMistakes, type Grid, MOST, makeRow, makeSheet, openGrid, preferTotals, readGrid } from '../grid.ts';
import { linkTo, linkToSheet } from '../links.ts';
import { type GridForm, TeamChoice, TonightView } from '../views/tonight.tsx';
import { askToSignIn, definePage, type PageCall, redirect, SEASON, type Shown } from './define.tsx';
import { type OpenSeason, openSeason } from './seasons.ts';

const parameters = {
  ...SEASON,
  team: v.optional(playerName("Whose sheet it is. A captain's is their own.")),
  night: v.optional(date('Today, unless given.')),
  id: v.optional(id),
};

type Params = v.InferOutput<v.ObjectSchema<typeof parameters, undefined>>;
type Opened = OpenSeason & { game: core.TeamGame; team: core.Team | undefined; night: string };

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
    return show(call, opened, opened.team && (await fillForm(call, opened, opened.team)));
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
    const opened = await open(call);
    const { scope, game, team } = opened;
    if (!team) return show(call, opened, undefined);
    const grid = preferTotals(readGrid(call.form.fields), game);
    const form = { grid, id: call.params.id, opened: Number(call.form.field('opened')), isSent: true };
    // The form may be another team's, if its captain has signed in on this phone since it was opened.
    const meant = call.params.team;
    if (meant && !(await readRights(call.table, call.access)).hasTeam(meant)) return askToSignIn(call, 'team');
    const mistakes = findMistakes(grid, game);
    if (mistakes.length > 0) return { ...show(call, opened, { ...form, mistakes }), status: 422 };

    const json = makeSheet(grid, team.name);
    const [body, hints] = [{ json, bytes: Buffer.from(JSON.stringify(json)) }, { game: game.name }];
    const own = form.id ?? (await chooseId(call, { ...opened, night: grid.date }, team));
    try {
      const sheet = await scoreBody(body, hints);
      if (!sheet.accepted) throw rejected(sheet);
      await submit(call, [
        [{ id: own, league: scope.league, body, hints, ifInUse: 'correct', opened: form.opened }, sheet],
      ]);
      return redirect(linkTo('pageTonight', scope, { team: team.name, night: grid.date }));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      const isConflict = error instanceof ChangedMeanwhile;
      const conflict = isConflict && { id: own, opened: error.changedAt, theirs: linkToSheet(toOrigin(own), scope) };
      return { ...show(call, opened, { ...form, ...conflict, trouble: error.message }), status: error.status };
    }
  },
});

function show({ access }: PageCall, { team, ...opened }: Opened, form: GridForm | undefined): Shown {
  const { scope, season } = opened;
  const main = team ? (
    <TonightView {...opened} team={team} form={form} isCaptain={Boolean(access.team)} />
  ) : (
    <TeamChoice {...opened} />
  );
  return { title: team?.name ?? 'Choose a team', leagueTitle: season.rules.title, scope, main };
}

/** Gives nothing if the night has games of the team that are not a grid's, or that this visitor may not change. */
async function fillForm(
  call: PageCall<Params>,
  { season, night }: Opened,
  team: core.Team,
): Promise<GridForm | undefined> {
  const sheets = core.listTeamSheets(season, team, night);
  const [only] = sheets;
  if (!only && !call.params.id) return { grid: makeGrid(season, team, night), opened: 0 };
  const id = call.params.id ?? (sheets.length === 1 && only?.door === 'api' ? only.source : undefined);
  const saved = id ? activeSubmission(await call.table.read(toOrigin(id))) : undefined;
  const isOwn = saved && saved.summary.league === call.params.league;
  const grid =
    isOwn && (await readRights(call.table, call.access)).mayChange(saved.summary.changedBy) && openGrid(saved.sent);
  return grid ? { grid, id, opened: saved.summary.changedAt } : undefined;
}

function makeGrid(season: core.Season, team: core.Team, night: string): Grid {
  const games = Math.min(season.usualGames ?? core.SERIES, MOST.games);
  const squad = core.listSquads(season, { to: core.addDays(night, -1) }).find((each) => each.team === team);
  const members = squad?.lineup.length ? squad.lineup : (squad?.regulars ?? []);
  const rows = members.slice(0, MOST.rows).map((member) => makeRow(member?.player.name ?? null, games));
  const opponent = core.findOpponent(season, team, night);
  return {
    date: night,
    against: opponent ? core.nameOpponent(opponent) : '',
    isForfeit: false,
    rows: rows[0] ? rows : [makeRow('', games)],
  };
}

/**
 * A team's night has one id, so a second phone is told of the first one's sheet, and cannot double it. It is signed so
 * that nobody can take another team's beforehand. A sheet whose date was corrected keeps its id, and takes it to the new night.
 */
async function chooseId(call: PageCall, { scope, season, night }: Opened, team: core.Team): Promise<string> {
  for (const { door, source } of core.listTeamSheets(season, team, night).slice(0, 3))
    if (door === 'api' && openGrid(activeSubmission(await call.table.read(toOrigin(source)))?.sent)) return source;
  const subject = JSON.stringify([scope.league, scope.game, core.foldTeam(team.name), night]);
  for (let id = digestRequest([sign(await call.token(), `sheet ${subject}`)]); ; id = digestRequest([id])) {
    const saved = activeSubmission(await call.table.read(toOrigin(id)));
    if (!saved || (saved.date === night && saved.summary.league === scope.league)) return id;
  }
}
