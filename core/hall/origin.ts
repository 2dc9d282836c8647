import type { HallEntry } from '../schemas.ts';

/** Names a submission: an S3 key, or an id in the API. */
export type Origin = Pick<HallEntry, 'door' | 'source'>;

/** A key is a parameter, because API Gateway decodes a path, and its slashes could not be told from the route's. */
export function makeReportUrl({ door, source }: Origin): string {
  return `${door === 'api' ? '/games/' : '/uploads?key='}${encodeURIComponent(source)}`;
}
