// One night's recap, to read or to print.
import * as core from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import {
  Card,
  formatNight,
  type InSeason,
  isolateNames,
  List,
  NightLink,
  PlayerLink,
  ScoreLink,
  TeamLink,
} from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { FilterNotice } from './filter.tsx';
import { LeagueHeading } from './heading.tsx';

type NightProps = InSeason & { night: core.PlayedNight; earlier?: string; later?: string };

/** What a page has room for. A night of 30 teams has about 3,000. */
const MOST_FIGURES = 10_000;
/** Columns of figures: the handicap, three games and the total. */
const ROOM_ON_A_PHONE = 5;

export function NightView({ scope, season, night, earlier, later }: NightProps) {
  const facts = [core.describeOwnHandicap(season.rules)];
  const linkWith = (other: Scope) =>
    linkTo('pageNight', { ...other, from: scope.from, to: scope.to }, { night: night.name });
  return (
    <>
      <LeagueHeading page="pageNight" scope={scope} season={season} title={formatNight(night.name)} facts={facts} />
      <p class="actions turn">
        {earlier && <NightLink class="button" rel="prev" scope={scope} night={earlier} />}
        {later && <NightLink class="button" rel="next" scope={scope} night={later} />}
      </p>
      <FilterNotice scope={{ ...scope, from: undefined, to: undefined }} linkWith={linkWith} />
      <Matches scope={scope} season={season} night={night} />
      {night.adjustments.map((each) => (
        <p class="notice">{isolateNames(core.describeAdjustment(each))}</p>
      ))}
    </>
  );
}

export const NoRecap = ({ night }: { night?: string }) => (
  <p class="notice">There is no recap of {night ? formatNight(night) : 'any night'}.</p>
);

function Matches({ scope, season, night }: NightProps) {
  const { name, sheets, matches } = night;
  if (core.countFigures(matches) > MOST_FIGURES) {
    const recap = linkTo('recap', { league: scope.league, game: scope.game }, { night: name, format: 'text' });
    return (
      <p class="card">
        This night has too many games for one page. <a href={recap}>Open its recap as text</a>
      </p>
    );
  }
  const kinds = new Set(sheets.flatMap(({ appearances }) => appearances.map(({ entry }) => entry.kind)));
  const explain = core.explainNight(season, night);
  const cards = core.sortMatches(matches).map((match) => (
    <Card title={isolateNames(core.describeMatch(match))} kind="match">
      <div class="columns">
        {core.listPresentSides(match).map((side) => (
          <div>
            <SideTable scope={scope} match={match} side={side} />
            <Working lines={explain(match, side)} hasTarget={match.hasTarget && !side.forfeits} />
          </div>
        ))}
      </div>
    </Card>
  ));
  return [cards, (kinds.has('blind') || kinds.has('vacant')) && <p class="hint">b is a blind, and v a vacancy.</p>];
}

function Working({ lines, hasTarget }: { lines: core.Working[]; hasTarget: boolean | undefined }) {
  const items = lines.map(({ name, text }) => [
    <b>
      <bdi>{name}</bdi>:
    </b>,
    ' ',
    text,
  ]);
  return (
    items.length > 0 && (
      <details class="working screen">
        <summary>{hasTarget ? 'Working of the pins needed' : 'Working of the handicaps'}</summary>
        <List kind="results" items={items} />
      </details>
    )
  );
}

function SideTable({ scope, match, side }: { scope: Scope; match: core.Match; side: core.Side }) {
  const { heading, players, sums } = core.tabulateSide(match, side);
  const [team = '', ...headings] = heading;
  const rows = side.sheet.rows.map(({ player: { name }, games }, at) => {
    const [, average, handicap, ...figures] = players[at] ?? [];
    const isVacant = games.some((game) => game?.appearance.entry.kind === 'vacant');
    const scores = figures.map((figure, game) =>
      games[game] && game < side.sheet.pins.length ? (
        <ScoreLink scope={scope} game={games[game].appearance} text={figure} />
      ) : (
        figure
      ),
    );
    return [isVacant ? name : <PlayerLink scope={scope} name={name} />, average, handicap, ...scores];
  });
  // The sum of the points has no column of its own, so it joins its label.
  const width = headings.length;
  const footer = sums.map(([label, ...cells]) => [[label, ...cells.slice(width)].join(' '), ...cells.slice(0, width)]);
  const titles = [
    side.sheet.team ? <TeamLink scope={scope} name={team} /> : team,
    ...headings.map((title) => title.replace('Game ', 'G').replace('Points', 'Pts')),
  ];
  // The working has the averages and handicaps, so a phone keeps its room for the games.
  const minor = headings.length > ROOM_ON_A_PHONE + 1 ? ['Avg', 'Hcp'] : ['Avg'];
  return <Table label={team} headings={titles} rows={rows} sums={footer} minor={minor} />;
}
