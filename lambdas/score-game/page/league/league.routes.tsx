// The views of one season: its home, a night and a player.
import * as core from '@glibwon/core/page';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import * as v from 'valibot';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { night, playerName } from '../../http/parameters.ts';
import { showNoScores } from '../all-leagues/all-leagues.routes.tsx';
import { showEntryForm } from '../enter/enter.routes.tsx';
import { showLevel } from '../levels/level.routes.tsx';
import { definePage, type PageCall, SCOPE, type Shown } from '../shell/define-page.tsx';
import type { Scope } from '../shell/links.ts';
import { chooseSeason, openSeason } from '../shell/open-season.ts';
import { formatNight } from '../shell/parts.tsx';
import { findSignIn } from '../shell/visitor.ts';
import { LargeLeagueView, LeagueView } from './home.tsx';
import { NightView, NoRecap } from './night.tsx';
import { PlayerView, UnknownPlayerView } from './player.tsx';

export const pageLeague = definePage({ summary: "A league's page", parameters: SCOPE, show: showLeague });

/** Most visits are to a league's unfiltered page, so that is drawn once for each state of its season. */
const drawnHomes = new WeakMap<core.Season, Map<string, Child>>();

async function showLeague(call: PageCall<Scope>): Promise<Shown> {
  const { table, params } = call;
  const chosen = await chooseSeason(table, { ...params, league: params.league ?? call.visitor.signIns[0]?.league });
  if (!chosen) return showEntryForm(call, params);
  const { reader, ...name } = chosen;
  const scope = { ...params, ...name };
  if (core.requireGame(scope.game).kind === 'level') return showLevel({ ...call, params: scope });
  const [season, { newest, title = scope.league }] = await Promise.all([
    readSeason(table, { ...scope, reader }).catch(SeasonTooLarge.keep),
    reader.readSummary(),
  ]);
  const games = core.listGameNames().filter((game) => game === scope.game || game in newest);
  const fetchHall = () => readHall(table, name, { reader, play: async () => season });
  if (season instanceof SeasonTooLarge) {
    const main = <LargeLeagueView {...{ scope, games, title }} hall={await fetchHall()} reason={season.message} />;
    return { title, leagueTitle: title, scope, main };
  }
  if (season.submissions.length + season.withoutGames.size === 0 && core.listTeams(season).length === 0)
    return showNoScores(scope, games, season.rules.title);

  const signIn = findSignIn(call.visitor, scope.league);
  const isSecretary = signIn !== undefined && !signIn.team;
  const [drawn, key] = [drawnHomes.get(season) ?? new Map(), [isSecretary, ...games].join()];
  const draw = async () => raw(<LeagueView {...{ scope, games, season, isSecretary }} hall={await fetchHall()} />);
  const isFiltered = Boolean(scope.from ?? scope.to);
  const main = (!isFiltered && drawn.get(key)) || (await draw());
  if (!isFiltered) drawnHomes.set(season, drawn.set(key, main));
  return { title: season.rules.title, leagueTitle: season.rules.title, scope, main };
}

export const pageNight = definePage({
  summary: "The page of one night's matches",
  parameters: { ...SCOPE, night: v.optional(night) },
  problems: [404],
  async show(call) {
    const { scope, season } = await openSeason(call);
    const night = core.findNight(season, call.params.night);
    if (!night) {
      const league = await showLeague(call);
      return { ...league, main: [<NoRecap night={call.params.night} />, league.main], status: 404 };
    }
    const names = core.listNights(season).map((each) => each.night);
    const at = names.indexOf(night.name);
    const main = (
      <NightView scope={scope} season={season} night={night} earlier={names[at - 1]} later={names[at + 1]} />
    );
    return { title: `${season.rules.title}, ${formatNight(night.name)}`, leagueTitle: season.rules.title, scope, main };
  },
});

export const pagePlayer = definePage({
  summary: "A player's page",
  parameters: {
    ...SCOPE,
    player: playerName('Whose page to show.'),
    team: v.optional(playerName('Tells apart players who share an alias.')),
  },
  problems: [404],
  async show(call) {
    const [{ table, params }, { scope, season }] = [call, await openSeason(call)];
    const player = core.followPlayer(season, params.player, params);
    const [named, leagueTitle] = [{ scope, season, name: params.player }, season.rules.title];
    if (player) return { title: player.name, leagueTitle, scope, main: <PlayerView {...named} {...player} /> };

    const hall = await readHall(table, { league: scope.league, game: scope.game });
    const entry = hall.find(({ name }) => core.foldName(name) === core.foldName(named.name));
    const main = <UnknownPlayerView {...named} entry={entry} reason={core.explainNoPlayer(season, named.name)} />;
    return { title: named.name, leagueTitle, scope, main, status: entry ? 200 : 404 };
  },
});
