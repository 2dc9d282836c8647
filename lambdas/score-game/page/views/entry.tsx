// The form that enters games.
import { DEFAULT_GAME, DEFAULT_LEAGUE, formatCount, GAMES, requireGame } from '@glibwon/core';
import type { Child } from 'hono/jsx';
import { linkTo, type Scope } from '../links.ts';
import { Button, Field, Heading, Hidden } from './parts.tsx';
import { TokenField } from './sheet.tsx';

/** `id` and `opened` are the id and first acceptance of a sheet to correct. `sending` tells a retry from a new sending. */
export const DRAFT_FIELDS = ['text', 'date', 'player', 'id', 'opened', 'fileName', 'sending'] as const;
export type Draft = Partial<Record<(typeof DRAFT_FIELDS)[number] | 'token', string>>;

/** The `notice` goes above the form, and the `result` beside it. */
type EntryProps = { title: string; scope: Scope; leagues: string[]; draft: Draft; notice?: Child; result?: Child };

const WELCOME = 'No scores are recorded yet, so the first takes the top place.';
const MEND_TEXT = 'Mend the text below, or choose a file in its place.';
const MEND_WORKBOOK = 'This sheet is a workbook. Mend it, and choose it below.';
const TERMS = 'Anyone can score a game. Recording it takes a token.';

export const EntryView = (props: EntryProps) => (
  <>
    <Heading title={props.title} facts={[props.leagues.length === 0 && !props.result ? WELCOME : TERMS]} />
    <div id="notice">{props.notice}</div>
    <div class="columns">
      <EntryForm {...props} />
      <div id="result" tabindex={-1}>
        {props.result}
      </div>
    </div>
  </>
);

function EntryForm({ scope, leagues, draft }: EntryProps) {
  const { text = '', date, player, token, id, opened, fileName, sending } = draft;
  const league = scope.league || leagues[0] || DEFAULT_LEAGUE;
  const game = requireGame(scope.game ?? DEFAULT_GAME.name);
  const gameOptions = GAMES.map(({ name, title }) => <Option value={name} text={title} chosen={game.name} />);
  const leagueOptions = [...new Set([...leagues, league])].map((name) => <Option value={name} chosen={league} />);
  const files = id ? 'a file' : 'files';
  const [action, rows] = [`${linkTo('pageForm', scope)}#result`, text.includes('\n') ? 10 : 4];
  return (
    <form id="entry" class="card" method="post" action={action} enctype="multipart/form-data">
      <Hidden fields={{ id, opened, fileName, sending }} />
      <Field label="Type a name and the rounds, or paste a whole sheet">
        <textarea name="text" rows={rows} placeholder={game.example} spellcheck={false} autocapitalize="off">
          {/* A browser drops the first line end in a textarea, so one is put there for it to drop. */}
          {`\n${text}`}
        </textarea>
      </Field>
      <div class="fields">
        <Field label={`Or choose ${files}: text, CSV or Excel`} type="file" name="file" multiple={!id} />
        <Button type="button" id="unchoose" hidden text="Remove the files" />
      </div>
      <div class="fields">
        <Field label="Game">
          <select name="game">{gameOptions}</select>
        </Field>
        <Field label="Date, unless the sheet has one" type="date" name="date" value={date} />
        <Field label="League">
          <select name="league">{leagueOptions}</select>
        </Field>
        <Field label="Or start a new league" name="newLeague" maxlength={200} autocapitalize="off" />
        <Field label="Player, unless the sheet names one" name="player" value={player} maxlength={200} />
        <TokenField token={token} />
      </div>
      <p class="actions">
        <Button name="action" value="score" text="Score" />
        <Button class="main" name="action" value="record" text="Record" />
      </p>
      <p id="progress" role="status" />
    </form>
  );
}

const Option = ({ value, text = value, chosen }: { value: string; text?: string; chosen: string }) => (
  <option value={value} selected={value === chosen}>
    {text}
  </option>
);

export const CorrectionNotice = ({ hasText }: { hasText: boolean }) => (
  <p class="notice">{hasText ? MEND_TEXT : MEND_WORKBOOK} It replaces the sheet that is recorded.</p>
);

export const WithdrawalNotice = ({ scope, games, hasText }: { scope: Scope; games: number; hasText: boolean }) => (
  <p class="good" role="status">
    Withdrawn: {formatCount(games, 'game')} in <bdi>{scope.league}</bdi>.{' '}
    {hasText && 'To undo this, record the text below again. '}
    <a href={linkTo('pageLeague', scope)}>See the league</a>
  </p>
);
