// Which night an undated sheet is of.
import * as core from '@glibwon/core/page';
import { readRulesInForce } from '../../../shared/leagues/rules.ts';
import { LeagueReader } from '../../../shared/leagues/seasons.ts';
import { hasTeamSheetOn } from '../../../shared/submissions/lists.ts';
import type { PageCall } from '../shell/define-page.tsx';

/** With `isStated`, the sheet is recorded as if it had said so. */
type Tonight = { today: string; isStated: boolean };

type Asked = { league: string; today?: string };

/** The league's own date, or else the one on the sender's phone. */
export async function findFormsToday(call: PageCall, asked: Asked, opened?: LeagueReader): Promise<string> {
  const rules = await readRulesInForce(opened ?? (await LeagueReader.open(call.table, asked.league)));
  return asked.today && !rules.timeZone ? asked.today : core.findToday(call.now(), rules);
}

/**
 * Only sheets that state their night replace one another, or clash. So a team's sheet is given tonight's date wherever
 * it may meet another: if a captain sends it, or once a team has a dated sheet for tonight.
 */
export async function findTonight(call: PageCall, asked: Asked, { game, entries }: core.ScoredSheet): Promise<Tonight> {
  const reader = await LeagueReader.open(call.table, asked.league);
  const today = await findFormsToday(call, asked, reader);
  const lines = [...entries];
  if (lines.some(core.isStated) || !lines.some(({ team }) => team)) return { today, isStated: false };
  return { today, isStated: call.access.team !== undefined || (await hasTeamSheetOn(reader, game, today)) };
}
