// Scores what is sent to the API, and gives a recorded submission's report. Also the way in to recording and withdrawing.
import * as core from '@glibwon/core';
import { type Announcement, addRanks, asNote, makeAnnouncement, makeAnnouncer, type Saved } from './announcements.ts';
import type { SentBody, Submission } from './table/item.ts';
import { unpackReport } from './table/packing.ts';
import type { Store } from './table/record.ts';

export * from './announcements.ts';
export * from './table/item.ts';
export { MOST_REPORT_BYTES } from './table/packing.ts';
export { type Change, checkReplacement, record, type Store } from './table/record.ts';
export { Contention, Table } from './table/table.ts';

/** A file's bytes or, with `json`, games as data. */
export interface Body {
  bytes: Uint8Array;
  json?: object | undefined;
}

export interface RecordedSheet {
  item: Submission;
  report: core.Recorded;
  announcement: Announcement;
}

export async function scoreBody({ bytes, json }: Body, hints: core.Hints): Promise<core.ScoredSheet | core.Rejection> {
  return json
    ? core.scoreStructured(json, hints)
    : core.scoreFile(bytes, { ...hints, mostBytes: core.LIMITS.bodyBytes });
}

export function keepBody({ bytes, json }: Body, { player, fileName, date }: core.Hints): SentBody {
  const body = new Uint8Array(bytes);
  return {
    body,
    ...(json ? { isRounds: true } : {}),
    player: player ?? null,
    fileName: fileName ?? null,
    ...(date && { date }),
  };
}

function openBody({ body, isRounds }: SentBody): Body {
  return { bytes: body, json: isRounds && JSON.parse(core.decodeText(body)) };
}

/** Scores a body that the table has kept, by this release's rules. */
export async function scoreAgain({ sent, game }: Submission): Promise<core.ScoredSheet | undefined> {
  const hints = { game, player: sent?.player ?? undefined, fileName: sent?.fileName ?? undefined, date: sent?.date };
  const sheet = sent && (await scoreBody(openBody(sent), hints));
  return sheet?.accepted ? sheet : undefined;
}

/** The games are saved by now, so a league that cannot be read is only a note. A 500 would invite a second copy. */
export function announce(
  { table, log }: Omit<Store, 'now'>,
  all: (Saved & { report: core.Report })[],
): Promise<RecordedSheet[]> {
  const announcer = makeAnnouncer(
    table,
    all.map(({ item }) => item),
  );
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

/** An item of format 1 has no report, nor has a very large one. An API body is then scored again. */
export async function reopen(item: Submission): Promise<Saved & { report: core.Report }> {
  const again = item.report ? undefined : await scoreAgain(item);
  const report = item.report
    ? unpackReport(item.report)
    : again?.total === item.summary.total
      ? core.buildReport(again)
      : reportBestGames(item);
  const notes = report.notes.map(asNote);
  if (report.games.length > core.LIMITS.gamesWithRounds && report.games.some(({ given, level }) => !given && !level))
    notes.push({ code: 'no-rounds' });
  return { item, report, best: core.findBestGames(report.games, report), notes };
}

function reportBestGames({ summary, shortlist, format, date }: Submission): core.Report {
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
      ? `the best ${games.length} of its ${core.formatCount(summary.games, 'game')}`
      : 'its scores';
  const remedy =
    door === 'api'
      ? 'This release reads it differently. Send it again to correct it.'
      : `The whole report is in the report bucket${format === 1 ? ', and glibwon reconcile brings it here' : ''}.`;
  const text = `${games.map(({ name, score }) => `${name}: ${score}\n`).join('')}\n${team === null ? '' : `${team} `}Total: ${total}\n`;
  const notes = [`Only ${known} can be shown, without rounds. ${remedy}`];
  return {
    accepted: true,
    game,
    team,
    total,
    text,
    games,
    date,
    level: shortlist.level?.id,
    notes,
    ...(imported && { imported }),
  };
}
