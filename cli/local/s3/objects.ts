import { createHash, randomUUID } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import type { ObjectStore, StoredObject } from './store.ts';
import { element, findTexts, type Reply, S3Error } from './wire.ts';

type Target = { bucket: string; key: string; query: URLSearchParams };
export type Call = Target & { method: string; headers: IncomingHttpHeaders; body: Buffer };

const md5 = (bytes: Buffer): Buffer => createHash('md5').update(bytes).digest();
const computeEtag = (bytes: Buffer): string => `"${md5(bytes).toString('hex')}"`;

/** Answers the calls that name a key. It gives nothing for one that is not supported. */
export function objectCalls(store: ObjectStore): (call: Call) => Promise<Reply | undefined> {
  /** Unfinished multipart uploads. They need not survive a restart, since none is acknowledged until it is complete. */
  const multipart = new Map<string, { headers: StoredObject['headers']; parts: Map<string, Buffer> }>();
  /** The upload bucket names its versions as a versioned bucket does, though it keeps only the newest. */
  const identity = (bucket: string, { etag, version }: StoredObject): Record<string, string> =>
    bucket === store.watched ? { etag, 'x-amz-version-id': version } : { etag };

  async function answer(call: Call): Promise<Reply | undefined> {
    const { method, bucket, key, query, headers, body } = call;
    if (Buffer.byteLength(key) > 1024) throw new S3Error(400, 'KeyTooLongError', 'Your key is too long.');
    if (query.has('uploads') || query.has('uploadId')) return inParts(call);
    if (method === 'GET' || method === 'HEAD') return get(call);
    if (method === 'DELETE') {
      await store.delete(bucket, key);
      return { status: 204 };
    }
    if (method !== 'PUT') return undefined;
    if (headers['x-amz-copy-source']) return copy(call);
    const upload = { body, etag: computeEtag(body), headers: pickStoredHeaders(headers), how: 'Put' };
    return { headers: identity(bucket, await store.put(bucket, key, upload)) };
  }

  async function open(bucket: string, key: string): Promise<[StoredObject, FileHandle]> {
    const opened = await store.open(bucket, key);
    if (opened) return opened;
    // A new bucket on AWS may give a false 404, so the handler trusts only one with a delete marker. Ours are never false.
    const headers = bucket === store.watched ? { 'x-amz-delete-marker': 'true' } : undefined;
    throw new S3Error(404, 'NoSuchKey', 'The specified key does not exist.', headers);
  }

  async function copy({ bucket, key, headers }: Call): Promise<Reply> {
    const [from = '', ...path] = decodeURIComponent(String(headers['x-amz-copy-source']).replace(/^\//, '')).split('/');
    const [source, file] = await open(from, path.join('/'));
    const body = await file.readFile().finally(() => file.close());
    const kept = headers['x-amz-metadata-directive'] === 'REPLACE' ? pickStoredHeaders(headers) : source.headers;
    const { etag } = await store.put(bucket, key, { body, etag: computeEtag(body), headers: kept, how: 'Copy' });
    return { xml: element('CopyObjectResult', { ETag: etag }) };
  }

  async function get({ method, bucket, key, headers: { range = '' } }: Call): Promise<Reply> {
    const [object, file] = await open(bucket, key);
    const { size } = object;
    const part = readRange(range, size);
    const { start, end } = part ?? { start: 0, end: size - 1 };
    const isEmpty = method === 'HEAD' || start > end;
    if (isEmpty) await file.close();
    if (part && start > end) throw new S3Error(416, 'InvalidRange', 'The requested range is not satisfiable.');
    const headers = {
      ...object.headers,
      ...identity(bucket, object),
      'last-modified': new Date(object.modified).toUTCString(),
      'content-length': end - start + 1,
      ...(part && { 'content-range': `bytes ${start}-${end}/${size}` }),
    };
    return { status: part ? 206 : 200, headers, stream: isEmpty ? undefined : file.createReadStream({ start, end }) };
  }

  async function inParts({ method, bucket, key, query, headers, body }: Call): Promise<Reply | undefined> {
    const named = { Bucket: bucket, Key: key };
    if (method === 'POST' && query.has('uploads')) {
      const UploadId = randomUUID();
      multipart.set(UploadId, { headers: pickStoredHeaders(headers), parts: new Map() });
      return { xml: element('InitiateMultipartUploadResult', { ...named, UploadId }) };
    }
    const id = query.get('uploadId') ?? '';
    const upload = multipart.get(id);
    if (!upload) throw new S3Error(404, 'NoSuchUpload', 'The specified upload does not exist.');
    if (method === 'PUT') {
      upload.parts.set(query.get('partNumber') ?? '', body);
      return { headers: { etag: computeEtag(body) } };
    }
    if (method === 'DELETE') {
      multipart.delete(id);
      return { status: 204 };
    }
    if (method !== 'POST') return undefined;

    const parts = findTexts(body, 'PartNumber').map((number) => upload.parts.get(number));
    if (!parts.every((part) => part !== undefined)) throw new S3Error(400, 'InvalidPart', 'A part was never uploaded.');
    const etag = `"${md5(Buffer.concat(parts.map(md5))).toString('hex')}-${parts.length}"`;
    const whole = { body: Buffer.concat(parts), etag, headers: upload.headers, how: 'CompleteMultipartUpload' };
    const object = await store.put(bucket, key, whole);
    multipart.delete(id);
    const xml = element('CompleteMultipartUploadResult', { ...named, ETag: etag });
    return { headers: identity(bucket, object), xml };
  }

  return answer;
}

/** Reads `bytes=10-19`, `bytes=10-`, or `bytes=-10` for the last ten. `end` is the last byte that is wanted. */
function readRange(header: string, size: number): { start: number; end: number } | undefined {
  const found = /^bytes=(\d*)-(\d*)$/.exec(header);
  if (!found) return undefined;
  const [, first, last] = found;
  const lastByte = size - 1;
  if (first) return { start: Number(first), end: last ? Math.min(Number(last), lastByte) : lastByte };
  return { start: last ? Math.max(0, size - Number(last)) : 0, end: lastByte };
}

function pickStoredHeaders(headers: IncomingHttpHeaders): StoredObject['headers'] {
  const kept = Object.entries(headers).filter(([name]) => name === 'content-type' || name.startsWith('x-amz-meta-'));
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}
