// The top of a league's main views, with the tabs that lead from one to another.
import * as core from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, type PageName } from '../shell/links.ts';
import { formatNight, Heading, type InSeason, Link, PrintButton } from '../shell/parts.tsx';

/** Without a `title`, the heading is the league's name.  */
type Props = InSeason & { page?: PageName; title?: string; facts?: Child[] };

export function LeagueHeading({ page, scope, season, title, facts = [] }: Props) {
  const league = season.rules.title;
  const last = core.countedNights(season, scope).at(-1);
  const all = [
    title && league,
    core.requireGame(scope.game).title,
    ...facts,
    last && page !== 'pageNight' && `after ${formatNight(last.name)}`,
  ];
  const tab = (to: PageName, text: string, part = '') => (
    <Link href={linkTo(to, scope) + part} aria-current={to === page && !part ? 'page' : undefined} text={text} />
  );
  return (
    <>
      <Heading title={title ?? league} facts={all}>
        <PrintButton />
      </Heading>
      <nav class="views" aria-label="League">
        {tab('pageLeague', 'Table')}
        {tab('pageLeague', 'Averages', '#averages')}
        {tab('pageSchedule', 'Schedule')}
        {tab('pageAwards', 'Awards')}
      </nav>
    </>
  );
}
