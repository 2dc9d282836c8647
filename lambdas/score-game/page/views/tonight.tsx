// A team's sheet for one night: what is recorded of it, and the grid that takes its scores.
import * as core from '@glibwon/core/page';
import { type Grid, type Mistake, MOST, makeRow, nameField, type Row, scoreSoFar } from '../grid.ts';
import { linkTo, linkToSheet } from '../links.ts';
import * as parts from './parts.tsx';
import { Conflict, Refusal } from './results.tsx';

/** `id` and `opened` are of the recorded sheet. `theirs` is its page, if someone else changed it meanwhile. */
export type GridForm = {
  grid: Grid;
  id?: string | undefined;
  opened: number;
  isSent?: boolean;
  mistakes?: Mistake[];
  trouble?: string;
  theirs?: string;
  /** The page of this night's sheet that was withdrawn. */
  withdrawn?: string | undefined;
  /** After the date was changed. */
  asks?: 'check' | 'which night' | 'other night';
};

type Night = parts.InSeason & { game: core.TeamGame; night: string };
type Props = Night & { team: core.Team; form: GridForm | undefined; isCaptain: boolean };

const [SPARE_ROWS, USUAL_LINEUP, MOST_NAMES] = [2, 5, 400];
const KINDS = { '': 'Plays', blind: 'Blind', vacant: 'Vacant', sub: 'Substitute' };

export function TonightView(props: Props) {
  const { scope, season, night, team, form } = props;
  const scheduled = core.listSchedule(season).find((each) => each.night === night);
  const lanes = scheduled && core.findFixture(scheduled, team)?.lanes;
  const facts = [
    parts.formatNight(night),
    scheduled && `week ${scheduled.week}`,
    lanes && `lanes ${lanes}`,
    props.game.title,
  ];
  const isRecorded = core.listTeamSheets(season, team, night).length > 0;
  return (
    <div id="tonight" class="narrow" data-night={night} data-drafts={nameDrafts(props)}>
      <parts.Heading title={team.name} facts={facts} />
      {!form?.isSent && isRecorded && <Recorded {...props} />}
      {!form?.isSent && !scheduled && <OtherNights {...props} />}
      {form?.withdrawn && (
        <p class="notice">
          A sheet of this night was withdrawn. <a href={form.withdrawn}>Open it, to undo that</a>
        </p>
      )}
      {form && <GridCard {...props} form={form} />}
      {!form && (
        <form class="card fields" action={linkTo('pageTonight')}>
          <parts.Hidden fields={{ league: scope.league, game: scope.game, team: team.name }} />
          <parts.Field label="Another night" type="date" name="night" required />
          <parts.Button text="Open its sheet" />
        </form>
      )}
      <p class="actions">
        <parts.ButtonLink href={linkTo('pageEnter', scope)} text="Paste a sheet, or choose a file" />
        <parts.ButtonLink href={linkTo('pageLeague', scope)} text="See the league" />
      </p>
    </div>
  );
}

const nameDrafts = ({ scope, team }: Props) => `tonight ${JSON.stringify([scope.league, scope.game, team.name])} `;

function Recorded({ scope, season, team, night, form }: Props) {
  const [own] = core.listTeamNights(season, team, { from: night, to: night });
  const sheets = core.listTeamSheets(season, team, night).slice(0, 5);
  const numbers = own?.side.sheet.numbers ?? [];
  const scores = own?.side.sheet.rows.map(({ player, games }) => [
    <bdi>{player.name}</bdi>,
    `: ${Array.from({ length: numbers.at(-1) ?? 0 }, (_, at) => describeScore(games[numbers.indexOf(at + 1)])).join(', ')}`,
  ]);
  return (
    <section class="card" id="result" tabindex={-1}>
      <parts.Outcome kind="good" text={`Recorded. ${own ? core.describeMatch(own.match) : ''}`} />
      <parts.List kind="notes" items={scores ?? []} />
      {sheets.map((sheet) => (
        <p class="hint">
          {parts.isolateNames(`${sheet.door === 'upload' ? 'Uploaded' : 'Recorded'} ${core.describeChange(sheet)}.`)}
        </p>
      ))}
      <p class="actions">
        <parts.NightLink class="button" scope={scope} night={night} text="See the match" />
        {sheets.map((sheet, at) => (
          <parts.ButtonLink
            href={linkToSheet(sheet, scope)}
            text={sheets[1] ? `Open sheet ${at + 1}` : 'Open the sheet'}
          />
        ))}
      </p>
      <p class="hint">
        {form ? 'To correct it or add a game, change it below and record it again.' : 'To change it, open the sheet.'}
      </p>
    </section>
  );
}

