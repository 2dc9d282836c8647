// Who may do what. Every token is derived from the owner's, so none is stored, and rotating that one ends them all.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { foldTeam, listTeamNames, type Recorder } from '@glibwon/core';
import { KEY_SEPARATOR } from '../table/keys.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { raiseRevocations, readSignIns, reserveLeague } from '../table/sign-ins.ts';
import type { Table } from '../table/table.ts';
import { readRulesInForce } from './rules.ts';

/**
 * What a token opens: everything for the owner, one league for its secretary, or one team's games for its captain.
 * A token that `onlyReads` is for a league's players and their families.
 */
export type Access = { league?: string | undefined; team?: string | undefined; onlyReads?: true | undefined };
/** Anyone but the owner. */
export type Holder = Access & { league: string };

const encode = (text: string): string => Buffer.from(text).toString('base64url');
const decode = (text = ''): string => Buffer.from(text, 'base64url').toString();

export function sign(ownersToken: string, text: string): string {
  return createHmac('sha256', ownersToken).update(text).digest('base64url');
}

/** A secretary's token, until it is first revoked. */
export function makeLeagueToken(ownersToken: string, league: string): string {
  return `league.${encode(league)}.${sign(ownersToken, `league ${league}`)}`;
}

function nameKind({ team, onlyReads }: Access): 'team' | 'reader' | 'secretary' {
  if (team) return 'team';
  return onlyReads ? 'reader' : 'secretary';
}

function spellToken(ownersToken: string, holder: Holder, revocations: number): string {
  const { league, team } = holder;
  const kind = nameKind(holder);
  if (kind === 'secretary' && revocations === 0) return makeLeagueToken(ownersToken, league);
  const parts = [encode(league), ...(team ? [encode(team)] : []), revocations].join('.');
  return `${kind}.${parts}.${sign(ownersToken, `${kind} ${parts}`)}`;
}

/** What a token says of itself. Nothing is checked yet. */
function readClaim(token: string): { holder: Holder; revocations: number } {
  const [kind, encodedLeague, ...parts] = token.split('.');
  const league = decode(encodedLeague);
  if (kind === 'team') return { holder: { league, team: decode(parts[0]) }, revocations: Number(parts[1]) };
  if (kind === 'reader') return { holder: { league, onlyReads: true }, revocations: Number(parts[0]) };
  return { holder: { league }, revocations: kind === 'league' ? 0 : Number(parts[0]) };
}

/** The name under which a token's revocations are counted. No team's name holds the separator. */
function nameCount(holder: Holder): string {
  return holder.team ? foldTeam(holder.team) : KEY_SEPARATOR + nameKind(holder);
}

/** It reserves the league's name, since a token may be issued before its league has anything. */
export async function makeToken(table: Table, ownersToken: string, holder: Holder): Promise<string> {
  await reserveLeague(table, holder.league);
  return spellToken(ownersToken, holder, await countRevocations(table, holder));
}

export async function countRevocations(table: Table, holder: Holder): Promise<number> {
  return (await readSignIns(table, holder.league)).revoked.get(nameCount(holder)) ?? 0;
}

/** Ends a token, any that was issued under another name of its team, and the same holder's in every linked season. */
export async function revokeToken(table: Table, holder: Holder): Promise<void> {
  const { league, team } = holder;
  const names = team
    ? [...listTeamNames(await readRulesInForce(await LeagueReader.open(table, league)), team)]
    : [nameCount(holder)];
  const { seasons } = await readSignIns(table, league);
  // The league's own count goes last, since a form takes that for the sign that all is done.
  for (const season of [...seasons.earlier, ...seasons.later, league]) {
    const { revoked } = await readSignIns(table, season);
    await raiseRevocations(table, season, new Map(names.map((name) => [name, (revoked.get(name) ?? 0) + 1])));
  }
}

/** What a token opens in each of its seasons, the latest first. Nothing for one that is wrong or revoked. */
export async function readToken(table: Table, ownersToken: string, offered: string): Promise<Access[]> {
  if (isSame(offered, ownersToken)) return [{}];
  const { holder, revocations } = readClaim(offered);
  // The table is asked only about a token that we made.
  if (!holder.league || !isSame(offered, spellToken(ownersToken, holder, revocations))) return [];
  const { revoked, seasons } = await readSignIns(table, holder.league);
  if (revocations !== (revoked.get(nameCount(holder)) ?? 0)) return [];
  return [holder.league, ...seasons.later].reverse().map((league) => ({ ...holder, league }));
}

/** The one that opens the league. The owner's names no league, and opens them all. */
export function findAccess<Own extends Access>(all: Own[], league: unknown): Own | undefined {
  return all.find((access) => access.league === undefined || access.league === league);
}

/** Whether it may do everything in its league. */
export function opensDesk({ team, onlyReads }: Access): boolean {
  return !team && !onlyReads;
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
