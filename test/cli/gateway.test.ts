import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { gateway } from '../../cli/local/gateway.ts';
import { close, listen } from '../../cli/local/loopback.ts';
import { MiB } from '../../core/limits.ts';
import { game, sheet } from '../support/samples.ts';
import { workbench } from '../support/workbench.ts';

/** Sends one request to a function that gives this result. There is no `event` if the function was not called. */
async function call(path, request = {}, result = {}) {
  let event;
  const server = createServer(
    gateway(async (given) => {
      event = given;
      return result;
    }),
  );
  try {
    const reply = await fetch((await listen(server, 0)) + path, request);
    return { event, status: reply.status, headers: reply.headers, bytes: Buffer.from(await reply.arrayBuffer()) };
  } finally {
    await close(server);
  }
}

const post = (type, body) => call('/', { method: 'POST', headers: { 'content-type': type }, body });

test.each([
  ['text', 'text/csv', 6 * MiB - 2000, 'a'],
  ['bytes', 'application/octet-stream', 4.5 * MiB - 2000, 0xff],
])('%s just within the limit arrive whole', async (_, type, size, fill) => {
  const body = Buffer.alloc(size, fill);
  const { event } = await post(type, body);
  expect(Buffer.from(event.body, event.isBase64Encoded ? 'base64' : 'utf8').equals(body)).toBe(true);
});

test.each([
  ['its body', 'text/csv', 7 * MiB, 'a'],
  ['the rest of its event', 'text/csv', 6 * MiB, 'a'],
  ['base64', 'application/octet-stream', 4.5 * MiB, 'a'],
  ["JSON's escapes", 'text/csv', 3 * MiB, '\n'],
])('a request that is past 6 MiB with %s never reaches the function', async (_, type, size, fill) => {
  const { event, status, bytes } = await post(type, Buffer.alloc(size, fill));
  expect([!event, status, String(bytes)]).toEqual([true, 413, '{"message":"Request Entity Too Large"}']);
});

test("a reply past 6 MiB is the gateway's 500", async () => {
  expect((await call('/', {}, { body: 'é'.repeat(3 * MiB - 100) })).bytes.length).toBe(6 * MiB - 200);
  const { status, bytes } = await call('/', {}, { body: 'é'.repeat(3 * MiB) });
  expect([status, String(bytes.subarray(0, 100))]).toEqual([500, '{"message":"Internal Server Error"}']);
});

test('a reply in base64 is decoded', async () => {
  expect([...(await call('/', {}, { body: '/wCA', isBase64Encoded: true })).bytes]).toEqual([255, 0, 128]);
});

test('cookies travel apart from the headers', async () => {
  const cookies = ['a=3; Expires=Tue, 12 Jan 2027 00:00:00 GMT', '__Host-b=4; Secure'];
  const { event, headers } = await call('/', { headers: { cookie: 'a=1; b=x=2' } }, { cookies });
  expect([event.cookies, event.headers.cookie]).toEqual([['a=1', 'b=x=2'], undefined]);
  expect(headers.getSetCookie()).toEqual(cookies);
  expect((await call('/')).event).not.toHaveProperty('cookies');
});

test.each([
  ['/games/%C3%A9%20%23+%2F', '/games/é #+/'],
  ['/games/a%2541', '/games/a%41'],
  ['/games/a%3Fb/c', '/games/a'],
])('the path %s arrives as %s, and the query as it was sent', async (sent, path) => {
  expect((await call(`${sent}?league=a%3Fb`)).event).toMatchObject({
    rawPath: path,
    rawQueryString: 'league=a%3Fb',
    requestContext: { http: { path } },
  });
});

test('a path with a broken escape never reaches the function', async () => {
  expect(await call('/games/100%')).toMatchObject({ event: undefined, status: 400 });
});

test('an id is cut at an encoded ?, and one with an encoded / is no route', async () => {
  await using bench = await workbench();
  expect((await (await bench.api('PUT', '/games/a%3Fb', sheet(5))).json()).id).toBe('a');
  expect((await bench.api('PUT', '/games/a%2Fb', sheet(5))).status).toBe(404);
});

test('UTF-16 is damaged when typed as text, and the remedy that the API names works', async () => {
  await using bench = await workbench();
  const body = Buffer.from(`\ufeff${game('Renée', 5)}`, 'utf16le');
  const score = async (type) => (await bench.api('POST', '/score', body, { 'content-type': type })).json();
  expect(await score('text/csv')).toMatchObject({ status: 422, detail: expect.stringContaining('octet-stream') });
  expect((await score('application/octet-stream')).games).toMatchObject([{ name: 'Renée' }]);
});

test.each(['a%0Ab', 'a%09b', 'a%2541'])('the id %s is refused, and not taken for another', async (id) => {
  await using bench = await workbench();
  expect((await bench.api('PUT', `/games/${id}`, sheet(5))).status).toBe(400);
});
