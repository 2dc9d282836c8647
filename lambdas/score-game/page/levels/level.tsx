// A level's hall of fame, beside the other levels.
import { type HallEntry, requireGame } from '@glibwon/core/page';
import { type Games, GameTabs } from '../all-leagues/all-leagues.tsx';
import { Hall } from '../all-leagues/hall.tsx';
import { linkTo } from '../shell/links.ts';
import { ButtonLink, Card, Heading, joinFacts, List } from '../shell/parts.tsx';
import { Board, type NamedLevel } from './board.tsx';

/** A page of levels: the cursor of the batch that was sorted, and how many of that to pass over. */
type ListPage = { after: string | null; start: number };

interface LevelProps extends Games {
  leagueTitle: string | undefined;
  shown: NamedLevel;
  /** The level that the link named, which may not be the one shown. */
  asked: string | undefined;
  hall: HallEntry[];
  levels: NamedLevel[];
  current: ListPage;
  next: ListPage | null;
}

const UNPLAYED = 'Nobody here has played the level that the link names, so this is the first that has been played.';

export function LevelView({ scope, games, leagueTitle, shown, asked, hall, levels, current, next }: LevelProps) {
  const linkToLevel = ({ level }: NamedLevel, page: ListPage) => linkTo('pageLevel', scope, { level, ...page });
  const choices = levels.map((each) => (
    <a href={linkToLevel(each, current)} aria-current={each.level === shown.level}>
      <Board {...each} />
      <bdi>{each.name}</bdi>
      <small>{each.best ? joinFacts([each.best.name, String(each.best.score)]) : 'Not won yet'}</small>
    </a>
  ));
  return (
    <>
      <Heading title={shown.name} facts={[leagueTitle ?? 'All leagues', requireGame(scope.game).title]} />
      <GameTabs scope={scope} games={games} />
      {asked && asked !== shown.level && <p class="notice">{UNPLAYED}</p>}
      <div class="columns">
        <Card>
          <Board {...shown} hasKey />
        </Card>
        <Hall scope={scope} entries={hall} />
      </div>
      <Card title="Levels" id="levels">
        <List kind="levels" items={choices} />
        <p class="actions">
          {(current.after || current.start > 0) && (
            <ButtonLink href={linkTo('pageLevel', scope)} text="The first levels" />
          )}
          {next && <ButtonLink href={`${linkToLevel(shown, next)}#levels`} text="More levels" />}
        </p>
      </Card>
    </>
  );
}
