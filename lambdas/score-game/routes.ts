// Finds the code that answers each route of the blueprint.
import type { ApiName, PageName, RouteName } from '../shared/blueprint.ts';
import { deleteGame, getGame, getUpload, putGame, recordGame, score } from './api/games.ts';
import { awards, getPlayer, listNights, listScores, recap, schedule, standings } from './api/league.ts';
import { hallOfFame, listGames, listLeagues, listLevels } from './api/lists.ts';
import { getPrivacy, putPrivacy } from './api/privacy.ts';
import { deleteRules, getRules, putRules } from './api/rules.ts';
import { defineRoute, type Route } from './http/route.ts';

const openApi: Route = defineRoute({
  summary: 'This description',
  parameters: {},
  reply: 'Description',
  answer: async ({ tokenOnEveryRoute }) => ({
    body: (await import('./api/openapi.ts')).describeApi(API, tokenOnEveryRoute),
  }),
});

const API: Record<ApiName, Route> = {
  score,
  recordGame,
  putGame,
  getGame,
  deleteGame,
  getUpload,
  listGames,
  listLeagues,
  listLevels,
  hallOfFame,
  listScores,
  getPlayer,
  standings,
  listNights,
  recap,
  schedule,
  awards,
  getRules,
  putRules,
  deleteRules,
  getPrivacy,
  putPrivacy,
  openApi,
};

export function isPage(name: RouteName): name is PageName {
  return !(name in API);
}

/** The page loads when it is first asked for, which keeps it out of every other cold start. */
export async function loadRoute(name: RouteName): Promise<Route> {
  return isPage(name) ? (await import('./page/routes.ts')).loadPage(name) : API[name];
}
