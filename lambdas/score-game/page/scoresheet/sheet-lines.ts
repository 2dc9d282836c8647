// Lays a report out as on paper, however its file was laid out: a row for each player, and a column for each game.
import type { Absence, Report, ScoredGame } from '@glibwon/core/page';
import {
  compareTexts,
  foldName,
  getOrAdd,
  groupBy,
  nameNight,
  readExactAgainst,
  requireGame,
} from '@glibwon/core/page';

export type Played = ScoredGame | Absence;

/** The table of one team's night. It names its `night` and its `team` only where the sheet has several. */
export interface SheetTable {
  night?: string;
  team?: string | null;
  /** The numbers of the games in its columns. */
  numbers: number[];
  /** Whether even a lone column is headed by its game's number. */
  isNumbered: boolean;
}

/** A player's row, with its games by their numbers. */
export type SheetLine = { table: SheetTable; first: Played; games: Map<number, Played> };

/** Further games of a night go in another table. */
const MOST_COLUMNS = 6;

export const scoreOf = (played: Played): number | null => ('kind' in played ? played.blind : played.score);

/** Levels and imported scores belong to no night, and are only listed. */
export function hasTables({ game, imported }: Report): boolean {
  return requireGame(game).kind === 'team' && !imported;
}

/** A team's forfeit is recorded as a sheet of nothing but vacancies. */
export function isForfeit({ team, games, absences = [] }: Report): boolean {
  return (
    team !== null && games.length === 0 && absences.every(({ kind, blind }) => kind === 'vacant' && blind === null)
  );
}

/** The opponents that the sheet says did not come. */
export function listForfeiters({ games }: Report): string[] {
  const opponents = [...new Set(games.flatMap(({ against }) => against ?? []))].map(readExactAgainst);
  return opponents.flatMap((opponent) => (opponent?.forfeits && opponent.team) || []);
}

/** The days on which a row's games were bowled, other than their night. */
export function listOtherDays({ games }: SheetLine): string[] {
  const played = [...games.values()].filter((game) => 'score' in game);
  return [...new Set(played.flatMap(({ bowled, date }) => (bowled && bowled !== date ? bowled : [])))];
}

/** Weeks come first, in order, and then dates. Games that have neither are under a blank name. */
export function groupByNight(all: Played[]): Map<string, Played[]> {
  const byTime = (a: Played, b: Played): number => {
    if (a.date || b.date) return compareTexts(a.date ?? '', b.date ?? '');
    return (a.week ?? 0) - (b.week ?? 0);
  };
  return groupBy(all.toSorted(byTime), (each) => nameNight(each, ''));
}

export function listSheetLines(report: Report): SheetLine[] {
  const all = [...report.games, ...(report.absences ?? [])];
  if (!hasTables(report)) {
    const table = { numbers: [1], isNumbered: false };
    return all.map((first) => ({ table, first, games: new Map([[1, first]]) }));
  }
  const tabs = [...new Set(all.map(({ sheet }) => sheet))];
  const asWritten = all.toSorted((a, b) => tabs.indexOf(a.sheet) - tabs.indexOf(b.sheet) || a.line - b.line);
  const nights = groupByNight(asWritten);
  return [...nights].flatMap(([night, played]) =>
    [...groupBy(played, ({ team }) => team)].flatMap(([team, own]) =>
      fillTables(own, { team, night: nights.size > 1 ? night : undefined }),
    ),
  );
}

function fillTables(played: Played[], heading: Pick<SheetTable, 'night' | 'team'>): SheetLine[] {
  const isNumbered = played.some(({ number }) => number !== undefined);
  const latest = new Map<string, number>();
  // A game with no number follows its player's last.
  const placed = played.map((game) => {
    const player = foldName(game.name);
    const number = game.number ?? (latest.get(player) ?? 0) + 1;
    latest.set(player, number);
    return { game, player, number };
  });
  const parts = [...groupBy(placed, ({ number }) => Math.ceil(number / MOST_COLUMNS))].sort(([a], [b]) => a - b);
  return parts.flatMap(([, part]) => {
    const numbers = [...new Set(part.map(({ number }) => number))].sort((a, b) => a - b);
    const table = { ...heading, numbers, isNumbered: isNumbered || parts.length > 1 };
    const lines = new Map<string, SheetLine>();
    const seen = new Map<string, number>();
    for (const { game, player, number } of part) {
      // A second game of one name and number, as of a second vacancy, goes in a second row.
      const row = (seen.get(`${number} ${player}`) ?? 0) + 1;
      seen.set(`${number} ${player}`, row);
      const line = getOrAdd(lines, `${row} ${player}`, () => ({ table, first: game, games: new Map() }));
      line.games.set(number, game);
    }
    return [...lines.values()];
  });
}
