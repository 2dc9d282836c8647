// Takes a request from API Gateway through the checks that every route shares, to its route and back.
import { KiB, LIMITS } from '@glibwon/core';
import { handle, type LambdaEvent } from '@hono/aws-lambda';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { Context, MiddlewareHandler } from 'hono';
import { accepts } from 'hono/accepts';
import { bodyLimit } from 'hono/body-limit';
import { every } from 'hono/combine';
import { csrf } from 'hono/csrf';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { Hono } from 'hono/tiny';
import { ROUTES, type RouteName } from '../shared/blueprint.ts';
import { type Access, findAccess } from '../shared/leagues/tokens.ts';
import { admitTo, limitTable, SignInNeeded } from '../shared/leagues/visitors-table.ts';
import { askForToken, checkLeague, readBearer } from './http/access.ts';
import { checkPeriod, findParameters, noteIgnored, readParameters } from './http/parameters.ts';
import { HttpProblem, type ReplyLimit, toProblem } from './http/problem.ts';
import { findOrigin } from './http/request.ts';
import type { ApiDependencies } from './http/route.ts';
import { measure, send } from './http/send.ts';
import { isPage, loadRoute } from './routes.ts';

export type ApiHandler = (event: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** What the error handler needs to know of a request that failed part of the way through. */
type Env = { Variables: { name?: RouteName; signIns: Access[]; notes?: string[]; limit?: ReplyLimit } };

/** Long enough to spare the table a crowd, short enough that a new score shows at once. */
const CACHE_SECONDS = 5;

const loadErrorPages = () => import('./page/shell/trouble.routes.tsx');

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    const limit = `${LIMITS.bodyBytes / KiB} KiB`;
    throw new HttpProblem(413, `The body is past the limit of ${limit}. Upload the file to S3 instead.`);
  },
});

const checkOrigin = csrf({ origin: (origin, { req }) => origin === findOrigin(req) });

/** Only a browser is checked. A program sends none of these headers, so it has no cookie that another site could use. */
const refuseOtherSites: MiddlewareHandler = async (c, next) => {
  if (['cookie', 'origin', 'sec-fetch-site'].some((header) => c.req.header(header))) {
    await checkOrigin(c, async () => {}).catch(() => {
      throw new HttpProblem(403, 'This form came from another site, so nothing was done.');
    });
  }
  await next();
};

export function apiHandler(dependencies: ApiDependencies): ApiHandler {
  const answer = handle(createApp(dependencies), { isContentTypeBinary: () => false });
  return (event) => {
    const { http } = event.requestContext;
    // API Gateway has decoded the path, and Hono would read it as a URL and decode it again.
    const rawPath = event.rawPath.split('/').map(encodeURIComponent).join('/');
    // The Request constructor throws for a GET with a body, and for a TRACE. Sent on as a PATCH, a TRACE gets a 405.
    const body = ['POST', 'PUT'].includes(http.method) ? event.body : undefined;
    const method = http.method.replace('TRACE', 'PATCH');
    const requestContext = { ...event.requestContext, http: { ...http, method } };
    return answer({ ...event, rawPath, body, requestContext } as unknown as LambdaEvent) as ReturnType<ApiHandler>;
  };
}

