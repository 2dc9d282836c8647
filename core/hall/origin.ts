import type { HallEntry } from '../schemas.ts';

/** Names a submission: an S3 key, or an id in the API. */
export type Origin = Pick<HallEntry, 'door' | 'source'>;

/** An upload's key goes in the query. API Gateway decodes a path, so the key's slashes would pass for the route's own. */
export function makeReportUrl({ door, source }: Origin): string {
  return `${door === 'api' ? '/games/' : '/uploads?key='}${encodeURIComponent(source)}`;
}
