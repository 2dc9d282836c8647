// A level's hall of fame, beside the other levels.
import { type HallEntry, type PlayedLevel, requireGame } from '@glibwon/core';
import { linkTo } from '../links.ts';
import { Board, nameLevel } from './board.tsx';
import { Hall } from './hall.tsx';
import { type Games, GameTabs } from './leagues.tsx';
import { ButtonLink, Card, Heading, joinFacts, List } from './parts.tsx';

type Level = PlayedLevel & { board: string[] | undefined };
type Cursors = { current: string | null; next: string | null };

/** `asked` is the level that the link named, which may not be the one shown. */
type LevelProps = Games & { shown: Level; asked?: string; hall: HallEntry[]; levels: Level[]; cursors: Cursors };

const UNPLAYED = 'Nobody here has played the level that the link names, so this is the first that has been played.';

export function LevelView({ scope, games, shown, asked, hall, levels, cursors: { current, next } }: LevelProps) {
  const linkToLevel = ({ level }: Level, after: string | null) => linkTo('pageLevel', scope, { level, after });
  const choices = levels.map((each) => (
    <a href={linkToLevel(each, current)} aria-current={each.level === shown.level}>
      <Board board={each.board} />
      <bdi>{nameLevel(each)}</bdi>
      <small>{each.best ? joinFacts([each.best.name, String(each.best.score)]) : 'Not won yet'}</small>
    </a>
  ));
  return (
    <>
      <Heading title={nameLevel(shown)} facts={[scope.league ?? 'All leagues', requireGame(scope.game).title]} />
      <GameTabs scope={scope} games={games} />
      {asked && asked !== shown.level && <p class="notice">{UNPLAYED}</p>}
      <div class="columns">
        <Card>
          <Board board={shown.board} />
        </Card>
        <Hall scope={scope} entries={hall} />
      </div>
      <Card title="Levels" id="levels">
        <List kind="levels" items={choices} />
        <p class="actions">
          {current && <ButtonLink href={linkTo('pageLevel', scope)} text="The first levels" />}
          {next && <ButtonLink href={`${linkToLevel(shown, next)}#levels`} text="More levels" />}
        </p>
      </Card>
    </>
  );
}
