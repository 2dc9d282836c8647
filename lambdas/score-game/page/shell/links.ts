// Every view is in its address, so each has a link to share.
import type { Origin, Period, TrialHandicap } from '@glibwon/core/page';
import { ROUTES, type RouteName } from '../../../shared/blueprint.ts';

export type { PageName } from '../../../shared/blueprint.ts';

/** The league and game in view, and the days and handicap that a visitor chose. Links carry them from view to view. */
export type Scope = Period & TrialHandicap & { league?: string; game?: string };
export type GameScope = Scope & { game: string };
export type SeasonScope = GameScope & { league: string };
export type Query = Record<string, string | number | null | undefined>;

/** Which game of a sheet a link is for. The team tells two players of one name apart. */
export type OwnGames = { player?: string; team?: string | null; night?: string } & Partial<
  Record<'score' | 'line' | 'number', number | undefined>
>;

/** What a visitor is signed in as. A captain has a league and a team, a secretary only a league, and the owner neither. */
export type Role = { league?: string | undefined; team?: string | undefined; onlyReads?: true | undefined };

export function linkTo(route: RouteName, { league, game, from, to, base, percent }: Scope = {}, more?: Query): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ league, game, from, to, base, percent, ...more }))
    if (value !== undefined && value !== null) query.set(name, String(value));
  const search = String(query);
  return search ? `${ROUTES[route].path}?${search}` : ROUTES[route].path;
}

/** With a player, the link opens at their games. */
export function linkToSheet({ door, source }: Origin, scope: Scope, more: OwnGames & { start?: number } = {}): string {
  return linkTo('pageSheet', scope, { [door === 'api' ? 'id' : 'key']: source, ...more }) + (more.player ? '#own' : '');
}

/** A captain's own page is tonight's sheet, and a secretary's is the desk. It is for the league in view, or else their own. */
export function linkToOwnPage({ league, team, onlyReads }: Role, scope: Scope = {}): string {
  if (onlyReads) return linkTo('pageLeague', { league });
  return linkTo(team ? 'pageTonight' : 'pageDesk', scope.league ? scope : { league });
}
