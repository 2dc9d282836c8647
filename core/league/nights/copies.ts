// What two sheets are to each other when they hold the same team on the same stated night: parts of the night, a copy
// and its original, or a clash.
import { isGame } from '../../sheet/entry.ts';
import { compareTexts } from '../../text/format.ts';
import { getOrAdd, groupBy } from '../../text/maps.ts';
import type { Player, Roster, Team } from '../roster/roster.ts';
import { isStated } from '../rules/night-names.ts';
import { type Appearance, listAppearances, type Night } from './nights.ts';
import { listLines } from './sheet-parts.ts';
import type { LeagueEntry, LeagueSubmission } from './submission.ts';

/** `later` is the one that was changed later. */
export type SheetPair = { night: string; team: string; earlier: LeagueSubmission; later: LeagueSubmission };

export interface Copies {
  /** The later of each pair replaces the earlier, for that team and night. */
  replacements: SheetPair[];
  replaced: Set<LeagueEntry>;
  clashes: SheetPair[];
}

type Placed = { player: Player; position: number; entry: LeagueEntry };

/** One sheet's lines for one team on one night. */
interface Part {
  sheet: LeagueSubmission;
  entries: LeagueEntry[];
  games: Placed[];
  /** The games that are not blinds. */
  bowled: Placed[];
  /** The bowled games by position and score, worked out when first needed. */
  recurring?: Map<string, Placed[]>;
  /** Whether it gives each player one game with no number, as when games are sent one at a time. */
  isOneGame: boolean;
}

/** This many equal scores show a copy even if its names were corrected. */
const PROOF_WITHOUT_NAMES = 3;
/** Keeps the work linear. A game is compared with no more than this many others of its player and position. */
const MOST_COMPARED = 20;

export function findCopies(nights: readonly Night[], roster: Roster): Copies {
  const copies: Copies = { replacements: [], replaced: new Set(), clashes: [] };
  for (const night of nights.filter((each) => hasTeamTwice(each, roster))) {
    const stated = listAppearances(night, roster).filter(({ entry }) => isStated(entry));
    for (const [team, appearances] of groupBy(stated, (each) => each.team)) {
      const bySheet = groupBy(appearances, ({ submission }) => submission);
      if (team && bySheet.size > 1) compareParts([...bySheet].map(makePart), night.name, team, copies);
    }
  }
  return copies;
}

/** A quick look for a team on two sheets, which most nights do not have. */
function hasTeamTwice({ parts }: Night, roster: Roster): boolean {
  const firstSheets = new Map<Team, LeagueSubmission>();
  for (const [sheet, entries] of parts) {
    for (const { team } of listLines(entries)) {
      if (team !== null && getOrAdd(firstSheets, roster.findTeam(team), () => sheet) !== sheet) return true;
    }
  }
  return false;
}

/** A game's position is its number, else its order among that player's games on its sheet. */
export function listPositions(appearances: readonly Pick<Appearance, 'player' | 'entry'>[]): Placed[] {
  return [...groupBy(appearances, ({ player }) => player)].flatMap(([player, own]) =>
    own.flatMap(({ entry }, at) => {
      // A lone blind stands for the whole night, and any part of the night may repeat it.
      const isPlaced = isGame(entry) || (entry.kind === 'blind' && (entry.number !== undefined || own.length > 1));
      return isPlaced ? { player, position: entry.number ?? at + 1, entry } : [];
    }),
  );
}

function makePart([sheet, appearances]: [LeagueSubmission, Appearance[]]): Part {
  const games = listPositions(appearances);
  const bowled = games.filter(({ entry }) => isGame(entry));
  const isOneGame = games.every(({ position, entry }) => position === 1 && entry.number === undefined);
  return { sheet, entries: appearances.map(({ entry }) => entry), games, bowled, isOneGame };
}

function compareParts(parts: Part[], night: string, team: Team, copies: Copies): void {
  parts.sort(({ sheet: a }, { sheet: b }) => a.changedAt - b.changedAt || compareTexts(a.digest, b.digest));
  const overlaps = listOverlaps(parts);
  const describe = ([earlier, later]: [Part, Part]): SheetPair => {
    return { night, team: team.name, earlier: earlier.sheet, later: later.sheet };
  };
  const copyPairs = overlaps.filter((pair) => mayReplace(pair) && isCopy(pair));
  // Each replaced part is told once, with the last part that replaces it.
  const replaced = new Map(copyPairs.map((pair) => [pair[0], pair]));
  for (const [{ entries }, pair] of replaced) {
    copies.replacements.push(describe(pair));
    for (const entry of entries) copies.replaced.add(entry);
  }
  const clash = overlaps.find((pair) => !pair.some((part) => replaced.has(part)));
  if (clash) copies.clashes.push(describe(clash));
}

/** The pairs of parts that both hold one player's same game. Two sheets of one game each are just successive games. */
function listOverlaps(parts: Part[]): [earlier: Part, later: Part][] {
  const holders = new Map<Player, Map<number, { oneGame: Part[]; whole: Part[] }>>();
  return parts.flatMap((later) => {
    const rivals = new Set<Part>();
    for (const { player, position } of later.games) {
      const positions = getOrAdd(holders, player, () => new Map());
      const { oneGame, whole } = getOrAdd(positions, position, () => ({ oneGame: [], whole: [] }));
      const ofOneGame = later.isOneGame ? [] : oneGame.slice(-MOST_COMPARED);
      const earlier: Part[] = [...whole.slice(-MOST_COMPARED), ...ofOneGame];
      for (const part of earlier.reverse()) if (part !== later) rivals.add(part);
      (later.isOneGame ? oneGame : whole).push(later);
    }
    return [...rivals].map((earlier): [Part, Part] => [earlier, later]);
  });
}

/** A captain's sheet, which holds only their own team, replaces nobody else's. It clashes instead. */
function mayReplace([earlier, later]: [Part, Part]): boolean {
  return later.sheet.changedBy?.role !== 'captain' || earlier.sheet.changedBy?.role === 'captain';
}

/** Whether at least half of the earlier part's bowled games recur in the later. */
function isCopy([{ bowled }, later]: [Part, Part]): boolean {
  if (bowled.length > 2 * later.bowled.length) return false;
  later.recurring ??= groupBy(later.bowled, describeGame);
  let byAnyone = 0;
  let bySamePlayer = 0;
  for (const [game, own] of groupBy(bowled, describeGame)) {
    const others = later.recurring.get(game) ?? [];
    byAnyone += Math.min(own.length, others.length);
    if (byAnyone < PROOF_WITHOUT_NAMES)
      bySamePlayer += own.filter(({ player }) => others.some((other) => other.player === player)).length;
  }
  const recurring = byAnyone >= PROOF_WITHOUT_NAMES ? byAnyone : bySamePlayer;
  return 2 * recurring >= bowled.length;
}

function describeGame({ position, entry }: Placed): string {
  return `${position} ${entry.score}`;
}

/** The nights without what has been replaced. */
export function leaveOut(replaced: ReadonlySet<LeagueEntry>, nights: readonly Night[]): Night[] {
  const isKept = (entry: LeagueEntry): boolean => !replaced.has(entry);
  return nights.map((night) => ({ ...night, parts: night.parts.map(([sheet, all]) => [sheet, all.filter(isKept)]) }));
}
