// A player's figures, a chart of their nights, and every game.
import type { EarlierSeason, HallEntry, LeagueHeader, PlayerPage, Standings } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, linkToSheet, type Scope, type SeasonScope } from '../shell/links.ts';
import {
  ButtonLink,
  Card,
  Figures,
  formatNight,
  isolateNames,
  Link,
  NightLink,
  ScoreLink,
  TeamLink,
} from '../shell/parts.tsx';
import { TableCard } from '../shell/table.tsx';
import { Chart } from './chart.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { Statistics } from './statistics.tsx';
import { TeamsOutlook } from './team.tsx';

type Standing = Standings['players'][number];
type Nights = PlayerPage['nights'];
type PlayerProps = { scope: SeasonScope; page: PlayerPage; earlier: EarlierSeason[] };
type UnknownProps = { scope: SeasonScope; header: LeagueHeader; name: string; entry?: HallEntry; reason: string };

const MOST_NIGHTS_CHARTED = 200;
const MOST_GAMES_LISTED = 3000;
const NONE_BETWEEN_DATES = 'They played no games between these dates.';
const NONE_YET = 'They have not played a game yet.';

export function PlayerView({ scope, page, earlier }: PlayerProps) {
  const { header, name, standing, players, nights, frames, working, outlook, hasHandicaps } = page;
  const isDated = scope.from || scope.to;
  const why = isDated ? NONE_BETWEEN_DATES : NONE_YET;
  const team = standing?.team && <TeamLink scope={scope} name={standing.team} />;
  const rank = standing && `number ${standing.rank} of ${players} by average`;
  return (
    <>
      <LeagueHeading scope={scope} header={header} title={name} facts={[team, rank]} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pagePlayer', other, { player: name })} />
      {standing ? (
        <OwnFigures standing={standing} hasHandicaps={hasHandicaps} />
      ) : (
        <NoAverage scope={scope} why={why} />
      )}
      {outlook && <TeamsOutlook scope={scope} outlook={outlook} />}
      <details class="card fold screen" open={!standing}>
        <summary>Working of the next handicap</summary>
        <p>{working}</p>
      </details>
      {standing && nights.length > 1 && (
        <Card title="Average on each night">
          <Averages nights={nights.slice(-MOST_NIGHTS_CHARTED)} overall={standing.average} />
          <p class="hint">
            The dashed line is the average {isDated ? 'between these dates' : 'of the season'}, {standing.average}.
          </p>
        </Card>
      )}
      <Statistics game={scope.game} frames={frames} nights={nights} />
      {standing && <EveryGame scope={scope} nights={nights} />}
      {earlier.length > 0 && <EarlierSeasons game={scope.game} earlier={earlier} />}
    </>
  );
}

/** For a name that the season does not have. It may still have an `entry` in the hall of fame. */
export function UnknownPlayerView({ scope, header, name, entry, reason }: UnknownProps) {
  const why = entry && [
    'This player is in the hall of fame with ',
    <a href={linkToSheet(entry, scope, { player: entry.name })}>{entry.score}</a>,
    ', but has no average, because that sheet ',
    entry.imported ? 'was imported.' : 'has too many players to count towards the averages.',
  ];
  return [
    <LeagueHeading scope={scope} header={header} title={name} />,
    <NoAverage scope={scope} why={why ?? isolateNames(reason)} />,
  ];
}

const NoAverage = ({ scope, why }: { scope: Scope; why: Child }) => (
  <Card>
    <p>{why}</p>
    <p>
      <ButtonLink href={`${linkTo('pageLeague', scope)}#averages`} text="See the league's averages" />
    </p>
  </Card>
);

function OwnFigures({ standing, hasHandicaps }: { standing: Standing; hasHandicaps: boolean }) {
  const { average, handicap, nextHandicap, games, total, highGame, highSeries, points } = standing;
  const won = points !== undefined && { Points: points };
  const next = nextHandicap !== undefined && { 'Next handicap': nextHandicap };
  const handicaps = hasHandicaps && { Handicap: handicap, ...next };
  const highs = { 'High game': highGame, 'High series': highSeries };
  return <Figures named={{ Average: average, ...handicaps, Games: games, ...highs, Total: total, ...won }} />;
}

function EveryGame({ scope, nights }: { scope: Scope; nights: Nights }) {
  let room = MOST_GAMES_LISTED;
  const rows = nights.toReversed().map(({ night, average, games }) => {
    if (games.length === 0) return [formatNight(night), 'Only sums are kept', average];
    const scores = games.slice(0, room).map((game) => [<ScoreLink scope={scope} game={game} />, ' ']);
    room -= scores.length;
    if (scores.length < games.length) scores.push(['...']);
    return [<NightLink scope={scope} night={night} />, <span class="scores">{scores}</span>, average];
  });
  return <TableCard label="Every game" kind="every-game" headings={['Night', 'Games', 'Avg']} rows={rows} />;
}

function EarlierSeasons({ game, earlier }: { game: string; earlier: EarlierSeason[] }) {
  const rows = earlier.map(({ league, title, standing: { name, average, games, highGame } }) => [
    <Link href={linkTo('pagePlayer', { league, game }, { player: name })} text={<bdi>{title}</bdi>} />,
    average,
    games,
    highGame,
  ]);
  return <TableCard label="Earlier seasons" headings={['Season', 'Avg', 'Games', 'High game']} rows={rows} />;
}

function Averages({ nights, overall }: { nights: Nights; overall: number }) {
  const points = nights.map(({ night, average }) => ({ night, value: average }));
  const values = [overall, ...points.map(({ value }) => value)];
  const edges = { top: Math.max(...values) + 5, bottom: Math.min(...values) - 5 };
  return <Chart points={points} {...edges} level={overall} label="The averages that are listed under Every game" />;
}
