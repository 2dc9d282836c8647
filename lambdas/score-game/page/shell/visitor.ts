// Who is using the page. A cookie carries the tokens that they have signed in with, since one person may be in two leagues.
import { groupBy } from '@glibwon/core/page';
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { type Access, readToken } from '../../../shared/leagues/tokens.ts';
import { findBearerToken } from '../../http/access.ts';
import type { Call } from '../../http/route.ts';

export type SignIn = Access & { token: string };

export interface Visitor {
  /** One for each league, with the latest first. */
  signIns: SignIn[];
  /** Those that belong in the cookie. A token in an Authorization header counts for its own request alone. */
  lasting: SignIn[];
  /** Set if the form held a token. */
  offered?: SignIn | 'wrong' | undefined;
  /** Whether a token that they had signed in with no longer works. */
  hasEnded: boolean;
}

const COOKIE = '__Host-tokens';
/** A browser drops a cookie of more than 4 KB. */
const MOST_COOKIE_CHARACTERS = 3500;
const MOST_SIGN_INS = 6;
/** A sign-in outlasts a season. */
const COOKIE_SECONDS = 360 * 24 * 60 * 60;

/** `pasted` is what the form's token field held: a token, a whole sign-in link, or nothing. */
export async function identify(call: Call, pasted: string): Promise<Visitor> {
  const { request } = call;
  const pastedToken = pasted.trim().replace(/^https?:.*#/, '');
  const cookie = parse(request.header('cookie') ?? '', COOKIE)[COOKIE];
  const cookieTokens = cookie?.split(' ', MOST_SIGN_INS) ?? [];
  const [fromForm, fromHeader, ...fromCookie] = await Promise.all([
    readSignIn(call, pastedToken),
    readSignIn(call, findBearerToken(request.header('authorization'))),
    ...cookieTokens.map((token) => readSignIn(call, token)),
  ]);
  return {
    signIns: keepWidest([fromForm, fromHeader, ...fromCookie]),
    lasting: keepWidest([fromForm, ...fromCookie]),
    offered: pasted.trim() ? (fromForm ?? 'wrong') : undefined,
    hasEnded: !fromForm && fromCookie.includes(undefined),
  };
}

export async function readSignIn(call: Call, token: string | undefined): Promise<SignIn | undefined> {
  if (!token) return undefined;
  const access = await readToken(call.table, await call.token(), token);
  return access ? { ...access, token } : undefined;
}

/**
 * Keeps the sign-in that opens the most of each league, so that trying someone else's link takes nothing away.
 * Of two captains' it keeps the first, which is the later sign-in.
 */
function keepWidest(found: (SignIn | undefined)[]): SignIn[] {
  const signIns = found.filter((signIn) => signIn !== undefined);
  const owner = signIns.find(({ league }) => league === undefined);
  if (owner) return [owner];
  const byLeague = [...groupBy(signIns, ({ league }) => league).values()];
  return byLeague.flatMap((ofLeague) => ofLeague.find(opensDesk) ?? ofLeague.slice(0, 1));
}

export function opensDesk({ team }: Access): boolean {
  return team === undefined;
}

/** The sign-in that opens the league. With no league, the latest of all. */
export function findSignIn({ signIns }: Pick<Visitor, 'signIns'>, league: string | undefined): SignIn | undefined {
  if (!league) return signIns[0];
  // The owner's sign-in names no league, and opens them all.
  return signIns.find((signIn) => signIn.league === undefined || signIn.league === league);
}

/**
 * Gives the cookie that a reply should set, if any. Safari may keep one for only a week if a script asked for the reply,
 * so each page load renews it. A script's own GET does not, since a late reply to one could undo a sign-out.
 */
export function renewCookie({ request }: Call, { lasting, offered }: Visitor): string | undefined {
  const isSigningIn = typeof offered === 'object';
  const isPageLoad = request.method === 'GET' && request.header('accept')?.includes('text/html');
  // If every token has ended, the cookie stays as it is, so that its owner can be told why they are signed out.
  return (isSigningIn || isPageLoad) && lasting.length > 0 ? makeCookie(lasting) : undefined;
}

/** Given no sign-ins, it makes a cookie that signs the visitor out. */
export function makeCookie(signIns: SignIn[]): string {
  const tokens = signIns.slice(0, MOST_SIGN_INS).map(({ token }) => token);
  while (tokens.length > 1 && tokens.join('%20').length > MOST_COOKIE_CHARACTERS) tokens.pop();
  const maxAge = tokens.length > 0 ? COOKIE_SECONDS : 0;
  return generateCookie(COOKIE, tokens.join(' '), { path: '/', secure: true, httpOnly: true, sameSite: 'Lax', maxAge });
}
