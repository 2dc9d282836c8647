import { LIMITS } from '@glibwon/core';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { handle, type LambdaEvent } from 'hono/aws-lambda';
import { Hono } from 'hono/tiny';
import { ROUTES, type RouteName } from '../shared/blueprint.ts';
import type { ApiDependencies, Route } from './dependencies.ts';
import { HttpProblem, replyTooLarge } from './problem.ts';
import { deleteGame, getGame, postGame, postScore, putGame } from './routes/games.ts';
import { deleteRules, getNights, getRecap, getRules, getStandings, putRules } from './routes/league.ts';
import { getGames, getHallOfFame, getLeagues, getLevels } from './routes/lists.ts';
import { demandToken } from './token.ts';

export type ApiHandler = (event: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

// These two load when first asked for, which keeps them out of every other cold start.
const page: Route = async (c, dependencies) => (await import('./page/routes.ts')).page(c, dependencies);
const openApi: Route = async (c, { tokenOnEveryRoute }) =>
  c.json((await import('./routes/openapi.ts')).describeApi(tokenOnEveryRoute));

const HANDLERS: Record<RouteName, Route> = {
  score: postScore,
  recordGame: postGame,
  putGame,
  getGame,
  deleteGame,
  listGames: getGames,
  listLeagues: getLeagues,
  listLevels: getLevels,
  hallOfFame: getHallOfFame,
  standings: getStandings,
  listNights: getNights,
  recap: getRecap,
  getRules,
  putRules,
  deleteRules,
  page,
  pageForm: page,
  openApi,
};

/** Long enough to spare the table a crowd, short enough that a new score shows at once. */
const CACHE_SECONDS = 5;

export function apiHandler(dependencies: ApiDependencies): ApiHandler {
  const answer = handle(createApp(dependencies), { isContentTypeBinary: () => false });
  return (event) => {
    const { http } = event.requestContext;
    // API Gateway has decoded the path, so a # in an id would be read as the start of a fragment.
    const rawPath = event.rawPath.replace(/[#?]/g, encodeURIComponent);
    // A Request cannot be a GET with a body, nor a TRACE. As a PATCH, that gets the usual 405.
    const body = ['POST', 'PUT'].includes(http.method) ? event.body : undefined;
    const requestContext = {
      ...event.requestContext,
      http: { ...http, method: http.method.replace('TRACE', 'PATCH') },
    };
    return answer({ ...event, rawPath, body, requestContext } as unknown as LambdaEvent) as ReturnType<ApiHandler>;
  };
}

function createApp(dependencies: ApiDependencies): Hono {
  const { log, token: readToken, tokenOnEveryRoute } = dependencies;
  const app = new Hono();
  const toHonoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
  const readCache = `${tokenOnEveryRoute ? 'private' : 'public'}, max-age=${CACHE_SECONDS}`;

  app.use(async (c, next) => {
    await next();
    c.header('x-content-type-options', 'nosniff');
  });

  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const { method, path, token } = ROUTES[name];
    app.on(method, toHonoPath(path), async (c) => {
      if (token || tokenOnEveryRoute)
        await demandToken(c.req.header('authorization'), readToken, HANDLERS[name] === page);
      c.header('cache-control', method === 'GET' ? readCache : 'no-store');
      const reply = await HANDLERS[name](c, dependencies);
      if ((await reply.clone().arrayBuffer()).byteLength > LIMITS.replyBytes)
        throw replyTooLarge(method === 'GET' ? 'reading' : 'sending');
      return reply;
    });
  }

  for (const path of new Set(Object.values(ROUTES).map((route) => route.path))) {
    const allow = Object.values(ROUTES)
      .flatMap((route) => (route.path === path ? route.method : []))
      .join(', ');
    app.all(toHonoPath(path), (c) => {
      // The default route can bring a preflight here; API Gateway adds the CORS headers.
      if (c.req.method === 'OPTIONS') return c.body(null, 204, { allow });
      throw new HttpProblem(405, `${path} takes ${allow}.`, { headers: { allow } });
    });
  }

  app.notFound(() => new HttpProblem(404, 'There is no such route. GET /openapi.json lists them.').response());
  app.onError((error) => {
    if (error instanceof HttpProblem) return error.response();
    log.failure(error);
    return new HttpProblem(500, 'Something went wrong on our side. Try again; the log has the cause.').response();
  });
  return app;
}
