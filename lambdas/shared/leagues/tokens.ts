// Who may do what. Every token is derived from the owner's, so none is stored, and rotating that one ends them all.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { foldTeam, listTeamNames, type Recorder } from '@glibwon/core';
import { LeagueReader } from '../table/league-reader.ts';
import { raiseRevocations, readRevocations } from '../table/revocations.ts';
import type { Table } from '../table/table.ts';
import { readRulesInForce } from './rules.ts';

/** What a token opens: everything for the owner, one league for its secretary, or one team's games for its captain. */
export type Access = { league?: string | undefined; team?: string | undefined };
type Captain = { league: string; team: string };

const encode = (text: string): string => Buffer.from(text).toString('base64url');

export function sign(ownersToken: string, text: string): string {
  return createHmac('sha256', ownersToken).update(text).digest('base64url');
}

export function makeLeagueToken(ownersToken: string, league: string): string {
  return `league.${encode(league)}.${sign(ownersToken, `league ${league}`)}`;
}

function spellTeamToken(ownersToken: string, { league, team }: Captain, revocations: number): string {
  const parts = `${encode(league)}.${encode(team)}.${revocations}`;
  return `team.${parts}.${sign(ownersToken, `team ${parts}`)}`;
}

export async function makeTeamToken(table: Table, ownersToken: string, captain: Captain): Promise<string> {
  return spellTeamToken(ownersToken, captain, await countRevocations(table, captain));
}

export async function countRevocations(table: Table, { league, team }: Captain): Promise<number> {
  return (await readRevocations(table, league)).get(foldTeam(team)) ?? 0;
}

/** Every name that the rules give the team, folded. */
async function readTeamNames(table: Table, { league, team }: Captain): Promise<ReadonlySet<string>> {
  const reader = await LeagueReader.open(table, league);
  return listTeamNames(await readRulesInForce(reader), team);
}

/** Ends the team's token, and any that was issued under another of its names. */
export async function revokeTeamToken(table: Table, { league, team }: Captain): Promise<void> {
  const names = await readTeamNames(table, { league, team });
  const counts = await readRevocations(table, league);
  await raiseRevocations(table, league, new Map([...names].map((name) => [name, (counts.get(name) ?? 0) + 1])));
}

/** Gives nothing for a token that is wrong or revoked. */
export async function readToken(table: Table, ownersToken: string, offered: string): Promise<Access | undefined> {
  if (isSame(offered, ownersToken)) return {};
  const [, ...parts] = offered.split('.');
  const [league = '', team = ''] = parts.map((part) => Buffer.from(part, 'base64url').toString());
  if (league && isSame(offered, makeLeagueToken(ownersToken, league))) return { league };
  const captain = { league, team };
  const count = Number(parts[2]);
  // The table is asked only about a token that we made.
  const isOurs = isSame(offered, spellTeamToken(ownersToken, captain, count));
  return isOurs && count === (await countRevocations(table, captain)) ? captain : undefined;
}

export function toRecorder({ league, team }: Access): Recorder {
  if (team) return { role: 'captain', team };
  return { role: league ? 'secretary' : 'owner' };
}

/** Compares digests, so that the time taken shows neither the token's length nor how much of it matched. */
function isSame(offered: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(token));
}
