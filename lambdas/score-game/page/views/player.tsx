// A player's figures, a chart of their nights, and every game.
import { type HallEntry, type PlayerNight, requireGame, type Standings, type Sums } from '@glibwon/core';
import type { Child } from 'hono/jsx';
import { type GameScope, linkTo, linkToSheet, type Scope } from '../links.ts';
import { Chart } from './chart.tsx';
import { FilterNotice } from './filter.tsx';
import { ButtonLink, Card, formatNight, Heading, isolateNames, NightLink, ScoreLink, TeamLink } from './parts.tsx';
import { Statistics } from './statistics.tsx';
import { TableCard } from './table.tsx';

type Standing = Standings['players'][number];
type Named = { scope: GameScope; leagueTitle: string; name: string };

/** `players` is how many have a rank. A player none of whose games counts has no `standing`. */
type PlayerProps = Named & { standing?: Standing; players: number; nights: PlayerNight[]; frames?: Sums };

const MOST_NIGHTS_CHARTED = 200;
const MOST_GAMES_LISTED = 3000;
const NONE_BETWEEN_DATES = 'They played no games between these dates.';
const NONE_YET = 'They have not played a game yet.';

export function PlayerView({ standing, players, nights, frames, ...named }: PlayerProps) {
  const { scope, name } = named;
  const isDated = scope.from || scope.to;
  const why = isDated ? NONE_BETWEEN_DATES : NONE_YET;
  const rank = standing && `number ${standing.rank} of ${players} by average`;
  return (
    <>
      <PlayerHeading {...named} team={standing?.team} rank={rank} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pagePlayer', other, { player: name })} />
      {standing ? <Figures {...standing} /> : <NoAverage scope={scope} why={why} />}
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
    </>
  );
}

/** For a name that the season does not have. It may still have an `entry` in the hall of fame. */
export function UnknownPlayerView({ entry, reason, ...named }: Named & { entry?: HallEntry; reason: string }) {
  const why = entry && [
    'This player is in the hall of fame with ',
    <a href={linkToSheet(entry, named.scope, { player: entry.name })}>{entry.score}</a>,
    ', but has no average, because that sheet ',
    entry.imported ? 'was imported.' : 'has too many players to count towards the averages.',
  ];
  return [<PlayerHeading {...named} />, <NoAverage scope={named.scope} why={why ?? isolateNames(reason)} />];
}

function PlayerHeading({ scope, leagueTitle, name, team, rank }: Named & { team?: string | null; rank?: string }) {
  const league = <a href={linkTo('pageLeague', scope)}>{leagueTitle}</a>;
  return (
    <Heading
      title={name}
      facts={[team && <TeamLink scope={scope} name={team} />, league, requireGame(scope.game).title, rank]}
    />
  );
}

const NoAverage = ({ scope, why }: { scope: Scope; why: Child }) => (
  <Card>
    <p>{why}</p>
    <p>
      <ButtonLink href={linkTo('pageLeague', scope)} text="See the league's averages" />
    </p>
  </Card>
);

function Figures({ average, handicap, nextHandicap, games, highGame, highSeries }: Standing) {
  const highs = { 'High game': highGame, 'High series': highSeries };
  const named = {
    Average: average,
    Handicap: handicap,
    ...(nextHandicap !== undefined && { 'Next handicap': nextHandicap }),
    Games: games,
    ...highs,
  };
  const figures = Object.entries(named).map(([name, figure]) => (
    <div class="card">
      <dt>{name}</dt>
      <dd>{figure ?? '–'}</dd>
    </div>
  ));
  return <dl class="figures">{figures}</dl>;
}

function EveryGame({ scope, nights }: { scope: Scope; nights: PlayerNight[] }) {
  let room = MOST_GAMES_LISTED;
  const rows = nights.toReversed().map(({ night, average, games }) => {
    if (games.length === 0) return [formatNight(night), 'Only sums are kept', average];
    const scores = games.slice(0, room).map((game) => [<ScoreLink scope={scope} game={game} />, ' ']);
    room -= scores.length;
    if (scores.length < games.length) scores.push(['...']);
    return [<NightLink scope={scope} night={night} />, <span class="scores">{scores}</span>, average];
  });
  return <TableCard label="Every game" headings={['Night', 'Games', 'Average']} rows={rows} />;
}

function Averages({ nights, overall }: { nights: PlayerNight[]; overall: number }) {
  const points = nights.map(({ night, average }) => ({ night, value: average }));
  const values = [overall, ...points.map(({ value }) => value)];
  const edges = { top: Math.max(...values) + 5, bottom: Math.min(...values) - 5 };
  return <Chart points={points} {...edges} level={overall} label="The averages that are listed under Every game" />;
}
