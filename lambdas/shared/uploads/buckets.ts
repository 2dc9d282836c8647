// Every call that score-upload makes to S3, and the names that reports and uploads are stored with.
import querystring from 'node:querystring';
import { Readable } from 'node:stream';
import * as sdk from '@aws-sdk/client-s3';
import { Upload as StreamedUpload } from '@aws-sdk/lib-storage';
import { LIMITS } from '@glibwon/core';

export const REPORT_SUFFIX = { text: '.report.txt', json: '.report.json' } as const;

/** Each report's metadata names the version it is about, so that a reader can tell a fresh one from a stale one. */
export const UPLOAD_VERSION = 'upload-version';

/** An upload's metadata may name the player of a level, percent-encoded because a header holds only ASCII. */
export const PLAYER = 'player';

type Pieces = Iterable<string | Uint8Array>;

export interface Upload {
  /** S3's version id or, in a bucket without versions, the ETag. */
  version: string;
  etag: string;
  size: number;
}

export function describeUpload(reply: { VersionId?: string; ETag?: string; ContentLength?: number }): Upload {
  const etag = (reply.ETag ?? '').replaceAll('"', '');
  return { version: nameVersion(reply.VersionId, etag), etag, size: reply.ContentLength ?? 0 };
}

/** Where versioning is off or suspended, S3 gives no id, or the word null. */
export function nameVersion(versionId: string | undefined, etag: string): string {
  return versionId && versionId !== 'null' ? versionId : etag;
}

/** `deleted` is a 404 with a delete marker. A plain 404 proves nothing: a new bucket gives one for keys that exist. */
export type Missing = 'deleted' | 'not found';

/** A 403 is a missing grant, and is thrown like any other error. */
export async function unlessMissing<Reply>(request: Promise<Reply>): Promise<Reply | Missing> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof sdk.S3ServiceException && ['NotFound', 'NoSuchKey'].includes(error.name))) throw error;
    return error.$response?.headers['x-amz-delete-marker'] === 'true' ? 'deleted' : 'not found';
  }
}

/** The SDK's own reader keeps every chunk until the end, so it holds the file twice. */
async function readBody(body: AsyncIterable<Uint8Array>, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let at = 0;
  for await (const chunk of body) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Reads the upload bucket and writes the report bucket. */
export class Buckets {
  readonly s3: sdk.S3Client;
  readonly uploads: string;
  readonly reports: string;

  constructor(s3: sdk.S3Client, uploads: string, reports: string) {
    this.s3 = s3;
    this.uploads = uploads;
    this.reports = reports;
  }

  async head(Key: string): Promise<Upload | Missing> {
    const reply = await unlessMissing(this.s3.send(new sdk.HeadObjectCommand({ Bucket: this.uploads, Key })));
    return typeof reply === 'string' ? reply : describeUpload(reply);
  }

  async isListed(key: string): Promise<boolean> {
    const list = new sdk.ListObjectsV2Command({ Bucket: this.uploads, Prefix: key, MaxKeys: 1 });
    return (await this.s3.send(list)).Contents?.[0]?.Key === key;
  }

  /** `bytes` is absent if the object has been replaced by one past the limit since it was looked at. */
  async download(Key: string): Promise<(Upload & { bytes?: Uint8Array; player?: string | undefined }) | Missing> {
    const reply = await unlessMissing(this.s3.send(new sdk.GetObjectCommand({ Bucket: this.uploads, Key })));
    if (typeof reply === 'string') return reply;
    const upload = describeUpload(reply);
    const player = reply.Metadata?.[PLAYER] && querystring.unescape(reply.Metadata[PLAYER]);
    const body = reply.Body as Readable;
    if (upload.size <= LIMITS.fileBytes) return { ...upload, player, bytes: await readBody(body, upload.size) };
    body.destroy();
    return upload;
  }

  /** The JSON goes last: whoever waits for it finds the text there too. */
  async writeReports(key: string, { version }: Upload, text: Pieces, json: Pieces): Promise<void> {
    const Metadata = { [UPLOAD_VERSION]: version };
    // A large report goes in parts, since it would not fit in memory whole.
    const put = (suffix: string, ContentType: string, pieces: Pieces): Promise<unknown> => {
      const Body = Readable.from(pieces, { highWaterMark: 1 });
      const params = { Bucket: this.reports, Key: key + suffix, ContentType, Body, Metadata };
      return new StreamedUpload({ client: this.s3, params, queueSize: 1 }).done();
    };
    await put(REPORT_SUFFIX.text, 'text/plain; charset=utf-8', text);
    await put(REPORT_SUFFIX.json, 'application/json', json);
  }

  async deleteReports(key: string): Promise<void> {
    for (const suffix of [REPORT_SUFFIX.text, REPORT_SUFFIX.json]) {
      await this.s3.send(new sdk.DeleteObjectCommand({ Bucket: this.reports, Key: key + suffix }));
    }
  }
}
