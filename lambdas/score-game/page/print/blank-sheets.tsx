// Score sheets to fill in by hand: one for each match of a night, with the names and handicaps.
import * as core from '@glibwon/core/page';
import { linkTo } from '../shell/links.ts';
import { ButtonLink, formatNight, Heading, type InSeason, joinFacts, PrintButton } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';

const SPARE_ROWS = 2;
const [MOST_SHEETS, MOST_PLAYERS] = [50, 20];
const BLANK = '________________';

/** For the next night, unless `night` names one. A league with no schedule gets its teams two to a sheet, unpaired. */
export function BlankSheets({ scope, season, night: asked }: InSeason & { night: string | undefined }) {
  const schedule = core.listSchedule(season);
  const named = asked && core.dateNight(asked, season.rules);
  const night = named ? schedule.find((each) => each.night === named) : core.findNextNight(schedule);
  const when = night?.night ?? named;
  const squads = core.listSquads(season, night && { to: core.addDays(night.night, -1) });
  const byTeam = new Map<unknown, core.Squad>(squads.map((squad) => [squad.team, squad]));
  const inTwos = Array.from({ length: Math.ceil(squads.length / 2) || 1 }, (_, at) => ({
    lanes: undefined,
    pair: [squads[2 * at], squads[2 * at + 1]],
  }));
  const drawn = night?.fixtures.map(({ lanes, teams }) => ({
    lanes,
    pair: teams.flatMap((team) => byTeam.get(team) ?? []),
  }));
  const [games, date] = [season.usualGames ?? core.SERIES, when ? formatNight(when) : `Date ${BLANK}`];
  const sheets = (drawn?.length ? drawn : inTwos).slice(0, MOST_SHEETS).map(({ lanes, pair }) => {
    const length =
      Math.min(MOST_PLAYERS, Math.max(3, ...pair.map((squad) => squad?.regulars.length ?? 0))) + SPARE_ROWS;
    const where = lanes ? [`Lanes ${lanes}`, pair.length === 1 && 'bye'] : [`Lanes ${BLANK}`];
    return (
      <section class="card blank">
        <h2>{joinFacts([season.rules.title, night && `Week ${night.week}`, date, ...where])}</h2>
        <div class="columns">
          {pair.map((squad) => (
            <TeamGrid squad={squad} games={games} length={length} />
          ))}
        </div>
      </section>
    );
  });
  return (
    <>
      <div class="screen">
        <Heading
          title="Score sheets"
          facts={[<a href={linkTo('pageLeague', scope)}>{season.rules.title}</a>, night && date]}
        >
          <ButtonLink href={linkTo('pageStandingSheet', scope)} text="Standing sheet" />
          <PrintButton />
        </Heading>
        {night?.provisional && (
          <p class="notice">This position round may change, since earlier sheets are still to come.</p>
        )}
      </div>
      {sheets}
    </>
  );
}

function TeamGrid({ squad, games, length }: { squad: core.Squad | undefined; games: number; length: number }) {
  const columns = [...Array.from({ length: games }, (_, at) => String(at + 1)), 'Total'];
  const blanks = columns.map(() => '');
  const rows = Array.from({ length }, (_, at) => {
    const { player, average = '', handicap = '' } = squad?.regulars[at] ?? {};
    return [player ? <bdi>{player.name}</bdi> : <span class="unseen">Player</span>, average, handicap, ...blanks];
  });
  const sums = ['Pins', 'Handicap', 'Total', 'Points'].map((label) => [label, '', '', ...blanks]);
  const name = squad?.team.name ?? 'Team';
  return (
    <div>
      <Table label={name} headings={[<bdi>{name}</bdi>, 'Avg', 'Hcp', ...columns]} rows={rows} sums={sums} />
      <p class="hint">Captain {BLANK}</p>
    </div>
  );
}
