// The stored items of submissions and rules files. docs/architecture.md describes each attribute.
import * as core from '@glibwon/core';
import { FORMAT, KEY_SEPARATOR, makeDigest, makePartitionKey, SHELVES } from './keys.ts';
import { type PackedScores, unpackScores } from './packing.ts';
import type { SentBody } from './sent-body.ts';

/** `serial` counts an item's writes. Each index projects it, so a reader can tell which write it is shown. */
export type Stamp = core.Origin & { serial: number };

/** When a submission's games last changed, and whose token changed them. */
export type LastChange = Pick<core.LeagueSubmission, 'changedAt' | 'changedBy'>;

/** One of S3's events for a key. */
export interface BucketEvent {
  /** Removing one version of an object may leave the key in place, so that is only `maybe deleted`. */
  kind: 'created' | 'deleted' | 'maybe deleted';
  sequencer: string;
  /** The version that was created. */
  version?: string | undefined;
}

/** What a withdrawal leaves. It has no index keys, so it is in no list. */
export interface Tombstone {
  pk: string;
  format: number;
  serial: number;
  /** The newest S3 event applied. Empty for the API. */
  sequencer: string;
  /** The stored version of an upload, if an earlier event found it and its own event has not been applied yet. */
  awaited?: string;
  /** Later events that found the key empty or its file rejected, and so changed nothing. */
  deferred?: BucketEvent[];
  /** For a submission that may be retried, a digest of that request. Corrections and withdrawals keep it. */
  request?: string;
  /** What the write that left the item so did to finished matches. Absent if it changed none. */
  effect?: Uint8Array;
  /** What the page withdrew, so that it can be brought back as it was. */
  withdrawn?: Withdrawn;
  /** How often each of a league's tokens has been revoked. Only the item that sign-ins.ts keeps has this and `seasons`. */
  revoked?: [holder: string, count: number][];
  seasons?: LinkedSeasons;
}

/** The seasons that were started from one another on the desk. A league's tokens open its later seasons too. */
export interface LinkedSeasons {
  /** Both are in the order started. */
  earlier: string[];
  later: string[];
  /** When this one was, if it has earlier ones. */
  startedAt?: number;
}

export type Withdrawn = { sheet: Submission; by: core.Recorder };

export interface Submission extends Tombstone {
  /** The sequencer at which it was first accepted. */
  since: string;
  /** The keys of `byGame` and `byLeague`, and what they project. */
  game: string;
  gameLeague: string;
  rankKey: string;
  shortlist: StoredShortlist;
  shelf: typeof SHELVES.submissions;
  /** The sort key of `catalogue`: the league, game, time and digest. */
  place: string;
  /** `fileName` names a file that was chosen on the page, and is otherwise null. Earlier releases did not store it. */
  summary: core.SubmissionSummary & Stamp & LastChange & { fileName?: string | null };
  /** The entries that a season is played from. Absent if the submission is not in the standings. */
  totals?: PackedScores;
  /** The report as it was scored, with each game's rounds. */
  report?: Uint8Array;
  /** The date that all its games have. Without one it dates from when it was first accepted. */
  date?: string;
  /** The league's or the sender's own date when it was first accepted, if that was known. Otherwise that day is taken in UTC. */
  acceptedOn?: string;
  etag?: string;
  sent?: SentBody;
}

export interface StoredShortlist extends core.Shortlist, Stamp {
  level?: StoredLevel;
  /** The same for any two sheets of the same games. */
  gamesDigest?: string;
  /** Whether a later copy could replace some of its games. Earlier releases did not store it. */
  isReplaceable?: boolean;
}

export interface StoredLevel extends Pick<core.ScoredGame, 'weights' | 'foodPoints'> {
  id: string;
  title: string | null;
  board?: string[];
}

/** A league's rules file. It is in no index but `catalogue`. */
export interface RulesItem extends Tombstone {
  shelf: typeof SHELVES.rules;
  /** The league, the time when it last changed, and a digest. The file that sorts last is the one in force. */
  place: string;
  /** `rules` is JSON text, because players' names are keys in it, and a name may be anything. */
  summary: Stamp & { league: string; rules: string };
  /** The upload's version, or a random one from the API. Seeing the same version again is no change. */
  version: string;
}

export type RulesContents = { league: string; rules: core.Rules; version: string };

