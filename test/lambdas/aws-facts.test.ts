// What AWS does and the stand-ins hide. Facts about the template are in test/lib, and about IAM in test/e2e.
import { describe, expect, test } from 'vitest';
import { apiHandler } from '../../lambdas/score-game/handler.ts';
import { BAD, count, game, sheet } from '../support/samples.ts';
import { denyUploads, refuse, writesSubmission } from '../support/wiretap.ts';
import { workbench } from '../support/workbench.ts';

const altered = (event, object, eventName = event.eventName) => ({
  ...event,
  eventName,
  s3: { ...event.s3, object: { ...event.s3.object, ...object } },
});

describe('S3', () => {
  test('events come twice and out of order: a late deletion only resets the time', async () => {
    await using bench = await workbench();
    await bench.upload('a.txt', game('Again', 5));
    await bench.upload('b.txt', game('Between', 5));
    const deletion = await bench.delete('a.txt');
    const creation = await bench.put('a.txt', game('Again', 5));
    await bench.deliver(creation, deletion, creation, deletion);
    expect((await bench.hall()).map(({ name }) => name)).toEqual(['Again', 'Between']);
  });

  test.each([
    ['FF', '0100', []],
    ['0100', 'FF', [5]],
    ['00ff', 'FF', [5]],
  ])('sequencers are padded on the left: created at %s, deleted at %s', async (created, deleted, scores) => {
    await using bench = await workbench();
    await bench.deliver(altered(await bench.put('a.txt', sheet(5)), { sequencer: created }));
    const deletion = await bench.delete('a.txt');
    await bench.put('a.txt', BAD);
    await bench.deliver(altered(deletion, { sequencer: deleted }));
    expect(await bench.scores()).toEqual(scores);
  });

  test('keys in events are form-encoded', async () => {
    await using bench = await workbench();
    await bench.deliver(altered(await bench.put('a/b c+é%.txt', sheet(5)), { key: 'a%2Fb+c%2B%C3%A9%25.txt' }));
    expect(await bench.hall()).toMatchObject([{ source: 'a/b c+é%.txt' }]);
  });

  test("a key may leave no room for a report's suffix", async () => {
    await using bench = await workbench();
    expect(await bench.upload('é'.repeat(506), sheet(5))).toMatchObject({ accepted: true });
    await bench.deliver(await bench.put('é'.repeat(512), sheet(6)));
    await bench.deliver(await bench.delete('é'.repeat(512)));
    expect([bench.log.readable[1], await bench.scores()]).toEqual([expect.stringContaining('1,012 bytes'), [5]]);
  });

  test.each(['week 1/', 'a/.DS_Store', 'THUMBS.DB', 'desktop.ini', 'a/~$team.xlsx', '._team.txt'])(
    '%s is skipped',
    async (key) => {
      await using bench = await workbench();
      await bench.upload(key, Buffer.alloc(0));
      expect([bench.tap.calls, bench.log.readable]).toEqual([[], []]);
    },
  );

  test('a mount writes an empty object before the real one', async () => {
    await using bench = await workbench();
    expect((await bench.upload('a.txt', Buffer.alloc(0))).errors[0].code).toBe('empty');
    expect((await bench.upload('a.txt', sheet(5))).accepted).toBe(true);
  });

  test('deleting one version may leave the key in place, or may not', async () => {
    await using bench = await workbench();
    await bench.upload('a.txt', sheet(5));
    const ofOneVersion = altered(await bench.put('a.txt', BAD), {}, 'ObjectRemoved:Delete');
    await bench.deliver(ofOneVersion);
    expect(await bench.scores()).toEqual([5]);
    await bench.deliver(altered(await bench.delete('a.txt'), {}, 'ObjectRemoved:Delete'));
    expect(await bench.scores()).toEqual([]);
  });

  test.each(['HeadObject', 'GetObject'])(
    "a new bucket's false 404 for %s is retried, and withdraws nothing",
    async (name) => {
      await using bench = await workbench();
      await bench.upload('a.txt', sheet(5));
      const correction = await bench.put('a.txt', sheet(6));
      bench.tap.meddle = denyUploads([name]);
      await expect(bench.deliver(correction)).rejects.toThrow('a.txt');
      expect(bench.log.failure[0].cause.message).toContain('new bucket');
      expect([await bench.scores(), (await bench.report('a.txt')).total]).toEqual([[5], 5]);
      bench.tap.meddle = undefined;
      await bench.deliver(correction);
      expect(await bench.scores()).toEqual([6]);
    },
  );

  test('a false 404 does not let a late deletion withdraw the upload that followed it', async () => {
    await using bench = await workbench();
    const deletion = await bench.delete('a.txt');
    await bench.upload('a.txt', sheet(5));
    bench.tap.meddle = denyUploads();
    await expect(bench.deliver(deletion)).rejects.toThrow('a.txt');
    expect(await bench.scores()).toEqual([5]);
  });

  test("a put and a quick delete raise no alarm, and only the deletion's event withdraws", async () => {
    await using bench = await workbench();
    await bench.upload('a.txt', sheet(5));
    const creation = await bench.put('a.txt', sheet(6));
    const deletion = await bench.delete('a.txt');
    await bench.deliver(creation);
    expect(await bench.scores()).toEqual([5]);
    await bench.deliver(deletion);
    expect([await bench.scores(), bench.log.failure]).toEqual([[], []]);
  });

  test('deleting the only version leaves no marker, so its event is what lets the create event end', async () => {
    await using bench = await workbench();
    const creation = await bench.put('a.txt', sheet(5));
    const deletion = await bench.delete('a.txt');
    bench.tap.meddle = denyUploads();
    await expect(bench.deliver(creation)).rejects.toThrow('a.txt');
    await bench.deliver(altered(deletion, {}, 'ObjectRemoved:Delete'), creation);
    expect(await bench.scores()).toEqual([]);
  });

  test('deleting an old version does not make a false 404 believable', async () => {
    await using bench = await workbench();
    await bench.upload('a.txt', sheet(5));
    const ofOldVersion = altered(await bench.put('a.txt', sheet(6)), { sequencer: 'FFFF' }, 'ObjectRemoved:Delete');
    bench.tap.meddle = denyUploads();
    await expect(bench.deliver(ofOldVersion)).rejects.toThrow('a.txt');
    expect(await bench.scores()).toEqual([5]);
  });

  test('a lifecycle rule withdraws the file that it expires, but not by expiring an old version', async () => {
    await using bench = await workbench();
    const first = await bench.put('a.txt', sheet(4));
    await bench.upload('a.txt', sheet(5));
    await bench.deliver(altered(first, {}, 'LifecycleExpiration:Delete'));
    expect(await bench.scores()).toEqual([5]);
    await bench.deliver(altered(await bench.delete('a.txt'), {}, 'LifecycleExpiration:DeleteMarkerCreated'));
    expect([await bench.scores(), await bench.report('a.txt')]).toEqual([[], undefined]);
  });

  test('a 403 is not taken for a missing key', async () => {
    await using bench = await workbench();
    await bench.upload('a.txt', sheet(5));
    bench.tap.meddle = (call, _, response) => call.service === 's3' && !refuse(response, call, 403, 'AccessDenied');
    await expect(bench.upload('a.txt', sheet(6))).rejects.toThrow('Could not process a.txt');
    expect(bench.log.failure[0].cause.$metadata.httpStatusCode).toBe(403);
    expect(await bench.scores()).toEqual([5]);
  });

  test('the test event has no records', async () => {
    await using bench = await workbench();
    await expect(bench.handler({ Service: 'Amazon S3', Event: 's3:TestEvent' })).resolves.toBeUndefined();
  });
});

