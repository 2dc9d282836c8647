// Reads and sets a league's privacy. visitors-table.ts enforces it.
import * as core from '@glibwon/core';
import { changeSummary } from '../table/directory.ts';
import { LeagueReader } from '../table/league-reader.ts';
import type { Table } from '../table/table.ts';
import { listTeamGames } from './lists.ts';
import { readRulesInForce } from './rules.ts';
import { readSeason, SeasonTooLarge } from './seasons.ts';

/** Nothing was saved. */
export class TooManyHidden extends Error {
  constructor() {
    super(`A league can hide ${core.LIMITS.hiddenPlayers} players. Make it private instead.`);
  }
}

export async function readPrivacy(table: Table, league: string): Promise<core.PrivacySetting> {
  const { item } = await LeagueReader.open(table, league);
  return core.describePrivacy(item?.summary.privacy);
}

/** `decide` is given the setting as it is at the moment of writing, so two people's changes are both kept. It may throw. */
export async function changePrivacy(
  table: Table,
  league: string,
  decide: (now: core.PrivacySetting) => core.PrivacySetting,
): Promise<core.PrivacySetting> {
  const rules = await readRulesInForce(await LeagueReader.open(table.whole, league));
  const { privacy } = await changeSummary(table, league, (summary) => {
    const wanted = core.makePrivacy(decide(core.describePrivacy(summary.privacy)), rules, summary.privacy);
    if (wanted.hidden.length > core.LIMITS.hiddenPlayers) throw new TooManyHidden();
    return { ...summary, privacy: wanted };
  });
  return core.describePrivacy(privacy);
}

/** A name that is mistyped hides nobody, so each one that the league does not know gets a note. */
export async function listPrivacyNotes(table: Table, league: string, hidden: string[]): Promise<string[]> {
  if (hidden.length === 0) return [];
  const reader = await LeagueReader.open(table, league);
  const games = await listTeamGames(table, league);
  let unknown = hidden;
  const players: string[] = [];
  // A league with no scores still has a season, of the players in its rules.
  for (const game of games.length > 0 ? games : [core.DEFAULT_GAME.name]) {
    const season = await readSeason(table, { league, game, reader }).catch(SeasonTooLarge.asValue);
    if (season instanceof SeasonTooLarge) return [];
    unknown = unknown.filter((name) => !core.followPlayer(season, name) && season.roster.listOwners(name).length === 0);
    for (const { player } of core.listMembers(season)) players.push(player.name);
  }
  return unknown.map((name) => {
    const meant = players.find((player) => hasEveryWord(player, name));
    const remedy = meant ? `Did you mean ${core.quote(meant)}?` : 'Check its spelling.';
    return `No player in the league's standings or rules is called ${core.quote(name)}, so that name may hide nobody. ${remedy}`;
  });
}

/** Accents are ignored, since they are easily left out on a phone. */
function hasEveryWord(name: string, part: string): boolean {
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  return part.split(' ').every((word) => name.split(' ').some((own) => compare(own, word) === 0));
}
