// A player's figures, a chart of their nights, and every game.
import type { HallEntry, PlayerNight, Standings, Sums } from '@glibwon/core/page';
import { findNextNight, listSchedule } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import {
  ButtonLink,
  Card,
  Figures,
  formatNight,
  type InSeason,
  isolateNames,
  NightLink,
  ScoreLink,
  TeamLink,
} from '../shell/parts.tsx';
import { TableCard } from '../shell/table.tsx';
import { Chart } from './chart.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';
import { Statistics } from './statistics.tsx';
import { NextMatch } from './team.tsx';

type Standing = Standings['players'][number];
type Named = InSeason & { name: string };

/** `players` is how many have a rank. A player none of whose games counts has no `standing`. */
type PlayerProps = Named & {
  standing?: Standing;
  players: number;
  nights: PlayerNight[];
  frames?: Sums;
  working: string;
};

const MOST_NIGHTS_CHARTED = 200;
const MOST_GAMES_LISTED = 3000;
const NONE_BETWEEN_DATES = 'They played no games between these dates.';
const NONE_YET = 'They have not played a game yet.';

export function PlayerView({ standing, players, nights, frames, working, ...named }: PlayerProps) {
  const { scope, name } = named;
  const isDated = scope.from || scope.to;
  const why = isDated ? NONE_BETWEEN_DATES : NONE_YET;
  const team = standing?.team && <TeamLink scope={scope} name={standing.team} />;
  const { roster } = named.season;
  const own = standing?.team ? roster.findTeam(standing.team) : roster.findListedTeam(roster.findPlayer(name, null));
  const next = own && findNextNight(listSchedule(named.season), own);
  const rank = standing && `number ${standing.rank} of ${players} by average`;
  return (
    <>
      <LeagueHeading scope={scope} season={named.season} title={name} facts={[team, rank]} />
      <FilterNotice scope={scope} linkWith={(other) => linkTo('pagePlayer', other, { player: name })} />
      {standing ? <OwnFigures {...standing} /> : <NoAverage scope={scope} why={why} />}
      {own && next && <NextMatch scope={scope} team={own} night={next} />}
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
  return [
    <LeagueHeading {...named} title={named.name} />,
    <NoAverage scope={named.scope} why={why ?? isolateNames(reason)} />,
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

function OwnFigures({ average, handicap, nextHandicap, games, total, highGame, highSeries }: Standing) {
  const next = nextHandicap !== undefined && { 'Next handicap': nextHandicap };
  const highs = { 'High game': highGame, 'High series': highSeries };
  return <Figures named={{ Average: average, Handicap: handicap, ...next, Games: games, ...highs, Total: total }} />;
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
  return <TableCard label="Every game" kind="every-game" headings={['Night', 'Games', 'Avg']} rows={rows} />;
}

function Averages({ nights, overall }: { nights: PlayerNight[]; overall: number }) {
  const points = nights.map(({ night, average }) => ({ night, value: average }));
  const values = [overall, ...points.map(({ value }) => value)];
  const edges = { top: Math.max(...values) + 5, bottom: Math.min(...values) - 5 };
  return <Chart points={points} {...edges} level={overall} label="The averages that are listed under Every game" />;
}
