// Refuses a captain's sheet that would reopen an old night.
import * as core from '@glibwon/core';
import { readSeason } from '../../shared/leagues/seasons.ts';
import type { Prepared, Store } from '../../shared/submissions/submissions.ts';
import type { Rights } from './access.ts';
import { HttpProblem } from './problem.ts';

export async function checkLateSheet(
  { table, now }: Store,
  rights: Rights,
  { entries, contents }: Prepared,
): Promise<void> {
  const { rules, mayChange } = rights;
  if (!rules) return;
  const sheet = { entries, date: core.findToday(now(), rules) };
  if (!core.isOfOldNight(sheet, rules, now())) return;
  const season = await readSeason(table, contents.summary);
  const refusal = core.checkLateSheet(
    season,
    sheet,
    (other) => mayChange(other.changedBy) && !core.isClosed(other, rules, now()),
  );
  if (refusal) throw new HttpProblem(403, refusal);
}
