// The stored item. docs/architecture.md describes each attribute, and how format 1 differs.
import { createHash } from 'node:crypto';
import {
  type BestGames,
  type ListName,
  makeRankKey,
  type Origin,
  requireGame,
  type ScoredFile,
  type Shortlist,
} from '@glibwon/core';
import type { Rules, SubmissionSummary } from '@glibwon/core/schemas';
import { KEY_PREFIX } from '../blueprint.ts';
import { digestGames, type PackedScores, packReport, packScores } from './packing.ts';

/** Raise it, with a migration, whenever a stored item's meaning changes. */
export const FORMAT = 2;

/** Joins the parts of a sort key. No name can hold it, and it sorts before every character that one can. */
export const KEY_SEPARATOR = '\u0001';
/** `prefix + AFTER_PREFIX` sorts after every key that starts with `prefix + KEY_SEPARATOR`, and before any other prefix's. */
export const AFTER_PREFIX = '\u0002';
/** Partitions of the `catalogue` index. */
export const CATALOGUE = 'submissions';
export const RULES_SHELF = 'rules';

/** A level's picture is in two indexes, so a larger one is left out. */
const MOST_SQUARES_PICTURED = 4096;

/** An API body exists nowhere else, so its item keeps it, with what is needed to score it again. */
export interface SentBody {
  body: Uint8Array;
  /** Set when the body is a name and rounds in JSON, and not a file. */
  isRounds?: true;
  player: string | null;
  fileName: string | null;
  /** From the page's form. */
  date?: string;
}

/** Says which write of an item an index is showing. */
export interface Stamp extends Origin {
  /** Counts the item's writes. Absent from those of earlier releases, which count as the first. */
  serial?: number;
}

/** What a withdrawal leaves. It has no index keys, so it is in no list. */
export interface Tombstone extends Pick<Stamp, 'serial'> {
  pk: string;
  format: number;
  /** The newest S3 event applied. Empty for the API. */
  sequencer: string;
  /** For a submission made under an Idempotency-Key, a digest of that request. Corrections and withdrawals keep it. */
  request?: string;
}

export interface Submission extends Tombstone {
  /** The sequencer at which it was first accepted. */
  since: string;
  /** The keys of `byGame` and `byLeague`, and what they project. */
  game: string;
  gameLeague: string;
  rankKey: string;
  shortlist: Shortlist &
    Stamp & {
      level?: { id: string; title: string | null; board?: string[] };
      /** The same for two submissions of the same games. */
      gamesDigest?: string;
    };
  /** The partition key of `catalogue`, which is the same for every submission. */
  shelf: string;
  /** Its sort key: the league, game, time and digest. */
  place: string;
  summary: SubmissionSummary & Stamp;
  /** Absent if the submission is not in the standings. */
  totals?: PackedScores;
  /** The report as it was scored, with each game's rounds. */
  report?: Uint8Array;
  /** The date that all its games have. Without one it dates from when it was first accepted. */
  date?: string;
  etag?: string;
  sent?: SentBody;
  /** Only for someone browsing the table. */
  league?: string;
  team?: string | null;
  bestPlayer?: string | null;
  bestScore?: number | null;
}

/** A league's rules file. It is in no index but `catalogue`. */
export interface RulesItem extends Tombstone {
  shelf: typeof RULES_SHELF;
  /** The league, the time when it last changed, and a digest. So a league's last is the one in force. */
  place: string;
  /** `rules` is JSON, since a player may have any name. */
  summary: Stamp & { league: string; rules: string };
  /** Of the upload. The same version seen again is no change. */
  version: string;
}

export interface RulesContents {
  league: string;
  rules: Rules;
  version: string;
}

export type Item = Tombstone | Submission | RulesItem;

/** `revision` is new at every write: it is the next write's condition, and tells a writer whose reply was lost that it wrote. */
export type Stored = Item & { revision: string };

/** When a submission was first accepted, and the S3 events that it has seen. */
export interface History {
  acceptedAt: number;
  since: string;
  sequencer: string;
}

/** The part of a submission's item that comes from its file. The rest comes from its History. */
export type Contents = Omit<Submission, 'rankKey' | 'place' | 'since' | 'sequencer' | 'shortlist' | 'summary'> & {
  shortlist: Omit<Submission['shortlist'], 'acceptedAt' | 'date'>;
  summary: Omit<SubmissionSummary, 'date'>;
};

export function makePartitionKey({ door, source }: Origin): string {
  return KEY_PREFIX[door] + source;
}

export function makeTombstone(origin: Origin, sequencer: string): Tombstone {
  return { pk: makePartitionKey(origin), format: FORMAT, sequencer };
}

