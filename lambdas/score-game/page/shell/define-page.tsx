// What every route of the page shares: the visitor, their form, the layout and the headers.
import { MiB } from '@glibwon/core/page';
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { type Checked, game, handicap, league, period } from '../../http/parameters.ts';
import { HttpProblem, STRANGERS_REPLY } from '../../http/problem.ts';
import { type Answer, type Call, defineRoute, type Route } from '../../http/route.ts';
import { TOO_LARGE } from '../enter/sending.ts';
import { ASSET_PATHS } from './assets.routes.ts';
import { Layout, type LayoutProps } from './layout.tsx';
import type { Scope } from './links.ts';
import { SignInView } from './sign-in-form.tsx';
import { findSignIn, identify, makeCookie, type Visitor } from './visitor.ts';

export type Shown = Pick<LayoutProps, 'title' | 'main' | 'scope' | 'leagueTitle'> & { status?: number | undefined };

/** A GET has an empty one. A field that was not sent is blank. */
export type Form = {
  fields: Record<string, string>;
  field(name: string): string;
  files: Pick<File, 'name' | 'size' | 'arrayBuffer'>[];
};
export type PageCall<Params = object> = Call<Params> & { visitor: Visitor; form: Form };

interface Page<Params extends v.ObjectEntries>
  extends Pick<Route<Params>, 'summary' | 'parameters' | 'body' | 'problems' | 'statuses' | 'text'> {
  /** The least role that may open it, which its call's `access` then has. Default: anyone who may read the league. */
  needs?: 'nothing' | 'captain' | 'secretary';
  show(call: PageCall<Checked<Params>>): Promise<Shown | Answer<never>>;
}

export const SEASON = { league: v.optional(league), game: v.optional(game) };
export const SCOPE = { ...SEASON, ...period, ...handicap };

/** A form that is smaller than this is read even if it will be refused, so that what was typed can be given back. */
const MOST_FORM_BYTES = MiB;

/** The desk's longest form has fewer. */
const MOST_FIELDS = 5000;

const HEADERS = {
  'content-type': 'text/html; charset=UTF-8',
  // No stylesheet or script but ours may run, and nothing is loaded from elsewhere.
  'content-security-policy':
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; connect-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // Under no-referrer a form's Origin would be null, and could not be checked.
  'referrer-policy': 'same-origin',
};

export function definePage<Params extends v.ObjectEntries>({ show, needs, ...page }: Page<Params>): Route {
  return defineRoute({
    ...page,
    async answer(call) {
      const form = page.body ? await readForm(call.request) : makeForm(new FormData());
      const visitor = await identify(call, form.field('token'));
      if (page.body && visitor.signIns.length === 0) call.limitReply(STRANGERS_REPLY);
      const isGuarded = needs ? needs !== 'nothing' : call.tokenOnEveryRoute;
      const asked = (call.params as Scope).league;
      const signIn = findSignIn(visitor, asked);
      // A visitor who may open only one league is shown that league wherever the address names none.
      const params = { ...call.params, league: asked ?? (isGuarded ? signIn?.league : undefined) };
      const own = { ...call, params, visitor, form, access: (isGuarded && signIn) || {} };
      const isRefused = isGuarded && (!signIn || (needs === 'secretary' && signIn.team !== undefined));
      const shown = isRefused ? askToSignIn(own, needs === 'secretary' ? needs : undefined) : await show(own);
      const answer = 'main' in shown ? render(await addHeader(own, shown)) : shown;
      const cache = page.body || needs === 'secretary' ? 'no-store' : 'private, no-cache';
      const cookie = visitor.offered === 'good' && { 'set-cookie': makeCookie(visitor.signIns) };
      return { ...answer, headers: { 'cache-control': cache, ...cookie, ...answer.headers } };
    },
  });
}

/** It stands in for the page that was asked for. A form's fields go through it, so an ended sign-in loses nothing. */
export function askToSignIn({ request, visitor, form }: PageCall, needed?: 'secretary' | 'team'): Shown {
  const { pathname, search } = new URL(request.url);
  const { token: _, ...kept } = form.fields;
  const then = request.method === 'POST' ? { action: pathname + search, kept } : { next: pathname + search };
  const lacking = needed ?? (visitor.signIns[0] ? 'league' : 'none');
  const why = visitor.offered === 'wrong' ? 'wrong' : visitor.hasEnded ? 'ended' : lacking;
  const main = <SignInView {...then} why={why} hasFiles={form.files.length > 0} />;
  // A 401 would have to offer the browser's own password prompt.
  return { title: 'Sign in', main, status: 403 };
}

async function addHeader({ table, visitor }: PageCall, shown: Shown): Promise<Shown & Pick<LayoutProps, 'signIn'>> {
  const league = shown.scope?.league;
  const leagueTitle = shown.leagueTitle ?? (league && (await listLeagueCards(table, league))[0]?.title);
  const found = findSignIn(visitor, league);
  return { ...shown, leagueTitle, signIn: found && { league: found.league, team: found.team } };
}

export function render({ status, ...page }: Shown & Pick<LayoutProps, 'signIn'>, headers = {}): Answer<never> {
  const body = `<!doctype html>\n${<Layout {...page} assets={ASSET_PATHS} />}`;
  return { body, status, headers: { ...headers, ...HEADERS } };
}

/** After a form has done its work, so that a reload does not send it again. */
export function redirect(location: string, headers = {}): Answer<never> {
  return { body: null, status: 303, headers: { location, ...headers } };
}

async function readForm(request: HonoRequest): Promise<Form> {
  if ((await request.arrayBuffer()).byteLength > MOST_FORM_BYTES) throw new HttpProblem(...TOO_LARGE);
  const data = await request.formData().catch(() => undefined);
  if (!data || [...data.keys()].length > MOST_FIELDS)
    throw new HttpProblem(400, 'This address takes only the form on this page. Programs use POST /score.');
  return makeForm(data);
}

function makeForm(data: FormData): Form {
  const fields = Object.fromEntries([...data].filter((pair): pair is [string, string] => typeof pair[1] === 'string'));
  const files = data.getAll('file').flatMap((file) => (typeof file === 'string' || file.name === '' ? [] : file));
  return { fields, field: (name) => (Object.hasOwn(fields, name) && fields[name]) || '', files };
}