function describeScore(game: core.Side['sheet']['rows'][0]['games'][0]): string {
  if (!game) return 'no score';
  return core.isGame(game.appearance.entry) ? String(game.score) : `${game.score} (${game.appearance.entry.kind})`;
}

/** A sheet is often entered a day late, or bowled ahead. */
function OtherNights({ scope, season, team, night }: Props) {
  const dates = core.listScheduledDates(season.rules);
  const near = [dates.findLast((date) => date < night), dates.find((date) => date > night)].filter(
    (date) => date !== undefined,
  );
  const links = near.map((date) => (
    <parts.ButtonLink
      href={linkTo('pageTonight', scope, { team: team.name, night: date })}
      text={parts.formatNight(date)}
    />
  ));
  return (
    links.length > 0 && (
      <div class="notice">
        No match is scheduled for this date. Is the sheet for one of these?<p class="actions">{links}</p>
      </div>
    )
  );
}

function Trouble({ mistakes = [], trouble, theirs }: GridForm) {
  if (theirs && trouble)
    return <Conflict reason={trouble} theirs={theirs} also="Scores that only that sheet has are filled in." />;
  const links = mistakes.map(({ field, message }) => <a href={`#${field}`}>{parts.isolateNames(message)}</a>);
  const reason = trouble ?? (links.length > 0 && `${core.formatCount(links.length, 'thing')} to mend.`);
  return reason && [<Refusal reason={reason} />, <parts.List kind="errors" items={links} />];
}

function Question({ asks, grid, night }: GridForm & { night: string }) {
  if (!asks || (asks !== 'check' && grid.date === night)) return null;
  const [from, to] = [parts.formatNight(night), parts.formatNight(grid.date)];
  if (asks === 'check')
    return <parts.Outcome kind="notice" text={`This is now the sheet for ${to}. Check the opponent, and record it.`} />;
  return (
    <div class="notice" role="status">
      This sheet is recorded for {from}
      {asks === 'other night' && `, and ${to} has a sheet of its own`}. Nothing has changed yet.
      <p class="actions">
        <parts.Button name="action" value="open" text={`Leave it, and open ${to}`} />
        {asks === 'which night' && <parts.Button name="action" value="move" text={`Move it to ${to}`} />}
      </p>
    </div>
  );
}

function GridCard({ form, ...props }: Omit<Props, 'form'> & { form: GridForm }) {
  const [{ scope, season, game, night, team, isCaptain }, { grid, id, opened, isSent, mistakes = [] }] = [props, form];
  const members = core.listMembers(season, { to: core.addDays(night, -1) }).slice(0, MOST_NAMES);
  const byName = new Map(members.map((member) => [core.foldName(member.player.name), member]));
  const games = Math.min(
    MOST.games,
    Math.max(season.usualGames ?? core.SERIES, ...grid.rows.map(({ cells }) => cells.length)),
  );
  const { handicap, blind, vacancy, lineup } = season.rules;
  const used = 1 + grid.rows.findLastIndex(({ name, kind, cells }) => name || kind || cells.some(({ score }) => score));
  const shown = Math.min(MOST.rows, Math.max(used, typeof lineup === 'number' ? lineup : used ? 0 : USUAL_LINEUP));
  const invalid = new Set(mistakes.map(({ field }) => field));
  const rows = Array.from({ length: Math.min(MOST.rows, shown + SPARE_ROWS) }, (_, at) => {
    const row = grid.rows[at] ?? makeRow('', games);
    return (
      <PlayerRow {...{ row, at, games, game, invalid }} handicap={byName.get(core.foldName(row.name))?.handicap} />
    );
  });
  const figures = {
    game: game.name,
    rules: { handicap, blind, vacancy },
    averages: [...byName].map(([name, { average }]) => [name, average]),
  };
  const action = linkTo('pageTonightForm', scope, { team: team.name, night, id });
  return (
    <form
      id="grid"
      class="card"
      method="post"
      action={action}
      enctype="multipart/form-data"
      novalidate
      data-draft={nameDrafts({ ...props, form }) + night}
      data-sent={isSent ? '' : undefined}
      data-figures={JSON.stringify(figures)}
    >
      <parts.Hidden fields={{ opened: String(opened) }} />
      {isSent && (
        <div id="result" tabindex={-1}>
          <Trouble {...form} />
          <Question {...form} night={night} />
        </div>
      )}
      <div class="fields">
        <parts.Field label="Date" id="date" type="date" name="date" value={grid.date} />
        <parts.Field
          label="Against, or bye"
          id="against"
          name="against"
          value={grid.against}
          list="teams"
          autocomplete="off"
        />
      </div>
      {!isCaptain && (
        <label class="check">
          <input type="checkbox" name="forfeit" checked={grid.isForfeit} /> The other team forfeited
        </label>
      )}
      {game.nextSymbols && (
        <parts.Button type="button" id="open-keypad" class="whole-width" hidden text="Score ball by ball" />
      )}
      {rows.slice(0, shown)}
      <details>
        <summary>Add a player</summary>
        {rows.slice(shown)}
      </details>
      <div id="totals" />
      <p class="actions wide">
        <parts.Button class="main" text={id ? 'Record again' : 'Record'} />
      </p>
      <parts.Button id="look" hidden name="action" value="look" text="Look at this date" />
      <p class="progress" role="status" />
      {!isCaptain && !id && season.rules.legalLineup > 0 && (
        <details>
          <summary>
            <bdi>{team.name}</bdi> did not come
          </summary>
          <parts.Button class="danger" name="action" value="forfeit" text="Record their forfeit" />
        </details>
      )}
      <p class="hint">
        For someone who left early, type the games that they played and choose Blind.
        {isCaptain && ' If the other team did not come, record your games and tell the secretary.'}
      </p>
      <Choices
        id="teams"
        names={[
          ...core
            .listTeams(season)
            .flatMap((each) => (each === team ? [] : each.name))
            .slice(0, MOST_NAMES),
          'bye',
        ]}
      />
      <Choices id="players" names={members.map(({ player }) => player.name)} />
    </form>
  );
}

