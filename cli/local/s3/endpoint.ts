import type { IncomingMessage, RequestListener } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { MiB } from '@glibwon/core';
import { describeError } from '../../failure.ts';
import { readBody, splitTarget } from '../loopback.ts';
import { STORAGE_ERROR, WriteFailure } from '../write-guard.ts';
import { listing } from './listing.ts';
import { type Call, objectCalls } from './objects.ts';
import type { ObjectStore } from './store.ts';
import { element, findTexts, type Reply, S3Error, unchunked } from './wire.ts';

/** The largest request. It needs a limit because it is held in memory. */
const REQUEST_MIB = 1024;
const SUPPORTED = 'The local S3 only puts, copies, gets, lists and deletes.';

/** Any other parameter would change a call's meaning, so it is refused rather than ignored. */
const KNOWN_PARAMETERS =
  /^(x-.*|uploads|uploadId|partNumber|delete|list-type|prefix|delimiter|max-keys|continuation-token|start-after|encoding-type|AWSAccessKeyId|Signature|Expires)$/i;

/** As much of S3 as the SDKs and `aws s3` need to put, get, list and delete. Path-style, with any credentials. */
export function s3Endpoint(store: ObjectStore, buckets: string[]): RequestListener {
  const answerForKey = objectCalls(store);

  /** Gives nothing for a call that is not supported. */
  async function answer(call: Call): Promise<Reply | undefined> {
    const { method, bucket, key, query, body } = call;
    if (wouldBeMisread(call)) return undefined;
    if (!bucket) {
      const Bucket = buckets.map((Name) => ({ Name, CreationDate: new Date(0).toISOString() }));
      return { xml: element('ListAllMyBucketsResult', { Buckets: { Bucket } }) };
    }
    if (!buckets.includes(bucket))
      throw new S3Error(404, 'NoSuchBucket', `The buckets here are ${buckets.join(' and ')}.`);
    if (key) return answerForKey(call);
    if (method === 'HEAD') return {};
    if (method === 'GET' && query.get('list-type') === '2') return listing(store, bucket, query);
    if (method !== 'POST' || !query.has('delete')) return undefined;
    const keys = findTexts(body, 'Key');
    for (const each of keys) await store.delete(bucket, each);
    return { xml: element('DeleteResult', { Deleted: keys.map((Key) => ({ Key })) }) };
  }

  return async (request, response) => {
    const reply = await readCall(request).then(answer).catch(errorReply);
    const { status = 200, headers, xml, stream } = reply ?? new S3Error(501, 'NotImplemented', SUPPORTED).reply;
    response.writeHead(status, { ...(xml && { 'content-type': 'application/xml' }), ...headers });
    // A reader may hang up halfway, and that is no fault of ours.
    if (stream) await pipeline(stream, response).catch(() => {});
    else if (xml) response.end(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
    else response.end();
  };
}

/** Whether a call looks like a supported one, but has a header or a parameter that changes its meaning. */
function wouldBeMisread({ method, query, headers }: Call): boolean {
  const isWrite = method !== 'GET' && method !== 'HEAD';
  const isConditional = Boolean(headers['if-match'] || headers['if-none-match']);
  const copiesPart = Boolean(headers['x-amz-copy-source']) && query.has('uploadId');
  const hasUnknownParameter = [...query.keys()].some((name) => !KNOWN_PARAMETERS.test(name));
  return (isWrite && isConditional) || copiesPart || hasUnknownParameter;
}

function errorReply(error: unknown): Reply {
  if (error instanceof S3Error) return error.reply;
  if (error instanceof WriteFailure) return new S3Error(error.statusCode, STORAGE_ERROR, error.message).reply;
  return new S3Error(500, 'InternalError', describeError(error)).reply;
}

async function readCall(request: IncomingMessage): Promise<Call> {
  const { method = 'GET', headers } = request;
  const sent = await readBody(request, REQUEST_MIB * MiB);
  if (!sent) throw new S3Error(400, 'EntityTooLarge', `The local S3 takes ${REQUEST_MIB} MiB in one request.`);
  // With no signature checked, any web page could otherwise make the user's browser read or delete uploads.
  if (headers.origin || !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) {
    throw new S3Error(403, 'AccessDenied', 'The local S3 answers programs that call 127.0.0.1, not web pages.');
  }
  const [path, query] = splitTarget(request);
  const [, bucket = '', ...key] = path.split('/');
  const isChunked = String(headers['x-amz-content-sha256']).startsWith('STREAMING-');
  const body = isChunked ? unchunked(sent) : sent;
  return { method, bucket, key: decodeURIComponent(key.join('/')), query: new URLSearchParams(query), headers, body };
}
