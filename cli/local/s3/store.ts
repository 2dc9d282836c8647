import { randomUUID } from 'node:crypto';
import { type FileHandle, open, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BatchOperation, Level } from 'level';
import { makeQueue } from '../../pool.ts';
import { makeFolder, syncFolder } from '../disk.ts';
import type { WriteGuard } from '../write-guard.ts';

/** In the ledger, an object's record is under this prefix, its bucket and its key. */
const OBJECT_PREFIX = 'object/';
const NOTICE_PREFIX = 'notice/';
/** The ledger's count of puts and deletes, which is also the latest sequencer. */
export const CHANGE_COUNT = 'changes';

export interface StoredObject {
  /** The body's file. Keys never become paths, so no key can reach outside the folder or clash with another. */
  file: string;
  size: number;
  etag: string;
  modified: number;
  /** The version id, which is also the sequencer of the event that announced the object. */
  version: string;
  /** The content type and the `x-amz-meta-` headers. */
  headers: Record<string, string>;
}

/** A change to the watched bucket that its function has yet to finish with. */
export type Notice = { name: string; key: string; sequencer: string; time: number; object?: StoredObject };

type Upload = Pick<StoredObject, 'etag' | 'headers'> & { body: Buffer; how: string };
type Change = BatchOperation<Level, string, string>;

export const makeRecordKey = (bucket: string, key: string): string => `${OBJECT_PREFIX}${bucket}/${key}`;

/** Keeps objects in a folder. A change and its notice are one write to the ledger, so a crash keeps both or neither. */
export class ObjectStore {
  readonly watched: string;
  onNotice: (notice: Notice) => void = () => {};
  readonly #ledger: Level;
  readonly #folder: string;
  readonly #guard: WriteGuard;
  readonly #enqueue = makeQueue(1);

  constructor(ledger: Level, folder: string, watched: string, guard: WriteGuard) {
    this.#guard = guard;
    this.#ledger = ledger;
    this.#folder = folder;
    this.watched = watched;
  }

  async prepare(crashed: boolean): Promise<void> {
    await makeFolder(this.#folder);
    if (!crashed) return;
    const orphans = new Set(await readdir(this.#folder));
    for await (const [, { file }] of this.#under<StoredObject>(OBJECT_PREFIX)) orphans.delete(file);
    for (const file of orphans) await rm(join(this.#folder, file));
  }

  async put(bucket: string, key: string, { body, etag, headers, how }: Upload): Promise<StoredObject> {
    const file = randomUUID();
    // The body is on the disk before the ledger names it.
    await this.#guard.write(async () => {
      await writeFile(join(this.#folder, file), body, { flush: true });
      await syncFolder(this.#folder);
    });
    const object = { file, size: body.length, etag, modified: Date.now(), headers };
    return { ...object, version: await this.#change(bucket, key, `ObjectCreated:${how}`, object) };
  }

  async delete(bucket: string, key: string): Promise<void> {
    await this.#change(bucket, key, 'ObjectRemoved:DeleteMarkerCreated');
  }

  /** The handle stays readable even if the object is replaced meanwhile. The caller closes it. */
  open(bucket: string, key: string): Promise<[StoredObject, FileHandle] | undefined> {
    return this.#enqueue(async () => {
      const object = await this.#get(bucket, key);
      if (!object) return undefined;
      return [object, await open(join(this.#folder, object.file))];
    });
  }

  /** In the order of their UTF-8 bytes, as S3 lists. */
  list(bucket: string, prefix: string, after: string): AsyncGenerator<[string, StoredObject]> {
    return this.#under(makeRecordKey(bucket, ''), prefix, after);
  }

  notices(): AsyncGenerator<[string, Notice]> {
    return this.#under(NOTICE_PREFIX);
  }

  finish({ sequencer }: Notice): Promise<void> {
    return this.#ledger.del(NOTICE_PREFIX + sequencer);
  }

  /** Gives the change's sequencer. Without `made`, the key is deleted. */
  #change(bucket: string, key: string, name: string, made?: Omit<StoredObject, 'version'>): Promise<string> {
    return this.#enqueue(async () => {
      const count = Number((await this.#ledger.get(CHANGE_COUNT)) ?? 0) + 1;
      const sequencer = count.toString(16).toUpperCase().padStart(16, '0');
      const old = await this.#get(bucket, key);
      const object = made ? { ...made, version: sequencer } : undefined;
      const notice: Notice = { name, key, sequencer, time: Date.now(), object };
      const put = (key: string, value: unknown): Change => ({ type: 'put', key, value: JSON.stringify(value) });
      const recordKey = makeRecordKey(bucket, key);
      const changes = [put(CHANGE_COUNT, count)];
      changes.push(object ? put(recordKey, object) : { type: 'del', key: recordKey });
      if (bucket === this.watched) changes.push(put(NOTICE_PREFIX + sequencer, notice));
      await this.#ledger.batch(changes);
      if (old) await rm(join(this.#folder, old.file), { force: true });
      if (bucket === this.watched) this.onNotice(notice);
      return sequencer;
    });
  }

  async #get(bucket: string, key: string): Promise<StoredObject | undefined> {
    const json = await this.#ledger.get(makeRecordKey(bucket, key));
    return json ? JSON.parse(json) : undefined;
  }

  /** The ledger's records in `folder` whose remaining key starts with `prefix` and sorts after `after`. */
  async *#under<Value>(folder: string, prefix = '', after = ''): AsyncGenerator<[string, Value]> {
    const isPast = Buffer.compare(Buffer.from(after), Buffer.from(prefix)) >= 0;
    const range = isPast ? { gt: folder + after } : { gte: folder + prefix };
    for await (const [path, json] of this.#ledger.iterator(range)) {
      if (!path.startsWith(folder + prefix)) return;
      yield [path.slice(folder.length), JSON.parse(json)];
    }
  }
}
