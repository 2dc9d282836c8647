// A league's rules files: which is in force, and the report on one that has been saved.
import { formatRules, type Hints, makeRules, type Origin, printable, type Rules } from '@glibwon/core';
import type { RulesItem } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import type { Table } from '../table/table.ts';

/** The report on a rules file that has been saved. */
export interface RecordedRules {
  accepted: true;
  id: string;
  league: string;
  rules: Rules;
  text: string;
  /** Whether they count, or those of another file. */
  message: string;
  notes: string[];
}

/** No game's id can be this, since an id has no slash. */
export function makeApiRulesOrigin(league: string): Origin {
  return { door: 'api', source: `${league}/rules` };
}

export function openRules({ summary }: Pick<RulesItem, 'summary'>): Rules {
  return makeRules(summary.league, JSON.parse(summary.rules));
}

export async function readRulesInForce(reader: LeagueReader): Promise<Rules> {
  return chooseRules(await reader.listRules(), reader.league);
}

/** Of a league's rules files, in the order last changed. With none, the defaults. */
export function chooseRules(files: Pick<RulesItem, 'summary'>[], league: string): Rules {
  const latest = files.at(-1);
  return latest ? openRules(latest) : makeRules(league);
}

/** Lets the reader ask the league for the order of day and month. Few sheets need to, and the rules are read only once. */
export function withLeagueDates(table: Table, league: string, hints: Hints): Hints {
  let rules: Promise<Rules> | undefined;
  const findDateOrder = async () => {
    rules ??= LeagueReader.open(table, league).then(readRulesInForce);
    return (await rules).dates;
  };
  return { ...hints, findDateOrder };
}

/** Of several rules files in a league, the report says which counts. */
export async function announceRules(table: Table, saved: RulesItem): Promise<RecordedRules> {
  const [{ door, source, league }, rules] = [saved.summary, openRules(saved)];
  const all = await (await LeagueReader.open(table, league, saved)).listRules();
  const latest = all.findLast(({ summary }) => summary.door !== door || summary.source !== source);
  const other = latest?.summary.door === 'upload' ? printable(latest.summary.source) : 'those sent to the API';
  const inForce = `These are now the rules of league ${league}`;
  const message = !latest
    ? `${inForce}.`
    : latest.place < saved.place
      ? `${inForce}. They were changed last, so they count in place of ${other}.`
      : `These rules do not count, because ${other} changed later.`;
  return { accepted: true, id: source, league, rules, text: formatRules(rules), message, notes: [] };
}

export function formatRecordedRules({ text, notes, message }: RecordedRules): string {
  return `${text}\n${notes.map((note) => `Note: ${note}\n`).join('')}${message}\n`;
}
