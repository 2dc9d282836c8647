// The views that list leagues and levels, a page at a time.
import { DEFAULT_GAME, listGameNames, requireGame } from '@glibwon/core';
import * as v from 'valibot';
import { readHall } from '../../../shared/halls.ts';
import { listLeagueCards, listLevels } from '../../../shared/lists.ts';
import { encodeCursor, level, oneOf, paging } from '../../parameters.ts';
import type { Call } from '../../route.ts';
import type { GameScope } from '../links.ts';
import { nameLevel } from '../views/board.tsx';
import { LeaguesView, NoScoresView } from '../views/leagues.tsx';
import { LevelView } from '../views/level.tsx';
import { definePage, SCOPE, type Shown } from './define.tsx';
import { listGamesPlayed } from './seasons.ts';

type LevelScope = GameScope & { level?: string; after?: string };

const LEAGUES_ON_A_PAGE = 100;
/** Each costs two queries. */
const LEVELS_ON_A_PAGE = 12;

export const pageLeagues = definePage({
  summary: 'The page of all leagues',
  parameters: { game: SCOPE.game, after: paging.after },
  async show({ table, params: { after = '', game }, access }) {
    const all = await listLeagueCards(table, access.league);
    const later = all.filter(({ league }) => league > after);
    const leagues = later.slice(0, LEAGUES_ON_A_PAGE);
    const last = (later.length > leagues.length && leagues.at(-1)?.league) || null;
    const played = new Set(all.flatMap((card) => card.games.map((each) => each.game)));
    const games = listGameNames().filter((each) => played.has(each));
    const scope = { league: access.league, game: game ?? games[0] ?? DEFAULT_GAME.name };
    const hall = requireGame(scope.game).kind === 'team' ? await readHall(table, scope) : undefined;
    const main = <LeaguesView scope={scope} games={games} leagues={leagues} hall={hall} next={encodeCursor(last)} />;
    return { title: 'Leagues', scope, main };
  },
});

const levelGame = v.optional(oneOf(listGameNames('level'), 'The game.'), listGameNames('level')[0] ?? '');

export const pageLevel = definePage({
  summary: "A level's page",
  parameters: { league: SCOPE.league, game: levelGame, level: v.optional(level), after: paging.after },
  show: showLevel,
});

export async function showLevel({ table, params }: Call<LevelScope>): Promise<Shown> {
  const { level: asked, after, ...scope } = params;
  const [{ found, next }, own, games] = await Promise.all([
    listLevels(table, scope, { after, limit: LEVELS_ON_A_PAGE }),
    asked ? listLevels(table, { ...scope, level: asked }, { limit: 1 }) : undefined,
    scope.league ? listGamesPlayed(table, scope.league) : [],
  ]);
  const shown = own?.found[0] ?? found[0];
  if (!shown) return showNoScores(scope, games);
  const hall = await readHall(table, { ...scope, level: shown.level });
  const cursors = { current: encodeCursor(after ?? null), next: encodeCursor(next) };
  const main = <LevelView {...{ scope, games, shown, asked, hall, cursors }} levels={found} />;
  return { title: nameLevel(shown), scope, main };
}

export function showNoScores(scope: GameScope, games: string[], leagueTitle?: string): Shown {
  const title = leagueTitle ?? scope.league ?? 'All leagues';
  return { title, leagueTitle, scope, main: <NoScoresView title={title} scope={scope} games={games} /> };
}
