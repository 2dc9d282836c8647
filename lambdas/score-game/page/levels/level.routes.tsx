// A level's page, which also lists the levels by title.
import { listGameNames } from '@glibwon/core/page';
import * as v from 'valibot';
import { findLevel, gatherLevels } from '../../../shared/hall/levels.ts';
import { readHall } from '../../../shared/hall/top-ten.ts';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { type List, makeCursor, paging, readCursor } from '../../http/paging.ts';
import { level, oneOf, wholeNumber } from '../../http/parameters.ts';
import type { Call } from '../../http/route.ts';
import { showNoScores } from '../all-leagues/all-leagues.routes.tsx';
import { definePage, SCOPE, type Shown } from '../shell/define-page.tsx';
import type { GameScope } from '../shell/links.ts';
import { nameLevels } from './board.tsx';
import { LevelView } from './level.tsx';

type LevelScope = GameScope & { level?: string; after?: string; start?: number };

const LEVELS_ON_A_PAGE = 12;

export const pageLevel = definePage({
  parameters: {
    league: SCOPE.league,
    game: v.optional(oneOf(listGameNames('level'), 'The game.'), listGameNames('level')[0] ?? ''),
    level: v.optional(level),
    after: paging.after,
    start: v.optional(wholeNumber(0, 100_000, 'How many levels to pass over.')),
  },
  show: showLevel,
});

/** No index has the titles, so a batch of levels is read and sorted. Only a very large list has a second batch. */
export async function showLevel({ table, params }: Call<LevelScope>): Promise<Shown> {
  const { level: asked, after, start: passed, ...scope } = params;
  const list: List = ['levels', scope.league, scope.game];
  const [batch, [card]] = await Promise.all([
    gatherLevels(table, scope, readCursor(after, list)),
    scope.league ? listLeagueCards(table, scope.league) : [],
  ]);
  const leagueTitle = card?.title;
  const games = card?.games.map(({ game }) => game) ?? [];
  const all = nameLevels(batch.found);
  const askedAt = all.findIndex((each) => each.level === asked);
  const startOfAsked = Math.max(0, askedAt - (askedAt % LEVELS_ON_A_PAGE));
  const start = passed !== undefined && passed < all.length ? passed : startOfAsked;
  const end = start + LEVELS_ON_A_PAGE;

  const inOtherBatch = asked && askedAt < 0 ? await findLevel(table, scope, asked) : undefined;
  const shown = inOtherBatch ? nameLevels([inOtherBatch])[0] : (all[askedAt] ?? all[start]);
  if (!shown) return showNoScores(scope, games, leagueTitle);

  const current = { after: after ?? null, start };
  const nextBatch = batch.next ? { after: makeCursor(batch.next, list), start: 0 } : null;
  const main = (
    <LevelView
      scope={scope}
      games={games}
      leagueTitle={leagueTitle}
      shown={shown}
      asked={asked}
      hall={await readHall(table, { ...scope, level: shown.level })}
      levels={all.slice(start, end)}
      current={current}
      next={end < all.length ? { ...current, start: end } : nextBatch}
    />
  );
  return { title: shown.name, scope, leagueTitle, main };
}
