// The bundles that CDK synthesized, each in its own process with the template's variables, and checked against its role.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { gateway } from '../../cli/local/gateway.ts';
import { close, listen } from '../../cli/local/loopback.ts';
import { allows, functionIn, requestsOf } from '../support/iam.ts';
import { lambda } from '../support/lambda.ts';
import { BAD, game, PRINTED, TEAM } from '../support/samples.ts';
import { THOROUGH } from '../support/thorough.ts';
import { refuse, wiretap } from '../support/wiretap.ts';
import { workbench } from '../support/workbench.ts';

const NAMES = ['score-game', 'score-upload'];

/** Both functions, newly started on an empty table. */
async function deploy() {
  const bench = await workbench();
  const secrets = createServer((_, response) => response.end('{"SecretString": "from-the-secret"}'));
  const targets = { ...bench.targets, secretsmanager: await listen(secrets, 0) };
  const start = async (name) => {
    const described = functionIn(inject('template'), name);
    const bundle = join(inject('assembly'), described.asset, 'index.mjs');
    const tap = await wiretap(targets);
    return {
      ...described,
      bundle,
      tap,
      host: await lambda(bundle, { ...described.variables, AWS_ENDPOINT_URL: tap.url }),
    };
  };
  const functions = Object.fromEntries(await Promise.all(NAMES.map(async (name) => [name, await start(name)])));
  const front = createServer(gateway((event) => functions['score-game'].host.invoke(event)));
  const url = await listen(front, 0);
  return {
    bench,
    functions,
    api: (method, path, body, headers = { authorization: 'Bearer from-the-secret' }) =>
      fetch(url + path, { method, body, headers }),
    deliver: (record) => functions['score-upload'].host.invoke({ Records: [record] }),
    async [Symbol.asyncDispose]() {
      for (const { host, tap } of Object.values(functions)) await Promise.all([host.stop(), tap.stop()]);
      await Promise.all([close(front), close(secrets), bench[Symbol.asyncDispose]()]);
    },
  };
}

test('loading makes no network call, and a missing variable fails at start', async () => {
  await using stack = await deploy();
  expect(NAMES.flatMap((name) => stack.functions[name].tap.calls)).toEqual([]);
  await expect(lambda(stack.functions['score-upload'].bundle, {})).rejects.toThrow('TABLE_NAME is not set');
});

test.runIf(process.env.GLIBWON_TEST_NODE)('the bundles run on Node 24', async () => {
  await using stack = await deploy();
  for (const name of NAMES) expect(stack.functions[name].host.node).toMatch(/^v24\./);
});

async function uploadAndDelete({ bench, functions, api, deliver }) {
  const { host } = functions['score-upload'];
  await deliver(await bench.put('tuesday/Team A+B (é).txt', TEAM));
  // Unlike expect.poll, this also works in a hook.
  await vi.waitFor(
    () => {
      expect(host.stdout).toContain(PRINTED);
      expect(host.stdout).toMatch(/^\{"event":"recorded".*"_aws":.*\}$/m);
    },
    { timeout: 30_000 },
  );
  expect(await bench.report('tuesday/Team A+B (é).txt')).toMatchObject({ total: 615 });
  expect(await (await api('GET', '/hall-of-fame?format=text')).text()).toContain('149 Chris');

  await deliver(await bench.put('tuesday/league.yaml', 'blind: 5'));
  expect(await bench.report('tuesday/league.yaml')).toMatchObject({ rules: { blind: 5 } });
  await deliver(await bench.put('bad.txt', BAD));
  await deliver(await bench.delete('tuesday/Team A+B (é).txt'));
  expect([await bench.hall(), await bench.report('tuesday/Team A+B (é).txt')]).toEqual([[], undefined]);
}

async function writeLargeReport({ bench, functions, deliver }) {
  const { tap } = functions['score-upload'];
  const event = await bench.put('large.txt', `${game('Zoë'.repeat(33), 7)}\n`.repeat(16_000));
  tap.meddle = (call, _, response) => call.name === 'UploadPart' && !refuse(response, call, 403, 'AccessDenied');
  await expect(deliver(event)).rejects.toThrow('Could not process large.txt');
  expect(tap.calls.at(-1)).toMatchObject({ name: 'AbortMultipartUpload', status: 204 });
  tap.meddle = undefined;
  await deliver(event);
  expect(tap.calls.at(-2)).toMatchObject({ name: 'CompleteMultipartUpload', key: 'large.txt.report.json' });
  const { games, text } = await bench.report('large.txt');
  expect([games.length, new Set(text.split('\n')).size]).toEqual([16_000, 3]);
  await deliver(await bench.delete('large.txt'));
}

