// Follows a player back through the seasons before.
import * as core from '@glibwon/core';
import type { Table } from '../table/table.ts';
import { findPseudonyms } from './hidden-names.ts';
import type { SeasonName } from './lists.ts';
import { readSeason, SeasonTooLarge } from './seasons.ts';
import { SignInNeeded } from './visitors-table.ts';

const MOST_SEASONS = 5;

/** The latest first. It stops at a season that the visitor may not see. */
export async function listEarlierSeasons(
  table: Table,
  { league, game }: SeasonName,
  season: core.Season,
  name: string,
): Promise<core.EarlierSeason[]> {
  // Player 1 of one season need not be Player 1 of another.
  if (!season.rules.previous || (await findPseudonyms(table, league))?.isPseudonym(name)) return [];
  const names = new Set(listNames(season, name));
  const seen = new Set([league]);
  const found: core.EarlierSeason[] = [];
  let { previous } = season.rules as core.Rules;
  while (previous && !seen.has(previous) && seen.size <= MOST_SEASONS) {
    seen.add(previous);
    const read = readSeason(table, { league: previous, game }).catch(SeasonTooLarge.asValue);
    const earlier = await read.catch(SignInNeeded.asNothing);
    if (!earlier || earlier instanceof SeasonTooLarge) break;
    const standing = [...names].map((each) => core.followPlayer(earlier, each)?.standing).find(Boolean);
    if (standing) {
      found.push({ league: previous, title: earlier.rules.title, standing });
      for (const each of listNames(earlier, standing.name)) names.add(each);
    }
    previous = earlier.rules.previous;
  }
  return found;
}

/** A player who has been renamed keeps their former name as an alias. One that others share would be a guess. */
function listNames({ roster }: core.Season, name: string): string[] {
  const aliases = roster.findPlayer(name, null).listed?.aliases ?? [];
  return [name, ...aliases.filter((alias) => roster.listOwners(alias).length === 1)];
}
