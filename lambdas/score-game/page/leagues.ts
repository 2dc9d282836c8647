// The list of leagues, and how a view finds a league and game to show.
import { DEFAULT_GAME, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import { findLatestSeason, listSeasons, readHall, type SeasonName } from '../../shared/table/queries.ts';
import type { Table } from '../../shared/table/table.ts';
import { encodeCursor, paging } from '../parameters.ts';
import type { Call } from '../route.ts';
import { VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { drawHall } from './hall.ts';
import { linkTo, type View } from './links.ts';
import { drawCard, drawFacts, drawHeading, type Html } from './parts.ts';

/** Each costs a query. */
const LISTED_ON_A_PAGE = 50;
const MOST_COMPARED = 12;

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
  const { found, next } = await listSeasons(table, { after: given.after, limit: LISTED_ON_A_PAGE }, access.league);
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
  const games = [...new Set([...found.map(({ game }) => game), view.game])];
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

/** Of the leagues and games that fit the address, the one with the latest scores. A box game comes last: it has no table. */
export async function chooseSeason(table: Table, { league, game }: View): Promise<SeasonName | undefined> {
  if (league && game) return { league, game };
  const { found } = await listSeasons(table, { limit: MOST_COMPARED }, league);
  const fitting = found.filter((season) => !game || season.game === game);
  const ofTeams = fitting.filter((season) => requireGame(season.game).kind === 'team');
  return findLatestSeason(table, ofTeams.length > 0 ? ofTeams : fitting);
}

export async function listGamesPlayed(table: Table, league: string): Promise<string[]> {
  return (await listSeasons(table, {}, league)).found.map(({ game }) => game);
}

export function showNoScores(view: View & { game: string }, games: string[]): Shown {
  const { league = 'All leagues' } = view;
  const { title } = requireGame(view.game);
  const main = html`${drawHeading(league, drawFacts(title))}${drawGameTabs('pageLeague', view, [...games, view.game])}
<div class="card"><p>There are no ${title} scores here yet.</p>
<p class="actions"><a class="button main" href="${linkTo('pageEnter', view)}">Enter the first game</a>
<a class="button" href="${linkTo('pageLeagues')}">See the leagues that have scores</a></p></div>`;
  return { title: league, main, view };
}
