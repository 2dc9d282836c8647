// One game, as a view shows it and links to it.
import type { Origin } from '../../hall/origin.ts';
import type { Appearance } from '../nights/nights.ts';
import { nameNight, nameWeek } from '../rules/night-names.ts';

/** Enough to find a game again on its sheet. Its names and its night are as that sheet writes them. */
export interface GameOnSheet {
  sheet: Origin;
  player: string;
  team: string | null;
  night: string;
  score: number | undefined;
  number: number | undefined;
}

export function locateGame({ entry, submission }: Appearance): GameOnSheet {
  return {
    sheet: { door: submission.door, source: submission.source },
    player: entry.name,
    team: entry.team,
    // The date of a game that has a week may have come from the schedule, and not be on the sheet.
    night: entry.week === undefined ? nameNight(entry, submission.date) : nameWeek(entry.week),
    score: entry.score ?? undefined,
    number: entry.number,
  };
}
