// The other names of a team or a player.
import { foldName } from '@glibwon/core/page';
import { unlessEmpty } from './edit.ts';

export type Listed = { aliases?: string[] | undefined };

/** A former name becomes an alias, so that the sheets that have it still count. */
export function withAliases<Entry extends Listed>(entry: Entry, name: string, aliases: string[]): Entry {
  const others = aliases.filter((alias) => foldName(alias) !== foldName(name));
  return { ...entry, aliases: unlessEmpty([...new Set(others)]) };
}
