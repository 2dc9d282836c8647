// A league's home, and its tables as CSV.
import * as core from '@glibwon/core/page';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { opensDesk } from '../../../shared/leagues/tokens.ts';
import { admitTo } from '../../../shared/leagues/visitors-table.ts';
import { describeCsv } from '../../api/league.ts';
import { oneOf } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { showNoScores } from '../all-leagues/all-leagues.routes.tsx';
import { showEntryForm } from '../enter/enter.routes.tsx';
import { showLevel } from '../levels/level.routes.tsx';
import { definePage, type PageCall, redirect, SCOPE, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo, type Scope } from '../shell/links.ts';
import { chooseSeason, openLeague, openSeason } from '../shell/open-season.ts';
import { findSignIn } from '../shell/visitor.ts';
import { describeBackwards } from './filter.tsx';
import { LargeLeagueView, LeagueView } from './home.tsx';

export const pageLeague = definePage({ parameters: SCOPE, show: showLeague });

/** Most visits are to a league's unfiltered page, so that is drawn once for each state of its season. */
const drawnHomes = new WeakMap<core.Season, Map<string, Child>>();

export async function showLeague(call: PageCall<Scope>): Promise<Shown> {
  const { table, params } = call;
  const chosen = await chooseSeason(table, { ...params, league: params.league ?? call.visitor.signIns[0]?.league });
  if (!chosen) return showEntryForm(call, params);
  const { reader, league, game } = chosen;
  const scope = { ...params, league, game };
  if (core.requireGame(game).kind === 'level') return showLevel({ ...call, params: scope });

  const [season, summary] = await Promise.all([
    readSeason(table, { ...scope, reader }).catch(SeasonTooLarge.asValue),
    reader.readSummary(),
  ]);
  const games = core.listGameNames().filter((each) => each === game || each in summary.newest);
  const fetchHall = () => readHall(table, { league, game }, { reader, play: async () => season });
  if (season instanceof SeasonTooLarge) {
    const title = summary.title ?? league;
    const main = <LargeLeagueView {...{ scope, games, title }} hall={await fetchHall()} reason={season.message} />;
    return { title, leagueTitle: title, scope, main };
  }
  const { title } = season.rules;
  const isEmpty = season.submissions.length + season.withoutGames.size + season.teams.size === 0;
  if (isEmpty) return showNoScores(scope, games, title);

  const signIn = findSignIn(call.visitor, league);
  const isSecretary = signIn !== undefined && opensDesk(signIn);
  const seasons = { previous: Boolean(summary.previous), next: Boolean(summary.next) };
  const draw = async (): Promise<Child> => {
    const page = core.describeHome(season, scope, isSecretary);
    return raw(<LeagueView scope={scope} games={games} seasons={seasons} page={page} hall={await fetchHall()} />);
  };
  const isFiltered = Boolean(scope.from ?? scope.to);
  const main = isFiltered ? await draw() : await drawOnce(season, JSON.stringify([isSecretary, games, seasons]), draw);
  return { title, leagueTitle: title, scope, main };
}

/** `key` stands for all that the page shows beside its season. */
async function drawOnce(season: core.Season, key: string, draw: () => Promise<Child>): Promise<Child> {
  const drawn = drawnHomes.get(season) ?? new Map<string, Child>();
  drawnHomes.set(season, drawn);
  if (!drawn.has(key)) drawn.set(key, await draw());
  return drawn.get(key);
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
