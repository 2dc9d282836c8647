// A player's figures, a chart of their nights, and every game.
import { type HallEntry, type PlayerNight, requireGame, type Standings } from '@glibwon/core';
import type { Child } from 'hono/jsx';
import { type GameScope, linkTo, linkToSheet, type Scope } from '../links.ts';
import { FilterNotice } from './filter.tsx';
import { ButtonLink, Card, formatNight, Heading, isolateNames, NightLink, ScoreLink } from './parts.tsx';
import { Scroller, TableCard } from './table.tsx';

type Standing = Standings['players'][number];
type Named = { scope: GameScope; leagueTitle: string; name: string };

/** `players` is how many have a rank. A player none of whose games counts has no `standing`. */
type PlayerProps = Named & { standing?: Standing; players: number; nights: PlayerNight[] };

/** In pixels. Each night has room for its figure and its date, so a long season scrolls. */
const CHART = { height: 200, top: 26, bottom: 52, night: 32 };
const MOST_NIGHTS_CHARTED = 200;
const MOST_GAMES_LISTED = 3000;
const NONE_BETWEEN_DATES = 'They played no games between these dates.';
const NONE_YET = 'They are on a sheet, but have not played a game yet.';

export function PlayerView({ standing, players, nights, ...named }: PlayerProps) {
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
          <Chart nights={nights.slice(-MOST_NIGHTS_CHARTED)} overall={standing.average} />
          <p class="hint">
            The dashed line is the average {isDated ? 'between these dates' : 'of the season'}, {standing.average}.
          </p>
        </Card>
      )}
      {standing && <EveryGame scope={scope} nights={nights} />}
    </>
  );
}

/** For a name that the season does not have. It may still have an `entry` in the hall of fame. */
export function UnknownPlayerView({ entry, reason, ...named }: Named & { entry?: HallEntry; reason: string }) {
  const why = entry && [
    'This player is in the hall of fame with ',
    <a href={linkToSheet(entry, { player: entry.name })}>{entry.score}</a>,
    ', but has no average, because that sheet ',
    entry.imported ? 'was imported.' : 'has too many players to count towards the averages.',
  ];
  return [<PlayerHeading {...named} />, <NoAverage scope={named.scope} why={why ?? isolateNames(reason)} />];
}

function PlayerHeading({ scope, leagueTitle, name, team, rank }: Named & { team?: string | null; rank?: string }) {
  const league = <a href={linkTo('pageLeague', scope)}>{leagueTitle}</a>;
  return <Heading title={name} facts={[team, league, requireGame(scope.game).title, rank]} />;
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
    const scores = games.slice(0, room).map((game) => [<ScoreLink game={game} />, ' ']);
    room -= scores.length;
    if (scores.length < games.length) scores.push(['...']);
    return [<NightLink scope={scope} night={night} />, <span class="scores">{scores}</span>, average];
  });
  return <TableCard label="Every game" headings={['Night', 'Games', 'Average']} rows={rows} />;
}

/** Oldest first. Horizontal positions are percentages, so the chart can fill a wide screen without its figures growing. */
function Chart({ nights, overall }: { nights: PlayerNight[]; overall: number }) {
  const { height, top, bottom } = CHART;
  const averages = nights.map(({ average }) => average);
  const [least, most] = [Math.min(overall, ...averages) - 5, Math.max(overall, ...averages) + 5];
  const x = (at: number) => `${((100 * (at + 0.5)) / nights.length).toFixed(2)}%`;
  const y = (value: number) => Math.round(top + ((height - top - bottom) * (most - value)) / (most - least));
  const drawLine = (to: number, at: number) => <line x1={x(at)} y1={y(averages[at] ?? 0)} x2={x(at + 1)} y2={y(to)} />;
  const points = nights.map(({ night, average }, at) => {
    const isDip = average < ((averages[at - 1] ?? average) + (averages[at + 1] ?? average)) / 2;
    const [first, second] = formatNight(night).split(' ');
    return (
      <>
        <circle cx={x(at)} cy={y(average)} r="4" />
        <Label class="value" x={x(at)} y={y(average) + (isDip ? 19 : -10)} text={average} />
        <Label x={x(at)} y={height - 18} text={first} />
        <Label x={x(at)} y={height - 4} text={second} />
      </>
    );
  });
  const label = 'The averages that are listed under Every game';
  return (
    <Scroller label="Chart" kind="latest">
      <svg class="chart" width={CHART.night * nights.length} height={height} role="img" aria-label={label}>
        <line class="overall" x1="0" x2="100%" y1={y(overall)} y2={y(overall)} />
        {averages.slice(1).map(drawLine)}
        {points}
      </svg>
    </Scroller>
  );
}

const Label = ({ text, ...at }: { text: Child; x: string; y: number; class?: string }) => <text {...at}>{text}</text>;
