// One night's recap, to read or to print.
import * as core from '@glibwon/core';
import { type GameScope, linkTo, type Scope } from '../links.ts';
import { FilterNotice } from './filter.tsx';
import {
  Card,
  formatNight,
  Heading,
  isolateNames,
  NightLink,
  PlayerLink,
  PrintButton,
  ScoreLink,
  TeamLink,
} from './parts.tsx';
import { Table } from './table.tsx';

type NightProps = { scope: GameScope; rules: core.Rules; night: core.PlayedNight; earlier?: string; later?: string };

/** What a page has room for. A night of 30 teams has about 3,000. */
const MOST_FIGURES = 10_000;

export function NightView({ scope, rules, night, earlier, later }: NightProps) {
  const league = <a href={linkTo('pageLeague', scope)}>{rules.title}</a>;
  const facts = [league, core.requireGame(scope.game).title, core.describeOwnHandicap(rules)];
  const linkWith = (other: Scope) => linkTo('pageNight', other, { night: night.name });
  return (
    <>
      <Heading title={formatNight(night.name)} facts={facts}>
        {earlier && <NightLink class="button" rel="prev" scope={scope} night={earlier} />}
        {later && <NightLink class="button" rel="next" scope={scope} night={later} />}
        <PrintButton />
      </Heading>
      <FilterNotice scope={{ ...scope, from: undefined, to: undefined }} linkWith={linkWith} />
      <Matches scope={scope} night={night} />
      {night.adjustments.map((each) => (
        <p class="notice">{isolateNames(core.describeAdjustment(each))}</p>
      ))}
    </>
  );
}

export const NoRecap = ({ night }: { night?: string }) => (
  <p class="notice">There is no recap of {night ? formatNight(night) : 'any night'}.</p>
);

function Matches({ scope, night: { name, sheets, matches } }: Pick<NightProps, 'scope' | 'night'>) {
  if (core.countFigures(matches) > MOST_FIGURES) {
    const recap = linkTo('recap', { league: scope.league, game: scope.game }, { night: name, format: 'text' });
    return (
      <p class="card">
        This night has too many games for one page. <a href={recap}>Open its recap as text</a>
      </p>
    );
  }
  const kinds = new Set(sheets.flatMap(({ appearances }) => appearances.map(({ entry }) => entry.kind)));
  const cards = core.sortMatches(matches).map((match) => (
    <Card title={isolateNames(core.describeMatch(match))} kind="match">
      <div class="columns">
        {core.listPresentSides(match).map((side) => (
          <SideTable scope={scope} match={match} side={side} />
        ))}
      </div>
    </Card>
  ));
  return [cards, (kinds.has('blind') || kinds.has('vacant')) && <p class="hint">b is a blind, and v a vacancy.</p>];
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
  return <Table label={team} headings={titles} rows={rows} sums={footer} />;
}
