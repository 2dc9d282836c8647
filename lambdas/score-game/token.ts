import { createHash, timingSafeEqual } from 'node:crypto';

export type TokenSource = () => Promise<string>;

/** How long a rotated token may go unnoticed. */
const FRESH_MS = 60_000;

export function cachedToken(fetchToken: TokenSource, now: () => number): TokenSource {
  let cached: { token: string; until: number } | undefined;
  return async () => {
    if (!cached || now() >= cached.until) cached = { token: await fetchToken(), until: now() + FRESH_MS };
    return cached.token;
  };
}

export function bearerToken(authorization = ''): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** Compares digests, so that the time taken shows neither the token's length nor how much of it matched. */
export async function isToken(offered: string | undefined, source: TokenSource): Promise<boolean> {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return offered ? timingSafeEqual(digest(offered), digest(await source())) : false;
}
