// Works out what a submission's item keeps of a scored sheet, and packs it.
import * as core from '@glibwon/core';
import { type Contents, hasTeamOnStatedNight, isForStandings, type StoredLevel, type Submission } from './item.ts';
import { KEY_SEPARATOR, makeDigest } from './keys.ts';
import { digestGames, MOST_REPORT_BYTES, packReport, packScores } from './packing.ts';

/** A level's picture is stored in two indexes, so a larger one is left out. */
const MOST_SQUARES_PICTURED = 4096;

/** A sheet that is ready to be saved, with what was worked out on the way, so that nobody has to unpack it again. */
export interface Prepared {
  sheet: core.ScoredSheet;
  /** Absent for a very large sheet. */
  report?: core.Report;
  best: core.BestGames;
  /** The entries that are packed in `contents.totals`. Empty if that holds only sums, or is absent. */
  entries: core.Entry[];
  contents: Contents;
}

type Delivery = { league: string } & Pick<Submission, 'etag' | 'sent'>;

export function prepareSheet(origin: core.Origin, sheet: core.ScoredSheet, delivery: Delivery): Prepared {
  const { league, ...etagOrBody } = delivery;
  const { game, team, total, date, counts, imported = false } = sheet;
  const report = mayKeepReport(sheet) ? core.buildReport(sheet) : undefined;
  const packedReport = report && packReport(report, delivery.sent?.body);
  const best = core.findBestGames(report?.games ?? core.listGames(sheet), sheet);
  const totals = isForStandings({ game, imported }) ? packScores(sheet.entries) : undefined;
  const entries = typeof totals === 'object' ? [...sheet.entries] : [];
  const level = describeLevel(sheet);
  const identity = { door: origin.door, source: origin.source, league, imported };
  const contents: Contents = {
    game,
    gameLeague: game + KEY_SEPARATOR + league,
    shortlist: {
      ...identity,
      digest: makeDigest(origin),
      best: best.best.map(({ contender }) => contender),
      gamesDigest: digestGames(sheet, report?.games ?? best.best.map((each) => each.game)),
      isReplaceable: hasTeamOnStatedNight(entries),
      ...(level && { level }),
    },
    summary: { ...identity, game, team, games: counts.games, total, ...(counts.given > 0 && { given: true }) },
    ...(totals && { totals }),
    ...(packedReport && { report: packedReport }),
    ...(date && { date }),
    ...etagOrBody,
  };
  return { sheet, report, best, entries, contents };
}

function mayKeepReport({ counts, text }: core.ScoredSheet): boolean {
  if (counts.games + counts.absences > core.LIMITS.entriesHeld) return false;
  return core.sumOf(text, ({ length }) => length) <= MOST_REPORT_BYTES;
}

function describeLevel({ level: id, board, entries }: core.ScoredSheet): StoredLevel | undefined {
  if (!id) return undefined;
  const [first] = entries;
  const { title = null, weights, foodPoints } = first?.facts ?? {};
  const isPictured = board && board.join('').length <= MOST_SQUARES_PICTURED;
  return { id, title, ...(isPictured && { board }), ...(weights && { weights, foodPoints }) };
}
