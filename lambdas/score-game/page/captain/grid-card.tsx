// The form that takes a team's scores for one night.
import * as core from '@glibwon/core/page';
import { linkTo, type SeasonScope } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { Conflict, Refusal } from '../shell/refusals.tsx';
import { type Grid, type Mistake, MOST, makeRow, nameField, type Row, scoreSoFar } from './grid.ts';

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

export type TonightProps = {
  scope: SeasonScope;
  page: core.TeamNightPage;
  game: core.TeamGame;
  form: GridForm | undefined;
  isCaptain: boolean;
};

export const MOST_NAMES = 400;
const SPARE_ROWS = 2;
const USUAL_LINEUP = 5;
const KINDS = { '': 'Plays', blind: 'Blind', vacant: 'Vacant', sub: 'Substitute' };

export const nameDrafts = ({ scope, page }: TonightProps) =>
  `tonight ${JSON.stringify([scope.league, scope.game, page.team])} `;

function Trouble({ mistakes = [], trouble, theirs }: GridForm) {
  if (theirs && trouble)
    return <Conflict reason={trouble} theirs={theirs} also="Scores that only that sheet has are filled in." />;
  const links = mistakes.map(({ field, message }) => <a href={`#${field}`}>{parts.isolateNames(message)}</a>);
  const reason = trouble ?? (links.length > 0 && `${core.formatCount(links.length, 'thing')} to mend.`);
  return reason && [<Refusal reason={reason} />, <parts.List kind="errors" items={links} />];
}

function Question({ asks, grid, night }: GridForm & { night: string }) {
  if (!asks || (asks !== 'check' && grid.date === night)) return null;
  const from = parts.formatNight(night);
  const to = parts.formatNight(grid.date);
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

export function GridCard({ form, ...props }: Omit<TonightProps, 'form'> & { form: GridForm }) {
  const { scope, page, game, isCaptain } = props;
  const { night, team } = page;
  const { grid, id, opened, isSent, mistakes = [] } = form;
  const members = page.players.slice(0, MOST_NAMES);
  const byName = new Map(members.map((member) => [core.foldName(member.name), member]));
  const games = Math.min(MOST.games, Math.max(page.games, ...grid.rows.map(({ cells }) => cells.length)));
  const { handicap, blind, vacancy, lineup } = page.rules;
  const shown = countRowsShown(grid, lineup);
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
  const action = linkTo('pageTonightForm', scope, { team, night, id });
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
      {!isCaptain && !id && page.rules.legalLineup > 0 && (
        <details>
          <summary>
            <bdi>{team}</bdi> did not come
          </summary>
          <parts.Button class="danger" name="action" value="forfeit" text="Record their forfeit" />
        </details>
      )}
      <p class="hint">
        For someone who left early, type the games that they played and choose Blind.
        {isCaptain && ' If the other team did not come, record your games and tell the secretary.'}
      </p>
      <Choices id="teams" names={[...page.otherTeams.slice(0, MOST_NAMES), 'bye']} />
      <Choices id="players" names={members.map(({ name }) => name)} />
    </form>
  );
}

/** The rows in use, and at least a whole line-up. The spare rows are folded away. */
function countRowsShown({ rows }: Grid, lineup: core.Rules['lineup']): number {
  const used = 1 + rows.findLastIndex(({ name, kind, cells }) => name || kind || cells.some(({ score }) => score));
  const wanted = typeof lineup === 'number' ? Math.max(used, lineup) : used || USUAL_LINEUP;
  return Math.min(wanted, MOST.rows);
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
