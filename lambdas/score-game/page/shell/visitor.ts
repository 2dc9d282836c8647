// Who is using the page. A cookie carries the tokens that they have signed in with, since one person may be in two leagues.
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { type Access, readToken } from '../../../shared/leagues/tokens.ts';
import { findBearerToken } from '../../http/access.ts';
import type { Call } from '../../http/route.ts';

export type SignIn = Access & { token: string };

export interface Visitor {
  /** The latest first. */
  signIns: SignIn[];
  /** Set if the form held a token, and says whether it was good. */
  offered?: 'good' | 'wrong';
  /** Whether a token that they had signed in with no longer works. */
  hasEnded?: boolean;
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
  const held = [fromHeader, ...fromCookie].filter((signIn) => signIn !== undefined);
  if (fromForm) {
    // A new sign-in takes the place of any other for its league.
    const others = held.filter(({ league }) => league !== fromForm.league);
    return { signIns: [fromForm, ...others], offered: 'good' };
  }
  return { signIns: held, hasEnded: fromCookie.includes(undefined), offered: pasted.trim() ? 'wrong' : undefined };
}

async function readSignIn(call: Call, token: string | undefined): Promise<SignIn | undefined> {
  if (!token) return undefined;
  const access = await readToken(call.table, await call.token(), token);
  return access ? { ...access, token } : undefined;
}

/** The latest sign-in that opens the league. With no league, the latest of all. */
export function findSignIn({ signIns }: Visitor, league: string | undefined): SignIn | undefined {
  if (!league) return signIns[0];
  // The owner's sign-in names no league, and opens them all.
  return signIns.find((signIn) => signIn.league === undefined || signIn.league === league);
}

/** Given no sign-ins, it makes a cookie that signs the visitor out. */
export function makeCookie(signIns: SignIn[]): string {
  const tokens = signIns.slice(0, MOST_SIGN_INS).map(({ token }) => token);
  while (tokens.length > 1 && tokens.join('%20').length > MOST_COOKIE_CHARACTERS) tokens.pop();
  const maxAge = tokens.length > 0 ? COOKIE_SECONDS : 0;
  return generateCookie(COOKIE, tokens.join(' '), { path: '/', secure: true, httpOnly: true, sameSite: 'Lax', maxAge });
}
