// Claims a league for a next season, and lets the sign-ins of the seasons before open it.
import { DAY_MS, DEFAULT_LEAGUE, foldName, type Privacy, quote } from '@glibwon/core';
import { changeSummary } from '../table/directory.ts';
import { isInUse, makeLeagueItem } from '../table/league-item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { changeSeasons, readSignIns } from '../table/sign-ins.ts';
import type { Table } from '../table/table.ts';
import { listLeagueCards } from './lists.ts';

/** With one next season for each league, this bounds how many leagues a secretary can make. */
const LEAST_DAYS_OF_A_SEASON = 30;

type Claim = { from: string; league: string; isPrivate: boolean; isOwner: boolean };

/** The league that follows this one. It is not `started` if its name was claimed, and its rules were never saved. */
export async function findNextSeason({ whole }: Table, from: string) {
  const [reader, { seasons }] = await Promise.all([LeagueReader.open(whole, from), readSignIns(whole, from)]);
  const league = seasons.later[0] ?? reader.item?.summary.next;
  if (!league) return undefined;
  const next = await LeagueReader.open(whole, league);
  return { league, isStarted: (await next.listRules()).length > 0 };
}

/** Gives the reason if it is refused. Each step can be repeated, so a claim that was cut short is finished by trying again. */
export async function claimNextSeason({ whole }: Table, claim: Claim): Promise<string | undefined> {
  const { from, league, isPrivate, isOwner } = claim;
  const { seasons } = await readSignIns(whole, from);
  const isAnother = ([next = league]: string[]): boolean => next !== league;
  const refuseAnother = ([next = '']: string[]): string => `The next season has its name already: ${quote(next)}.`;
  if (isAnother(seasons.later)) return refuseAnother(seasons.later);
  if (!isOwner && whole.now() < (seasons.startedAt ?? 0) + LEAST_DAYS_OF_A_SEASON * DAY_MS)
    return `This season was started less than ${LEAST_DAYS_OF_A_SEASON} days ago. Wait until then, or ask the site's owner.`;

  const { item } = await LeagueReader.open(whole, from);
  const privacy = { private: isPrivate, hidden: item?.summary.privacy?.hidden ?? [] };
  // The name is claimed first, so that no sign-in ever opens a league that is someone else's.
  if (!(await claimName(whole, claim, privacy)))
    return 'That name is in use. Choose another, such as one with the year.';
  const earlier = [...seasons.earlier, from];
  await changeSeasons(whole, league, (own) =>
    own.startedAt ? undefined : { ...own, earlier, startedAt: whole.now() },
  );
  const { later } = await changeSeasons(whole, from, (own) => (own.later[0] ? undefined : { ...own, later: [league] }));
  if (isAnother(later)) return refuseAnother(later);
  for (const season of seasons.earlier)
    await changeSeasons(whole, season, (own) => ({ ...own, later: [...new Set([...own.later, league])] }));
  await changeSummary(whole, league, (summary) => ({ ...summary, privacy }));
  return undefined;
}

/** A name is free only if nothing at all is stored under it. Files with no folder go to the default league. */
async function claimName(table: Table, { from, league }: Claim, privacy: Privacy): Promise<boolean> {
  const reader = await LeagueReader.open(table, league);
  if (reader.item) return reader.item.claimedBy === from;
  const isATitle = (await listLeagueCards(table)).some(({ title }) => foldName(title) === foldName(league));
  if (league === DEFAULT_LEAGUE || isATitle || isInUse(await reader.readSummary())) return false;
  await table.putIfUnchanged({ ...makeLeagueItem({ league, newest: {}, privacy }), claimedBy: from });
  return (await LeagueReader.open(table, league)).item?.claimedBy === from;
}
