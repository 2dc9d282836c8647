// The item that keeps a page's figures. It can always be worked out again, so no release needs to open another's.
import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { KiB } from '@glibwon/core';
import type { Stamp } from './item.ts';
import { makePartitionKey, SHELVES, under } from './keys.ts';
import { collect } from './queries.ts';
import type { Table } from './table.ts';

export interface FiguresItem {
  pk: string;
  format: number;
  /** The code that worked them out. */
  build: string;
  /** The players who are hidden in them, as JSON. */
  hidden: string;
  /** The day on which they were worked out, and the time zone that says when it ends. */
  today: string;
  timeZone: string | null;
  /** How many writes the league's item had listed. */
  listed: number;
  /** A digest of the sheets and rules files that the season was played from. */
  version: string;
  figures: Uint8Array;
}

type VersionedRow = { place: string; summary: Pick<Stamp, 'serial'> };

/** Enough for a league of about 700 players. */
const MOST_BYTES = 256 * KiB;

/** No sheet's id can be this, since an id has no slash. */
export function makeFiguresKey(league: string, ...parts: string[]): string {
  return makePartitionKey({ door: 'api', source: [league, 'figures', ...parts].join('/') });
}

/** Gives nothing if they are too large to keep. V8's own format keeps what JSON would not, such as a Map. */
export function packFigures(figures: object): Uint8Array | undefined {
  const bytes = serialize(figures);
  return bytes.length <= MOST_BYTES ? deflateRawSync(bytes) : undefined;
}

export function unpackFigures({ figures }: FiguresItem): object {
  return deserialize(inflateRawSync(figures));
}

/** Changes whenever one of the rows is written, added or withdrawn. */
export function digestRows(rows: VersionedRow[]): string {
  const lines = rows.map(({ place, summary }) => `${summary.serial} ${place}`);
  return createHash('sha256').update(lines.join('\n')).digest('base64url');
}

/** The digest of a season's rows as the index has them now. It fetches no scores. */
export async function readVersion(table: Table, league: string, game: string): Promise<string> {
  const only = ['format', 'place', 'summary.league', 'summary.serial'];
  const readRows = (partition: string, ...scope: string[]): Promise<VersionedRow[]> =>
    collect(table.queryAll<VersionedRow>('catalogue', { partition, ...under(...scope), only }));
  const rows = await Promise.all([readRows(SHELVES.submissions, league, game), readRows(SHELVES.rules, league)]);
  return digestRows(rows.flat());
}