async function callEveryRoute({ bench, functions, api, deliver }) {
  const fetches = () => functions['score-game'].tap.calls.filter(({ service }) => service === 'secretsmanager').length;
  expect([(await api('POST', '/score', TEAM, {})).status, fetches()]).toEqual([200, 0]);
  expect((await api('POST', '/games', TEAM)).status).toBe(201);
  expect((await api('PUT', '/games/a', game('Al', 5))).status).toBe(201);
  await deliver(await bench.put('a.txt', TEAM));
  expect((await api('PUT', '/rules', 'blind: 5')).status).toBe(201);
  for (const path of [
    '/games/a',
    '/uploads?key=a.txt',
    '/scores',
    '/player?name=Al',
    '/rules',
    '/nights',
    '/recap',
    '/games',
    '/leagues',
    '/levels',
    '/standings',
    '/',
    '/openapi.json',
  ])
    expect((await api('GET', path)).status, path).toBe(200);
  expect([(await api('DELETE', '/games/a')).status, fetches()]).toEqual([204, 1]);
}

/** Between them, these make every kind of call. */
const SCENARIOS = [
  ['an upload reaches the log, the reports and the hall of fame, and a deletion takes it out', uploadAndDelete],
  [
    'a large report is written in parts, and one that fails halfway is cleared away and written again',
    writeLargeReport,
  ],
  ['the API fetches its token once, when it is first needed', callEveryRoute],
];

const played = new Map();

/** Runs a scenario on a stack of its own, the first time that it is asked for. Gives each function's calls. */
function play(scenario) {
  const run = async () => {
    await using stack = await deploy();
    await scenario(stack);
    return Object.fromEntries(NAMES.map((name) => [name, stack.functions[name].tap.calls]));
  };
  if (!played.has(scenario)) played.set(scenario, run());
  return played.get(scenario);
}

test.each(SCENARIOS)('%s', async (_, scenario) => {
  await play(scenario);
});

test.runIf(THOROUGH).each([
  ['before its reply', () => {}],
  ['in the middle of its reply', (response) => response.writeHead(200).write('{')],
])('Secrets Manager stalling %s does not hold the function up', async (_, stall) => {
  await using stack = await deploy();
  const { host, tap } = stack.functions['score-game'];
  tap.meddle = (_call, _pass, response) => tap.calls.length === 1 && (stall(response) ?? true);
  const reply = await host.invoke({
    rawPath: '/games/a',
    headers: { authorization: 'Bearer wrong' },
    requestContext: { http: { method: 'DELETE' } },
  });
  expect([reply.statusCode, tap.calls.length]).toEqual([401, 2]);
});

test.runIf(THOROUGH)('a table that stalls at every try gets a 500 from the function, and no timeout', async () => {
  await using stack = await deploy();
  const { host, tap } = stack.functions['score-game'];
  tap.meddle = () => true;
  const reply = await host.invoke({ rawPath: '/games/a', headers: {}, requestContext: { http: { method: 'GET' } } });
  expect([reply.statusCode, tap.calls.length]).toEqual([500, 4]);
  await expect.poll(() => host.stderr).toContain('1500 ms');
});

describe('the roles', () => {
  const functions = Object.fromEntries(
    NAMES.map((name) => [name, { ...functionIn(inject('template'), name), calls: [] }]),
  );
  beforeAll(async () => {
    for (const [, scenario] of SCENARIOS) {
      const calls = await play(scenario);
      for (const name of NAMES) functions[name].calls.push(...calls[name]);
    }
  });

  const findDenied = async (name, statements) => {
    const requests = new Map(
      functions[name].calls.flatMap(requestsOf).map((request) => [JSON.stringify(request), request]),
    );
    for (const request of requests.values()) if (!(await allows(statements, request))) return request;
  };

  test.each(NAMES)('%s is allowed every call of the scenarios', async (name) => {
    const made = functions[name].calls.map((call) => call.name);
    expect(made).toEqual(expect.arrayContaining(['GetItem', 'PutItem', 'UpdateItem', 'Query']));
    expect(await findDenied(name, functions[name].statements)).toBeUndefined();
  });

  test.each(NAMES)('%s needs every grant: without any one, a call is denied', async (name) => {
    const grants = functions[name].statements.flatMap((statement) =>
      [statement.Action]
        .flat()
        .flatMap((Action) => [statement.Resource].flat().map((Resource) => ({ ...statement, Action, Resource }))),
    );
    // The Lambda service, not our code, writes to the log and the dead-letter queue.
    for (const grant of grants.filter(({ Action }) => !/^(logs|sqs):/.test(Action))) {
      expect(
        await findDenied(
          name,
          grants.filter((other) => other !== grant),
        ),
        JSON.stringify(grant),
      ).toBeDefined();
    }
    expect(functions[name].role.ManagedPolicyArns).toBeUndefined();
  });

  test.each(NAMES)("%s cannot write the other door's items", async (name) => {
    const S = name === 'score-game' ? 'upload#a.txt' : 'api#a';
    const [request] = requestsOf({
      service: 'dynamodb',
      name: 'PutItem',
      input: { TableName: 'scores', Item: { pk: { S } } },
    });
    expect(await allows(functions[name].statements, request)).toBe(false);
  });
});

test('the API function has no access to the buckets', () => {
  expect(JSON.stringify(functionIn(inject('template'), 'score-game').statements)).not.toMatch(/s3|"\*"/);
});
