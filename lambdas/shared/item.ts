import { createHash } from 'node:crypto';
import {
  bestOf,
  contenders,
  type Game,
  gameNamed,
  type Report,
  rankKey,
  type Shortlist,
  totalsOf,
} from '@glibwon/core';
import { KEY_PREFIX } from './blueprint.ts';

/** Raise it, with a migration, whenever a stored item's meaning changes. */
export const FORMAT = 1;

/** Joins the parts of a sort key. No name can hold it, and it sorts before everything one can. */
export const JOIN = '\u0001';
/** `prefix + PAST` sorts after every key that starts with `prefix + JOIN`, and before any other prefix's. */
export const PAST = '\u0002';
export const SHELF = 'submissions';

export type Origin = Pick<Shortlist, 'door' | 'source'>;

/** One line of a list of submissions. */
export interface Summary extends Origin {
  league: string;
  game: string;
  team: string | null;
  date: string;
  games: number;
  total: number;
  imported: boolean;
}

export interface Level {
  id: string;
  title: string | null;
}

/** An accepted file or body. */
export interface Version {
  report: Report;
  league: string;
  etag?: string;
  /** An API body exists nowhere else, so its item keeps it, with what is needed to score it again. */
  sent?: { body: Uint8Array; player: string | null; fileName: string | null };
}

/** What a withdrawal leaves. It has no index keys, so it is in no list. */
export interface Tombstone {
  pk: string;
  format: number;
  /** The newest S3 event applied. Empty for the API. */
  sequencer: string;
}

export interface Submission extends Tombstone, Pick<Version, 'etag' | 'sent'> {
  game: string;
  gameLeague: string;
  rankKey: string;
  shelf: string;
  place: string;
  shortlist: Shortlist & { level?: Level };
  summary: Summary;
  /** From its `Date:` line. Without one it dates from when it was first accepted. */
  date?: string;
  /** For the standings, if it is in them. */
  totals?: string;
  /** The sequencer at which it was first accepted. */
  since: string;
}

export type Item = Tombstone | Submission;

/** `revision` is new at every write: it is the next write's condition, and shows a writer its own lost success. */
export type Stored = Item & { revision: string };

export function partitionKey({ door, source }: Origin): string {
  return KEY_PREFIX[door] + source;
}

export function standing(item: Item | undefined): Submission | undefined {
  return item && 'shortlist' in item ? item : undefined;
}

export function gameOf({ game }: { game: string }): Game {
  const found = gameNamed(game);
  if (!found) throw new Error(`This release does not know the game ${game}.`);
  return found;
}

export function isForStandings(report: Report): boolean {
  return gameOf(report).kind === 'team' && !report.imported;
}

export function tombstone(origin: Origin, sequencer: string): Tombstone {
  return { pk: partitionKey(origin), format: FORMAT, sequencer };
}

/** When a submission was first accepted, and the S3 events that it has seen. */
export interface History {
  acceptedAt: number;
  since: string;
  sequencer: string;
}

/** A submission without what follows from its history. */
type Contents = Omit<Submission, 'rankKey' | 'place' | 'since' | 'sequencer' | 'shortlist' | 'summary'> & {
  shortlist: Omit<Submission['shortlist'], 'acceptedAt' | 'date'>;
  summary: Omit<Summary, 'date'>;
};

export function contentsOf({ door, source }: Origin, { report, league, etag, sent }: Version): Contents {
  const game = gameOf(report);
  const pk = partitionKey({ door, source });
  const digest = createHash('sha256').update(pk).digest('hex').slice(0, 24);
  const shared = { door, source, league, imported: report.imported ?? false };
  const totals = isForStandings(report) && totalsOf(report);
  return {
    pk,
    format: FORMAT,
    game: game.name,
    gameLeague: game.name + JOIN + league,
    shelf: SHELF,
    shortlist: {
      ...shared,
      digest,
      best: bestOf(game, contenders(game, report), shared.imported),
      ...(report.level && { level: { id: report.level, title: report.games[0]?.title ?? null } }),
    },
    summary: { ...shared, game: game.name, team: report.team, games: report.games.length, total: report.total },
    ...(report.date && { date: report.date }),
    ...(totals && { totals }),
    ...(etag !== undefined && { etag }),
    ...(sent && { sent }),
  };
}

export function submission(contents: Contents, { acceptedAt, since, sequencer }: History): Submission {
  const accepted = new Date(acceptedAt).toISOString();
  const date = contents.date ?? accepted.slice(0, 10);
  const shortlist = { ...contents.shortlist, acceptedAt, date };
  return {
    ...contents,
    rankKey: (shortlist.level?.id ?? '') + JOIN + rankKey(gameOf(contents), shortlist),
    place: [shortlist.league, contents.game, accepted, shortlist.digest].join(JOIN),
    shortlist,
    summary: { ...contents.summary, date },
    since,
    sequencer,
  };
}
