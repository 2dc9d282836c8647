import type { Context } from 'hono';
import type { ResultsLog } from '../shared/log.ts';
import type { Table } from '../shared/table.ts';
import type { TokenSource } from './token.ts';

/** All that the API is handed, on AWS and locally alike. It has no way to reach the buckets. */
export interface ApiParts {
  table: Table;
  log: ResultsLog;
  token: TokenSource;
  tokenOnEveryRoute: boolean;
  now(): number;
}

export type Route = (c: Context, parts: ApiParts) => Promise<Response>;
