// Gives a recorded submission's report. Also the way in to recording and withdrawing.
import * as core from '@glibwon/core';
import type { Submission } from '../table/item.ts';
import { unpackReport } from '../table/packing.ts';
import type { Store } from '../table/record.ts';
import { type Announcement, addRanks, asNote, makeAnnouncement, makeAnnouncer, type Saved } from './announcements.ts';
import { scoreAgain } from './bodies.ts';

export * from '../table/item.ts';
export { MOST_REPORT_BYTES } from '../table/packing.ts';
export { bringBack, type Change, checkReplacement, record, type Store } from '../table/record.ts';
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
  return (await announce(store, [await reopen(item)]))[0] as RecordedSheet;
}

export async function reopen(item: Submission): Promise<SavedReport> {
  const report = item.report ? unpackReport(item.report) : await rebuildReport(item);
  const notes = report.notes.map(asNote);
  if (report.games.length > core.LIMITS.gamesWithRounds && report.games.some(({ given, level }) => !given && !level))
    notes.push({ code: 'no-rounds' });
  return { item, report, best: core.findBestGames(report.games, report), notes };
}

/** An item of format 1 has no report, nor has a very large one. Its API body is scored again, or its best games shown. */
async function rebuildReport(item: Submission): Promise<core.Report> {
  const { summary, shortlist, format, date } = item;
  const { game, team, total, imported, door } = summary;
  const again = await scoreAgain(item);
  if (again?.total === total) return core.buildReport(again);

  const inOrder = shortlist.best.toSorted((a, b) => a.line - b.line);
  const showTeam = (own: string | null): { team?: string } => (team === null && own !== null ? { team: own } : {});
  const games = inOrder.map(({ tieBreak: _, team: own, ...played }) => ({ date, ...played, ...showTeam(own) }));
  const all = core.formatCount(summary.games, 'game');
  const known = games.length < summary.games ? `the best ${games.length} of its ${all}` : 'its scores';
  const remedy =
    door === 'api'
      ? 'This release reads it differently. Send it again to correct it.'
      : `The whole report is in the report bucket${format === 1 ? ', and glibwon reconcile brings it here' : ''}.`;
  const text = `${games.map(({ name, score }) => `${name}: ${score}\n`).join('')}\n${team === null ? '' : `${team} `}Total: ${total}\n`;
  const notes = [`Only ${known} can be shown, without rounds. ${remedy}`];
  const level = shortlist.level?.id;
  return { accepted: true, game, team, total, text, games, date, level, notes, ...(imported && { imported }) };
}
