// Every view is in its address, so each has a link to share.
import type { Origin, Period, TrialHandicap } from '@glibwon/core';
import { ROUTES, type RouteName } from '../../shared/blueprint.ts';

export type { PageName } from '../../shared/blueprint.ts';

/** The league and game in view, and the days and handicap that a visitor chose. Links carry them from view to view. */
export type Scope = Period & TrialHandicap & { league?: string; game?: string };
export type GameScope = Scope & { game: string };
export type Query = Record<string, string | number | null | undefined>;

/** Which lines of a sheet a link is for. The team tells two players of one name apart. */
export type OwnGames = { player?: string; team?: string | null; night?: string };

export function linkTo(route: RouteName, { league, game, from, to, base, percent }: Scope = {}, more?: Query): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ league, game, from, to, base, percent, ...more }))
    if (value !== undefined && value !== null) query.set(name, String(value));
  return query.size > 0 ? `${ROUTES[route].path}?${query}` : ROUTES[route].path;
}

/** With a player, the link opens at their games. */
export function linkToSheet({ door, source }: Origin, more: OwnGames & { start?: number } = {}): string {
  return linkTo('pageSheet', {}, { [door === 'api' ? 'id' : 'key']: source, ...more }) + (more.player ? '#own' : '');
}
