// The desk's forms. Each change is shown with its effect before it is saved, and never overwrites someone else's.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { makeApiRulesOrigin } from '../../../shared/leagues/rules.ts';
import { saveRules } from '../../api/rules.ts';
import { type Checked, oneOf, playerName } from '../../http/parameters.ts';
import { HttpProblem } from '../../http/problem.ts';
import { digestRequest } from '../../http/request.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import { linkTo } from '../shell/links.ts';
import { openSeason } from '../shell/open-season.ts';
import { type EditOutcome, EditView } from './edit-form.tsx';
import { findEffect } from './effect.ts';
import { type Field, merge, readValue, type Values } from './forms/edit.ts';
import { joinEdit, teamEdit, teamsEdit } from './forms/roster.ts';
import { adjustmentsEdit, fileEdit, rulesEdit } from './forms/rules.ts';
import { scheduleEdit } from './forms/schedule.ts';

const EDITS = {
  rules: rulesEdit,
  teams: teamsEdit,
  team: teamEdit,
  join: joinEdit,
  schedule: scheduleEdit,
  adjustments: adjustmentsEdit,
  file: fileEdit,
};

const parameters = {
  ...SEASON,
  part: oneOf(Object.keys(EDITS) as (keyof typeof EDITS)[], 'Which form.'),
  subject: v.optional(playerName("The team that it is about, or a new league's title.")),
};

type EditCall = PageCall<Checked<typeof parameters>>;

async function open(call: EditCall) {
  const { part, subject } = call.params;
  const [edit, { scope, season }] = [EDITS[part], await openSeason(call)];
  const setting = { season, rules: season.stored.rules, game: scope.game, subject };
  const groups = (await edit.listGroups(setting)).filter(({ fields }) => fields.length > 0);
  const show = (outcome?: EditOutcome, status?: number): Shown => {
    const page = { title: edit.title(setting), leagueTitle: season.rules.title, scope };
    const action = linkTo('pageEditForm', scope, { part, subject });
    return { ...page, status, main: <EditView {...page} action={action} groups={groups} outcome={outcome} /> };
  };
  return { edit, scope, setting, fields: groups.flatMap(({ fields }) => fields), show };
}

export const pageEdit = definePage({
  summary: "The page of one of the desk's forms",
  parameters,
  problems: [403],
  needs: 'secretary',
  show: async (call) => (await open(call)).show(),
});

export const pageEditForm = definePage({
  summary: "Shows the effect of one of the desk's forms, or saves it",
  parameters,
  body: 'form',
  statuses: [200, 303],
  problems: [403, 409, 422],
  needs: 'secretary',
  async show(call) {
    const { form, table, params } = call;
    // Read before the rules are, so that a save in between is noticed.
    const revision = (await table.read(makeApiRulesOrigin(params.league ?? core.DEFAULT_LEAGUE)))?.revision;
    const { edit, scope, setting, fields, show } = await open(call);
    const { season } = setting;
    const done = redirect(linkTo('pageDesk', scope, { saved: 1 }));
    const isSave = form.field('action') === 'save';
    const isInForce = (digest: string): boolean =>
      season.hasRulesFile === true && digest === digestRequest([setting.rules]);
    const [opened, seenBefore] = [readOpened(form.field('opened')), form.field('seen')];
    // A second tap sends the very same form.
    if (isSave && isInForce(seenBefore) && form.field('shown') === digestValues(opened, form.fields)) return done;
    const { values, contested } = merge(fields, opened, form.fields);
    if (contested.length > 0) return show({ values, contested }, 409);
    const written = await edit.apply(values, setting);
    const rules =
      written instanceof core.Fault ? [{ path: [], message: written.message }] : await core.checkRules(written);
    if (Array.isArray(rules))
      return show({ values, mistakes: rules.map((mistake) => nameMistake(mistake, fields)) }, 422);

    const seen = digestRequest([rules]);
    if (isSave && isInForce(seen)) return done;
    const preview = async (): Promise<EditOutcome> => {
      const shown = digestValues(values, values);
      return { values, seen, shown, effect: await findEffect(season, season.stored, rules) };
    };
    // A warning's remedy takes one tap, and so has nothing that was seen before.
    if (!isSave || ![seen, ''].includes(seenBefore)) return show(await preview());
    try {
      await saveRules(call, scope.league, rules, (stored) => {
        if (stored?.revision !== revision)
          throw new HttpProblem(409, 'Someone else has just changed the rules too. Try again.');
      });
      return done;
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return show({ values, mistakes: [{ message: error.message }] }, error.status);
    }
  },
});

function digestValues(fields: Values, values: Values): string {
  return digestRequest(Object.keys(fields).map((name) => readValue(values, name)));
}

function readOpened(json: string): Values {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), json || '{}');
  if (!read.success) throw new HttpProblem(400, 'This form is damaged. Open it again from the desk.');
  return read.output;
}

function nameMistake({ path, message }: core.RulesMistake, fields: Field[]): { field?: string; message: string } {
  const field = fields.find((each) => each.path?.every((key, at) => key === path[at]));
  const [, subject] = path;
  const who = path[0] === 'players' && typeof subject === 'string' ? [core.quote(subject)] : [];
  const where = [...who, ...(field ? [field.label] : [])].join(', ');
  return { field: field?.name, message: where ? `${where}: ${message}` : message };
}
