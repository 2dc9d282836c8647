// The answers that a late sheet is offered, when it is asked on which day it was bowled.
import { formatNight } from '@glibwon/core/page';

/** `makeUpDays` are those that the night's other sheets give. */
export type LateNight = { night: string; today: string; makeUpDays: string[] };

export function listBowledDays({ night, today, makeUpDays }: LateNight): { day: string; label: string }[] {
  const ofOthers = makeUpDays.filter((day) => day !== today);
  return [
    ...ofOthers.map((day) => ({ day, label: `On ${formatNight(day)}, as another sheet of that night says` })),
    { day: night, label: `On its night, ${formatNight(night)}` },
    { day: today, label: `Today, ${formatNight(today)}` },
  ];
}
