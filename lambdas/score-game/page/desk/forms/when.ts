// The part of the rules form that says from when a change holds, and lists the amendments.
import * as core from '@glibwon/core/page';
import { type EditContext, type Group, listKept, Mistake, makeCheckboxes, readText, type Values } from './edit.ts';

const WHOLE_SEASON = 'season';

/** Until a match is finished, there is nothing that a change could upset. */
function asksWhen({ season, rules }: EditContext): boolean {
  return season.nights.some(core.hasFinishedMatch) || rules.amendments.length > 0;
}

export function listWhenGroups(context: EditContext): Group[] {
  if (!asksWhen(context)) return [];
  const night = core.findNightToAmend(context.season);
  const byWeeks = core.isWeek(night);
  const when: Group['fields'] = [
    {
      name: 'holds',
      label: 'It holds',
      value: '',
      options: [
        ['', `From ${core.formatNight(night)}`],
        [WHOLE_SEASON, 'For the whole season'],
      ],
    },
    {
      name: 'from',
      label: byWeeks ? 'Or from another week' : 'Or from another night',
      value: '',
      type: byWeeks ? 'number' : 'date',
    },
  ];
  return [
    { title: 'A change to how matches are decided', fields: when, isStacked: true },
    { title: 'Amendments that count', fields: makeCheckboxes(context.rules.amendments, describeAmendment) },
  ];
}

/** Nothing for the whole season. */
function readFirstNight(values: Values, context: EditContext): string | undefined | Mistake {
  const written = readText(values, 'from');
  if (values.holds === WHOLE_SEASON && written)
    return new Mistake('Choose either the whole season or another night, and not both.', 'holds', 'from');
  if (!asksWhen(context) || values.holds === WHOLE_SEASON) return undefined;
  const night = written ? core.readNight(written) : core.findNightToAmend(context.season);
  return night instanceof core.Fault ? new Mistake(night.message, 'from') : night;
}

/** `wanted` has the form's values, as if they were all the rules of the next night. */
export function applyFromWhen(wanted: core.Rules, values: Values, context: EditContext): core.Rules | Mistake {
  const { rules, season } = context;
  const night = readFirstNight(values, context);
  if (night instanceof Mistake) return night;
  const changes = core.listRuleChanges(season.rules, wanted);
  const chosen = ['holds', 'from'].filter((name) => readText(values, name));
  if (changes.length === 0 && chosen.length > 0) {
    const problem = 'You chose when a change holds, but changed nothing that decides a match.';
    return new Mistake(
      `${problem} To give an amendment another start, remove it first, and then make it again.`,
      ...chosen,
    );
  }
  const asWritten = core.MATCH_KEYS.reduce((all, key) => core.withKey(all, key, core.readKey(rules, key)), wanted);
  const kept = { ...asWritten, amendments: listKept(rules.amendments, describeAmendment, values) };
  return night ? core.changeFromNight(kept, changes, night) : core.changeWholeSeason(kept, changes);
}

export function explainWhen(wanted: core.Rules, saved: core.Rules, values: Values, context: EditContext): string[] {
  const { season } = context;
  const changes = core.listRuleChanges(season.rules, wanted);
  const night = readFirstNight(values, context);
  if (changes.length === 0 || !asksWhen(context) || night instanceof Mistake) return [];
  const described = core.listWords(changes.map(core.describeRuleChange));
  if (!night) return [`For the whole season, ${described}.`];

  const date = core.dateNight(night, saved);
  const notes = [`From ${core.formatNight(date)}, ${described}. Earlier nights keep their rules.`];
  if (season.nights.some((each) => each.name === date && core.hasFinishedMatch(each)))
    notes.push('That night already has a finished match, which would follow the new rules.');
  if (!readText(values, 'from') && !core.isWeek(night) && night !== season.nextDate)
    notes.push(`It does not start on ${core.formatNight(season.nextDate)}, because a match has been bowled ahead.`);
  const later = saved.amendments.filter(
    (amendment) =>
      core.compareNights(core.dateNight(amendment.from, saved), date) > 0 &&
      changes.some(({ key }) => core.readKey(amendment, key) !== undefined),
  );
  return [...notes, ...later.map((each) => `A later amendment still takes over. ${describeAmendment(each)}.`)];
}

function describeAmendment(amendment: core.Rules['amendments'][number]): string {
  return core.describeAmendment(amendment, core.formatNight);
}
