// The list of leagues.
import { DEFAULT_GAME, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import { readHall } from '../../shared/table/queries.ts';
import { encodeCursor, paging } from '../parameters.ts';
import type { Call } from '../route.ts';
import { VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { drawHall } from './hall.ts';
import { linkTo, type View } from './links.ts';
import { drawCard, drawFacts, drawHeading, type Html } from './parts.ts';
import { listSeasons } from './seasons.ts';

const LISTED_ON_A_PAGE = 100;

export const pageLeagues = definePage({
  summary: 'The page of all leagues',
  parameters: { ...VIEW, after: paging.after },
  show: showLeagues,
});

export async function showLeagues({
  table,
  given,
  access,
}: Call<View & { after?: string | undefined }>): Promise<Shown> {
  const { after = '' } = given;
  const all = await listSeasons(table, access.league);
  const leagues = [...new Set(all.map(({ league }) => league))].filter((league) => league > after);
  const next = leagues.length > LISTED_ON_A_PAGE ? leagues[LISTED_ON_A_PAGE - 1] : undefined;
  const found = all.filter(({ league }) => league > after && league <= (next ?? league));
  const view = { ...given, league: access.league, game: given.game ?? found[0]?.game ?? DEFAULT_GAME.name };
  const rows = found.map(
    ({ league, game }) =>
      html`<li><a href="${linkTo('pageLeague', { ...view, league, game })}"><bdi>${league}</bdi> <small>${requireGame(game).title}</small></a></li>`,
  );
  const list = html`${rows.length > 0 ? html`<ul class="choices">${rows}</ul>` : html`<p>No league has scores yet. <a href="${linkTo('pageEnter')}">Enter the first game</a></p>`}
${next && html`<p><a class="button" href="${linkTo('pageLeagues', view, { after: encodeCursor(next) })}">More leagues</a></p>`}`;
  const { title, kind } = requireGame(view.game);
  const best =
    kind === 'team'
      ? drawHall(view, await readHall(table, { game: view.game, league: view.league }))
      : drawCard(
          'Hall of fame',
          html`<p>Each level has its own. <a href="${linkTo('pageLevel', view)}">See the levels of all leagues</a></p>`,
        );
  const games = [...new Set([...all.map(({ game }) => game), view.game])];
  const main = html`${drawHeading('All leagues', drawFacts(title))}${drawGameTabs('pageLeagues', view, games)}
<div class="columns">${drawCard('Choose a league', list)}${best}</div>`;
  return { title: 'Leagues', main, view };
}

export function drawGameTabs(page: 'pageLeague' | 'pageLeagues', view: View, games: string[]): Html {
  const tabs = games.map(
    (game) =>
      html`<a href="${linkTo(page, { ...view, game })}" aria-current="${String(game === view.game)}">${requireGame(game).title}</a>`,
  );
  return html`${tabs.length > 1 && html`<nav class="tabs" aria-label="Games">${tabs}</nav>`}`;
}

export function showNoScores(view: View & { game: string }, games: string[]): Shown {
  const { league = 'All leagues' } = view;
  const { title } = requireGame(view.game);
  const main = html`${drawHeading(league, drawFacts(title))}${drawGameTabs('pageLeague', view, [...new Set([...games, view.game])])}
<div class="card"><p>There are no ${title} scores here yet.</p>
<p class="actions"><a class="button main" href="${linkTo('pageEnter', view)}">Enter the first game</a>
<a class="button" href="${linkTo('pageLeagues')}">See the leagues that have scores</a></p></div>`;
  return { title: league, main, view };
}
