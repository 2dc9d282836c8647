import { ruleBook } from '@glibwon/core';
import { structuredSheet } from '@glibwon/core/score';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { ROUTES, type RouteName } from '../../shared/blueprint.ts';
import { jsonText, oneGame } from '../http/json-body.ts';
import { findLocation } from '../http/parameters.ts';
import { PROBLEMS, type ProblemStatus } from '../http/problem.ts';
import { REPLIES } from '../http/replies.ts';
import type { Route } from '../http/route.ts';

type RouteLoader = (name: RouteName) => Promise<Route>;
type Description = v.InferOutput<typeof REPLIES.Description>;

const BODIES = {
  file: {
    'application/json': { schema: toSchema(v.union([jsonText, oneGame, structuredSheet])) },
    'text/plain': { schema: { type: 'string' } },
    'application/octet-stream': {},
  },
  rules: { 'application/json': { schema: toSchema(ruleBook) }, 'application/yaml': { schema: { type: 'string' } } },
  form: { 'multipart/form-data': {} },
};

export async function describeApi(loadRoute: RouteLoader, tokenOnEveryRoute: boolean): Promise<Description> {
  const paths: Record<string, Record<string, object>> = {};
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const { method, path, token } = ROUTES[name];
    const operation = describeOperation(
      await loadRoute(name),
      path,
      token || tokenOnEveryRoute,
      name.startsWith('page'),
    );
    paths[path] = { ...paths[path], [method.toLowerCase()]: { operationId: name, ...operation } };
  }
  const schemas = Object.fromEntries(Object.entries(REPLIES).map(([name, each]) => [name, toSchema(each, 'output')]));
  return {
    openapi: '3.1.0',
    info: { title: 'glibwon', version: manifest.version, description: manifest.description },
    servers: [{ url: '/' }],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

/** Text replies are told of in prose. Listed beside the JSON, they would make a generated client's `data` a union. */
function describeOperation(route: Route, path: string, needsToken: boolean, isPage: boolean): object {
  const { summary, text, body, reply, statuses = [200], problems = [] } = route;
  const { properties = {}, required = [] } = toSchema(v.object(route.parameters));
  const page = { 'text/html': { schema: { type: 'string' } } };
  const done = (status: number): object => ({
    description: 'Done.',
    content: reply ? { 'application/json': refer(reply) } : status === 200 ? page : undefined,
  });
  const content = isPage ? page : { 'application/problem+json': refer('Problem') };
  const refusals: ProblemStatus[] = [400, ...(needsToken ? ([401, 403] as const) : []), 413, ...problems];
  return {
    summary,
    description: text && `With \`Accept: text/plain\`, the reply is text in place of JSON: ${text}.`,
    security: needsToken ? [{ token: [] }] : [],
    parameters: Object.entries(properties).map(([name, schema]) => {
      return { name, in: findLocation(name, path), required: required.includes(name), schema };
    }),
    requestBody: body && { required: true, content: BODIES[body] },
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, done(status)])),
      ...Object.fromEntries(refusals.map((status) => [status, { description: PROBLEMS[status].means, content }])),
      default: { description: PROBLEMS[500].means, content },
    },
  };
}

function toSchema(schema: v.GenericSchema, typeMode: 'input' | 'output' = 'input'): JsonSchema {
  const { $schema: _, ...rest } = toJsonSchema(schema, { target: 'draft-2020-12', typeMode, errorMode: 'ignore' });
  return rest;
}

function refer(name: keyof typeof REPLIES): object {
  return { schema: { $ref: `#/components/schemas/${name}` } };
}
