// Who is using the page. A cookie carries the tokens that they have signed in with, since one person may be in two leagues.
import { groupBy } from '@glibwon/core/page';
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { type Access, findAccess, opensDesk, readToken } from '../../../shared/leagues/tokens.ts';
import { findBearerToken } from '../../http/access.ts';
import type { Call } from '../../http/route.ts';

export type SignIn = Access & { token: string };

export interface Visitor {
  /** One for each league, with the latest first. */
  signIns: SignIn[];
  /** Those that belong in the cookie. A token in an Authorization header counts for its own request alone. */
  lasting: SignIn[];
  /** Set if the form held a token. It is the sign-in of the season that the token was issued for. */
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
    signInWith(call, pastedToken),
    signInWith(call, findBearerToken(request.header('authorization'))),
    ...cookieTokens.map((token) => signInWith(call, token)),
  ]);
  return {
    signIns: keepWidest([fromForm, fromHeader, ...fromCookie].flat()),
    lasting: keepWidest([fromForm, ...fromCookie].flat()),
    offered: pasted.trim() ? (fromForm.at(-1) ?? 'wrong') : undefined,
    hasEnded: fromForm.length === 0 && fromCookie.some(({ length }) => length === 0),
  };
}

/** One for each season that the token opens, the latest first. */
export async function signInWith(call: Call, token: string | undefined): Promise<SignIn[]> {
  if (!token) return [];
  return (await readToken(call.table, await call.token(), token)).map((access) => ({ ...access, token }));
}

/**
 * Keeps the sign-in that opens the most of each league, so that trying someone else's link takes nothing away.
 * Of two captains' it keeps the first, which is the later sign-in.
 */
function keepWidest(signIns: SignIn[]): SignIn[] {
  const owner = signIns.find(({ league }) => league === undefined);
  if (owner) return [owner];
  const byLeague = [...groupBy(signIns, ({ league }) => league).values()];
  return byLeague.flatMap((own) => own.find(opensDesk) ?? own.find(({ team }) => team) ?? own.slice(0, 1));
}

/** Leaves out the token, which must never reach a view. */
export function toRole({ league, team, onlyReads }: SignIn): Access {
  return { league, team, onlyReads };
}

/** The sign-in that opens the league. With no league, the latest of all. */
export function findSignIn({ signIns }: Pick<Visitor, 'signIns'>, league: string | undefined): SignIn | undefined {
  return league ? findAccess(signIns, league) : signIns[0];
}

/** As `findSignIn`, but never one that only reads. */
export function findWriter({ signIns }: Pick<Visitor, 'signIns'>, league: string | undefined): SignIn | undefined {
  return findSignIn({ signIns: signIns.filter(({ onlyReads }) => !onlyReads) }, league);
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
export function makeCookie(signIns: Pick<SignIn, 'token'>[]): string {
  const tokens = [...new Set(signIns.map(({ token }) => token))].slice(0, MOST_SIGN_INS);
  while (tokens.length > 1 && tokens.join('%20').length > MOST_COOKIE_CHARACTERS) tokens.pop();
  const maxAge = tokens.length > 0 ? COOKIE_SECONDS : 0;
  return generateCookie(COOKIE, tokens.join(' '), { path: '/', secure: true, httpOnly: true, sameSite: 'Lax', maxAge });
}
