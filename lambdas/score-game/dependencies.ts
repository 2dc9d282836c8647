import type { Context } from 'hono';
import type { ResultsLog } from '../shared/log.ts';
import type { Table } from '../shared/table/table.ts';
import type { TokenSource } from './token.ts';

/** All that the API is given, on AWS and locally alike. It has no way to reach the buckets. */
export interface ApiDependencies {
  table: Table;
  log: ResultsLog;
  token: TokenSource;
  tokenOnEveryRoute: boolean;
  now(): number;
}

export type Route = (c: Context, dependencies: ApiDependencies) => Promise<Response>;
