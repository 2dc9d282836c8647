// A league's rules files: which is in force, and the report on one that has been saved.

import {
  type ChangedResult,
  describeDropped,
  findToday,
  formatRules,
  type Hints,
  hideInRules,
  isOfEarlierYear,
  makeRules,
  type Origin,
  Pseudonyms,
  printable,
  type Rules,
} from '@glibwon/core';
import { describeEffect, openEffect, reportEffect } from '../table/effect.ts';
import type { Contents, RulesItem } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import type { RulesRow } from '../table/queries.ts';
import type { Store } from '../table/record.ts';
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
  changedResults?: ChangedResult[];
}

/** No game's id can be this, since an id has no slash. */
export function makeApiRulesOrigin(league: string): Origin {
  return { door: 'api', source: `${league}/rules` };
}

export function openRules({ summary }: Pick<RulesItem, 'summary'>): Rules {
  return makeRules(summary.league, JSON.parse(summary.rules));
}

export async function readRulesInForce(reader: LeagueReader): Promise<Rules> {
  const { table, league } = reader;
  const rules = chooseRules(await reader.listRules(), league);
  const hidden = await table.listHidden(league);
  return hidden.length > 0 ? hideInRules(rules, new Pseudonyms(rules, hidden)) : rules;
}

/** `files` are in the order last changed, and the last is in force. With none, the defaults are. */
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

/** The league's today, for a sheet that is not all of one date. Nothing unless the rules give a time zone. */
export async function findLeaguesDate({ table, now }: Store, { date, summary }: Contents): Promise<string | undefined> {
  if (date) return undefined;
  const { item } = await LeagueReader.open(table, summary.league);
  return item?.summary.timeZone && findToday(now(), item.summary);
}

export async function announceRules(table: Table, saved: RulesItem): Promise<RecordedRules> {
  const { source, league } = saved.summary;
  const reader = await LeagueReader.open(table, league, saved);
  const files = await reader.listRules();
  const rules = openRules(saved);
  const effect = openEffect(saved);
  const notes = [
    effect && describeEffect(effect),
    explainDropped(saved, files),
    await explainOldSchedule(reader, rules),
  ].filter((note) => note !== undefined);
  const message = explainWhichCount(saved, files);
  return {
    accepted: true,
    id: source,
    league,
    rules,
    text: formatRules(rules),
    message,
    notes,
    ...reportEffect(effect),
  };
}

/** Last season's rules, put into a new league, would bring their old entering averages along unnoticed. */
export async function explainOldSchedule(reader: LeagueReader, rules: Rules): Promise<string | undefined> {
  if (!isOfEarlierYear(rules, findToday(reader.table.now(), rules))) return undefined;
  if (Object.keys((await reader.readSummary()).newest).length > 0) return undefined;
  return (
    "The whole schedule is in the past, and this league has no scores. If these are last season's rules, their entering " +
    "averages are old too. Choose Start next season on last season's desk, or run glibwon next-season, to get new ones."
  );
}

/** An upload takes the place of the desk's rules as a whole, and the secretary may not know what those had gained. */
function explainDropped(saved: RulesItem, files: RulesRow[]): string | undefined {
  const [displaced, latest] = files.slice(-2);
  if (saved.summary.door !== 'upload' || latest?.place !== saved.place || displaced?.summary.door !== 'api')
    return undefined;
  const dropped = describeDropped(openRules(displaced), openRules(saved));
  return dropped && `This file lacks what the desk's rules had: ${dropped}. The desk can bring the earlier rules back.`;
}

/** A league may have several rules files, and only the one that changed last counts. */
function explainWhichCount(saved: RulesItem, files: RulesRow[]): string {
  const { door, source, league } = saved.summary;
  const inForce = `These are now the rules of league ${league}.`;
  const rival = files.findLast(({ summary }) => summary.door !== door || summary.source !== source);
  if (!rival) return inForce;
  const name = rival.summary.door === 'upload' ? printable(rival.summary.source) : 'those sent to the API';
  if (rival.place < saved.place) return `${inForce} They were changed last, so they count in place of ${name}.`;
  return `These rules do not count, because ${name} changed later.`;
}

export function formatRecordedRules({ text, notes, message }: RecordedRules): string {
  return `${text}\n${notes.map((note) => `Note: ${note}\n`).join('')}${message}\n`;
}
