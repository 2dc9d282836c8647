// Takes hidden players' names out of the rows that a visitor's table gives.
import * as core from '@glibwon/core';
import { openEffect } from '../table/effect.ts';
import type { StoredShortlist, Submission } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { unpackReport, unpackScores } from '../table/packing.ts';
import type { Table } from '../table/table.ts';
import { chooseRules } from './rules.ts';

/** A visitor's table lasts for one request, and so do these. */
const found = new WeakMap<Table, Map<string, Promise<core.Pseudonyms>>>();

/** Nothing, and no further call, if whoever is reading may see every name. */
export async function findPseudonyms(table: Table, league: string): Promise<core.Pseudonyms | undefined> {
  const hidden = await table.listHidden(league);
  if (hidden.length === 0) return undefined;
  const byLeague = core.getOrAdd(found, table, () => new Map());
  return core.getOrAdd(byLeague, league, async () => {
    const files = await (await LeagueReader.open(table, league)).listRules();
    return new core.Pseudonyms(chooseRules(files, league), hidden);
  });
}

export function hideInShortlists(table: Table, lists: StoredShortlist[]): Promise<StoredShortlist[]> {
  const hide = async (list: StoredShortlist): Promise<StoredShortlist> => {
    const pseudonyms = await findPseudonyms(table, list.league);
    if (!pseudonyms) return list;
    const title = list.level?.title;
    const level = list.level && title ? { level: { ...list.level, title: pseudonyms.text(title) } } : {};
    return { ...core.hideInShortlist(list, pseudonyms), ...level };
  };
  return Promise.all(lists.map(hide));
}

export async function hideInSummary(table: Table, summary: core.SubmissionSummary): Promise<core.SubmissionSummary> {
  const pseudonyms = await findPseudonyms(table, summary.league);
  return pseudonyms ? { ...core.hideInSheetsName(summary, pseudonyms), team: pseudonyms.team(summary.team) } : summary;
}

/** A report is worded when its sheet is recorded, so one that names a hidden player cannot be shown at all. */
export async function namesHiddenPlayer(table: Table, sheet: Submission): Promise<boolean> {
  const { summary, shortlist, totals, report, sent } = sheet;
  const pseudonyms = await findPseudonyms(table, summary.league);
  if (!pseudonyms) return false;
  const scores = totals ? unpackScores(totals) : undefined;
  const lines = [...shortlist.best, ...(scores?.totals?.players ?? scores?.entries ?? [])];
  if (lines.some(({ name, team }) => pseudonyms.player(name, team) !== name)) return true;
  const names = [core.isNamedBySender(summary) ? summary.source : summary.fileName, shortlist.level?.title];
  if (names.some((name) => name && pseudonyms.text(name) !== name)) return true;
  // Without a stored report, one is made again from the body that was sent.
  const content = report ? unpackReport(report) : sent && Buffer.from(sent.body).toString();
  return listTexts([content, summary, lines, openEffect(sheet)]).some((text) => pseudonyms.isNamedIn(text));
}

function listTexts(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? [...new Set(Object.values(value).flatMap(listTexts))] : [];
}
