// The views of one season: its home, a night and a player.
import * as core from '@glibwon/core';
import * as v from 'valibot';
import { readHall } from '../../../shared/halls.ts';
import { LeagueReader, readSeason, SeasonTooLarge } from '../../../shared/seasons.ts';
import { night, playerName } from '../../parameters.ts';
import type { Scope } from '../links.ts';
import { LargeLeagueView, LeagueView } from '../views/league.tsx';
import { NightView, NoRecap } from '../views/night.tsx';
import { formatNight } from '../views/parts.tsx';
import { PlayerView, UnknownPlayerView } from '../views/player.tsx';
import { definePage, type PageCall, SCOPE, type Shown } from './define.tsx';
import { showEntryForm } from './form.tsx';
import { showLevel } from './level.tsx';
import { showNoScores } from './lists.tsx';
import { chooseSeason, openSeason } from './seasons.ts';
import { findSignIn } from './visitor.ts';

export const pageLeague = definePage({ summary: "A league's page", parameters: SCOPE, show: showLeague });

async function showLeague(call: PageCall<Scope>): Promise<Shown> {
  const { table, params } = call;
  const league = params.league ?? call.visitor.signIns[0]?.league;
  const chosen = await chooseSeason(table, { ...params, league });
  if (!chosen) return showEntryForm(call, params);
  const scope = { ...params, ...chosen };
  if (core.requireGame(scope.game).kind === 'level') return showLevel({ ...call, params: scope });
  const reader = await LeagueReader.open(table, scope.league);
  const playing = readSeason(table, scope, reader).catch(SeasonTooLarge.keep);
  const [season, hall, { newest, title = scope.league }] = await Promise.all([
    playing,
    readHall(table, chosen, { reader, play: () => playing }),
    reader.readSummary(),
  ]);
  const home = { scope, hall, games: core.listGameNames().filter((game) => game === scope.game || game in newest) };
  if (season instanceof SeasonTooLarge)
    return {
      title,
      leagueTitle: title,
      scope,
      main: <LargeLeagueView {...home} title={title} reason={season.message} />,
    };
  if (season.submissions.length + season.withoutGames.size + core.listTeams(season).length === 0)
    return showNoScores(scope, home.games, season.rules.title);
  const signIn = findSignIn(call.visitor, scope.league);
  const main = <LeagueView {...home} season={season} isSecretary={signIn !== undefined && !signIn.team} />;
  return { title: season.rules.title, leagueTitle: season.rules.title, scope, main };
}

export const pageNight = definePage({
  summary: "The page of one night's matches",
  parameters: { ...SCOPE, night: v.optional(night) },
  problems: [404],
  async show(call) {
    const { table, params } = call;
    const chosen = await chooseSeason(table, params);
    const season = chosen && (await readSeason(table, { ...params, ...chosen }));
    const nights = season?.nights.filter(({ matches }) => matches.length > 0) ?? [];
    const at = nights.findLastIndex(
      ({ name }) => name === (season && params.night ? core.dateNight(params.night, season.rules) : name),
    );
    const [earlier, night, later] = [nights[at - 1]?.name, nights[at], nights[at + 1]?.name];
    if (!chosen || !season || !night) {
      const league = await showLeague(call);
      return { ...league, main: [<NoRecap night={params.night} />, league.main], status: 404 };
    }
    const scope = { ...params, ...chosen };
    const main = <NightView scope={scope} season={season} night={night} earlier={earlier} later={later} />;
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
