// Each team's place in the table, week by week.
import { followRanks, formatOrdinal } from '@glibwon/core/page';
import { Card, type InSeason, List, TeamLink } from '../shell/parts.tsx';
import { Chart, type Point, SmallChart } from './chart.tsx';

const [MOST_NIGHTS, MOST_TEAMS] = [40, 48];

function follow({ scope, season }: InSeason) {
  const nights = followRanks(season, scope, MOST_NIGHTS);
  const listPoints = (team: string): Point[] =>
    nights.flatMap(({ night, ranks }) => (ranks.has(team) ? { night, value: ranks.get(team) ?? 0 } : []));
  const teams = [...new Set(nights.toReversed().flatMap(({ ranks }) => [...ranks.keys()]))];
  const hint = season.rules.splits.length > 0 && ' Places start again with the points.';
  return { teams: nights.length > 1 ? teams : [], listPoints, hint };
}

const describe = (points: Point[]) => `Places, oldest first: ${points.map(({ value }) => value).join(', ')}`;

export function EveryPlace(found: InSeason) {
  const { teams, listPoints, hint } = follow(found);
  const items = teams.slice(0, MOST_TEAMS).map((team) => {
    const points = listPoints(team);
    return (
      <>
        <TeamLink scope={found.scope} name={team} /> <b>{formatOrdinal(points.at(-1)?.value ?? 0)}</b>
        <SmallChart points={points} top={1} bottom={teams.length} label={describe(points)} />
      </>
    );
  });
  return (
    items.length > 0 && (
      <Card title="Places, week by week" kind="screen">
        <List kind="places" items={items} />
        <p class="hint">The upper dashed line is first place, and the lower is last.{hint}</p>
      </Card>
    )
  );
}

export function OwnPlace({ team, ...found }: InSeason & { team: string }) {
  const { teams, listPoints, hint } = follow(found);
  const points = listPoints(team);
  return (
    points.length > 1 && (
      <Card title="Place, week by week">
        <Chart points={points} top={1} bottom={teams.length} label={describe(points)} />
        <p class="hint">
          Of {teams.length} teams.{hint}
        </p>
      </Card>
    )
  );
}
