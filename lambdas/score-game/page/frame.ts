import { createHash } from 'node:crypto';
import { GAMES } from '@glibwon/core';
import { html, raw } from 'hono/html';
import type { Answer } from '../route.ts';
import script from './form.inline.js?raw';
import style from './style.css?raw';
import { type Html, linkTo, type View } from './view.ts';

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

export async function pageReply(view: View, title: string, main: Html, status = 200): Promise<Answer<never>> {
  const tabs = GAMES.map(
    ({ name, title }) =>
      html`<a href="${linkTo({ game: name, league: view.league })}" aria-current="${String(name === view.game)}">${title}</a>`,
  );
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
<header><a class="brand" href="/">glibwon</a><nav aria-label="Games">${tabs}</nav></header>
<main>${main}</main>
<footer>Every score here is worked out from its rounds, unless marked as given or imported. <a href="/openapi.json">API</a></footer>
<script type="module">${raw(script)}</script>
</body>
</html>`;
  const headers = {
    'content-type': 'text/html; charset=UTF-8',
    'content-security-policy': POLICY,
    'referrer-policy': 'no-referrer',
    'cache-control': 'private, no-cache',
  };
  return { body: String(await page), status, headers };
}
