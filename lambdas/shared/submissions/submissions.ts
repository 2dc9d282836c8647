// Gives a recorded submission's report. Code outside lambdas/shared also reaches the table through this file's exports.
import * as core from '@glibwon/core';
import { type Submission, unpackEntries } from '../table/item.ts';
import { unpackReport } from '../table/packing.ts';
import type { Store } from '../table/record.ts';
import { type Announcement, addRanks, asNote, makeAnnouncement, makeAnnouncer, type Saved } from './announcements.ts';
import { scoreAgain } from './bodies.ts';

export { withEffects } from '../leagues/effects.ts';
export { describeEffect, type Effect, openEffect } from '../table/effect.ts';
export * from '../table/item.ts';
export { MOST_REPORT_BYTES } from '../table/packing.ts';
export { type Prepared, prepareSheet } from '../table/prepare.ts';
export { bringBack, type Change, record, type Store, type Writer } from '../table/record.ts';
export { checkReplacement } from '../table/replacement.ts';
export { Contention, Table } from '../table/table.ts';
export * from './announcements.ts';
export * from './bodies.ts';

export type SavedReport = Saved & { report: core.Report };
export type RecordedSheet = { item: Submission; report: core.Recorded; announcement: Announcement };

/** The games are saved by now, so a league that cannot be read is only a note. A 500 would invite a second copy. */
export function announce({ table, log }: Omit<Store, 'now'>, all: SavedReport[]): Promise<RecordedSheet[]> {
  const items = all.map(({ item }) => item);
  const announcer = makeAnnouncer(table, items);
  const announced = all.map(async (saved) => {
    const announcement = await announcer(saved).catch((error) => {
      log.failure(error);
      return makeAnnouncement({ ...saved, notes: [...saved.notes, { code: 'no-league' }] });
    });
    const games = [...addRanks(saved.report.games, announcement)];
    return { item: saved.item, announcement, report: { ...saved.report, ...announcement.fields, games } };
  });
  return Promise.all(announced);
}

/** A submission's report from the table alone, ranked against the list as it stands now. */
export async function readBack(store: Omit<Store, 'now'>, item: Submission): Promise<RecordedSheet> {
  const [recorded] = await announce(store, [await reopen(item)]);
  return recorded as RecordedSheet;
}

export async function reopen(item: Submission): Promise<SavedReport> {
  const report = item.report ? unpackReport(item.report) : await rebuildReport(item);
  const notes = report.notes.map(asNote);
  const hadRounds = report.games.some(({ given, level }) => !given && !level);
  if (hadRounds && report.games.length > core.LIMITS.gamesWithRounds) notes.push({ code: 'no-rounds' });
  // A replaceable sheet has a team, so most sheets need not be unpacked.
  const hasTeam = item.shortlist.isReplaceable || unpackEntries(item).some(({ team }) => team !== null);
  return { item, report, best: core.findBestGames(report.games, report), hasTeam, notes };
}

/** An item of format 1 has no report, nor has a very large one. Its API body is scored again, or its best games shown. */
async function rebuildReport(item: Submission): Promise<core.Report> {
  const again = await scoreAgain(item);
  return again?.total === item.summary.total ? core.buildReport(again) : reportBestGames(item);
}

function reportBestGames(item: Submission): core.Report {
  const { summary, shortlist, date } = item;
  const { game, team, total, imported } = summary;
  const inOrder = shortlist.best.toSorted((a, b) => a.line - b.line);
  // As in a whole report, a game names its team only if the sheet has no one team.
  const showTeam = (own: string | null): { team?: string } => (team === null && own !== null ? { team: own } : {});
  const games = inOrder.map(({ tieBreak: _, team: own, ...played }) => ({ date, ...played, ...showTeam(own) }));
  const scoreLines = games.map(({ name, score }) => `${name}: ${score}\n`).join('');
  const totalLine = team === null ? `Total: ${total}` : `${team} Total: ${total}`;
  const text = `${scoreLines}\n${totalLine}\n`;

  const all = core.formatCount(summary.games, 'game');
  const known = games.length < summary.games ? `the best ${games.length} of its ${all}` : 'its scores';
  const notes = [`Only ${known} can be shown, without rounds. ${explainWholeReport(item)}`];
  const level = shortlist.level?.id;
  return { accepted: true, game, team, total, text, games, date, level, notes, ...(imported && { imported }) };
}

function explainWholeReport({ summary, format }: Submission): string {
  if (summary.door === 'api') return 'This release reads it differently. Send it again to correct it.';
  if (format === 1) return 'The whole report is in the report bucket, and glibwon reconcile brings it here.';
  return 'The whole report is in the report bucket.';
}