type RowProps = {
  row: Row;
  at: number;
  games: number;
  game: core.TeamGame;
  handicap: number | undefined;
  invalid: Set<string>;
};

function PlayerRow({ row, at, games, game, handicap, invalid }: RowProps) {
  const who = `Player ${at + 1}`;
  const name = (field: string) => ({
    id: field,
    name: field,
    'aria-invalid': invalid.has(field) ? ('true' as const) : undefined,
  });
  const scores = Array.from({ length: games }, (_, column) => {
    const { score = '', rounds = '' } = row.cells[column] ?? {};
    const shown = rounds && String(scoreSoFar(rounds.split(' '), game)?.score ?? '');
    return (
      <>
        <input
          {...name(nameField('score', at, column))}
          value={score || shown}
          inputmode="numeric"
          enterkeyhint="next"
          autocomplete="off"
          placeholder={`G${column + 1}`}
          aria-label={`${who}, game ${column + 1}`}
        />
        <input type="hidden" name={nameField('rounds', at, column)} value={rounds} />
      </>
    );
  });
  return (
    <div class="player">
      <input
        {...name(nameField('name', at))}
        value={row.name}
        list="players"
        autocomplete="off"
        autocapitalize="words"
        placeholder="Name"
        aria-label={`${who}, name`}
      />
      <select name={nameField('kind', at)} aria-label={`${who}, plays or not`}>
        {Object.entries(KINDS).map(([value, text]) => (
          <option value={value} selected={value === row.kind}>
            {text}
          </option>
        ))}
      </select>
      <div class="scores">{scores}</div>
      <span class="handicap">{handicap !== undefined && `Hcp ${handicap}`}</span>
    </div>
  );
}

const Choices = ({ id, names }: { id: string; names: string[] }) => (
  <datalist id={id}>
    {names.map((name) => (
      <option value={name} />
    ))}
  </datalist>
);

/** For the secretary, who may fill in any team's sheet. */
export function TeamChoice({ scope, season }: parts.InSeason) {
  const teams = core.listTeams(season).slice(0, MOST_NAMES);
  const links = teams.map(({ name }) => (
    <parts.Link href={linkTo('pageTonight', scope, { team: name })} text={<bdi>{name}</bdi>} />
  ));
  return (
    <>
      <parts.Heading title="Whose sheet?" facts={[season.rules.title]} />
      <parts.Card kind="narrow">
        <parts.List kind="choices" items={links} />
        <form class="fields" action={linkTo('pageTonight')}>
          <parts.Hidden fields={{ league: scope.league, game: scope.game }} />
          <parts.Field label="A new team" name="team" required />
          <parts.Button text="Open its sheet" />
        </form>
      </parts.Card>
    </>
  );
}
