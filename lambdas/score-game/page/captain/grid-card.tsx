// The form that takes a team's scores for one night.
import * as core from '@glibwon/core/page';
import { linkTo, type SeasonScope } from '../shell/links.ts';
import * as parts from '../shell/parts.tsx';
import { Refusal } from '../shell/refusals.tsx';
import {
  countGames,
  type EditedGrid,
  EMPTY_CELL,
  type Grid,
  isUsed,
  KINDS,
  MOST,
  makeRow,
  nameField,
  packGrid,
  type Row,
} from './grid.ts';
import type { Mistake } from './mistakes.ts';
import { describeMoveUp } from './order.ts';
import type { OtherScores } from './other-sheets.ts';
import { ANSWER_PREFIX, type AnsweredGrid, type Question } from './questions.ts';

export interface GridForm extends EditedGrid {
  /** Set if the sheet is recorded. */
  id?: string | undefined;
  isSent?: boolean;
  confirmed?: AnsweredGrid['confirmed'];
  /** What the sheet's last change did to finished matches. */
  effect?: string | undefined;
  mistakes?: Mistake[];
  questions?: Question[];
  trouble?: string;
  /** The page of this night's sheet that was withdrawn. */
  withdrawn?: string | undefined;
  /** What it asks about its date or its order. */
  asks?: 'check' | 'which night' | 'other night' | 'still tonight' | 'record order';
}

export type TonightProps = {
  scope: SeasonScope;
  page: core.TeamNightPage;
  game: core.TeamGame;
  form: GridForm | undefined;
  today: string;
  isCaptain: boolean;
};

export const MOST_NAMES = 400;
const SPARE_ROWS = 2;
const USUAL_LINEUP = 5;

/** How the names of a team's drafts begin. Each ends with its night. */
export const nameDrafts = ({ scope, page }: TonightProps) =>
  `tonight ${JSON.stringify([scope.league, scope.game, page.team])} `;

function Trouble({ mistakes = [], questions = [], trouble }: GridForm) {
  const links = mistakes.map(({ field, message }) => <a href={`#${field}`}>{parts.isolateNames(message)}</a>);
  let reason = trouble;
  if (links.length > 0) reason ??= `${core.formatCount(links.length, 'thing')} to mend.`;
  if (questions.length > 0) reason ??= `${core.formatCount(questions.length, 'question')} to answer.`;
  return (
    <>
      {reason && <Refusal reason={reason} />}
      <parts.List kind="errors" items={links} />
      {questions.map(drawQuestion)}
      {questions.length > 0 && <parts.Button class="whole-width" text="Answer, and record" />}
    </>
  );
}

const drawQuestion = ({ text, choices }: Question, at: number) => (
  <fieldset class="question">
    <legend>{parts.isolateNames(text)}</legend>
    {choices.map(({ label, answer }) => (
      <label class="check">
        <input type="radio" name={ANSWER_PREFIX + at} value={JSON.stringify(answer)} />
        <span>{parts.isolateNames(label)}</span>
      </label>
    ))}
  </fieldset>
);

