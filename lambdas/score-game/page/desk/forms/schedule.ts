// The forms that make a schedule from a few answers, and that move one of its nights.
import * as core from '@glibwon/core/page';
import { type Edit, type Field, toLines, toText, toValue } from './edit.ts';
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
    const rules = { ...setting.rules, firstLane: toValue(values.firstLane), splits: toItems(values.splits) };
    if (move && moveTo && rules.schedule[moveTo]?.length)
      return refuse(`${moveTo} is in the schedule already. Choose another date.`);
    if (move) rules.schedule = moveNight(rules.schedule, move, moveTo);
    if (!start && !weeks) return rules;
    if (!start || !/^\d+$/.test(weeks?.trim() ?? ''))
      return refuse('Give both the first night and how many nights there are.');

    const dates = [start, ...toItems(values.skip)].map(core.readDate);
    const teams = toLines(values.teams).map(core.readName);
    const fault = [...dates, ...teams].find((each) => each instanceof core.Fault);
    const position = toItems(values.position).map(Number);
    if (fault || position.some(Number.isNaN))
      return fault ?? refuse('Give the position rounds as numbers, such as 7, 14.');
    const [first = start, ...skip] = dates as string[];
    const planned = core.planSchedule({ teams: teams as string[], start: first, weeks: Number(weeks), position, skip });
    if (planned instanceof core.Fault) return planned;
    const earlier = Object.entries(rules.schedule).filter(([date]) => date < first);
    const listed = Object.fromEntries(listEveryTeam(setting, teams as string[]));
    return { ...rules, teams: listed, schedule: { ...Object.fromEntries(earlier), ...planned } };
  },
};

/** A night that is cancelled, or moved past another, leaves an empty one, so that the weeks between keep their numbers. */
function moveNight(schedule: core.Rules['schedule'], from: string, to = ''): core.Rules['schedule'] {
  const { [from]: pairs = [], ...others } = schedule;
  const keepsItsPlace = to && Object.keys(others).every((date) => date < from === date < to);
  return { ...others, ...(!keepsItsPlace && { [from]: [] }), ...(to && { [to]: pairs }) };
}
