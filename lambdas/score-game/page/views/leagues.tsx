// The list of leagues, and the ways from one league or game to another.
import { type HallEntry, requireGame } from '@glibwon/core';
import { type GameScope, linkTo } from '../links.ts';
import { Hall } from './hall.tsx';
import { ButtonLink, Card, Heading, Link, List, TextCard } from './parts.tsx';

/** The games that get a tab, and the scope that the tabs link to. */
export type Games = { scope: GameScope; games: string[] };

/** A game of levels has no `hall`. `next` is the cursor of the leagues that follow. */
type LeaguesProps = Games & { seasons: { league: string; game: string }[]; hall?: HallEntry[]; next: string | null };

export function LeaguesView({ scope, games, seasons, hall, next }: LeaguesProps) {
  const choices = seasons.map(({ league, game }) => (
    <a href={linkTo('pageLeague', { ...scope, league, game })}>
      <bdi>{league}</bdi> <small>{requireGame(game).title}</small>
    </a>
  ));
  const enterFirst = <a href={linkTo('pageEnter')}>Enter the first game</a>;
  const more = next && <ButtonLink href={linkTo('pageLeagues', scope, { after: next })} text="More leagues" />;
  const levels = <a href={linkTo('pageLevel', scope)}>See the levels of all leagues</a>;
  const hallsOfLevels = ['Each level has its own. ', levels];
  return (
    <>
      <Heading title="All leagues" facts={[requireGame(scope.game).title]} />
      <GameTabs page="pageLeagues" scope={scope} games={games} />
      <div class="columns">
        <Card title="Choose a league">
          <List kind="choices" items={choices} />
          {choices.length === 0 && <p>No league has scores yet. {enterFirst}</p>}
          {more && <p>{more}</p>}
        </Card>
        {hall ? <Hall scope={scope} entries={hall} /> : <TextCard title="Hall of fame" text={hallsOfLevels} />}
      </div>
    </>
  );
}

/** The game in view has a tab even if it has no scores. */
export function GameTabs({ page = 'pageLeague', scope, games }: Games & { page?: 'pageLeague' | 'pageLeagues' }) {
  const tabs = [...new Set([...games, scope.game])].map((game) => (
    <Link href={linkTo(page, { ...scope, game })} aria-current={game === scope.game} text={requireGame(game).title} />
  ));
  if (tabs.length === 1) return null;
  return (
    <nav class="tabs" aria-label="Games">
      {tabs}
    </nav>
  );
}

export const NoScoresView = ({ title, scope, games }: Games & { title: string }) => (
  <>
    <Heading title={title} facts={[requireGame(scope.game).title]} />
    <GameTabs scope={scope} games={games} />
    <Card>
      <p>There are no {requireGame(scope.game).title} scores here yet.</p>
      <p class="actions">
        <Link class="button main" href={linkTo('pageEnter', scope)} text="Enter the first game" />
        <ButtonLink href={linkTo('pageLeagues')} text="See the leagues that have scores" />
      </p>
    </Card>
  </>
);
