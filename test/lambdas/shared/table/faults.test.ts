// Breaks each AWS call of each kind of work in turn, on the wire, and then does what Lambda or a caller would do.
import { describe, expect, test } from 'vitest';
import { BAD, count, game, sheet } from '../../../support/samples.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { refuse, writesSubmission } from '../../../support/wiretap.ts';
import { TOKEN, workbench } from '../../../support/workbench.ts';

const loseReply = async (_, pass, response) => pass().then(() => response.destroy());

/** `maxAttempts: 1` is a fault that has outlasted the SDK's own retries. `fatal` fails every later call too. */
const FAULTS = {
  'a throttle': {
    maxAttempts: 1,
    inject: (call, _, response) =>
      call.service === 's3'
        ? refuse(response, call, 503, 'SlowDown')
        : refuse(response, call, 400, 'ThrottlingException'),
  },
  'a 500': { maxAttempts: 1, inject: (call, _, response) => refuse(response, call, 500, 'InternalError') },
  'a lost reply': { maxAttempts: 1, inject: loseReply },
  'a lost reply that the SDK resends': { maxAttempts: 3, inject: loseReply },
  'a crash': { maxAttempts: 1, inject: loseReply, fatal: true },
};

const viaS3 = (change) => async (bench) => {
  const event = await change(bench);
  return () => bench.deliver(event);
};
const viaApi = (method, path, body, headers) => async (bench) => async () => {
  const { status } = await bench.api(method, path, body, { authorization: `Bearer ${TOKEN}`, ...headers });
  if (status >= 500) throw new Error('try again');
};

/** Each starts with 50 in a.txt and 40 under the id a. */
const WORK = {
  'a new upload': {
    begin: viaS3((bench) => bench.put('b.txt', sheet(60))),
    scores: [60, 50, 40],
    report: ['b.txt', 'Total: 60'],
  },
  'a correction': {
    begin: viaS3((bench) => bench.put('a.txt', sheet(5))),
    scores: [40, 5],
    report: ['a.txt', 'Total: 5'],
  },
  'a bad file': {
    begin: viaS3((bench) => bench.put('a.txt', BAD)),
    scores: [50, 40],
    report: ['a.txt', 'still stands'],
  },
  'a deletion': { begin: viaS3((bench) => bench.delete('a.txt')), scores: [40], report: ['a.txt', 'undefined'] },
  'a deletion, then a new file': {
    begin: viaS3(async (bench) => {
      const deletion = await bench.delete('a.txt');
      await bench.put('a.txt', sheet(7));
      return deletion;
    }),
    scores: [40, 7],
    report: ['a.txt', 'Total: 7'],
  },
  // After a crash, only the key tells a retry from a second submission.
  POST: { begin: viaApi('POST', '/games', sheet(60), { 'idempotency-key': 'k' }), scores: [60, 50, 40] },
  PUT: { begin: viaApi('PUT', '/games/a', sheet(5)), scores: [50, 5] },
  'a bad PUT': { begin: viaApi('PUT', '/games/a', BAD), scores: [50, 40] },
  DELETE: { begin: viaApi('DELETE', '/games/a'), scores: [50] },
  "a match's second sheet": {
    begin: viaS3(async (bench) => {
      await bench.upload('reds.txt', `Golds\nAgainst: Blues\n${game('Al', 9)}`);
      return bench.put('blues.txt', `Blues\n${game('Bo', 70)}`);
    }),
    scores: [70, 50, 40, 9],
    report: ['blues.txt', 'Blues beat Golds'],
  },
  'a rules file': {
    begin: viaS3((bench) => bench.put('league.yaml', 'blind: 5')),
    scores: [50, 40],
    report: ['league.yaml', 'now the rules'],
    blind: 5,
  },
  // Every PUT of rules is a change, so one that is sent again is written again.
  'a PUT of rules': { begin: viaApi('PUT', '/rules', 'blind: 5'), scores: [50, 40], blind: 5, mostWrites: 2 },
  GET: { begin: viaApi('GET', '/games/a'), scores: [50, 40] },
};

