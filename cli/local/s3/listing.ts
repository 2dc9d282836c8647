import type { ObjectStore, StoredObject } from './store.ts';
import { element, formEncoded, type Reply } from './wire.ts';

/** ListObjectsV2, with prefixes, folders and pages. */
export async function listing(store: ObjectStore, bucket: string, query: URLSearchParams): Promise<Reply> {
  const prefix = query.get('prefix') ?? '';
  const delimiter = query.get('delimiter') ?? '';
  const most = Math.min(Number(query.get('max-keys') ?? 1000), 1000);
  const token = query.get('continuation-token');
  const after = token ? Buffer.from(token, 'base64url').toString() : (query.get('start-after') ?? '');

  const objects: [string, StoredObject][] = [];
  const folders = new Set<string>();
  let last = after;
  let IsTruncated = false;
  for await (const [key, object] of store.list(bucket, prefix, after)) {
    const cut = delimiter ? key.indexOf(delimiter, prefix.length) : -1;
    const folder = cut < 0 ? undefined : key.slice(0, cut + delimiter.length);
    const isAlreadyListed = folder !== undefined && folders.has(folder);
    IsTruncated = !isAlreadyListed && objects.length + folders.size >= most;
    if (IsTruncated) break;
    if (folder) folders.add(folder);
    else objects.push([key, object]);
    last = key;
  }

  const EncodingType = query.get('encoding-type') ?? undefined;
  const written = (text: string): string => (EncodingType ? formEncoded(text) : text);
  const xml = element('ListBucketResult', {
    Name: bucket,
    Prefix: written(prefix),
    EncodingType,
    MaxKeys: most,
    KeyCount: objects.length + folders.size,
    IsTruncated,
    NextContinuationToken: IsTruncated ? Buffer.from(last).toString('base64url') : undefined,
    Contents: objects.map(([key, { etag, size, modified }]) => {
      return { Key: written(key), ETag: etag, Size: size, LastModified: new Date(modified).toISOString() };
    }),
    CommonPrefixes: [...folders].map((folder) => ({ Prefix: written(folder) })),
  });
  return { xml };
}
