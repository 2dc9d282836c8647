// What every route of the page shares: the check of the league, the layout and the headers.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { game, handicap, league, period } from '../../parameters.ts';
import { type Answer, type Call, defineRoute, type Route } from '../../route.ts';
import { checkLeague } from '../../token.ts';
import type { Scope } from '../links.ts';
import { INLINE, Layout, type LayoutProps } from '../views/layout.tsx';

export type Shown = LayoutProps & { status?: number };

type Page<Params extends v.ObjectEntries> = Pick<Route<Params>, 'summary' | 'parameters' | 'body' | 'problems'> & {
  show(call: Call<v.InferOutput<v.ObjectSchema<Params, undefined>>>): Promise<Shown>;
};

export const SEASON = { league: v.optional(league), game: v.optional(game) };
export const SCOPE = { ...SEASON, ...period, ...handicap };

const digest = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const HEADERS = {
  'content-type': 'text/html; charset=UTF-8',
  // Only our one stylesheet and one script may run, and nothing is loaded from anywhere.
  'content-security-policy':
    `default-src 'none'; style-src ${digest(INLINE.style)}; script-src ${digest(INLINE.script)}; img-src data:; ` +
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
};

/** A visitor whose token reads one league is shown that league wherever the address names none. */
export function definePage<Params extends v.ObjectEntries>({ show, ...page }: Page<Params>): Route {
  return defineRoute({
    ...page,
    checksLeague: true,
    async answer(call) {
      const { league = call.access.league }: Scope = call.params;
      checkLeague(call.access, league);
      const shown = await show({ ...call, params: { ...call.params, league } });
      return render(shown, { 'cache-control': page.body ? 'no-store' : 'private, no-cache' });
    },
  });
}

export function render({ status, ...page }: Shown, headers: Record<string, string>): Answer<never> {
  return { body: `<!doctype html>\n${<Layout {...page} />}`, status, headers: { ...headers, ...HEADERS } };
}
