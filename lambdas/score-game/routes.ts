import type { PageName, RouteName } from '../shared/blueprint.ts';
import { deleteGame, getGame, getUpload, putGame, recordGame, score } from './api/games.ts';
import { awards, getPlayer, listNights, listScores, recap, schedule, standings } from './api/league.ts';
import { hallOfFame, listGames, listLeagues, listLevels } from './api/lists.ts';
import { deleteRules, getRules, putRules } from './api/rules.ts';
import { defineRoute, type Route } from './http/route.ts';

const openApi = defineRoute({
  summary: 'This description',
  parameters: {},
  reply: 'Description',
  answer: async ({ tokenOnEveryRoute }) => ({
    body: await (await import('./api/openapi.ts')).describeApi(loadRoute, tokenOnEveryRoute),
  }),
});

const API = {
  ...{ score, recordGame, putGame, getGame, deleteGame, getUpload },
  ...{ hallOfFame, listGames, listLeagues, listLevels },
  ...{ standings, listNights, recap, listScores, getPlayer, schedule, awards },
  ...{ getRules, putRules, deleteRules, openApi },
};

export function isPage(name: RouteName): name is PageName {
  return !(name in API);
}

/** The page loads when it is first asked for, which keeps it out of every other cold start. */
export async function loadRoute(name: RouteName): Promise<Route> {
  return isPage(name) ? (await import('./page/routes.ts')).PAGES[name] : API[name];
}
