// The desk's forms. Each change is shown with its effect before it is saved, and never overwrites someone else's.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { readEarlierRules } from '../../../shared/leagues/earlier-rules.ts';
import { explainOldSchedule, makeApiRulesOrigin } from '../../../shared/leagues/rules.ts';
import { readSeason } from '../../../shared/leagues/seasons.ts';
import { revokeToken } from '../../../shared/leagues/tokens.ts';
import { savePrivacy } from '../../api/privacy.ts';
import { saveRules } from '../../api/rules.ts';
import { type Checked, night, oneOf, playerName } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { digestRequest } from '../../http/request.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { openLeague } from '../shell/open-season.ts';
import { type EditOutcome, EditView } from './edit-form.tsx';
import { findEffect } from './effect.ts';
import { describeEarlierRules, earlierRulesEdit } from './forms/earlier-rules.ts';
import {
  CHOOSE,
  type Edit,
  type EditContext,
  type Field,
  type Group,
  Mistake,
  merge,
  readValue,
  type Values,
} from './forms/edit.ts';
import { joinEdit } from './forms/join.ts';
import { dropOutEdit, listNewLeavers, playerEdit } from './forms/leaving.ts';
import { rollOffsEdit } from './forms/roll-offs.ts';
import { adjustmentsEdit, fileEdit, rulesEdit } from './forms/rules.ts';
import { scheduleEdit } from './forms/schedule.ts';
import { snowEdit } from './forms/snow.ts';
import { teamEdit } from './forms/team.ts';
import { teamsEdit } from './forms/teams.ts';
import { readAudience } from './privacy.routes.tsx';
import { AUDIENCES } from './privacy.tsx';

const EDITS = {
  rules: rulesEdit,
  teams: teamsEdit,
  team: teamEdit,
  join: joinEdit,
  schedule: scheduleEdit,
  adjustments: adjustmentsEdit,
  file: fileEdit,
  player: playerEdit,
  'drop-out': dropOutEdit,
  snow: snowEdit,
  'roll-offs': rollOffsEdit,
  earlier: earlierRulesEdit,
};

const parameters = {
  ...SEASON,
  part: oneOf(Object.keys(EDITS) as (keyof typeof EDITS)[], 'Which form.'),
  subject: v.optional(playerName("The team that it is about, or a new league's title.")),
  opponent: v.optional(playerName('The other team of a new roll-off.')),
  night: v.optional(night),
};

const CHANGES_NOTHING = 'What you filled in would change nothing, because the rules have it already.';

const CHOOSE_AN_AUDIENCE = 'Choose whether the league is public or private.';

const AUDIENCE_GROUP: Group = {
  title: 'A new league',
  fields: [
    {
      name: 'audience',
      label: 'Who may see its names and scores?',
      value: '',
      options: [CHOOSE, ...Object.entries(AUDIENCES)],
      hint: 'Choose private for a league of children.',
    },
  ],
  isStacked: true,
};

type EditCall = PageCall<Checked<typeof parameters>>;

async function openForm(call: EditCall) {
  const { part, subject, opponent, night } = call.params;
  const edit = EDITS[part];
  const { scope, reader } = await openLeague(call);
  const season = await readSeason(call.table, { ...scope, reader });
  const earlier = await readEarlierRules(reader);
  const context = { season, rules: season.stored.rules, earlier, scope, game: scope.game, subject, opponent, night };
  const summary = await reader.readSummary();
  // Whichever form is saved first makes the league, so each of them asks.
  const isNewLeague = !season.hasRulesFile && !summary.privacy && Object.keys(summary.newest).length === 0;
  const ownGroups = (await edit.listGroups(context)).filter(({ fields }) => fields.length > 0);
  const groups = isNewLeague ? [AUDIENCE_GROUP, ...ownGroups] : ownGroups;
  const show = (outcome?: EditOutcome, status?: number): Shown => {
    const page = { title: edit.title(context), leagueTitle: season.rules.title, scope };
    const action = linkTo('pageEditForm', scope, { part, subject, opponent, night });
    const introduction = edit.introduce?.(context);
    return { ...page, status, main: <EditView {...page} {...{ action, introduction, groups, outcome }} /> };
  };
  return { edit, scope, reader, context, isNewLeague, fields: groups.flatMap(({ fields }) => fields), show };
}

export const pageEdit = definePage({
  parameters,
  needs: 'secretary',
  show: async (call) => (await openForm(call)).show(),
});

