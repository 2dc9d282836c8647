// Keeps a sheet from erasing another night's sheet that has the same key or id.
import { type DateFormat, describeErasedNight, isGame, type SheetVersion } from '@glibwon/core';
import type { Contents, Submission } from './item.ts';
import { unpackScores } from './packing.ts';
import type { Prepared } from './prepare.ts';

/** `entries` is given for a sheet that has just been scored. A stored sheet's entries are unpacked. */
type Version = Pick<Prepared, 'contents'> & Partial<Pick<Prepared, 'entries'>>;

/** Says which night would be lost if `later` replaced `earlier` at the time `now`. Gives nothing for a correction. */
export function checkReplacement(
  earlier: Submission | undefined,
  later: Version,
  now: number,
  formatDate?: DateFormat,
): string | undefined {
  if (!earlier) return undefined;
  // A very large sheet keeps only its best games one by one, so then only the best games of each can be compared.
  const areWhole = typeof earlier.totals === 'object' && typeof later.contents.totals === 'object';
  const describe = (version: Version, time: number): SheetVersion => {
    const { entries, players } = readScores(version);
    const best = listBest(version.contents);
    return { lines: areWhole ? entries : best, players: [...players, ...best], time };
  };
  return describeErasedNight(
    describe({ contents: earlier }, earlier.shortlist.acceptedAt),
    describe(later, now),
    formatDate,
  );
}

function readScores({ contents, entries }: Version): {
  entries: SheetVersion['lines'];
  players: SheetVersion['players'];
} {
  if (entries?.length) return { entries, players: entries.filter(isGame) };
  if (!contents.totals) return { entries: [], players: [] };
  const stored = unpackScores(contents.totals);
  return { entries: stored.entries, players: stored.totals?.players ?? stored.entries.filter(isGame) };
}

function listBest({ shortlist, date }: Contents): SheetVersion['lines'] {
  return shortlist.best.map((game) => ({ kind: 'played', date, ...game }));
}
