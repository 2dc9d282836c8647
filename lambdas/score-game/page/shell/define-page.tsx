// What every route of the page shares: the visitor, their form, the layout and the headers.
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { type Access, opensDesk } from '../../../shared/leagues/tokens.ts';
import { admitTo, limitTable, SignInNeeded } from '../../../shared/leagues/visitors-table.ts';
import { type Checked, game, handicap, league, period } from '../../http/parameters.ts';
import { STRANGERS_REPLY } from '../../http/problem.ts';
import { type Answer, type Call, defineRoute, type Route } from '../../http/route.ts';
import { ASSET_PATHS } from './assets.routes.ts';
import { EMPTY_FORM, type Form, readForm } from './form.ts';
import { Layout, type LayoutProps } from './layout.tsx';
import type { Scope } from './links.ts';
import { type SignInReason, SignInView } from './sign-in-form.tsx';
import { findSignIn, identify, renewCookie, toRole, type Visitor } from './visitor.ts';

export type Shown = Pick<LayoutProps, 'title' | 'main' | 'scope' | 'leagueTitle'> & { status?: number | undefined };

/** The `form` of a GET is empty. */
export type PageCall<Params = object> = Call<Params> & { visitor: Visitor; form: Form };

interface Page<Params extends v.ObjectEntries> extends Pick<Route<Params>, 'parameters' | 'body'> {
  /** The least role that may open the page. By default, anyone who may read the league can. */
  needs?: 'nothing' | 'captain' | 'secretary';
  show(call: PageCall<Checked<Params>>): Promise<Shown | Answer<never>>;
}

export const SEASON = { league: v.optional(league), game: v.optional(game) };
export const SCOPE = { ...SEASON, ...period, ...handicap };

const HEADERS = {
  'content-type': 'text/html; charset=UTF-8',
  // No stylesheet or script but ours may run, and nothing is loaded from elsewhere.
  'content-security-policy':
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; connect-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // Under no-referrer a form's Origin would be null, and could not be checked.
  'referrer-policy': 'same-origin',
};

const MAY_OPEN = {
  reader: () => true,
  captain: ({ onlyReads }: Access) => !onlyReads,
  secretary: opensDesk,
};

export function definePage<Params extends v.ObjectEntries>({ show, needs, ...page }: Page<Params>): Route {
  /** Shows the page, or the sign-in form in its place. A page that needs a sign-in gets it as its call's `access`. */
  async function showIfAllowed(call: PageCall<Checked<Params>>): Promise<Shown | Answer<never>> {
    const askedLeague = (call.params as Scope).league;
    if (askedLeague) await admitTo(call.table, askedLeague);
    if (needs === 'nothing' || !(needs || call.tokenOnEveryRoute)) return show({ ...call, access: {} });
    const signIn = findSignIn({ signIns: call.visitor.signIns.filter(MAY_OPEN[needs ?? 'reader']) }, askedLeague);
    if (!signIn) return askToSignIn(call, needs === 'secretary' ? needs : undefined);
    // A visitor who may open only one league is shown that league wherever the address names none.
    const params = { ...call.params, league: askedLeague ?? signIn.league };
    return show({ ...call, params, access: signIn });
  }

  return defineRoute({
    ...page,
    async answer(call) {
      const form = page.body ? await readForm(call.request) : EMPTY_FORM;
      const visitor = await identify(call, form.field('token'));
      if (page.body && visitor.signIns.length === 0) call.limitReply(STRANGERS_REPLY);
      const { signIns } = visitor;
      const pageCall = { ...call, table: limitTable(call.table, signIns, !page.body), signIns, visitor, form };
      const finish = async (shown: Shown | Answer<never>): Promise<Answer<never>> =>
        'main' in shown ? render(await addTitleAndRole(pageCall, shown)) : shown;
      const open = await showIfAllowed(pageCall).then(finish).catch(SignInNeeded.asNothing);
      const answer = open ?? (await finish(askToSignIn(pageCall)));

      const mayBeStored = !page.body && needs !== 'secretary';
      const headers: Record<string, string> = { 'cache-control': mayBeStored ? 'private, no-cache' : 'no-store' };
      const cookie = renewCookie(call, visitor);
      if (cookie) headers['set-cookie'] = cookie;
      return { ...answer, headers: { ...headers, ...answer.headers } };
    },
  });
}

/** Stands in for the page that was asked for. It carries a form's fields along, so an ended sign-in loses nothing. */
export function askToSignIn({ request, params, visitor, form }: PageCall, needed?: 'secretary' | 'team'): Shown {
  const { pathname, search } = new URL(request.url);
  const { league } = params as Scope;
  const address = pathname + search;
  const { token: _, ...kept } = form.fields;
  const afterwards = request.method === 'POST' ? { action: address, kept } : { next: address };
  const main = (
    <SignInView {...afterwards} why={findSignInReason(visitor, league, needed)} hasFiles={form.files.length > 0} />
  );
  // A 401 would have to offer the browser's own password prompt.
  return { title: 'Sign in', main, status: 403 };
}

function findSignInReason(visitor: Visitor, league: string | undefined, needed?: SignInReason): SignInReason {
  if (visitor.offered === 'wrong') return 'wrong';
  if (visitor.hasEnded) return 'ended';
  if (needed) return needed;
  if (findSignIn(visitor, league)?.onlyReads) return 'reader';
  return visitor.signIns.length > 0 ? 'league' : 'none';
}

type WholePage = Shown & Pick<LayoutProps, 'signIn'>;

/** Adds what the header and footer show: the league's title, and what the visitor is signed in as there. */
async function addTitleAndRole({ table, visitor }: PageCall, shown: Shown): Promise<WholePage> {
  const league = shown.scope?.league;
  let { leagueTitle } = shown;
  if (league) leagueTitle ??= (await listLeagueCards(table, league))[0]?.title;
  const signIn = findSignIn(visitor, league);
  return { ...shown, leagueTitle, signIn: signIn && toRole(signIn) };
}

export function render({ status, ...page }: WholePage, headers = {}): Answer<never> {
  const body = `<!doctype html>\n${<Layout {...page} assets={ASSET_PATHS} />}`;
  return { body, status, headers: { ...headers, ...HEADERS } };
}

/** A form that has done its work redirects, so that a reload does not send it again. */
export function redirect(location: string, headers = {}): Answer<never> {
  return { body: null, status: 303, headers: { location, ...headers } };
}
