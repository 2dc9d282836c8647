// The form that takes typed or pasted sheets, and files.
import { chooseMainGame, DEFAULT_GAME, DEFAULT_LEAGUE, GAMES, KiB, LIMITS, requireGame } from '@glibwon/core/page';
import type { Child } from 'hono/jsx';
import { linkTo, type Scope } from '../shell/links.ts';
import { Button, ButtonLink, Field, formatNight, Heading, Hidden, isolateNames } from '../shell/parts.tsx';
import { TokenField } from '../shell/sign-in-form.tsx';

/** The fields that the form is given back with. */
export const DRAFT_FIELDS = [
  'text',
  'date',
  'bowled',
  'game',
  'newLeague',
  'player',
  // Tells a retry from a new sending.
  'sending',
  // The rest are of a sheet that is being corrected. `opened` is when it had last changed.
  'id',
  'opened',
  'fileName',
  'team',
] as const;
export type Draft = Partial<Record<(typeof DRAFT_FIELDS)[number], string>>;

/** The night and the team whose page led to the form. */
export type Purpose = { night?: string | undefined; team?: string | undefined };

type League = { league: string; title: string; games: { game: string }[] };
/** The `result` goes beside the form. */
type EntryProps = {
  title: string;
  scope: Scope;
  purpose: Purpose;
  leagues: League[];
  draft: Draft;
  isSignedIn: boolean;
  result?: Child;
};

const WELCOME = 'No scores are recorded yet, so the first takes the top place.';
const MEND_TEXT = 'Mend the text below, or choose a file in its place.';
const MEND_WORKBOOK = 'This sheet is a workbook. Mend it, and choose it below.';
const TERMS = 'Anyone can score a game. To record it, you must be signed in.';

export function EntryView(props: EntryProps) {
  const { title, scope, purpose, leagues, draft, isSignedIn, result } = props;
  const hasTeams = leagues.length > 0 && requireGame(scope.game ?? DEFAULT_GAME.name).kind === 'team';
  const isNewSite = leagues.length === 0 && !result;
  const terms = isSignedIn ? undefined : TERMS;
  return (
    <>
      <Heading title={title} facts={[isNewSite ? WELCOME : terms]}>
        {hasTeams && !draft.id && (
          <ButtonLink href={linkTo('pageTonight', scope, purpose)} text="Fill in a team's sheet" />
        )}
      </Heading>
      <div id="notice">{draft.id ? <CorrectionNotice {...draft} /> : <PurposeNotice {...purpose} />}</div>
      <div class="columns">
        <EntryForm {...props} />
        <div id="result" tabindex={-1}>
          {result}
        </div>
      </div>
    </>
  );
}

const CorrectionNotice = ({ text, team }: Draft) => (
  <p class="notice">
    {text ? MEND_TEXT : MEND_WORKBOOK} It replaces the sheet that is recorded.
    {team && isolateNames(` Text that names no team stays the sheet of ${team}.`)}
  </p>
);

function PurposeNotice({ night, team }: Purpose) {
  const sentences = [
    night && `This form is for the night of ${formatNight(night)}.`,
    team && `Text that names no team is the sheet of ${team}.`,
  ].filter(Boolean);
  return sentences.length > 0 && <p class="notice">{isolateNames(sentences.join(' '))}</p>;
}

function findMainGame(league: League | undefined) {
  const played = league?.games.map(({ game }) => game) ?? [];
  return requireGame(chooseMainGame(played) ?? DEFAULT_GAME.name);
}

function EntryForm({ scope, purpose, leagues, draft, isSignedIn, result }: EntryProps) {
  const { text = '', player, newLeague } = draft;
  const date = draft.date || purpose.night;
  const dateLabel = purpose.night ? 'Date, unless it is on the sheet' : 'Date, unless it is today or on the sheet';
  const { id, opened, fileName, team, sending } = draft;
  const league = scope.league ?? DEFAULT_LEAGUE;
  const known = leagues.find((each) => each.league === league);
  const all = known ? leagues : [...leagues, { league, title: league, games: [] }];
  const mainGame = findMainGame(known);
  // The league's own game is left unnamed, so that it follows a change of league.
  const otherGame = scope.game === mainGame.name ? undefined : scope.game;
  const chosen = draft.game ?? otherGame;
  const { example } = chosen ? requireGame(scope.game ?? mainGame.name) : mainGame;
  const rows = text.includes('\n') ? 10 : 4;
  const files = `Or choose ${id ? 'a file' : 'files'}: text, CSV or Excel, up to ${LIMITS.bodyBytes / KiB} KiB`;
  return (
    <form
      id="entry"
      class="card"
      method="post"
      action={`${linkTo('pageForm', scope, purpose)}#result`}
      enctype="multipart/form-data"
      data-draft={['entry', id || league, purpose.night, purpose.team].filter(Boolean).join(' ')}
      data-sent={result ? '' : undefined}
    >
      <Hidden fields={{ id, opened, fileName, team, sending }} />
      <Field label="Type each name with its scores or rounds, or paste a whole sheet">
        <textarea name="text" rows={rows} placeholder={example} spellcheck={false} autocapitalize="off">
          {/* A browser drops the first line end in a textarea, so one is put there for it to drop. */}
          {`\n${text}`}
        </textarea>
      </Field>
      <div class="fields">
        <Field label={files} type="file" name="file" multiple={!id} />
        <Button type="button" id="unchoose" hidden text="Remove the files" />
      </div>
      <div class="fields">
        <Field label="League">
          <select name="league">
            {all.map((each) => (
              <option value={each.league} selected={each.league === league} data-example={findMainGame(each).example}>
                {each.title}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Game">
          <select name="game">
            <option value="" selected={!chosen}>
              The league's own
            </option>
            {GAMES.map(({ name, title, example }) => (
              <option value={name} selected={name === chosen} data-example={example}>
                {title}
              </option>
            ))}
          </select>
        </Field>
        <Field label={dateLabel} type="date" name="date" value={date} />
        <Field label="Bowled on, if another day" type="date" name="bowled" value={draft.bowled} />
      </div>
      <details open={Boolean(newLeague || player)}>
        <summary>More choices</summary>
        <div class="fields">
          <Field label="Start a new league" name="newLeague" value={newLeague} autocapitalize="off" />
          <Field label="Player, unless the sheet names one" name="player" value={player} />
        </div>
      </details>
      <div id="token" hidden={isSignedIn}>
        <TokenField />
      </div>
      <p class="actions wide">
        <Button name="action" value="score" text="Score" />
        <Button class="main" name="action" value="record" text="Record" />
      </p>
      <p class="progress" role="status" />
    </form>
  );
}