/** Resolves to the calls made, having broken the one numbered `at`. */
async function attempt(
  { begin, scores, report, blind, mostWrites = 1 },
  { maxAttempts, inject, fatal } = {},
  at = Infinity,
) {
  await using bench = await workbench({ maxAttempts });
  await bench.upload('a.txt', sheet(50));
  await bench.api('PUT', '/games/a', sheet(40));
  const work = await begin(bench);
  const { tap } = bench;
  tap.calls.length = 0;
  tap.meddle = async (call, pass, response) => {
    const number = tap.calls.indexOf(call);
    if (number === at) await inject(call, pass, response);
    else if (number > at && fatal) response.destroy();
    else return false;
    return true;
  };
  await work().catch(() => {
    tap.meddle = undefined;
    return work();
  });
  const calls = [...tap.calls];
  tap.meddle = undefined;

  const where = `call ${at}, ${calls[at]?.name}`;
  expect(await bench.scores(), where).toEqual(scores);
  expect(calls.filter((call) => writesSubmission(call) && call.status === 200).length, where).toBeLessThanOrEqual(
    mostWrites,
  );
  if (blind) expect((await bench.get('/rules')).blind, where).toBe(blind);
  for (const form of report ? ['json', 'txt'] : []) {
    expect(String(JSON.stringify(await bench.report(report[0], form))), where).toContain(report[1]);
  }
  return calls;
}

describe.each(Object.entries(WORK))('%s', (name, work) => {
  const faults = Object.values(FAULTS);
  test.runIf(THOROUGH || name === 'a correction')(
    `is neither lost nor doubled by ${THOROUGH ? 'any' : 'a'} fault at any call`,
    async ({ annotate }) => {
      const calls = await attempt(work);
      expect(calls.map((call) => call.name)).toContain(name === 'a PUT of rules' ? 'PutItem' : 'GetItem');
      let tried = 0;
      for (const [turn, fault] of faults.entries()) {
        // Unless the run is thorough, only the submission's write meets every fault. The other calls take one each.
        const places = count(calls.length).filter(
          (at) => THOROUGH || writesSubmission(calls[at]) || at % faults.length === turn,
        );
        await Promise.all(places.map((at) => attempt(work, fault, at)));
        tried += places.length;
      }
      await annotate(`${tried} faults`);
    },
  );
});

test('a POST with no key is answered 201 once it is saved, since a 500 would invite a second copy', async () => {
  await using bench = await workbench({ maxAttempts: 1 });
  bench.tap.meddle = (call, _, response) => call.name === 'Query' && !refuse(response, call, 500, 'InternalError');
  const reply = await bench.api('POST', '/games', sheet(60));
  expect([reply.status, (await reply.json()).notes]).toEqual([
    201,
    [expect.stringContaining('nothing says whether'), expect.stringContaining('It is recorded')],
  ]);
});

test('a slow invocation does not leave its old report over a newer one', async () => {
  await using bench = await workbench();
  const slow = await bench.put('a.txt', sheet(1));
  bench.tap.meddle = async ({ name }) => {
    if (name !== 'PutObject') return;
    bench.tap.meddle = undefined;
    await bench.upload('a.txt', sheet(2));
  };
  await bench.deliver(slow);
  expect([(await bench.report('a.txt')).total, await bench.scores()]).toEqual([2, [2]]);
  expect(await bench.report('a.txt', 'txt')).toContain('Total: 2');
});

test('one bad record does not sink the others in its event', async () => {
  await using bench = await workbench();
  const first = await bench.put('a.txt', sheet(1));
  const last = await bench.put('b.txt', sheet(2));
  const broken = { ...first, s3: { ...first.s3, object: { key: '%E0%A4%A' } } };
  await expect(bench.deliver(first, broken, {}, last)).rejects.toThrow('%E0%A4%A');
  expect(await bench.scores()).toEqual([2, 1]);
});

test('a submission costs one put and one update whatever its size, and the top ten one query', async () => {
  await using bench = await workbench();
  const tableCalls = () =>
    bench.tap.calls
      .splice(0)
      .filter(({ service }) => service === 'dynamodb')
      .map(({ name }) => name);
  await bench.upload('first.txt', sheet(1));
  tableCalls();
  await bench.upload('big.txt', sheet(...count(20_001).map((n) => n % 91)));
  // The update and two of the reads are of the league's item, one for its time zone.
  // The queries are for the top ten and any copies.
  expect(tableCalls()).toEqual(['GetItem', 'GetItem', 'PutItem', 'UpdateItem', 'GetItem', 'Query', 'Query']);
  await bench.hall();
  expect(tableCalls()).toEqual(['Query']);
});
