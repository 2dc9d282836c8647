import { Hono } from 'hono/tiny';
import { ROUTES, type RouteName } from '../shared/blueprint.ts';
import { deleteGame, getGame, putGame, recordGame, score } from './game-routes.ts';
import { hall, listGames, listLeagues, listLevels, standings } from './list-routes.ts';
import type { ApiParts, Route } from './parts.ts';
import { HttpProblem } from './problem.ts';
import { demandToken } from './token.ts';

// These two load when first asked for, which keeps them out of every other cold start.
const page: Route = async (c, parts) => (await import('./page/routes.ts')).page(c, parts);
const openApi: Route = async (c, parts) =>
  c.json((await import('./openapi/document.ts')).openApiDocument(parts.tokenOnEveryRoute));

const HANDLERS: Record<RouteName, Route> = {
  score,
  recordGame,
  putGame,
  getGame,
  deleteGame,
  listGames,
  listLeagues,
  listLevels,
  hallOfFame: hall,
  standings,
  page,
  pageForm: page,
  openApi,
};

/** Long enough to spare the table a crowd, short enough that a new score shows at once. */
const LIST_SECONDS = 5;

export function createApp(parts: ApiParts): Hono {
  const app = new Hono();
  const honoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
  const readCache = `${parts.tokenOnEveryRoute ? 'private' : 'public'}, max-age=${LIST_SECONDS}`;

  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const { method, path, token } = ROUTES[name];
    app.on(method, honoPath(path), async (c) => {
      if (token || parts.tokenOnEveryRoute)
        await demandToken(c.req.header('authorization'), parts.token, HANDLERS[name] === page);
      c.header('cache-control', method === 'GET' ? readCache : 'no-store');
      return HANDLERS[name](c, parts);
    });
  }

  for (const path of new Set(Object.values(ROUTES).map((route) => route.path))) {
    const allow = Object.values(ROUTES)
      .flatMap((route) => (route.path === path ? route.method : []))
      .join(', ');
    app.all(honoPath(path), (c) => {
      // The default route can draw a preflight here; API Gateway adds the CORS headers.
      if (c.req.method === 'OPTIONS') return c.body(null, 204, { allow });
      throw new HttpProblem(405, `${path} takes ${allow}.`, { headers: { allow } });
    });
  }

  app.notFound(() => new HttpProblem(404, 'There is no such route. GET /openapi.json lists them.').response());
  app.onError((error) => {
    if (error instanceof HttpProblem) return error.response();
    parts.log.failure(error);
    return new HttpProblem(500, 'Something went wrong on our side. Try again; the log has the cause.').response();
  });
  return app;
}
