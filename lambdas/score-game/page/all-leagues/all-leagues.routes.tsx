// The view that lists leagues, a page at a time.
import { DEFAULT_GAME, listGameNames, requireGame } from '@glibwon/core/page';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { makeCursor, paging, readCursor } from '../../http/paging.ts';
import { definePage, SCOPE, type Shown } from '../shell/define-page.tsx';
import type { GameScope } from '../shell/links.ts';
import { LeaguesView, NoScoresView } from './all-leagues.tsx';

const LEAGUES_ON_A_PAGE = 100;

export const pageLeagues = definePage({
  parameters: { game: SCOPE.game, after: paging.after },
  async show({ table, params, access }) {
    const { game } = params;
    const after = readCursor(params.after, ['leagues']) ?? '';
    const all = await listLeagueCards(table, access.league);
    const later = all.filter(({ league }) => league > after);
    const leagues = later.slice(0, LEAGUES_ON_A_PAGE);
    const nextAfter = later.length > leagues.length ? leagues.at(-1)?.league : undefined;
    const played = new Set(all.flatMap((card) => card.games.map((each) => each.game)));
    const games = listGameNames().filter((each) => played.has(each));
    const scope = { league: access.league, game: game ?? games[0] ?? DEFAULT_GAME.name };
    const hall = requireGame(scope.game).kind === 'team' ? await readHall(table, scope) : undefined;
    const main = (
      <LeaguesView
        scope={scope}
        games={games}
        leagues={leagues}
        hall={hall}
        titles={new Map(all.map(({ league, title }) => [league, title]))}
        next={makeCursor(nextAfter ?? null, ['leagues'])}
      />
    );
    return { title: 'Leagues', scope, main };
  },
});

export function showNoScores(scope: GameScope, games: string[], leagueTitle?: string): Shown {
  const title = leagueTitle ?? scope.league ?? 'All leagues';
  return { title, leagueTitle, scope, main: <NoScoresView title={title} scope={scope} games={games} /> };
}