export type Item = Tombstone | Submission | RulesItem;

/** `revision` is new at every write: it is the next write's condition, and tells a writer whose reply was lost that it wrote. */
export type Stored = Item & { revision: string };

/** The part of a submission's item that comes from its sheet. The rest comes from its history. */
export type Contents = Pick<Submission, 'game' | 'gameLeague' | 'totals' | 'report' | 'date' | 'etag' | 'sent'> & {
  shortlist: Omit<Submission['shortlist'], 'acceptedAt' | 'date' | 'serial'>;
  summary: Omit<core.SubmissionSummary, 'date'>;
};

/** What an item has beside its contents: when it was accepted and changed, and the S3 events that it has seen. */
export type History = Pick<Submission, 'since' | 'sequencer' | 'serial' | 'acceptedOn'> & {
  acceptedAt: number;
  change: LastChange;
};

export function makeSubmission(contents: Contents, { acceptedAt, change, ...history }: History): Submission {
  const { game, summary, sent } = contents;
  const { serial } = history;
  const accepted = new Date(acceptedAt).toISOString();
  const date = contents.date ?? history.acceptedOn ?? accepted.slice(0, 10);
  // Only the contents of an earlier release's item lack the answer, and have to be unpacked for it.
  const isReplaceable = contents.shortlist.isReplaceable ?? hasTeamOnStatedNight(unpackEntries(contents));
  const shortlist = { ...contents.shortlist, acceptedAt, date, serial, isReplaceable };
  // Games in JSON are given a file's name only so that the page can correct them, so that name is not shown.
  const fileName = sent && !sent.isRounds ? sent.fileName : null;
  const [top] = shortlist.best;
  // No code reads these. They are for someone who browses the table.
  const labels = {
    league: summary.league,
    team: summary.team,
    bestPlayer: top?.name ?? null,
    bestScore: top?.score ?? null,
  };
  return {
    ...contents,
    ...labels,
    ...history,
    pk: makePartitionKey(summary),
    format: FORMAT,
    rankKey: (shortlist.level?.id ?? '') + KEY_SEPARATOR + core.makeRankKey(core.requireGame(game), shortlist, top),
    shelf: SHELVES.submissions,
    place: [summary.league, game, accepted, shortlist.digest].join(KEY_SEPARATOR),
    shortlist,
    summary: { ...summary, date, serial, fileName, ...change },
  };
}

/** Gives none if the item keeps only sums, or is not in the standings. */
export function unpackEntries({ totals }: Pick<Contents, 'totals'>): readonly core.LeagueEntry[] {
  return typeof totals === 'object' ? unpackScores(totals).entries : [];
}

/** Only a team's games on a night that the sheet states can be replaced by a copy. */
export function hasTeamOnStatedNight(entries: readonly (core.Entry | core.LeagueEntry)[]): boolean {
  return entries.some((entry) => entry.team !== null && core.isStated(entry));
}

export function makeRulesItem(origin: core.Origin, contents: RulesContents, base: Tombstone, now: number): RulesItem {
  const { league, rules, version } = contents;
  const place = [league, new Date(now).toISOString(), makeDigest(origin)].join(KEY_SEPARATOR);
  const summary = { ...origin, serial: base.serial, league, rules: JSON.stringify(rules) };
  return { ...base, shelf: SHELVES.rules, place, summary, version };
}

/** Sets `serial` in the item, and in each part of it that an index projects. */
export function numberWrite(item: Item, serial: number): Item {
  const numbered = { ...item, serial };
  if ('summary' in numbered) numbered.summary = { ...numbered.summary, serial };
  if ('shortlist' in numbered) numbered.shortlist = { ...numbered.shortlist, serial };
  return numbered;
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

export function isForStandings({ game, imported }: Pick<core.SubmissionSummary, 'game' | 'imported'>): boolean {
  return core.requireGame(game).kind === 'team' && !imported;
}

/** Whether its season must be read to know if its games count. For an older item, having a team is enough. */
export function mayBeReplaced({ isReplaceable, imported, level, best }: StoredShortlist): boolean {
  return isReplaceable ?? (!imported && !level && best.some(({ team }) => team !== null));
}

/** The league's list that a submission is ranked on. */
export function getListName({ game, shortlist: { league, level } }: Submission): core.ListName {
  return { game, league, level: level?.id };
}
