// Every view is in its address, so each has a link to share.
import { type Appearance, nameNight, type Origin, type SeasonOptions } from '@glibwon/core';
import { html } from 'hono/html';
import { ROUTES, type RouteName } from '../../shared/blueprint.ts';
import type { Html } from './parts.ts';

/** With the days and the handicap that a visitor chose. Links carry them from view to view. */
export interface View extends SeasonOptions {
  league?: string | undefined;
  game?: string | undefined;
}

/** Which lines of a sheet a link is for. The team tells two players of one name apart. */
export interface OwnGames {
  player?: string | undefined;
  team?: string | null | undefined;
  night?: string | undefined;
}

export function pickView({ league, game, from, to, base, percent }: View): View {
  return { league, game, from, to, base, percent };
}

export function linkTo(
  route: RouteName,
  view: View = {},
  more: Record<string, string | number | null | undefined> = {},
): string {
  const given = Object.entries({ ...pickView(view), ...more }).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  const query = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return query.size > 0 ? `${ROUTES[route].path}?${query}` : ROUTES[route].path;
}

/** With a player, the link opens at their games. */
export function linkToSheet({ door, source }: Origin, own?: OwnGames): string {
  return linkTo('pageSheet', {}, { [door === 'api' ? 'id' : 'key']: source, ...own }) + (own ? '#own' : '');
}

export function drawScoreLink({ entry, submission }: Appearance, shown: string | number | null = entry.score): Html {
  const own = { player: entry.name, team: entry.team, night: nameNight(entry, submission.date) };
  return html`<a href="${linkToSheet(submission, own)}">${shown}</a>`;
}

export function drawPlayerLink(view: View, player: string, team?: string | null): Html {
  return html`<a href="${linkTo('pagePlayer', view, { player, team })}"><bdi>${player}</bdi></a>`;
}
