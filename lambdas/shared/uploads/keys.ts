// What an upload's key says: its league, its game, and whether it is a sheet at all.
import { DEFAULT_LEAGUE, Fault, findGame, formatNumber, LIMITS, readLeague } from '@glibwon/core';

const LITTER = /^(\.ds_store|thumbs\.db|desktop\.ini|~\$.*|\._.*|)$/is;

/** Folder placeholders, and the files that operating systems and office programs leave about. */
export function isLitter(key: string): boolean {
  return LITTER.test(key.slice(key.lastIndexOf('/') + 1));
}

export function leavesRoomForReports(key: string): boolean {
  return Buffer.byteLength(key) <= LIMITS.keyBytes;
}

export type KeyParts = { league: string; game: string | undefined; fileName: string };

/** The game is the first folder named after one, and the league is the first other folder. */
export function readKey(key: string): KeyParts | Fault {
  if (!leavesRoomForReports(key)) {
    return new Fault('bad-key', `The key is past the limit of ${formatNumber(LIMITS.keyBytes)} bytes. Shorten it.`);
  }
  const parts = key.split('/');
  const folders = parts.slice(0, -1).filter((folder) => folder !== '' && folder !== '.');
  const league = readLeague(folders.find((folder) => !findGame(folder)) ?? DEFAULT_LEAGUE);
  if (league instanceof Fault) return league;
  return { league, game: folders.find((folder) => findGame(folder)), fileName: parts.at(-1) ?? '' };
}
