// Describes the JSON API in OpenAPI, from the same definitions that check its requests.
import { ruleBook } from '@glibwon/core';
import { structuredSheet } from '@glibwon/core/score';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { type ApiName, ROUTES } from '../../shared/blueprint.ts';
import { jsonText, oneGame, privacyBody } from '../http/json-body.ts';
import { findLocation } from '../http/parameters.ts';
import { PROBLEMS, type ProblemStatus } from '../http/problem.ts';
import { REPLIES } from '../http/replies.ts';
import type { Route } from '../http/route.ts';

type Description = v.InferOutput<typeof REPLIES.Description>;

const BODIES = {
  file: {
    'application/json': { schema: toSchema(v.union([jsonText, oneGame, structuredSheet])) },
    'text/plain': { schema: { type: 'string' } },
    'application/octet-stream': {},
  },
  privacy: { 'application/json': { schema: toSchema(privacyBody) } },
  rules: { 'application/json': { schema: toSchema(ruleBook) }, 'application/yaml': { schema: { type: 'string' } } },
};

const ETAG = describeHeader('Send it as If-None-Match to read this again, or as If-Match to a write that takes one.');
const LOCATION = describeHeader('Where the report can be read again.');
const RETRY_AFTER = describeHeader(
  'If other writers kept changing the same thing: the seconds to wait before a retry.',
);

/** Every GET takes it. */
const IF_NONE_MATCH = {
  name: 'If-None-Match',
  in: 'header',
  required: false,
  schema: { type: 'string', description: 'The ETag of an earlier reply. If it would be the same, the answer is 304.' },
};

const NOT_MODIFIED = { description: 'The reply is the one that If-None-Match names.', headers: { ETag: ETAG } };
/** API Gateway answers this itself. Its body is left out, so that a generated client's `error` stays one type. */
const THROTTLED = {
  description: 'Too many requests. Wait a moment, and try again. The body is `{"message": "Too Many Requests"}`.',
};
const PROBLEM_CONTENT = { 'application/problem+json': refer('Problem') };

export function describeApi(routes: Record<ApiName, Route>, tokenOnEveryRoute: boolean): Description {
  const paths: Record<string, Record<string, object>> = {};
  for (const name of Object.keys(routes) as ApiName[]) {
    const { method, path, token } = ROUTES[name];
    const operation = describeOperation(name, routes[name], token || tokenOnEveryRoute);
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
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

function describeOperation(name: ApiName, route: Route, needsToken: boolean): object {
  const { summary, text, body } = route;
  return {
    operationId: name,
    summary,
    // A text reply is described in prose. Listed beside the JSON, it would make a generated client's `data` a union.
    description: text && `With \`Accept: text/plain\`, the reply is text in place of JSON: ${text}.`,
    // An empty requirement makes the token optional. A private league needs one on any route.
    security: needsToken ? [{ token: [] }] : [{}, { token: [] }],
    parameters: describeParameters(name, route),
    requestBody: body && body !== 'form' ? { required: true, content: BODIES[body] } : undefined,
    responses: describeResponses(name, route),
  };
}

function describeParameters(routeName: ApiName, route: Route): object[] {
  const { method, path } = ROUTES[routeName];
  const { properties = {}, required = [] } = toSchema(v.object(route.parameters));
  const own = Object.entries(properties).map(([name, schema]) => {
    return { name, in: findLocation(name, path), required: required.includes(name), schema };
  });
  return method === 'GET' ? [...own, IF_NONE_MATCH] : own;
}

function describeResponses(name: ApiName, route: Route): object {
  const { reply, statuses = [200], problems = [] } = route;
  const { method } = ROUTES[name];
  const responses: Record<string, object> = {};
  for (const status of statuses) {
    const headers: Record<string, object> = {};
    // POST /score stores nothing and a DELETE leaves nothing, so neither has a version.
    if (name !== 'score' && method !== 'DELETE') headers.ETag = ETAG;
    if (reply === 'Recorded' && status === 201) headers.Location = LOCATION;
    const content = reply && status !== 204 ? { 'application/json': refer(reply) } : undefined;
    responses[status] = { description: 'Done.', headers, content };
  }
  if (method === 'GET') responses[304] = NOT_MODIFIED;

  const refusals: ProblemStatus[] = [400, 401, 403, 413, ...problems];
  for (const status of refusals) {
    const headers = status === 409 ? { 'Retry-After': RETRY_AFTER } : undefined;
    responses[status] = { description: PROBLEMS[status].means, headers, content: PROBLEM_CONTENT };
  }
  return { ...responses, 429: THROTTLED, default: { description: PROBLEMS[500].means, content: PROBLEM_CONTENT } };
}

function describeHeader(description: string): object {
  return { description, schema: { type: 'string' } };
}

function toSchema(schema: v.GenericSchema, typeMode: 'input' | 'output' = 'input'): JsonSchema {
  const { $schema: _, ...rest } = toJsonSchema(schema, { target: 'draft-2020-12', typeMode, errorMode: 'ignore' });
  return rest;
}

function refer(name: keyof typeof REPLIES): object {
  return { schema: { $ref: `#/components/schemas/${name}` } };
}
