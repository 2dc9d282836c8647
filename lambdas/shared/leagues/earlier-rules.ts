// Finds the desk's own rules, once an uploaded file has taken their place.
import * as core from '@glibwon/core/page';
import { openRules } from './rules.ts';
import type { LeagueReader } from './seasons.ts';

export async function readEarlierRules(reader: LeagueReader): Promise<core.EarlierRules | undefined> {
  const files = await reader.listRules();
  const own = files.find(({ summary }) => summary.door === 'api');
  const latest = files.at(-1);
  if (!own || !latest || own.summary.rules === latest.summary.rules) return undefined;
  const rules = openRules(own);
  return {
    rules,
    file: latest.summary.source,
    dropped: core.describeDropped(rules, openRules(latest), core.formatNight),
  };
}
