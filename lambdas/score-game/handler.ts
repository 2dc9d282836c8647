import { LIMITS } from '@glibwon/core';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { handle, type LambdaEvent } from 'hono/aws-lambda';
import { Hono } from 'hono/tiny';
import { ROUTES, type RouteName } from '../shared/blueprint.ts';
import { listIgnored, pickParameters, readParameters } from './parameters.ts';
import { HttpProblem, replyTooLarge, toProblem } from './problem.ts';
import type { Answer, ApiDependencies } from './route.ts';
import { isPage, loadRoute } from './routes/all.ts';
import { checkLeague, demandToken } from './token.ts';

export type ApiHandler = (event: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** Long enough to spare the table a crowd, short enough that a new score shows at once. */
const CACHE_SECONDS = 5;

export function apiHandler(dependencies: ApiDependencies): ApiHandler {
  const answer = handle(createApp(dependencies), { isContentTypeBinary: () => false });
  return (event) => {
    const { http } = event.requestContext;
    // API Gateway has decoded the path, and Hono would read it as a URL and decode it again.
    const rawPath = event.rawPath.split('/').map(encodeURIComponent).join('/');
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
  const app = new Hono();
  const toHonoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    app.on(ROUTES[name].method, toHonoPath(ROUTES[name].path), (c) => serve(c, name, dependencies));
  }
  for (const path of new Set(Object.values(ROUTES).map((route) => route.path))) {
    const allow = Object.values(ROUTES)
      .flatMap((route) => (route.path === path ? route.method : []))
      .join(', ');
    app.all(toHonoPath(path), (c) => {
      // The default route can bring a preflight here; API Gateway adds the CORS headers.
      if (c.req.method === 'OPTIONS') return send({ body: null, status: 204, headers: { allow } });
      return send(describeProblem(new HttpProblem(405, `${path} takes ${allow}.`, { headers: { allow } })));
    });
  }
  app.notFound(async (c) => {
    if (prefers(c, 'text/html'))
      return send(await (await import('./page/routes/trouble.tsx')).showUnknownPath(dependencies, c.req.path));
    return send(describeProblem(new HttpProblem(404, 'There is no such route. GET /openapi.json lists them.')));
  });
  return app;
}

/** Checks the token and the parameters, runs the route, and sends its answer or its problem. */
async function serve(c: Context, name: RouteName, dependencies: ApiDependencies): Promise<Response> {
  const { log, token, tokenOnEveryRoute } = dependencies;
  const { method, path, token: needsToken } = ROUTES[name];
  let notes: string[] = [];
  try {
    const access =
      needsToken || tokenOnEveryRoute ? await demandToken(c.req.header('authorization'), token, isPage(name)) : {};
    const route = await loadRoute(name);
    notes = listIgnored(route.parameters, path, c.req);
    const given = readParameters(
      route.parameters,
      pickParameters(route.parameters, path, c.req),
      isPage(name) ? "link's" : 'parameter',
    );
    if ('league' in route.parameters && !route.checksLeague) checkLeague(access, given.league);
    const wantsText = prefers(c, 'text/plain');
    const answer = await route.answer({ ...dependencies, request: c.req, given, access, wantsText, notes });
    const cache =
      method === 'GET' ? `${tokenOnEveryRoute ? 'private' : 'public'}, max-age=${CACHE_SECONDS}` : 'no-store';
    const headers = { 'cache-control': cache, ...(route.text && { vary: 'accept' }), ...answer.headers };
    return send({ ...answer, headers }, notes, method === 'GET' ? 'reading' : 'sending');
  } catch (error) {
    const problem = toProblem(error);
    if (problem.status === 500) log.failure(error);
    return send(
      isPage(name) ? (await import('./page/routes/trouble.tsx')).showProblem(problem) : describeProblem(problem),
      notes,
    );
  }
}

function prefers(c: Context, type: string): boolean {
  return accepts(c, { header: 'Accept', supports: ['application/json', type], default: 'application/json' }) === type;
}

function describeProblem(problem: HttpProblem): Answer {
  const headers = { 'content-type': 'application/problem+json', ...problem.headers };
  return { body: problem.toDocument(), status: problem.status, headers };
}

function send({ body, status = 200, headers }: Answer, notes: string[] = [], doing?: 'reading' | 'sending'): Response {
  const isJson = body !== null && typeof body === 'object';
  const text = isJson ? JSON.stringify(addNotes(body, notes)) : body;
  if (doing && Buffer.byteLength(text ?? '') > LIMITS.replyBytes) throw replyTooLarge(doing);
  const type = text !== null && { 'content-type': isJson ? 'application/json' : 'text/plain; charset=UTF-8' };
  return new Response(text, { status, headers: { ...type, 'x-content-type-options': 'nosniff', ...headers } });
}

/** A recorded report has them already, since its log event gives them too. */
function addNotes(body: { notes?: string[] }, notes: string[]): object {
  const { notes: own = [] } = body;
  return notes.length > 0 ? { ...body, notes: [...own, ...notes.filter((note) => !own.includes(note))] } : body;
}
