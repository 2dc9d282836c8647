import type { Level } from 'level';
import { describeError, Failure, getCause } from '../failure.ts';
import { makeQueue } from '../pool.ts';
import { syncFolder } from './disk.ts';

/** The methods that every read and write of a LevelDB goes through. The last argument is its options. */
type Internals = Record<'_put' | '_del' | '_batch' | '_get', (...args: unknown[]) => Promise<unknown>>;

/** The name under which the SDK throws a WriteFailure that it got from the local S3 or table. */
export const STORAGE_ERROR = 'InsufficientStorage';

export class WriteFailure extends Failure {
  /** Given `statusCode` and `body`, dynalite answers the request with the error instead of ending the process. */
  readonly statusCode = 507;
  readonly body: object;

  constructor(data: string, cause: unknown) {
    const remedy = 'Free some space, then start glibwon again. What it acknowledged earlier is safe.';
    super(`Cannot save to ${data}: ${describeError(getCause(cause))}. ${remedy}`);
    this.body = { __type: STORAGE_ERROR, message: this.message };
  }
}

/**
 * Stops all use of the data folder after a write fails. A failed write can leave a torn record in LevelDB's journal,
 * and the next start silently drops the records that follow it.
 */
export class WriteGuard {
  failure: WriteFailure | undefined;
  onFailure: (failure: WriteFailure) => void = () => {};
  readonly #data: string;
  readonly #enqueue = makeQueue(1);

  constructor(data: string) {
    this.#data = data;
  }

  /** Writes run one at a time, so that none can slip in behind one that is about to fail. */
  write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => {
      if (this.failure) throw this.failure;
      try {
        return await work();
      } catch (cause) {
        this.failure = new WriteFailure(this.#data, cause);
        this.onFailure(this.failure);
        throw this.failure;
      }
    });
  }

  /**
   * Each write is on the disk before it resolves. After a failure reads stop too, since a change that was only half
   * written would give wrong answers.
   */
  protect(database: Level): void {
    const internals = database as unknown as Internals;
    for (const name of ['_put', '_del', '_batch'] as const) {
      const write = internals[name].bind(database);
      internals[name] = (...args) =>
        this.write(async () => {
          await write(...args.slice(0, -1), { ...(args.at(-1) as object), sync: true });
          // Any write may begin a new journal file, and LevelDB does not sync that file's entry.
          await syncFolder(database.location);
        });
    }
    const get = internals._get.bind(database);
    internals._get = (...args) => (this.failure ? Promise.reject(this.failure) : get(...args));
  }
}
