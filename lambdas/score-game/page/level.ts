// A level's hall of fame, beside the other levels.
import { listGameNames, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import * as v from 'valibot';
import { listLevels, readHall } from '../../shared/table/queries.ts';
import { encodeCursor, level, oneOf, paging } from '../parameters.ts';
import type { Call } from '../route.ts';
import { drawBoard, nameLevel } from './board.ts';
import { VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { drawHall } from './hall.ts';
import { drawGameTabs, showNoScores } from './leagues.ts';
import { linkTo, type View } from './links.ts';
import { drawCard, drawFacts, drawHeading } from './parts.ts';
import { listGamesPlayed } from './seasons.ts';

/** Each costs two queries. */
const LEVELS_ON_A_PAGE = 12;

export const pageLevel = definePage({
  summary: "A level's page",
  parameters: {
    league: VIEW.league,
    game: v.optional(oneOf(listGameNames('level'), 'The game.'), listGameNames('level')[0] ?? ''),
    level: v.optional(level),
    after: paging.after,
  },
  show: showLevel,
});

type Asked = View & { game: string; level?: string | undefined; after?: string | undefined };

export async function showLevel({ table, given: { league, game, level: asked, after } }: Call<Asked>): Promise<Shown> {
  const view = { league, game };
  const [{ found, next }, own, games] = await Promise.all([
    listLevels(table, view, { after, limit: LEVELS_ON_A_PAGE }),
    asked ? listLevels(table, { ...view, level: asked }, { limit: 1 }) : undefined,
    league ? listGamesPlayed(table, league) : [],
  ]);
  const shown = own?.found[0] ?? found[0];
  if (!shown) return showNoScores(view, games);

  const choices = found.map(
    (
      each,
    ) => html`<li><a href="${linkTo('pageLevel', view, { level: each.level, after: encodeCursor(after ?? null) })}" aria-current="${String(each.level === shown.level)}">
${drawBoard(each.board)}<bdi>${nameLevel(each)}</bdi><small>${each.best ? drawFacts(each.best.name, String(each.best.score)) : 'Not won yet'}</small></a></li>`,
  );
  const paging = html`<p class="actions">${after && html`<a class="button" href="${linkTo('pageLevel', view)}">The first levels</a>`}
${next && html`<a class="button" href="${linkTo('pageLevel', view, { level: shown.level, after: encodeCursor(next) })}#levels">More levels</a>`}</p>`;
  const title = nameLevel(shown);
  const main = html`${drawHeading(title, drawFacts(league ?? 'All leagues', requireGame(game).title))}${drawGameTabs('pageLeague', view, games)}
${asked && asked !== shown.level && html`<p class="notice">Nobody here has played the level that the link names, so this is the first that has been played.</p>`}
<div class="columns"><div class="card">${drawBoard(shown.board)}</div>${drawHall(view, await readHall(table, { ...view, level: shown.level }))}</div>
<div id="levels">${drawCard('Levels', html`<ul class="levels">${choices}</ul>${paging}`)}</div>`;
  return { title, main, view };
}
