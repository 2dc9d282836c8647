import type { PageName, RouteName } from '../../shared/blueprint.ts';
import { defineRoute, type Route } from '../route.ts';
import { deleteGame, getGame, getUpload, putGame, recordGame, score } from './games.ts';
import { awards, getPlayer, listNights, listScores, recap, schedule, standings } from './league.ts';
import { hallOfFame, listGames, listLeagues, listLevels } from './lists.ts';
import { deleteRules, getRules, putRules } from './rules.ts';

const openApi = defineRoute({
  summary: 'This description',
  parameters: {},
  reply: 'Description',
  answer: async ({ tokenOnEveryRoute }) => ({
    body: await (await import('../openapi.ts')).describeApi(loadRoute, tokenOnEveryRoute),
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
  return isPage(name) ? (await import('../page/routes/all.ts')).PAGES[name] : API[name];
}
