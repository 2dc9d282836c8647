// The views of one season: its home, a night and a player.
import {
  computeStandings,
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  explainNoPlayer,
  findHighGames,
  foldName,
  followPlayer,
  listGameNames,
  type Origin,
  playSeason,
  printable,
  requireGame,
} from '@glibwon/core';
import * as v from 'valibot';
import { readLeagueScores, readScores, SeasonTooLarge } from '../../../shared/table/league.ts';
import { LeagueReader } from '../../../shared/table/league-reader.ts';
import { readHall } from '../../../shared/table/queries.ts';
import { night, playerName } from '../../parameters.ts';
import type { Call } from '../../route.ts';
import type { Scope } from '../links.ts';
import { LargeLeagueView, LeagueView, type Warning } from '../views/league.tsx';
import { NightView, NoRecap } from '../views/night.tsx';
import { formatNight } from '../views/parts.tsx';
import { PlayerView, UnknownPlayerView } from '../views/player.tsx';
import { definePage, SCOPE, type Shown } from './define.tsx';
import { showEntryForm } from './form.tsx';
import { showLevel, showNoScores } from './lists.tsx';
import { chooseSeason } from './seasons.ts';

export const pageLeague = definePage({ summary: "A league's page", parameters: SCOPE, show: showLeague });

async function showLeague(call: Call<Scope>): Promise<Shown> {
  const { table, given } = call;
  const chosen = await chooseSeason(table, given);
  if (!chosen)
    return given.league ? showNoScores({ ...given, game: DEFAULT_GAME.name }, []) : showEntryForm(call, given);
  const scope = { ...given, ...chosen };
  if (requireGame(scope.game).kind === 'level') return showLevel({ ...call, given: chosen });
  const reader = await LeagueReader.open(table, scope.league);
  const [league, hall, newest] = await Promise.all([
    readScores(reader, scope.game).catch((error) => (error instanceof SeasonTooLarge ? error : Promise.reject(error))),
    reader.readHall(chosen),
    reader.listGames(),
  ]);
  const home = { scope, hall, games: listGameNames().filter((game) => game === scope.game || game in newest) };
  if (league instanceof SeasonTooLarge)
    return { title: scope.league, scope, main: <LargeLeagueView {...home} reason={league.message} /> };
  if (league.submissions.length + league.withoutGames.size === 0) return showNoScores(scope, home.games);

  const season = playSeason(league, scope);
  const standings = computeStandings(season);
  const warnings = standings.warnings.map((text) => findWarningSheets(text, season.submissions));
  const played = { rules: season.rules, nights: season.counted, highGames: findHighGames(season), standings, warnings };
  // A browser sends the page's password to no other route, so it could not fetch the CSV.
  const main = (
    <LeagueView {...home} {...played} ownHandicap={league.rules.handicap} offersCsv={!call.tokenOnEveryRoute} />
  );
  return { title: season.rules.title, scope, main };
}

/** A warning about two sheets starts with their names. */
function findWarningSheets(text: string, sheets: readonly Origin[]): Warning {
  const first = sheets.find(({ source }) => text.startsWith(`${printable(source)} and `));
  const second = first && sheets.find(({ source }) => text.includes(` and ${printable(source)} `));
  return { text, sheets: second ? [first, second] : [] };
}

export const pageNight = definePage({
  summary: "The page of one night's matches",
  parameters: { ...SCOPE, night: v.optional(night) },
  problems: [404],
  async show(call) {
    const { table, given } = call;
    const chosen = await chooseSeason(table, given);
    const season = chosen && playSeason(await readLeagueScores(table, chosen), given);
    const nights = season?.nights.filter(({ matches }) => matches.length > 0) ?? [];
    const at = nights.findLastIndex(({ name }) => name === (given.night ?? name));
    const [earlier, night, later] = [nights[at - 1]?.name, nights[at], nights[at + 1]?.name];
    if (!chosen || !season || !night) {
      const league = await showLeague(call);
      return { ...league, main: [<NoRecap night={given.night} />, league.main], status: 404 };
    }
    const scope = { ...given, ...chosen };
    const main = <NightView scope={scope} rules={season.rules} night={night} earlier={earlier} later={later} />;
    return { title: `${season.rules.title}, ${formatNight(night.name)}`, scope, main };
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
  async show({ table, given }) {
    const { league = DEFAULT_LEAGUE, game = DEFAULT_GAME.name } = (await chooseSeason(table, given)) ?? given;
    const scope = { ...given, league, game };
    const season = playSeason(await readLeagueScores(table, scope), scope);
    const player = followPlayer(season, given.player, given.team);
    const named = { scope, leagueTitle: season.rules.title, name: given.player };
    if (player) return { title: player.name, scope, main: <PlayerView {...named} {...player} /> };

    const entry = (await readHall(table, { league, game })).find(({ name }) => foldName(name) === foldName(named.name));
    const main = <UnknownPlayerView {...named} entry={entry} reason={explainNoPlayer(season, named.name)} />;
    return { title: named.name, scope, main, status: entry ? 200 : 404 };
  },
});