function Prompt({ asks, grid, night, today }: GridForm & { night: string; today: string }) {
  const from = parts.formatNight(night);
  if (asks === 'check')
    return (
      <parts.Outcome
        kind="notice"
        text={`This is now the sheet for ${from}. Check the opponent and the names, and record it.`}
      />
    );
  if (asks === 'record order')
    return <parts.Outcome kind="notice" text="This is the new order. It counts once you record the sheet." />;
  if (asks === 'still tonight') {
    return (
      <div class="notice" role="status">
        This sheet was opened on {from}, and it is now {parts.formatNight(today)}. Nothing was recorded yet. Which night
        are the scores of?
        <p class="actions">
          <parts.Button name="action" value="tonight" text={`Tonight, ${parts.formatNight(today)}`} />
          <parts.Button text={from} />
        </p>
      </div>
    );
  }
  if (!asks || grid.date === night) return null;
  const to = parts.formatNight(grid.date);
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
  const { scope, page, game, today, isCaptain } = props;
  const { night, team } = page;
  const { grid, id, opened, isSent, mistakes = [], questions = [] } = form;
  const members = page.players.slice(0, MOST_NAMES);
  const byName = new Map(members.map((member) => [core.foldName(member.name), member]));
  const games = Math.min(MOST.games, Math.max(page.games, countGames(grid)));
  const { handicap, blind, vacancy, lineup } = page.rules;
  const shown = countRowsShown(grid, lineup);
  const invalid = new Set([...mistakes, ...questions].map(({ field }) => field));
  const rows = Array.from({ length: Math.min(MOST.rows, shown + SPARE_ROWS) }, (_, at) => {
    const row = grid.rows[at] ?? makeRow('', games);
    return <PlayerRow {...{ row, at, games, invalid }} handicap={byName.get(core.foldName(row.name))?.handicap} />;
  });
  const others: OtherScores = grid.rows
    .map(({ name, cells }) => ({ name, scores: cells.map(({ elsewhere }) => elsewhere) }))
    .filter(({ scores }) => scores.some(Boolean));
  const figures = {
    others,
    groups: members.flatMap(({ name, group }) => (group && handicap.groups ? [[core.foldName(name), group]] : [])),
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
      <parts.Hidden
        fields={{
          opened: packGrid(opened),
          confirmed: JSON.stringify(form.confirmed),
          tonight: night === today ? night : undefined,
        }}
      />
      {isSent && (
        <div id="result" tabindex={-1}>
          <Trouble {...form} />
          <Prompt {...form} night={night} today={today} />
        </div>
      )}
      <div class="fields">
        <parts.Field label="Date" id="date" type="date" name="date" value={grid.date} />
        {night === today && !grid.bowled ? (
          <input type="hidden" name="bowled" value="" />
        ) : (
          <parts.Field label="Bowled on, if another day" id="bowled" type="date" name="bowled" value={grid.bowled} />
        )}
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
      <details id="spare-rows">
        <summary>Add a player</summary>
        {rows.slice(shown)}
      </details>
      {others.length > 0 && (
        <p class="hint">The grey scores are recorded already, and only the secretary can change them.</p>
      )}
      <div id="totals" />
      <p class="actions wide">
        <parts.Button class="main" id="record" text={id ? 'Record again' : 'Record'} />
      </p>
      <parts.Button id="look" hidden name="action" value="look" text="Look at this date" />
      <p class="progress" role="status" />
      <details id="order">
        <summary>Change the order</summary>
        {grid.rows.slice(1, shown).map((row, above) => (
          <parts.Button class="whole-width" name="up" value={String(above + 1)} text={describeMoveUp(row, above + 1)} />
        ))}
      </details>
      {!isCaptain && !page.recorded && page.rules.legalLineup > 0 && (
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
      <parts.Suggestions id="teams" names={[...page.otherTeams.slice(0, MOST_NAMES), 'bye']} />
      <parts.Suggestions id="players" names={members.map(({ name }) => name)} />
    </form>
  );
}

/** The rows in use, and at least a whole line-up. The spare rows are folded away. */
function countRowsShown({ rows }: Grid, lineup: core.Rules['lineup']): number {
  const used = 1 + rows.findLastIndex(isUsed);
  const wanted = typeof lineup === 'number' ? Math.max(used, lineup) : used || USUAL_LINEUP;
  return Math.min(wanted, MOST.rows);
}

type RowProps = {
  row: Row;
  at: number;
  games: number;
  handicap: number | undefined;
  invalid: Set<string>;
};

function PlayerRow({ row, at, games, handicap, invalid }: RowProps) {
  const who = `Player ${at + 1}`;
  const name = (field: string) => ({
    id: field,
    name: field,
    'aria-invalid': invalid.has(field) ? ('true' as const) : undefined,
  });
  const hasOtherSheet = row.cells.some(({ elsewhere }) => elsewhere !== undefined);
  const scores = Array.from({ length: games }, (_, column) => {
    const { score, rounds, elsewhere } = row.cells[column] ?? EMPTY_CELL;
    return (
      <>
        <input
          {...name(nameField('score', at, column))}
          value={score}
          readonly={score === elsewhere}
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
        readonly={hasOtherSheet}
        list="players"
        autocomplete="off"
        autocapitalize="words"
        placeholder="Name"
        aria-label={`${who}, name`}
      />
      <select name={nameField('kind', at)} aria-label={`${who}, plays or not`}>
        {Object.entries(KINDS).map(([value, text]) => (
          <option value={value} selected={value === row.kind} disabled={value === 'sub' && hasOtherSheet}>
            {text}
          </option>
        ))}
      </select>
      <div class="scores">{scores}</div>
      <span class="handicap">{handicap !== undefined && `Hcp ${handicap}`}</span>
    </div>
  );
}
