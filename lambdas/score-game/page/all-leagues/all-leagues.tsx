// The list of leagues, and the ways from one league or game to another.
import { compareTexts, type HallEntry, requireGame } from '@glibwon/core/page';
import { type GameScope, linkTo } from '../shell/links.ts';
import { ButtonLink, Card, Heading, Link, List, TextCard } from '../shell/parts.tsx';
import { Hall } from './hall.tsx';

/** The games that get a tab, and the scope that the tabs link to. */
export type Games = { scope: GameScope; games: string[] };

type League = { league: string; title: string; games: { game: string }[] };

interface LeaguesProps extends Games {
  leagues: League[];
  /** A game of levels has none, since each level has its own. */
  hall?: HallEntry[];
  /** Every league's title, by its name. */
  titles: Map<string, string>;
  /** The cursor of the leagues that follow. */
  next: string | null;
}

export function LeaguesView({ scope, games, leagues, hall, titles, next }: LeaguesProps) {
  const byTitle = leagues.toSorted((a, b) => compareTexts(a.title.toLowerCase(), b.title.toLowerCase()));
  const choices = byTitle.map(({ league, title, games }) => (
    <a href={linkTo('pageLeague', { league })}>
      <bdi>{title}</bdi> <small>{games.map(({ game }) => requireGame(game).title).join(', ')}</small>
    </a>
  ));
  const enterFirst = <a href={linkTo('pageEnter')}>Enter the first game</a>;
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
          {next && (
            <p>
              <ButtonLink href={linkTo('pageLeagues', scope, { after: next })} text="More leagues" />
            </p>
          )}
        </Card>
        {hall ? (
          <Hall scope={scope} entries={hall} titles={titles} />
        ) : (
          <TextCard title="Hall of fame" text={hallsOfLevels} />
        )}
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
        <ButtonLink href={linkTo('pageLeagues')} text="See all leagues" />
      </p>
    </Card>
  </>
);
