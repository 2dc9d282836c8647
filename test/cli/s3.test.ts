// The local S3 is our own, so the same tests run on MinIO when GLIBWON_TEST_MINIO names the program.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import * as sdk from '@aws-sdk/client-s3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { uploadHandler } from '../../lambdas/score-upload/handler.ts';
import { Buckets } from '../../lambdas/shared/uploads/buckets.ts';
import { minio } from '../support/minio.ts';
import { BAD, count, sheet, TEAM } from '../support/samples.ts';
import { workbench } from '../support/workbench.ts';

const MINIO = process.env.GLIBWON_TEST_MINIO;
const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');

describe.each(MINIO ? ['the local S3', 'MinIO'] : ['the local S3'])('%s', (which) => {
  let bench;
  let server;
  beforeAll(async () => {
    bench = await workbench();
    server = which === 'MinIO' ? await minio(MINIO) : { s3: bench.buckets.s3, events: bench.events };
  });
  afterAll(() => Promise.all([server?.stop?.(), bench[Symbol.asyncDispose]()]));

  const call = (name, input) => server.s3.send(new sdk[`${name}Command`]({ Bucket: 'uploads', ...input }));
  const read = async (input) => (await call('GetObject', input)).Body.transformToString();
  const eventsOf = async (key, length) => {
    const found = () =>
      server.events.filter(({ s3 }) => decodeURIComponent(s3.object.key.replaceAll('+', ' ')) === key);
    await expect.poll(found).toHaveLength(length);
    return found().sort((a, b) => a.s3.object.sequencer.localeCompare(b.s3.object.sequencer));
  };

  test.each(['plain.txt', 'a b+c%20&<é>🎳?#.txt'])('puts, heads and gets %s', async (Key) => {
    const { ETag, VersionId } = await call('PutObject', {
      Key,
      Body: TEAM,
      ContentType: 'text/plain',
      Metadata: { player: 'Al' },
    });
    expect([ETag, VersionId]).toEqual([`"${md5(TEAM)}"`, expect.any(String)]);
    expect(await call('HeadObject', { Key })).toMatchObject({
      ETag,
      VersionId,
      ContentLength: TEAM.length,
      ContentType: 'text/plain',
      Metadata: { player: 'Al' },
    });
    expect([
      await read({ Key }),
      await read({ Key, Range: 'bytes=5-7' }),
      await read({ Key, Range: 'bytes=-2' }),
    ]).toEqual([TEAM, 'CSE', '8\n']);
  });

  test('keeps an empty object, and a streamed one intact', async () => {
    await call('PutObject', { Key: 'empty', Body: Buffer.alloc(0) });
    const chunks = count(3).map((n) => Buffer.alloc(70_000, `${n}\r\n`));
    await call('PutObject', { Key: 'stream', Body: Readable.from(chunks), ContentLength: 210_000 });
    expect([await read({ Key: 'empty' }), md5(await read({ Key: 'stream' }))]).toEqual([
      '',
      md5(Buffer.concat(chunks)),
    ]);
  });

  test('joins a multipart upload, whose ETag is not an MD5', async () => {
    const Key = 'parts';
    const bodies = [Buffer.alloc(5 << 20, 'a'), Buffer.from('b')];
    const { UploadId } = await call('CreateMultipartUpload', { Key });
    const upload = async (Body, at) => ({
      PartNumber: at + 1,
      ETag: (await call('UploadPart', { Key, UploadId, Body, PartNumber: at + 1 })).ETag,
    });
    const { ETag } = await call('CompleteMultipartUpload', {
      Key,
      UploadId,
      MultipartUpload: { Parts: await Promise.all(bodies.map(upload)) },
    });
    expect(ETag).toBe(`"${md5(Buffer.from(bodies.map(md5).join(''), 'hex'))}-2"`);
    expect(md5(await read({ Key }))).toBe(md5(Buffer.concat(bodies)));
    expect((await eventsOf(Key, 1))[0].eventName).toMatch(/ObjectCreated:CompleteMultipartUpload$/);
  });

  test('copies an object with its metadata, as aws s3 mv needs', async () => {
    await call('PutObject', { Key: 'from é', Body: TEAM, Metadata: { player: 'Al' } });
    await call('CopyObject', { Key: 'copy', CopySource: encodeURI('uploads/from é') });
    expect([await read({ Key: 'copy' }), (await call('HeadObject', { Key: 'copy' })).Metadata]).toEqual([
      TEAM,
      { player: 'Al' },
    ]);
    expect((await eventsOf('copy', 1))[0].eventName).toMatch(/ObjectCreated:Copy$/);
  });

  test('a missing key or bucket gets an error that names which', async () => {
    await expect(call('GetObject', { Key: 'none' })).rejects.toMatchObject({ name: 'NoSuchKey' });
    await expect(call('HeadObject', { Key: 'none' })).rejects.toMatchObject({ name: 'NotFound' });
    await expect(call('GetObject', { Bucket: 'none', Key: 'none' })).rejects.toMatchObject({ name: 'NoSuchBucket' });
  });

  test("a deleted key's 404 carries a delete marker", async () => {
    await call('PutObject', { Key: 'brief', Body: TEAM });
    await call('DeleteObject', { Key: 'brief' });
    const buckets = new Buckets(server.s3, 'uploads', 'reports');
    expect(await buckets.head('brief')).toBe('deleted');
  });

  test('lists in pages and by folder, and deletes several at once', async () => {
    const keys = ['l/a&b', 'l/d/1', 'l/d/2', 'l/z', 'l/é'];
    for (const Key of keys.toReversed()) await call('PutObject', { Key, Body: 'x' });
    const list = async (extra) => {
      const found = [];
      for await (const page of sdk.paginateListObjectsV2(
        { client: server.s3, pageSize: 2 },
        { Bucket: 'uploads', Prefix: 'l/', ...extra },
      )) {
        found.push(
          ...(page.Contents ?? []).map(({ Key }) => Key),
          ...(page.CommonPrefixes ?? []).map(({ Prefix }) => Prefix),
        );
      }
      return found;
    };
    expect([await list(), await list({ Delimiter: '/' })]).toEqual([keys, ['l/a&b', 'l/d/', 'l/z', 'l/é']]);
    await call('DeleteObjects', { Delete: { Objects: keys.slice(0, 4).map((Key) => ({ Key })) } });
    expect(await list()).toEqual(['l/é']);
  });

  test('the handler records the right result even if the events come in reverse order', async () => {
    const handler = uploadHandler({ ...bench.dependencies, buckets: new Buckets(server.s3, 'uploads', 'reports') });
    const Key = 'tuesday/A+B é.txt';
    await call('PutObject', { Key, Body: sheet(5) });
    await handler({ Records: await eventsOf(Key, 1) });
    expect(await bench.hall()).toMatchObject([{ score: 5, source: Key, league: 'tuesday' }]);

    await call('DeleteObject', { Key });
    await call('PutObject', { Key, Body: BAD });
    const events = await eventsOf(Key, 3);
    expect(events.map(({ eventName }) => eventName.replace('s3:', ''))).toEqual([
      'ObjectCreated:Put',
      'ObjectRemoved:DeleteMarkerCreated',
      'ObjectCreated:Put',
    ]);
    await handler({ Records: events.toReversed() });
    expect(await bench.hall()).toEqual([]);
    expect(JSON.parse(await read({ Bucket: 'reports', Key: `${Key}.report.json` }))).toMatchObject({
      etag: md5(BAD),
      message: 'Nothing was recorded.',
    });
  });
});

test('the local S3 refuses a web page, and a call that it would misread', async () => {
  await using bench = await workbench();
  const put = async (query, headers) =>
    (await fetch(`${bench.targets.s3}/uploads/a.txt${query}`, { method: 'PUT', body: TEAM, headers })).status;
  expect([
    await put('', { origin: 'https://example.org' }),
    await put('?tagging'),
    await put('', { 'if-none-match': '*' }),
  ]).toEqual([403, 501, 501]);
  expect(bench.events).toEqual([]);
});
