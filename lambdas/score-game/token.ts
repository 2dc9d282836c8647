import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { quote } from '@glibwon/core';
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

/** What a token opens: one league or, if none is named, everything. */
export type Access = { league?: string };

/** It is derived from the stack's token, so nothing is stored, and rotating that one ends them all. */
export function makeLeagueToken(stackToken: string, league: string): string {
  const proof = createHmac('sha256', stackToken).update(`league ${league}`).digest('base64url');
  return `league.${Buffer.from(league).toString('base64url')}.${proof}`;
}

/** Gives nothing for a wrong token. */
export async function readToken(offered: string | undefined, source: TokenSource): Promise<Access | undefined> {
  if (!offered) return undefined;
  const stackToken = await source();
  if (isSame(offered, stackToken)) return {};
  const league = Buffer.from(offered.split('.')[1] ?? '', 'base64url').toString();
  return league && isSame(offered, makeLeagueToken(stackToken, league)) ? { league } : undefined;
}

/**
 * A browser cannot be given a bearer token, so the page also takes it as a Basic password. No other route does:
 * a browser resends that by itself, even for another site's request.
 */
export async function demandToken(authorization: string, source: TokenSource, isPage: boolean): Promise<Access> {
  const [, scheme = '', value = ''] = /^(\w+) +(\S+)$/.exec(authorization) ?? [];
  const userAndPassword = isPage && /^basic$/i.test(scheme) ? Buffer.from(value, 'base64').toString() : undefined;
  const password = userAndPassword?.replace(/^[^:]*:/, '');
  const access = await readToken(/^bearer$/i.test(scheme) ? value : password, source);
  if (access) return access;
  const headers = { 'www-authenticate': isPage ? 'Basic realm="glibwon"' : 'Bearer' };
  throw new HttpProblem(401, 'The token is missing or wrong. Send it as Authorization: Bearer TOKEN.', { headers });
}

/** `league` is where the request reads or writes. None means all of them. The refusal does not name it. */
export function checkLeague(access: Access, league: unknown, remedy = 'Name that league'): void {
  if (access.league === undefined || access.league === league) return;
  const detail = `This token is only for league ${quote(access.league)}. ${remedy}, or use the stack's token.`;
  throw new HttpProblem(403, detail);
}

/** Compares digests, so that the time taken shows neither the token's length nor how much of it matched. */
function isSame(offered: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(token));
}
