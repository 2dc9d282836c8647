// What surrounds every view.
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import script from '../browser/main.ts?script';
import { linkTo, type Scope } from '../links.ts';
import paper from './paper.css?raw';
import { Link } from './parts.tsx';
import statistics from './statistics.css?raw';
import screen from './style.css?raw';

/** `scope` is where the header's links lead. */
export type LayoutProps = { title: string; main: Child; scope?: Scope };

const style = screen + statistics + paper;
export const INLINE = { script, style };

const ICON = encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<rect width="16" height="16" rx="3" fill="#f5b83d"/><path d="M4 4l8 8m0-8l-8 8" stroke="#14202e" stroke-width="2.4"/>
</svg>`);

const linkToEntry = ({ league, game }: Scope) => linkTo('pageEnter', { league, game });

export const Layout = ({ title, main, scope = {} }: LayoutProps) => (
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · glibwon</title>
      <link rel="icon" href={`data:image/svg+xml,${ICON}`} />
      <style>{raw(style)}</style>
    </head>
    <body>
      <header id="header">
        <Link class="brand" href="/" text="glibwon" />
        <nav aria-label="Site">
          {scope.league && <Link href={linkTo('pageLeague', scope)} text={<bdi>{scope.league}</bdi>} />}
          <a href={linkTo('pageLeagues', { ...scope, league: undefined })}>Leagues</a>
          <Link class="main" href={linkToEntry(scope)} text="Enter games" />
        </nav>
      </header>
      <main>{main}</main>
      <footer>
        Scores are worked out from their rounds, unless marked as given or imported. <a href="/openapi.json">API</a>
      </footer>
      <script type="module">{raw(script)}</script>
    </body>
  </html>
);