/** Shows the effect of one of the desk's forms, or saves it. */
export const pageEditForm = definePage({
  parameters,
  body: 'form',
  needs: 'secretary',
  async show(call) {
    const { form, table, params } = call;
    // The revision is read before the rules are, so that a save in between is noticed.
    const revision = (await table.read(makeApiRulesOrigin(params.league ?? core.DEFAULT_LEAGUE)))?.revision;
    const { edit, scope, reader, context, isNewLeague, fields, show } = await openForm(call);
    const { season } = context;
    // Until a league has scores, its desk is that of the game in its rules.
    const finish = ({ plays = scope.game }: core.Rules, saved = 1) =>
      redirect(linkTo('pageDesk', season.nights.length > 0 ? scope : { ...scope, game: plays }, { saved }));
    const isSave = form.field('action') === 'save';
    const opened = readOpened(form.field('opened'));
    const seenBefore = form.field('seen');
    const isInForce = (digest: string): boolean =>
      season.hasRulesFile === true && digest === digestRequest([context.rules]);
    // A second tap on Save sends the very same form, whose rules the first tap has saved.
    if (isSave && isInForce(seenBefore) && form.field('shown') === digestValues(opened, form.fields))
      return finish(context.rules);

    const { values, contested } = merge(fields, opened, form.fields);
    const questions = answerQuestions(edit.listQuestions?.(values, context) ?? [], form.fields);
    const sent = { values, questions };
    if (contested.length > 0) return show({ ...sent, contested }, 409);
    if (questions.some(({ value }) => value === '')) return show(sent, 422);
    const answers = Object.fromEntries(questions.map(({ name, value }) => [name, value]));
    const written = await edit.apply({ ...values, ...answers }, context);
    const audience = readAudience(form.field('audience'));
    const unchosen = isNewLeague && !audience ? [new Mistake(CHOOSE_AN_AUDIENCE, 'audience')] : [];
    if (written instanceof Mistake) return show({ ...sent, mistakes: [...unchosen, written] }, 422);
    if (unchosen.length > 0) return show({ ...sent, mistakes: unchosen }, 422);
    const rules = await core.checkRules(written);
    if (Array.isArray(rules))
      return show({ ...sent, mistakes: rules.map((mistake) => nameMistake(mistake, fields)) }, 422);

    const seen = digestRequest([rules]);
    // A warning's remedy is saved with one tap, so its form has no `seen`. It needs a preview only if earlier rules would be lost.
    const isOneTap = seenBefore === '';
    const needsPreview = !isSave || (isOneTap ? context.earlier !== undefined : seenBefore !== seen);
    if (needsPreview) {
      const changed = fields.filter(({ name, value }) => values[name] !== value).map(({ name }) => name);
      if (changed.length > 0 && isInForce(seen))
        return show({ ...sent, mistakes: [new Mistake(CHANGES_NOTHING, ...changed)] }, 422);
      const effect = findEffect(season, season.stored, rules);
      if (isInForce(seen)) return show({ ...sent, seen, effect });
      const notes = await listNotes(edit, rules, values, context);
      const oldSchedule = await explainOldSchedule(reader, rules);
      if (oldSchedule) notes.unshift(oldSchedule);
      if (isNewLeague && audience) notes.unshift(`The league would be ${audience.isPrivate ? 'private' : 'public'}.`);
      return show({ ...sent, seen, shown: digestValues(values, values), effect, notes });
    }
    // With one tap, rules that are in force already were most likely saved by the tap before.
    if (isInForce(seen)) return finish(rules, Number(isOneTap));
    try {
      // Privacy is saved first, so that a league that is to be private is never public.
      if (isNewLeague && audience)
        await savePrivacy(call, scope.league, () => ({ private: audience.isPrivate, hidden: [] }));
      // The links end first, so that a save that is cut short never leaves a team out with its link still working.
      for (const team of listNewLeavers(rules, season)) await revokeToken(table, { league: scope.league, team });
      await saveRules(call, scope.league, rules, (stored) => {
        if (stored?.revision !== revision)
          throw new HttpProblem(409, 'Someone else has just changed the rules too. Try again.');
      });
      return finish(rules);
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return show({ ...sent, mistakes: [new Mistake(error.message)] }, error.status);
    }
  },
});

async function listNotes(edit: Edit, rules: core.Rules, values: Values, context: EditContext): Promise<string[]> {
  const { earlier, season } = context;
  const notes = (await edit.explain?.(rules, values, context)) ?? [];
  for (const team of listNewLeavers(rules, season)) notes.push(`Saving ends the link of the captain of ${team}.`);
  if (earlier && edit !== earlierRulesEdit)
    notes.push(`${describeEarlierRules(earlier)} Once you save this, the earlier rules cannot be brought back.`);
  return notes;
}

/** An answer counts only if it is one of the question's own. */
function answerQuestions(questions: Field[], sent: Values): Field[] {
  return questions.map((question) => {
    const answer = readValue(sent, question.name);
    return { ...question, value: question.options?.some(([value]) => value === answer) ? answer : '' };
  });
}

/** A digest of the `values` of just these `fields`, in their order. */
function digestValues(fields: Values, values: Values): string {
  return digestRequest(Object.keys(fields).map((name) => readValue(values, name)));
}

function readOpened(json: string): Values {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), json || '{}');
  if (!read.success) throw new HttpProblem(400, 'This form is damaged. Open it again from the desk.');
  return read.output;
}

/** Says which player and field a mistake in the rules belongs to. */
function nameMistake({ path, message }: core.RulesMistake, fields: Field[]): Mistake {
  const field = fields.find((each) => each.path?.every((key, at) => key === undefined || key === path[at]));
  const [section, player] = path;
  const who = section === 'players' && typeof player === 'string' ? core.quote(player) : undefined;
  const where = [who, field?.label].filter(Boolean).join(', ');
  return new Mistake(where ? `${where}: ${message}` : message, ...(field ? [field.name] : []));
}
