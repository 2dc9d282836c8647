// Score sheets to fill in by hand: one for each match of a night, with the names and handicaps.
import type { BlankSheetsPage, BlankTeam } from '@glibwon/core/page';
import { linkTo, type Scope } from '../shell/links.ts';
import { ButtonLink, formatNight, Heading, joinFacts, PrintButton } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';

const FEWEST_PLAYERS = 3;
const MOST_PLAYERS = 20;
const SPARE_ROWS = 2;
const MOST_SHEETS = 50;
const BLANK = '________________';

export function BlankSheets({ scope, page }: { scope: Scope; page: BlankSheetsPage }) {
  const { title, night, week, games } = page;
  const date = night ? formatNight(night) : `Date ${BLANK}`;
  const sheets = page.sheets.slice(0, MOST_SHEETS).map(({ lanes, teams }) => {
    const players = Math.max(FEWEST_PLAYERS, ...teams.map((team) => team?.regulars.length ?? 0));
    const length = Math.min(players, MOST_PLAYERS) + SPARE_ROWS;
    const where = lanes ? [`Lanes ${lanes}`, teams.length === 1 && 'bye'] : [`Lanes ${BLANK}`];
    return (
      <section class="card blank">
        <h2>{joinFacts([title, week && `Week ${week}`, date, ...where])}</h2>
        <div class="columns">
          {teams.map((team) => (
            <TeamGrid team={team} games={games} length={length} />
          ))}
        </div>
      </section>
    );
  });
  return (
    <>
      <div class="screen">
        <Heading title="Score sheets" facts={[<a href={linkTo('pageLeague', scope)}>{title}</a>, week && date]}>
          <ButtonLink href={linkTo('pageStandingSheet', scope)} text="Standing sheet" />
          <PrintButton />
        </Heading>
        {page.isProvisional && (
          <p class="notice">This position round may change, since earlier sheets are still to come.</p>
        )}
      </div>
      {sheets}
    </>
  );
}

function TeamGrid({ team, games, length }: { team: BlankTeam | undefined; games: number; length: number }) {
  const columns = [...Array.from({ length: games }, (_, at) => String(at + 1)), 'Total'];
  const blanks = columns.map(() => '');
  const rows = Array.from({ length }, (_, at) => {
    const { name, average = '', handicap = '' } = team?.regulars[at] ?? {};
    return [name ? <bdi>{name}</bdi> : <span class="unseen">Player</span>, average, handicap, ...blanks];
  });
  const sums = ['Pins', 'Handicap', 'Total', 'Points'].map((label) => [label, '', '', ...blanks]);
  const name = team?.name ?? 'Team';
  return (
    <div>
      <Table label={name} headings={[<bdi>{name}</bdi>, 'Avg', 'Hcp', ...columns]} rows={rows} sums={sums} />
      <p class="hint">Captain {BLANK}</p>
    </div>
  );
}
