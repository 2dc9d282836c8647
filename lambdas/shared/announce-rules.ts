import { formatRules, type Origin, printable } from '@glibwon/core';
import type { RecordedRules } from '@glibwon/core/schemas';
import type { RulesItem } from './table/item.ts';
import { LeagueReader } from './table/league-reader.ts';
import type { Table } from './table/table.ts';

/** The report on a rules file that has been saved. Of several in a league, it says which counts. */
export async function announceRules(table: Table, saved: RulesItem): Promise<RecordedRules> {
  const { place, summary } = saved;
  const { door, source, league } = summary;
  const rules = JSON.parse(summary.rules);
  const all = await (await LeagueReader.open(table, league, saved)).listRules();
  const others = all.filter((each) => each.summary.door !== door || each.summary.source !== source);
  const latest = others.at(-1);
  const inForce = `These are now the rules of league ${league}`;
  const message = !latest
    ? `${inForce}.`
    : latest.place < place
      ? `${inForce}. They were changed last, so they count in place of ${describe(latest.summary)}.`
      : `These rules do not count, because ${describe(latest.summary)} changed later.`;
  return { accepted: true, id: source, league, rules, text: formatRules(rules), message, notes: [] };
}

export function formatRecordedRules({ text, notes, message }: RecordedRules): string {
  return `${text}\n${notes.map((note) => `Note: ${note}\n`).join('')}${message}\n`;
}

function describe({ door, source }: Origin): string {
  return door === 'upload' ? printable(source) : 'those sent to the API';
}