describe('API Gateway', () => {
  const invoke = (bench, method, rawPath, body) =>
    apiHandler({ ...bench.dependencies, token: async () => 'a', tokenOnEveryRoute: false })({
      rawPath,
      body,
      isBase64Encoded: false,
      headers: { authorization: 'Bearer a', 'content-type': 'text/csv' },
      requestContext: { http: { method } },
    });

  test('a path may arrive already decoded', async () => {
    await using bench = await workbench();
    await invoke(bench, 'PUT', '/games/lane 4 é#+', sheet(5));
    expect(await bench.get(`/games/${encodeURIComponent('lane 4 é#+')}`)).toMatchObject({ id: 'lane 4 é#+' });
  });

  test('UTF-16 typed as text arrives damaged, and is refused with the remedy', async () => {
    const bytes = Buffer.from(`\ufeff${game('Renée', 5)}`, 'utf16le');
    await using bench = await workbench();
    expect(await invoke(bench, 'POST', '/score', bytes.toString())).toMatchObject({
      statusCode: 422,
      body: expect.stringContaining('application/octet-stream'),
    });
  });
});

describe('CloudWatch Logs', () => {
  test.each([
    ['lines', 'P'],
    ['bytes', '🎳'.repeat(100)],
  ])('an event keeps within its %s, points to the report, and keeps its start and end', async (_, name) => {
    await using bench = await workbench();
    await bench.upload(
      'a.txt',
      count(3000)
        .map(() => game(name, 5))
        .join('\n'),
    );
    const [event] = bench.log.readable;
    expect(event.split('\n').length).toBeLessThanOrEqual(1000);
    expect(Buffer.byteLength(event)).toBeLessThanOrEqual(200_000);
    expect(event).toMatch(/==\nCongratulations.*shortened\. The whole is in a\.txt\.report\.txt\n\nHall.*Highscores:/s);
  });

  test('so does one whose results, ties and recap are long', async () => {
    await using bench = await workbench();
    const name = (n) => `${'🎳'.repeat(95)}${n}x`;
    const rows = count(80).map((n) => `2027-01-05,${1 + n},${name(n)},${name(n)},100`);
    await bench.upload('a.csv', `Date,Lane,Team,Name,Score\n${rows.join('\n')}`);
    const [event] = bench.log.readable;
    expect(Buffer.byteLength(event)).toBeLessThanOrEqual(200_000);
    expect(event).toMatch(/==\nLanes 1-2: .*shortened\. The whole is in a\.csv\.report\.txt/s);
  });

  test('embedded metrics are one line, name only members that exist, and do not count a repeat', async () => {
    await using bench = await workbench();
    const event = await bench.put('a.txt', sheet(5));
    await bench.deliver(event, event);
    const [first, repeat] = bench.log.structured.map((line) => JSON.parse(line));
    const [{ Dimensions, Metrics }] = first._aws.CloudWatchMetrics;
    expect([...Dimensions.flat(), ...Metrics.map(({ Name }) => Name)].map((name) => first[name])).toEqual([
      'scores',
      1,
      1,
    ]);
    expect([bench.log.structured.join('').includes('\n'), repeat._aws]).toEqual([false, undefined]);
  });
});

