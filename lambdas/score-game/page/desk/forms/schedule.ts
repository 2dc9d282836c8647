// The forms that make a schedule from a few answers, and that move one of its nights.
import * as core from '@glibwon/core/page';
import {
  CHOOSE,
  type Edit,
  type EditContext,
  type Field,
  Mistake,
  readAll,
  readText,
  toLines,
  toNightOptions,
  toText,
  toValue,
  type Values,
} from './edit.ts';
import { listEveryTeam, listPlayingTeams, readTeamName } from './teams.ts';

const toItems = (text = ''): string[] => text.split(/[\s,;]+/).filter(Boolean);
const YEAR_FIRST = 'Such as 2027-01-19, with commas between.';

export const scheduleEdit: Edit = {
  title: () => 'Schedule',
  listGroups(context) {
    const { rules } = context;
    const dates = core.listPlayingDates(rules);
    const made: Field[] = [
      {
        name: 'start',
        label: 'First night',
        type: 'date',
        value: '',
        hint: dates[0] && 'Nights before this stay as they are.',
      },
      { name: 'weeks', label: 'How many nights', type: 'number', value: '' },
      { name: 'position', label: 'Position rounds', value: '', hint: 'Which of these nights, such as 7, 14.' },
      { name: 'skip', label: 'Dates with no play', value: '', hint: YEAR_FIRST },
      { name: 'teams', label: 'Teams, one to a line', type: 'lines', value: listTeamLines(context) },
    ];
    const settings: Field[] = [
      { name: 'firstLane', label: 'First lane', type: 'number', value: toText(rules.firstLane), path: ['firstLane'] },
      {
        name: 'splits',
        label: 'Points start again on',
        value: rules.splits.join(', '),
        hint: YEAR_FIRST,
        path: ['splits'],
      },
    ];
    const moved: Field[] = [
      {
        name: 'move',
        label: 'The night',
        value: '',
        options: [CHOOSE, ...toNightOptions(dates)],
      },
      { name: 'moveTo', label: 'Moves to', type: 'date', value: '', hint: 'Blank cancels it.' },
    ];
    return [
      { title: dates[0] ? 'A new round robin' : 'A weekly round robin', fields: made, isFolded: dates.length > 0 },
      { title: 'Move or cancel a night', fields: dates[0] ? moved : [] },
      { title: 'Lanes and halves', fields: settings },
    ];
  },
  apply(values, context) {
    const move = readMove(values, context.rules);
    if (move instanceof Mistake) return move;
    const splits = readAll(toItems(values.splits), core.readDate, 'splits');
    if (splits instanceof Mistake) return splits;
    const moved = move ? core.moveNight(context.rules, move.from, move.to) : context.rules;
    // Splits that were typed stay as they were typed, and any others go with their night.
    const areSplitsTyped = splits.join() !== context.rules.splits.join();
    const rules = { ...moved, firstLane: toValue(values.firstLane), splits: areSplitsTyped ? splits : moved.splits };
    if (!asksForRoundRobin(values, context)) return rules;

    const plan = readPlan(values);
    if (plan instanceof Mistake) return plan;
    if (move && [move.from, move.to ?? ''].some((date) => date >= plan.start)) {
      const problem = `The new round robin replaces every night from ${plan.start} on, and would undo this.`;
      return new Mistake(`${problem} Save it first, and then move or cancel the night.`, 'move');
    }
    const planned = core.planSchedule(plan, core.formatNight);
    if (planned instanceof core.PlanFault) return new Mistake(planned.message, planned.key);
    const earlier = Object.entries(rules.schedule).filter(([date]) => date < plan.start);
    const teams = Object.fromEntries(listEveryTeam({ ...context, rules: moved }, plan.teams));
    return { ...rules, teams, schedule: { ...Object.fromEntries(earlier), ...planned } };
  },
};

function listTeamLines({ season }: EditContext): string {
  return listPlayingTeams(season).join('\n');
}

/** Any of its fields asks for one, so that none of them is ignored. */
function asksForRoundRobin(values: Values, context: EditContext): boolean {
  const hasOtherTeams = toLines(values.teams).join('\n') !== listTeamLines(context);
  return hasOtherTeams || ['start', 'weeks', 'position', 'skip'].some((name) => readText(values, name));
}

/** With no `to`, the night is cancelled. */
function readMove(values: Values, { schedule }: core.Rules): { from: string; to?: string } | Mistake | undefined {
  const from = readText(values, 'move');
  const written = readText(values, 'moveTo');
  if (!from) return written ? new Mistake('Choose the night that moves.', 'move') : undefined;
  if (!schedule[from]?.length) return new Mistake('That night has no matches. Choose another.', 'move');
  if (!written) return { from };
  const to = core.readDate(written);
  if (to instanceof core.Fault) return new Mistake(to.message, 'moveTo');
  if (schedule[to]?.length)
    return new Mistake(`${core.formatNight(to)} is in the schedule already. Choose another date.`, 'moveTo');
  return { from, to };
}

function readPlan(values: Values): core.SchedulePlan | Mistake {
  const blank = ['start', 'weeks'].filter((name) => !readText(values, name));
  if (blank.length > 0) {
    const needs = 'Give both the first night and how many nights there are.';
    const why = 'The position rounds, the dates with no play and the teams count only in a new round robin.';
    return new Mistake(blank.length > 1 ? `${why} ${needs}` : needs, ...blank);
  }
  const start = core.readDate(values.start ?? '');
  if (start instanceof core.Fault) return new Mistake(start.message, 'start');
  const weeks = toValue(values.weeks);
  if (typeof weeks !== 'number') return new Mistake('Give how many nights there are as a number.', 'weeks');
  const position = toItems(values.position).map(Number);
  if (position.some(Number.isNaN))
    return new Mistake('Give the position rounds as numbers, such as 7, 14.', 'position');
  const skip = readAll(toItems(values.skip), core.readDate, 'skip');
  if (skip instanceof Mistake) return skip;
  const teams = readAll(toLines(values.teams), readTeamName, 'teams');
  return teams instanceof Mistake ? teams : { teams, start, weeks, position, skip };
}
