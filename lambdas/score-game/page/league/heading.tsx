// The top of a league's main views, with the tabs that lead from one to another.
import { type LeagueHeader, requireGame } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, type PageName, type SeasonScope } from '../shell/links.ts';
import { formatNight, Heading, Link, PrintButton } from '../shell/parts.tsx';

/** Without a `title`, the heading is the league's name. */
type Props = { scope: SeasonScope; header: LeagueHeader; page?: PageName; title?: string; facts?: Child[] };

export function LeagueHeading({ page, scope, header, title, facts = [] }: Props) {
  const after = header.lastNight && `after ${formatNight(header.lastNight)}`;
  const allFacts = [title && header.title, requireGame(scope.game).title, ...facts, after];
  const drawTab = (to: PageName, text: string, anchor = '') => (
    <Link href={linkTo(to, scope) + anchor} aria-current={to === page && !anchor ? 'page' : undefined} text={text} />
  );
  return (
    <>
      <Heading title={title ?? header.title} facts={allFacts}>
        <PrintButton />
      </Heading>
      <nav class="views" aria-label="League">
        {drawTab('pageLeague', 'Table')}
        {drawTab('pageLeague', 'Averages', '#averages')}
        {drawTab('pageSchedule', 'Schedule')}
        {drawTab('pageAwards', 'Awards')}
      </nav>
    </>
  );
}
