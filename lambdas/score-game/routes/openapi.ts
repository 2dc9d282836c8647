import * as schemas from '@glibwon/core/schemas';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { ROUTES, type RouteName } from '../../shared/blueprint.ts';
import * as queries from '../parameters.ts';
import { jsonBody } from '../request.ts';

const next = v.pipe(v.nullable(v.string()), v.description('Pass it as `after` for the next page. Null on the last.'));

/** The replies' shapes. A test holds real replies to them. */
const SCHEMAS = {
  Report: schemas.report,
  Recorded: schemas.recorded,
  Hall: v.object({ entries: v.array(schemas.hallEntry) }),
  Standings: schemas.standings,
  Nights: schemas.nights,
  Recap: schemas.recap,
  Rules: schemas.rules,
  RecordedRules: schemas.recordedRules,
  Submissions: v.object({
    submissions: v.array(v.object({ id: v.string(), ...schemas.submissionSummary.entries })),
    next,
  }),
  Leagues: v.object({ leagues: v.array(v.string()), next }),
  Levels: v.object({ levels: v.array(schemas.playedLevel), next }),
  Problem: v.object({
    type: v.string(),
    title: v.string(),
    status: v.pipe(v.number(), v.integer()),
    detail: v.string(),
    ...v.partial(schemas.rejection).entries,
    message: v.optional(v.pipe(v.string(), v.description('Whether an earlier version still stands.'))),
  }),
};

interface Operation {
  summary: string;
  /** The same schema that the route checks its query with. */
  query?: v.GenericSchema;
  body?: 'file' | 'form' | 'rules';
  /** By status: the name of a JSON schema, and any media types. */
  replies: Record<string, (keyof typeof SCHEMAS | `${string}/${string}`)[]>;
}

const RECORDED = ['Recorded', 'text/plain'] satisfies Operation['replies'][string];
const PAGE: Operation['replies'] = { 200: ['text/html'], '4XX': ['text/html', 'Problem'] };

const OPERATIONS: Record<RouteName, Operation> = {
  score: {
    summary: 'Score a game or a file, storing nothing',
    query: queries.submissionQuery,
    body: 'file',
    replies: { 200: ['Report', 'text/plain'] },
  },
  recordGame: {
    summary: 'Record a game or a file under a new id',
    query: queries.submissionQuery,
    body: 'file',
    replies: { 201: RECORDED },
  },
  putGame: {
    summary: 'Record or replace under your own id; safe to retry',
    query: queries.submissionQuery,
    body: 'file',
    replies: { 200: RECORDED, 201: RECORDED },
  },
  getGame: { summary: 'The report of what was recorded, ranked as it stands now', replies: { 200: RECORDED } },
  deleteGame: { summary: 'Withdraw what was recorded', replies: { 204: [] } },
  listGames: {
    summary: 'The submissions that count',
    query: queries.submissionsQuery,
    replies: { 200: ['Submissions'] },
  },
  listLeagues: { summary: 'The leagues', query: queries.leaguesQuery, replies: { 200: ['Leagues'] } },
  listLevels: { summary: 'The levels played', query: queries.levelsQuery, replies: { 200: ['Levels'] } },
  hallOfFame: { summary: 'The ten best scores', query: queries.hallQuery, replies: { 200: ['Hall', 'text/plain'] } },
  standings: {
    summary: "A league's table, players and teams",
    query: queries.standingsQuery,
    replies: { 200: ['Standings', 'text/plain', 'text/csv'] },
  },
  listNights: { summary: "A league's nights, in order", query: queries.nightsQuery, replies: { 200: ['Nights'] } },
  recap: { summary: "One night's matches", query: queries.recapQuery, replies: { 200: ['Recap', 'text/plain'] } },
  getRules: { summary: 'The rules in force', query: queries.rulesQuery, replies: { 200: ['Rules'] } },
  putRules: {
    summary: "Set a league's rules, as YAML or JSON",
    query: queries.rulesQuery,
    body: 'rules',
    replies: { 200: ['RecordedRules', 'text/plain'], 201: ['RecordedRules', 'text/plain'] },
  },
  deleteRules: { summary: 'Withdraw the rules sent to the API', query: queries.rulesQuery, replies: { 204: [] } },
  page: { summary: 'The web page', query: queries.pageQuery, replies: PAGE },
  pageForm: {
    summary: "The web page's own form",
    query: queries.pageQuery,
    body: 'form',
    replies: PAGE,
  },
  openApi: { summary: 'This description', replies: { 200: ['application/json'] } },
};

function jsonSchema(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...rest } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    errorMode: 'ignore',
  });
  return rest;
}

const reference = (name: string): object => ({ schema: { $ref: `#/components/schemas/${name}` } });

function describeParameters(schema: v.GenericSchema | undefined, where: 'query' | 'path'): object[] {
  return Object.entries((schema && jsonSchema(schema).properties) ?? {}).map(([name, each]) => ({
    name,
    in: where,
    required: where === 'path',
    schema: each,
  }));
}

function describeOperation(name: RouteName, needsToken: boolean): object {
  const { summary, query, body, replies } = OPERATIONS[name];
  const file = {
    'application/json': { schema: jsonSchema(jsonBody) },
    'text/plain': { schema: { type: 'string' } },
    'application/octet-stream': {},
  };
  const rules = {
    'application/yaml': { schema: { type: 'string' } },
    'application/json': { schema: jsonSchema(v.partial(schemas.rules)) },
  };
  const bodies = { file, rules, form: { 'multipart/form-data': {} } };
  const responses = Object.entries(replies).map(([status, forms]) => {
    const content = forms.map((form) =>
      form in SCHEMAS
        ? [form === 'Problem' ? 'application/problem+json' : 'application/json', reference(form)]
        : [form, {}],
    );
    return [
      status,
      {
        description: status.startsWith('2') ? 'Done.' : 'The page, saying what is wrong.',
        ...(content.length > 0 && { content: Object.fromEntries(content) }),
      },
    ];
  });
  const problem = {
    description: '400 malformed, 401 no token, 404 unknown, 413 past a limit, 422 a rejected game, or 500.',
    content: { 'application/problem+json': reference('Problem') },
  };
  return {
    operationId: name,
    summary,
    security: needsToken ? [{ token: [] }] : [],
    parameters: [
      ...describeParameters(ROUTES[name].path.includes('{id}') ? queries.idParameter : undefined, 'path'),
      ...describeParameters(query, 'query'),
    ],
    ...(body && { requestBody: { required: true, content: bodies[body] } }),
    responses: { ...Object.fromEntries(responses), default: problem },
  };
}

export function describeApi(tokenOnEveryRoute: boolean): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const { method, path, token } = ROUTES[name];
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(name, token || tokenOnEveryRoute) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'glibwon', version: manifest.version, description: manifest.description },
    servers: [{ url: '/' }],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(SCHEMAS).map(([name, schema]) => [name, jsonSchema(schema)])),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
