// Moves a night of the schedule, with everything that the rules tie to that night.
import type { Rules } from '../rules/rule-book.ts';
import { dateNight } from '../rules/scheduled-nights.ts';

/** With no `to`, the night is cancelled. Its adjustments then stay where they are, and still count. */
export function moveNight(rules: Rules, from: string, to: string | undefined): Rules {
  const { [from]: pairs = [], ...others } = rules.schedule;
  const passesAnother = to && Object.keys(others).some((date) => date < from !== date < to);
  const schedule = { ...others };
  // An empty night is left behind, so that the weeks after it keep their numbers.
  if (!to || passesAnother) schedule[from] = [];
  if (to) schedule[to] = pairs;

  const adjustments = rules.adjustments.map((adjustment) => {
    const date = dateNight(adjustment.night, rules);
    const newDate = date === from ? (to ?? from) : date;
    // A week's number may now mean another date, and then it gives way to the date.
    const isStillRight = dateNight(adjustment.night, { schedule }) === newDate;
    return isStillRight ? adjustment : { ...adjustment, night: newDate };
  });
  return { ...rules, schedule, adjustments };
}
