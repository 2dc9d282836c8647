// What surrounds every view: its route, its header and its headers.
import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type * as v from 'valibot';
import { type Answer, type Call, defineRoute, type Route } from '../route.ts';
import { checkLeague } from '../token.ts';
import { linkTo, type View } from './links.ts';
import type { Html } from './parts.ts';
import script from './script.inline.js?raw';
import style from './style.css?raw';

/** One view, ready for its frame. */
export interface Shown {
  title: string;
  main: Html;
  /** The league and game that the header's links lead to. */
  view?: View;
  status?: number;
}

interface Page<Parameters extends v.ObjectEntries>
  extends Pick<Route<Parameters>, 'summary' | 'parameters' | 'body' | 'problems'> {
  show(call: Call<v.InferOutput<v.ObjectSchema<Parameters, undefined>>>): Promise<Shown>;
}

const digest = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Only our one stylesheet and one script may run, and nothing is loaded from anywhere. */
const POLICY = [
  "default-src 'none'",
  `style-src ${digest(style)}`,
  `script-src ${digest(script)}`,
  'img-src data:',
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%23f5b83d'/%3E%3Cpath d='M4 4l8 8m0-8l-8 8' stroke='%2314202e' stroke-width='2.4'/%3E%3C/svg%3E";

/** A visitor whose token reads one league is shown that league wherever the address names none. */
export function definePage<Parameters extends v.ObjectEntries>({ show, ...page }: Page<Parameters>): Route {
  return defineRoute({
    ...page,
    checksLeague: true,
    async answer(call) {
      const { league = call.access.league }: View = call.given;
      checkLeague(call.access, league);
      return frame(
        await show({ ...call, given: { ...call.given, league } }),
        page.body ? 'no-store' : 'private, no-cache',
      );
    },
  });
}

export async function frame({ title, main, view = {}, status }: Shown, cache = 'no-store'): Promise<Answer<never>> {
  const { league, game } = view;
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · glibwon</title>
<link rel="icon" href="${ICON}">
<style>${raw(style)}</style>
</head>
<body>
<header id="header"><a class="brand" href="/">glibwon</a><nav aria-label="Site">
${league && html`<a href="${linkTo('pageLeague', view)}"><bdi>${league}</bdi></a>`}
<a href="${linkTo('pageLeagues', { ...view, league: undefined })}">Leagues</a>
<a class="main" href="${linkTo('pageEnter', { league, game })}">Enter games</a></nav></header>
<main>${main}</main>
<footer>Scores are worked out from their rounds, unless marked as given or imported. <a href="/openapi.json">API</a></footer>
<script type="module">${raw(script)}</script>
</body>
</html>`;
  const headers = {
    'content-type': 'text/html; charset=UTF-8',
    'content-security-policy': POLICY,
    'referrer-policy': 'no-referrer',
    'cache-control': cache,
  };
  return { body: String(await page), status, headers };
}
