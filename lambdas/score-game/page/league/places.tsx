// Each team's place in the table, week by week.
import { formatOrdinal, type PlacesByNight } from '@glibwon/core/page';
import type { Scope } from '../shell/links.ts';
import { Card, List, TeamLink } from '../shell/parts.tsx';
import { Chart, type Point, SmallChart } from './chart.tsx';

const MOST_TEAMS = 48;
const STARTS_AGAIN = ' Places start again with the points.';

const describe = (points: Point[]) => `Places, oldest first: ${points.map(({ value }) => value).join(', ')}`;

export function EveryPlace({ scope, places: { teams, startsAgain } }: { scope: Scope; places: PlacesByNight }) {
  if (teams.length === 0) return null;
  const items = teams.slice(0, MOST_TEAMS).map(({ name, places }) => (
    <>
      <TeamLink scope={scope} name={name} /> <b>{formatOrdinal(places.at(-1)?.value ?? 0)}</b>
      <SmallChart points={places} top={1} bottom={teams.length} label={describe(places)} />
    </>
  ));
  return (
    <Card title="Places, week by week" kind="screen">
      <List kind="places" items={items} />
      <p class="hint">The upper dashed line is first place, and the lower is last.{startsAgain && STARTS_AGAIN}</p>
    </Card>
  );
}

export function OwnPlace({ team, places: { teams, startsAgain } }: { team: string; places: PlacesByNight }) {
  const own = teams.find(({ name }) => name === team)?.places ?? [];
  if (own.length < 2) return null;
  return (
    <Card title="Place, week by week">
      <Chart points={own} top={1} bottom={teams.length} label={describe(own)} />
      <p class="hint">
        Of {teams.length} teams.{startsAgain && STARTS_AGAIN}
      </p>
    </Card>
  );
}
