// Shows the entry form, empty or with a sheet to correct, and answers it when it is sent.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { type LeagueCard, listLeagueCards } from '../../../shared/leagues/lists.ts';
import { activeSubmission } from '../../../shared/submissions/submissions.ts';
import { checkLeague, readRights } from '../../http/access.ts';
import { date, game, id, oneLeague, playerName, readParameters } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { ChangedMeanwhile, findChangeable } from '../../http/replacing.ts';
import { toOrigin } from '../../http/submit.ts';
import { askToSignIn, definePage, type PageCall, SEASON, type Shown } from '../shell/define-page.tsx';
import type { Form } from '../shell/form.ts';
import { linkToSheet, type Scope } from '../shell/links.ts';
import { Conflict, Refusal } from '../shell/refusals.tsx';
import { findWriter } from '../shell/visitor.ts';
import { DRAFT_FIELDS, type Draft, EntryView, type Purpose } from './entry.tsx';
import { JSON_SHEET } from './form-sheets.routes.ts';
import { type Choices, type EntryOutcome, scoreOrRecord } from './record.routes.tsx';
import { readBowled, withKeptFiles } from './when-bowled.routes.tsx';

const FIELDS = {
  ...oneLeague,
  game: v.optional(game),
  date: v.optional(date('The date of games that have none.')),
  bowled: v.optional(date('The day when games were bowled that do not say so.')),
  today: v.optional(date("The date on the sender's phone.")),
  player: v.optional(playerName('The player of a sheet that names none.')),
  team: v.optional(playerName('The team of typed text that names none.')),
  id: v.optional(id),
};

const parameters = {
  ...SEASON,
  night: v.optional(date('The night that the form is for.')),
  team: FIELDS.team,
};

/** The entry form. With an `id`, it opens that sheet for correction. */
export const pageEnter = definePage({
  parameters: { ...parameters, id: v.optional(id) },
  show: (call) => (call.params.id ? reopen(call, call.params.id) : showEntryForm(call, call.params)),
});

export async function showEntryForm(
  call: PageCall,
  asked: Scope & Purpose,
  outcome: EntryOutcome = {},
): Promise<Shown> {
  const leagues = await listLeagueCards(call.table, call.access.league);
  const league = asked.league ?? call.visitor.signIns[0]?.league ?? leagues[0]?.league;
  const scope = { league, game: asked.game ?? findMainGame(leagues, league) };
  const draft = { ...outcome.draft, sending: outcome.draft?.sending || crypto.randomUUID() };
  const title = draft.id ? 'Correct a sheet' : 'Enter games';
  const isSignedIn = findWriter(call.visitor, league) !== undefined;
  const main = (
    <EntryView
      title={title}
      scope={scope}
      purpose={{ night: asked.night, team: asked.team }}
      leagues={leagues}
      draft={draft}
      result={outcome.result}
      isSignedIn={isSignedIn}
    />
  );
  return { title, scope, main, status: outcome.status };
}

function findMainGame(leagues: LeagueCard[], league: string | undefined): string | undefined {
  const played = leagues.find((each) => each.league === league)?.games ?? [];
  return core.chooseMainGame(played.map(({ game }) => game));
}

/** Fills the form with a recorded sheet. Its text may hold more than scores, so only those who may change it see it. */
async function reopen(call: PageCall, source: string): Promise<Shown> {
  const saved = activeSubmission(await call.table.read(toOrigin(source)));
  if (!saved) throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  const { league, game, changedAt } = saved.summary;
  const signIn = findWriter(call.visitor, league);
  if (!signIn) return askToSignIn(call);
  findChangeable(saved, await readRights(call.table, signIn));
  const { sent } = saved;
  const draft = {
    id: source,
    opened: String(changedAt),
    text: sent && readText(sent.body),
    fileName: sent?.isRounds ? JSON_SHEET : (sent?.fileName ?? ''),
    player: sent?.player ?? '',
    date: sent?.date,
    bowled: sent?.bowled,
    team: sent?.team,
  };
  return showEntryForm(call, { league, game }, { draft });
}

/** A workbook has no text. */
function readText(body: Uint8Array): string | undefined {
  const text = core.decodeText(body);
  return core.isBinary(text) ? undefined : text;
}

/** Scores or records what the entry form sent. */
export const pageForm = definePage({
  parameters,
  body: 'form',
  async show(call) {
    const form = withKeptFiles(call.form);
    const purpose = { night: call.params.night, team: call.params.team };
    const draft: Draft = Object.fromEntries(DRAFT_FIELDS.map((name) => [name, form.field(name)]));
    // If a field is refused, the form is shown again in the last scope that could be read.
    let scope: Scope = call.params;
    try {
      scope = readChoices(form, form.field('league') || scope.league);
      const choices = readChoices(form, form.field('newLeague').trim() || scope.league);
      draft.bowled = choices.bowled;
      choices.date ??= purpose.night;
      choices.team ??= purpose.team;
      checkLeague(call.access, choices.league);
      if (!choices.game) {
        const leagues = await listLeagueCards(call.table, call.access.league);
        const ownGame = findMainGame(leagues, choices.league);
        // A new league has no game of its own, so its sheet is tried as that of the league which the form showed.
        choices.game = ownGame ?? findMainGame(leagues, scope.league);
        choices.isGameGuessed = !ownGame && !choices.id;
      }
      const outcome = await scoreOrRecord({ ...call, form }, draft, choices);
      return await showEntryForm(call, { ...(outcome.scope ?? scope), ...purpose }, outcome);
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return showEntryForm(call, { ...scope, ...purpose }, describeRefusal(error, draft, scope));
    }
  },
});

function readChoices(form: Form, league: string | undefined): Choices {
  const player = form.field('player').trim();
  return readParameters(FIELDS, { ...form.fields, player, bowled: readBowled(form), league }, 'field');
}

function describeRefusal(problem: HttpProblem, draft: Draft, scope: Scope): EntryOutcome {
  const { status, message } = problem;
  if (!(problem instanceof ChangedMeanwhile)) return { draft, status, result: <Refusal reason={message} /> };
  const opened = String(problem.now?.summary.changedAt ?? 0);
  const theirs = linkToSheet(toOrigin(draft.id ?? ''), scope);
  return { draft: { ...draft, opened }, status, result: <Conflict reason={message} theirs={theirs} /> };
}