export function makeContents(
  { door, source }: Origin,
  file: ScoredFile,
  best: BestGames,
  { league, etag, sent }: { league: string; etag?: string; sent?: SentBody },
): Contents {
  const { game, team, total, date, level, board, imported = false } = file;
  const pk = makePartitionKey({ door, source });
  const digest = makeDigest(pk);
  const totals = isForStandings({ game, imported }) && packScores(file);
  const report = packReport(file, sent?.body);
  const [first] = level ? file.entries() : [];
  const isPictured = board && board.join('').length <= MOST_SQUARES_PICTURED;
  const contenders = best.best.map(({ contender }) => contender);
  return {
    pk,
    format: FORMAT,
    game,
    gameLeague: game + KEY_SEPARATOR + league,
    shortlist: {
      ...{ door, source, league, imported, digest },
      best: contenders,
      gamesDigest: digestGames(file, best),
      ...(level && { level: { id: level, title: first?.facts?.title ?? null, ...(isPictured && { board }) } }),
    },
    shelf: CATALOGUE,
    summary: {
      door,
      source,
      league,
      imported,
      game,
      team,
      games: file.counts.games,
      total,
      ...(file.counts.given > 0 && { given: true }),
    },
    league,
    team,
    bestPlayer: contenders[0]?.name ?? null,
    bestScore: contenders[0]?.score ?? null,
    ...(totals && { totals }),
    ...(report && { report }),
    ...(date && { date }),
    ...(etag !== undefined && { etag }),
    ...(sent && { sent }),
  };
}

export function makeSubmission(contents: Contents, { acceptedAt, since, sequencer }: History): Submission {
  const accepted = new Date(acceptedAt).toISOString();
  const date = contents.date ?? accepted.slice(0, 10);
  const shortlist = { ...contents.shortlist, acceptedAt, date };
  return {
    ...contents,
    rankKey:
      (shortlist.level?.id ?? '') +
      KEY_SEPARATOR +
      makeRankKey(requireGame(contents.game), shortlist, shortlist.best[0]),
    place: [shortlist.league, contents.game, accepted, shortlist.digest].join(KEY_SEPARATOR),
    shortlist,
    summary: { ...contents.summary, date },
    since,
    sequencer,
  };
}

/** Each index projects one of the item's maps, so each gets the number too. */
export function numberWrite(item: Item, serial: number): Item {
  if ('shortlist' in item) {
    return { ...item, serial, summary: { ...item.summary, serial }, shortlist: { ...item.shortlist, serial } };
  }
  return 'summary' in item ? { ...item, serial, summary: { ...item.summary, serial } } : { ...item, serial };
}

/** What a submission's `place` says of its order among equal scores. */
export function readPlace(place: string): Pick<Shortlist, 'acceptedAt' | 'digest'> {
  const [, , accepted = '', digest = ''] = place.split(KEY_SEPARATOR);
  return { acceptedAt: Date.parse(accepted), digest };
}

export function makeRulesItem(
  { door, source }: Origin,
  { league, rules, version }: RulesContents,
  { changedAt, sequencer }: { changedAt: number; sequencer: string },
): RulesItem {
  const tombstone = makeTombstone({ door, source }, sequencer);
  const place = [league, new Date(changedAt).toISOString(), makeDigest(tombstone.pk)].join(KEY_SEPARATOR);
  const summary = { door, source, league, rules: JSON.stringify(rules) };
  return { ...tombstone, shelf: RULES_SHELF, place, summary, version };
}

/** No game's id can be this, since an id has no slash. */
export function makeApiRulesOrigin(league: string): Origin {
  return { door: 'api', source: `${league}/rules` };
}

/** Whether the item holds games or rules, and is not missing or withdrawn. */
export function isActive(item: Item | undefined): item is Submission | RulesItem {
  return item !== undefined && 'summary' in item;
}

export function activeRules(item: Item | undefined): RulesItem | undefined {
  return item && 'version' in item ? item : undefined;
}

export function activeSubmission(item: Item | undefined): Submission | undefined {
  return item && 'shortlist' in item ? item : undefined;
}

export function isForStandings({ game, imported }: Pick<SubmissionSummary, 'game' | 'imported'>): boolean {
  return requireGame(game).kind === 'team' && !imported;
}

/** The league's list that a submission is ranked on. */
export function getListName({ game, shortlist: { league, level } }: Submission): ListName {
  return { game, league, level: level?.id };
}

function makeDigest(pk: string): string {
  return createHash('sha256').update(pk).digest('hex').slice(0, 24);
}
