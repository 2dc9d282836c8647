// Gives a recorded submission's report again, from the table alone.
import { buildReport, findBestGames, formatCount, formatNumber, LIMITS, type Report } from '@glibwon/core';
import type { Recorded } from '@glibwon/core/schemas';
import { type Announcement, announce, makeRecordedReport } from '../shared/announce.ts';
import type { Submission } from '../shared/table/item.ts';
import { unpackReport } from '../shared/table/packing.ts';
import type { Table } from '../shared/table/table.ts';
import { scoreSentBody } from './request.ts';

export interface ReadBack {
  saved: Submission;
  announcement: Announcement;
  report: Recorded;
}

const NO_ROUNDS = `Rounds are kept only for a sheet of up to ${formatNumber(LIMITS.gamesWithRounds)} games. Split it to keep them.`;

/** It is ranked against the list as it stands now. */
export async function readBack(table: Table, saved: Submission): Promise<ReadBack> {
  const report = await loadReport(saved);
  const lacksRounds =
    report.games.length > LIMITS.gamesWithRounds && report.games.some(({ given, level }) => !given && !level);
  const notes = lacksRounds ? [...report.notes, NO_ROUNDS] : report.notes;
  const announcement = await announce(table, saved, findBestGames(report.games, report), notes);
  return { saved, announcement, report: makeRecordedReport(report, announcement) };
}

/** An item of format 1 has no report, nor has a very large one. An API body is then scored again. */
async function loadReport(saved: Submission): Promise<Report> {
  if (saved.report) return unpackReport(saved.report);
  const again = saved.sent && (await scoreSentBody(saved.sent, saved.game));
  return again?.accepted && again.total === saved.summary.total ? buildReport(again) : reportBestGames(saved);
}

function reportBestGames({ summary, shortlist, format, date }: Submission): Report {
  const { game, team, total, imported, door } = summary;
  const games = shortlist.best
    .map(({ tieBreak: _, team: own, ...played }) => ({
      date,
      ...played,
      ...(team === null && own !== null && { team: own }),
    }))
    .sort((a, b) => a.line - b.line);
  const known =
    games.length < summary.games
      ? `the best ${games.length} of its ${formatCount(summary.games, 'game')}`
      : 'its scores';
  const remedy =
    door === 'api'
      ? 'This release reads it differently. Send it again to correct it.'
      : `The whole report is in the report bucket${format === 1 ? ', and glibwon reconcile brings it here' : ''}.`;
  const lines = [
    ...games.map(({ name, score }) => `${name}: ${score}`),
    '',
    `${team === null ? '' : `${team} `}Total: ${total}`,
  ];
  return {
    ...{ accepted: true, game, team, total, text: `${lines.join('\n')}\n`, games, date, level: shortlist.level?.id },
    notes: [`Only ${known} can be shown, without rounds. ${remedy}`],
    ...(imported && { imported }),
  };
}
