import { createHash, timingSafeEqual } from 'node:crypto';
import { HttpProblem } from './problem.ts';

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

/**
 * A browser cannot be given a bearer token, so the page also takes it as a Basic password. No other route does:
 * a browser resends that by itself, even for another site's request.
 */
export async function demandToken(
  authorization: string | undefined,
  source: TokenSource,
  isPage: boolean,
): Promise<void> {
  const [, scheme = '', value = ''] = /^(\w+) +(\S+)$/.exec(authorization ?? '') ?? [];
  const password =
    isPage && /^basic$/i.test(scheme)
      ? Buffer.from(value, 'base64')
          .toString()
          .replace(/^[^:]*:/, '')
      : undefined;
  if (await isToken(/^bearer$/i.test(scheme) ? value : password, source)) return;
  const headers = { 'www-authenticate': isPage ? 'Basic realm="glibwon"' : 'Bearer' };
  throw new HttpProblem(401, 'The token is missing or wrong. Send it as Authorization: Bearer TOKEN.', { headers });
}

/** Compares digests, so that the time taken shows neither the token's length nor how much of it matched. */
export async function isToken(offered: string | undefined, source: TokenSource): Promise<boolean> {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return offered ? timingSafeEqual(digest(offered), digest(await source())) : false;
}
