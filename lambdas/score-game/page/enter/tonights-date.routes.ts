// Which night an undated sheet is of.
import * as core from '@glibwon/core/page';
import { readRulesInForce } from '../../../shared/leagues/rules.ts';
import { LeagueReader } from '../../../shared/leagues/seasons.ts';
import { hasTeamSheetOn } from '../../../shared/submissions/lists.ts';
import type { PageCall } from '../shell/define-page.tsx';

/** With `isStated`, the sheet is recorded as if it had said so. */
type Tonight = { today: string; isStated: boolean };

/**
 * Only sheets that state their night replace one another, or clash. So a team's sheet is given tonight's date wherever
 * it may meet another: if a captain sends it, or once a team has a dated sheet for tonight.
 */
export async function findTonight(
  { table, now, access }: PageCall,
  { league, today: phonesDate }: { league: string; today?: string },
  { game, entries }: core.ScoredSheet,
): Promise<Tonight> {
  const reader = await LeagueReader.open(table, league);
  const rules = await readRulesInForce(reader);
  const today = phonesDate && !rules.timeZone ? phonesDate : core.findToday(now(), rules);
  const lines = [...entries];
  if (lines.some(core.isStated) || !lines.some(({ team }) => team)) return { today, isStated: false };
  return { today, isStated: access.team !== undefined || (await hasTeamSheetOn(reader, game, today)) };
}
