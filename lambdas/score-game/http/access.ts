// Checks a request's token, and what it may do.
import {
  type Entry,
  foldName,
  foldTeam,
  groupBy,
  isClosed,
  LIMITS,
  listTeamNames,
  nameNight,
  quote,
  type Recorder,
  type Rules,
  type ScoredSheet,
} from '@glibwon/core';
import { readRulesInForce } from '../../shared/leagues/rules.ts';
import { LeagueReader } from '../../shared/leagues/seasons.ts';
import { type Access, readToken } from '../../shared/leagues/tokens.ts';
import { type Submission, type Table, unpackEntries } from '../../shared/submissions/submissions.ts';
import { HttpProblem } from './problem.ts';

export type TokenSource = () => Promise<string>;

/** What a token may do in one league. */
export interface Rights {
  access: Access;
  /** Whether it may record this team's games. */
  hasTeam(team: string | null | undefined): boolean;
  /** Whether it may change what this token recorded. */
  mayChange(recorder: Recorder | undefined): boolean;
  /** Whether the sheet is too old for it to change, even if it is its own. */
  isClosed(sheet: Submission): boolean;
  /** For a captain: the league's. */
  rules?: Rules;
}

export const ONLY_THE_SECRETARY_FORFEITS = 'Only the secretary records a forfeit. Leave it out, and tell them.';

/** How long a rotated token may go unnoticed. */
const FRESH_MS = 60_000;

export function cachedToken(fetchToken: TokenSource, now: () => number): TokenSource {
  let cached: { token: string; until: number } | undefined;
  return async () => {
    if (!cached || now() >= cached.until) cached = { token: await fetchToken(), until: now() + FRESH_MS };
    return cached.token;
  };
}

export function findBearerToken(authorization = ''): string | undefined {
  return /^bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** Gives none if the request has no token, or a wrong one. */
export async function readBearer(table: Table, source: TokenSource, authorization?: string): Promise<Access[]> {
  const offered = findBearerToken(authorization);
  return offered ? readToken(table, await source(), offered) : [];
}

export function askForToken(reason = 'The token is missing or wrong.'): HttpProblem {
  const headers = { 'www-authenticate': 'Bearer' };
  return new HttpProblem(401, `${reason} Send it as Authorization: Bearer TOKEN.`, { headers });
}

/** `league` is where the request reads or writes, or undefined for all leagues. The refusal never gives its name away. */
export function checkLeague(access: Access, league: unknown, remedy = 'Name that league'): void {
  if (access.league === undefined || access.league === league) return;
  throw new HttpProblem(403, `This token is only for league ${quote(access.league)}. ${remedy}, or use another token.`);
}

function checkWriter({ onlyReads }: Access): void {
  if (onlyReads) throw new HttpProblem(403, "This token only reads. Ask the league's secretary.");
}

export function checkSecretary(access: Access): void {
  checkWriter(access);
  if (access.team) throw new HttpProblem(403, "A captain's token cannot do this. Ask the league's secretary.");
}

/** A captain's team goes by any of its names in the rules. */
export async function readRights(table: Table, access: Access): Promise<Rights> {
  checkWriter(access);
  const { league, team } = access;
  if (!league || !team) return { access, hasTeam: () => true, mayChange: () => true, isClosed: () => false };
  const rules = await readRulesInForce(await LeagueReader.open(table, league));
  const names = listTeamNames(rules, team);
  const hasTeam: Rights['hasTeam'] = (name) => typeof name === 'string' && names.has(foldTeam(name));
  const isSheetClosed = (sheet: Submission): boolean =>
    isClosed({ ...sheet.shortlist, entries: unpackEntries(sheet) }, rules, table.now());
  return { access, rules, hasTeam, mayChange: (recorder) => hasTeam(recorder?.team), isClosed: isSheetClosed };
}

export function checkSheet({ access, hasTeam, rules }: Rights, { entries, imported, level }: ScoredSheet): void {
  if (!access.team) return;
  const only = `A captain's token records only the games of ${quote(access.team)}`;
  if (imported || level) throw new HttpProblem(403, `${only}. Ask the secretary to record this.`);
  for (const { team, against } of entries) {
    if (!hasTeam(team)) {
      const remedy = team ? `Take out those of ${quote(team)}.` : "Put the team's name above them.";
      throw new HttpProblem(403, `${only}. ${remedy}`);
    }
    if (against?.forfeits) throw new HttpProblem(403, ONLY_THE_SECRETARY_FORFEITS);
  }
  checkOneNight([...entries]);
  const left = Object.entries(rules?.teams ?? {}).find(([name]) => hasTeam(name))?.[1].left;
  if (left && [...entries].some(({ date = left }) => date >= left))
    throw new HttpProblem(403, `${quote(access.team)} left the league on ${left}. Ask the secretary to record this.`);
}

/** A captain's sheet is held to the size of one night, so that it cannot push the league past its limits. */
function checkOneNight(entries: Entry[]): void {
  if (new Set(entries.map((entry) => nameNight(entry, 'undated'))).size > 1)
    throw new HttpProblem(403, "A captain's sheet holds one night. Send each night by itself, or ask the secretary.");
  const { players, games } = LIMITS.teamSheet;
  const named = entries.filter(({ kind }) => kind !== 'vacant');
  const rows = [...groupBy(named, ({ name }) => foldName(name)).values()];
  if (entries.length > players * games || rows.length > players || rows.some((row) => row.length > games)) {
    const limit = `at most ${players} players, with ${games} games each`;
    throw new HttpProblem(403, `A captain's sheet holds ${limit}. Ask the secretary to record this one.`);
  }
}
