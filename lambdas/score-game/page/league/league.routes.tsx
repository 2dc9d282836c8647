// A league's home, and its tables as CSV.
import * as core from '@glibwon/core/page';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import { type BestLeft, findBestLeft } from '../../../shared/hall/best-left.ts';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { readFigures } from '../../../shared/leagues/figures.ts';
import { type LeagueReader, readSeason, SeasonTooLarge, type StoredSeason } from '../../../shared/leagues/seasons.ts';
import { opensDesk } from '../../../shared/leagues/tokens.ts';
import { admitTo } from '../../../shared/leagues/visitors-table.ts';
import { describeCsv } from '../../api/league.ts';
import { oneOf } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { showNoScores } from '../all-leagues/all-leagues.routes.tsx';
import { showLevel } from '../levels/level.routes.tsx';
import { definePage, type PageCall, redirect, SCOPE, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo, type Scope, type SeasonScope } from '../shell/links.ts';
import { chooseSeason, openLeague, openSeason } from '../shell/open-season.ts';
import { findSignIn } from '../shell/visitor.ts';
import { describeBackwards } from './filter.tsx';
import { LargeLeagueView, LeagueView } from './home.tsx';

export const pageLeague = definePage({ parameters: SCOPE, show: showLeague });

/** All that the league's page needs of its season. */
interface Home {
  page: core.HomePage;
  isEmpty: boolean;
  bestLeft: Map<string, BestLeft>;
}

/** A page is drawn once for each state of its figures. The key stands for all that it shows beside them. */
const drawnHomes = new WeakMap<Home, Map<string, Child>>();

export async function showLeague(call: PageCall<Scope>): Promise<Shown> {
  const { table, params } = call;
  const chosen = await chooseSeason(table, { ...params, league: params.league ?? call.visitor.signIns[0]?.league });
  if (!chosen) return (await import('../enter/enter.routes.tsx')).showEntryForm(call, params);
  const { reader, league, game } = chosen;
  const scope = { ...params, league, game };
  if (core.requireGame(game).kind === 'level') return showLevel({ ...call, params: scope });

  const signIn = findSignIn(call.visitor, league);
  const [home, summary] = await Promise.all([
    readHome(reader, scope, signIn !== undefined && opensDesk(signIn)).catch(SeasonTooLarge.asValue),
    reader.readSummary(),
  ]);
  const games = core.listGameNames().filter((each) => each === game || each in summary.newest);
  const fetchHall = (bestLeft: Home['bestLeft']) =>
    readHall(table, { league, game }, { reader, findLeft: async () => bestLeft });
  if (home instanceof SeasonTooLarge) {
    const title = summary.title ?? league;
    const hall = await fetchHall(findBestLeft(game, home));
    const main = <LargeLeagueView {...{ scope, games, title, hall }} reason={home.message} />;
    return { title, leagueTitle: title, scope, main };
  }
  const { page, isEmpty, bestLeft } = home;
  const { title } = page.header;
  if (isEmpty) return showNoScores(scope, games, title);

  const seasons = { previous: Boolean(summary.previous), next: Boolean(summary.next) };
  const key = JSON.stringify([games, seasons]);
  const drawn = core.getOrAdd(drawnHomes, home, () => new Map<string, Child>());
  if (!drawn.has(key))
    drawn.set(key, raw(<LeagueView {...{ scope, games, seasons, page }} hall={await fetchHall(bestLeft)} />));
  return { title, leagueTitle: title, scope, main: drawn.get(key) };
}

/** Most visits are to the page with no filter, so only its figures are kept. */
async function readHome(reader: LeagueReader, scope: SeasonScope, isSecretary: boolean): Promise<Home> {
  const describe = (season: StoredSeason): Home => ({
    page: core.describeHome(season, scope, isSecretary),
    isEmpty: season.submissions.length + season.withoutGames.size + season.teams.size === 0,
    bestLeft: findBestLeft(scope.game, season),
  });
  const isFiltered = (scope.from ?? scope.to ?? scope.base ?? scope.percent) !== undefined;
  if (isFiltered) return describe(await readSeason(reader.table, { ...scope, reader }));
  return readFigures(reader, scope.game, { name: isSecretary ? 'secretary' : 'home', describe });
}

/** A league's page links here, and not to the other season itself, since that one's very name may be private. */
export const pageOtherSeason = definePage({
  parameters: { ...SEASON, which: oneOf(['previous', 'next'], 'The season before, or the one after.') },
  async show(call) {
    const { reader } = await openLeague(call);
    const league = (await reader.readSummary())[call.params.which];
    if (!league) throw new HttpProblem(404, `This league has no ${call.params.which} season.`);
    await admitTo(call.table, league);
    return redirect(linkTo('pageLeague', { league }));
  },
});

export const pageDownload = definePage({
  parameters: SCOPE,
  async show(call) {
    const { scope, season } = await openSeason(call);
    const backwards = describeBackwards(scope);
    if (backwards) throw new HttpProblem(400, backwards);
    const standings = core.computeStandings(season, scope);
    const body = core.formatShownCsv(core.listShownTables(season, standings), standings);
    return { body, headers: describeCsv(`${scope.league}-standings`) };
  },
});