describe('DynamoDB', () => {
  const bytesOf = (value) =>
    typeof value === 'object'
      ? Object.entries(value).reduce(
          (sum, [name, inner]) =>
            sum + (name === 'B' ? Buffer.from(inner, 'base64').length : Buffer.byteLength(name) + bytesOf(inner)),
          0,
        )
      : Buffer.byteLength(String(value));

  test('the largest item and keys fit, in UTF-8 bytes', async () => {
    await using bench = await workbench();
    const longest = '🎳'.repeat(100);
    const players = (length) =>
      count(length)
        .map((n) => game(`${'🎳'.repeat(96)}${n}`, 5))
        .join('\n');
    const body = `${longest}\n${players(300)}\n`;
    const padded = body + ' '.repeat(128 * 1024 - Buffer.byteLength(body));
    expect((await bench.api('PUT', `/games/${longest}?league=${longest}`, padded)).status).toBe(201);
    expect((await bench.upload(`${longest}/${'é'.repeat(305)}`, players(5000))).accepted).toBe(true);
    const items = bench.tap.calls.filter(writesSubmission).map(({ input }) => input.Item);
    expect(items).toHaveLength(2);
    for (const item of items) {
      expect(bytesOf(item)).toBeLessThan(400_000);
      for (const key of ['pk', 'gameLeague']) expect(Buffer.byteLength(item[key].S)).toBeLessThanOrEqual(2048);
      for (const key of ['rankKey', 'place']) expect(Buffer.byteLength(item[key].S)).toBeLessThanOrEqual(1024);
    }
  });

  test('a page may end short of its limit', async () => {
    await using bench = await workbench();
    for (const n of count(3)) await bench.upload(`${n}.txt`, sheet(n));
    bench.tap.meddle = ({ input }) => void Object.assign(input, { Limit: 1 });
    const page = await bench.get('/games?limit=50');
    expect(page.submissions).toHaveLength(1);
    expect((await bench.get(`/games?after=${page.next}`)).submissions).toMatchObject([{ id: '1.txt' }]);
  });

  test("our own write's resend fails its condition, and is still a success", async () => {
    await using bench = await workbench();
    bench.tap.meddle = async ({ name }, pass) => void (name === 'PutItem' && (await pass()));
    expect((await bench.api('POST', '/games', sheet(5))).status).toBe(201);
    expect([bench.tap.calls.find(({ name }) => name === 'PutItem').status, await bench.scores()]).toEqual([400, [5]]);
  });
});