function createApp(dependencies: ApiDependencies): Hono<Env> {
  const app = new Hono<Env>();
  app.use(methodNotAllowed({ app, onMethodNotAllowed: refuseMethod }));
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    // The page's forms have their own limit, and their own words for it.
    const checks = [authorise(name, dependencies), isPage(name) ? refuseOtherSites : limitBody];
    const path = ROUTES[name].path.replace(/\{(\w+)\}/g, ':$1');
    app.on(ROUTES[name].method, path, every(...checks, serve(name, dependencies)));
  }
  app.notFound(async (c) => {
    if (prefers(c, 'text/html')) {
      const { showUnknownPath } = await loadErrorPages();
      return send(
        await showUnknownPath({ ...dependencies, table: limitTable(dependencies.table, [], true) }, c.req.path),
      );
    }
    return send(new HttpProblem(404, 'There is no such route. GET /openapi.json lists them.').toAnswer());
  });
  app.onError(async (error, { var: { name, signIns, notes, limit } }) => {
    const isStranger = error instanceof SignInNeeded && signIns.length === 0;
    const problem = isStranger ? askForToken("This needs one of its league's tokens.") : toProblem(error);
    if (problem.status === 500) dependencies.log.failure(error);
    const answer = name && isPage(name) ? (await loadErrorPages()).showProblem(problem) : problem.toAnswer();
    const isTooLarge = limit && measure(answer, notes) > limit.bytes;
    return send(isTooLarge ? new HttpProblem(413, limit.refusal).toAnswer() : answer, { notes });
  });
  return app;
}

/** The default route can bring a preflight here. API Gateway adds the CORS headers. */
function refuseMethod(c: Context, methods: string[]): Response {
  const headers = { allow: methods.join(', ') };
  if (c.req.method === 'OPTIONS') return send({ body: null, status: 204, headers });
  return send(new HttpProblem(405, `This path takes ${headers.allow}.`, { headers }).toAnswer());
}

/** The page knows its visitors by their cookies, and asks them to sign in itself. */
function needsToken(name: RouteName, { tokenOnEveryRoute }: ApiDependencies): boolean {
  return !isPage(name) && (ROUTES[name].token || tokenOnEveryRoute);
}

function authorise(name: RouteName, dependencies: ApiDependencies): MiddlewareHandler<Env> {
  const { table, token } = dependencies;
  return async (c, next) => {
    c.set('name', name);
    c.set('signIns', isPage(name) ? [] : await readBearer(table, token, c.req.header('authorization')));
    if (needsToken(name, dependencies) && c.var.signIns.length === 0) throw askForToken();
    await next();
  };
}

function serve(name: RouteName, dependencies: ApiDependencies): MiddlewareHandler<Env> {
  const { method, path } = ROUTES[name];
  const isRead = method === 'GET';
  return async (c) => {
    const route = await loadRoute(name);
    const { signIns } = c.var;
    const notes = noteIgnored(route.parameters, path, c.req);
    c.set('notes', notes);
    const written = findParameters(route.parameters, path, c.req);
    const params = readParameters(route.parameters, written, isPage(name) ? "link's" : 'parameter');
    // A token that opens several seasons acts in the one that is asked for, or else in the one that it was issued for.
    const access = (needsToken(name, dependencies) && (findAccess(signIns, params.league) ?? signIns.at(-1))) || {};
    if ('league' in route.parameters && !route.doesOwnLeagueCheck) checkLeague(access, params.league);
    const table = limitTable(dependencies.table, signIns, isRead);
    if (!isPage(name)) {
      checkPeriod(params);
      if (isRead && typeof params.league === 'string') await admitTo(table, params.league);
    }
    const wantsText = prefers(c, 'text/plain');
    const limitReply = (limit: ReplyLimit): void => c.set('limit', limit);
    const answer = await route.answer({
      ...dependencies,
      request: c.req,
      params,
      table,
      signIns,
      access,
      wantsText,
      notes,
      limitReply,
    });
    const audience = signIns.length > 0 ? 'private' : 'public';
    const headers = {
      'cache-control': isRead ? `${audience}, max-age=${CACHE_SECONDS}` : 'no-store',
      // A token may show more than a stranger was shown.
      ...(isRead && !isPage(name) && { vary: route.text ? 'accept, authorization' : 'authorization' }),
      ...answer.headers,
    };
    return send({ ...answer, headers }, { notes, request: c.req, limit: c.var.limit });
  };
}

function prefers(c: Context, type: string): boolean {
  return accepts(c, { header: 'Accept', supports: ['application/json', type], default: 'application/json' }) === type;
}
