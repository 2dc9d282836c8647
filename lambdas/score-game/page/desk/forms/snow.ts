// The form for a night that is snowed off.
import * as core from '@glibwon/core/page';
import { CHOOSE, type Edit, Mistake, toNightOptions } from './edit.ts';

export const snowEdit: Edit = {
  title: () => 'A night is snowed off',
  introduce: ({ rules }) =>
    core.hasSchedule(rules)
      ? 'It and every later night move back one league night, past any holiday, so the season ends later.'
      : 'This league has no schedule, so there is nothing to move. Give the next sheets their own date.',
  listGroups({ rules }) {
    const nights = toNightOptions(core.listPlayingDates(rules));
    const field = { name: 'night', label: 'The night', value: '', options: [CHOOSE, ...nights] };
    return [{ title: 'Which night', fields: nights.length > 0 ? [field] : [] }];
  },
  apply({ night }, { rules }) {
    if (!night) return rules;
    if (core.listPlayingDates(rules).includes(night)) return core.snowOff(rules, night);
    return new Mistake(`That night has no matches. It may have been moved already.`, 'night');
  },
  explain(rules, { night }, { season, rules: before }) {
    if (!night) return [];
    const to = core.formatNight(core.planSnow(before, night)(night));
    const end = core.formatNight(core.listPlayingDates(rules).at(-1) ?? night);
    return [
      `The matches of ${core.formatNight(night)} move to ${to}, and the season ends on ${end}.`,
      ...core.listSnowedSheets(season, night).map((sheet) => explainSheet(sheet, rules)),
    ];
  },
};

function explainSheet({ sheet, teams, from, to, follows }: core.SnowedSheet, { timeZone }: core.Rules): string {
  const whose = teams.length > 0 ? ` of ${core.listWords(teams)}` : '';
  const found = `Games${whose} are already recorded for ${core.formatNight(from)}, in ${core.describeSheet(sheet, timeZone, core.formatNight)}.`;
  if (follows) return `${found} That sheet names its week, so it moves to ${core.formatNight(to)} by itself.`;
  return `${found} After saving, correct that sheet's date to ${core.formatNight(to)}, and say when it was bowled. Or withdraw it, if the match is bowled again.`;
}
