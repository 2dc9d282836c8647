// The forms that make a schedule from a few answers, and that move one of its nights.
import * as core from '@glibwon/core/page';
import { type Edit, type Field, toLines, toText, toValue, type Values } from './edit.ts';
import { listEveryTeam } from './roster.ts';

const refuse = (message: string): core.Fault => new core.Fault('bad-rules', message);
const toItems = (text = ''): string[] => text.split(/[\s,;]+/).filter(Boolean);
const YEAR_FIRST = 'Such as 2027-01-19, with commas between.';

export const scheduleEdit: Edit = {
  title: () => 'Schedule',
  listGroups({ rules, season }) {
    const dates = core.listScheduledDates(rules);
    const teams = core.listTeams(season).map(({ name }) => name);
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
      { name: 'teams', label: 'Teams, one to a line', type: 'lines', value: teams.join('\n') },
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
        options: [['', 'Choose'], ...dates.map((date) => [date, date] as const)],
      },
      { name: 'moveTo', label: 'Moves to', type: 'date', value: '', hint: 'Blank cancels it.' },
    ];
    return [
      { title: dates[0] ? 'A new round robin' : 'A weekly round robin', fields: made, isFolded: dates.length > 0 },
      { title: 'Move or cancel a night', fields: dates[0] ? moved : [] },
      { title: 'Lanes and halves', fields: settings },
    ];
  },
  apply(values, setting) {
    const { start, weeks, move, moveTo } = values;
    if (move && moveTo && setting.rules.schedule[moveTo]?.length)
      return refuse(`${moveTo} is in the schedule already. Choose another date.`);
    const moved = move ? core.moveNight(setting.rules, move, moveTo || undefined) : setting.rules;
    const rules = { ...moved, firstLane: toValue(values.firstLane), splits: toItems(values.splits) };
    if (!start && !weeks) return rules;

    const plan = readPlan(values);
    if (plan instanceof core.Fault) return plan;
    const planned = core.planSchedule(plan);
    if (planned instanceof core.Fault) return planned;
    const earlier = Object.entries(rules.schedule).filter(([date]) => date < plan.start);
    const teams = Object.fromEntries(listEveryTeam(setting, plan.teams));
    return { ...rules, teams, schedule: { ...Object.fromEntries(earlier), ...planned } };
  },
};

function readPlan(values: Values): core.SchedulePlan | core.Fault {
  if (!values.start || !/^\d+$/.test(values.weeks?.trim() ?? ''))
    return refuse('Give both the first night and how many nights there are.');
  const start = core.readDate(values.start);
  if (start instanceof core.Fault) return start;
  const skip = readAll(toItems(values.skip), core.readDate);
  if (skip instanceof core.Fault) return skip;
  const teams = readAll(toLines(values.teams), core.readName);
  if (teams instanceof core.Fault) return teams;
  const position = toItems(values.position).map(Number);
  if (position.some(Number.isNaN)) return refuse('Give the position rounds as numbers, such as 7, 14.');
  return { teams, start, weeks: Number(values.weeks), position, skip };
}

/** Gives the first fault, if there is one. */
function readAll(texts: string[], read: (text: string) => string | core.Fault): string[] | core.Fault {
  const all = texts.map(read);
  return all.find((each) => each instanceof core.Fault) ?? (all as string[]);
}
