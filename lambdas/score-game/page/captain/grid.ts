// A captain's sheet as its form holds it, and as the JSON sheet that is recorded.
import {
  CellFault,
  describeOpponent,
  Fault,
  foldName,
  isGameTotal,
  LIMITS,
  type Played,
  readDate,
  readExactAgainst,
  readPublicName,
  type TeamGame,
} from '@glibwon/core/page';

/** `rounds` are from the keypad, with spaces between. With them, `score` is only what they add up to. */
export type Cell = { score: string; rounds: string };
/** In a blind's or a vacancy's row, each game with no score is one. In a player's, it is an absence. */
export type Row = { name: string; kind: string; cells: Cell[] };
export type Grid = { date: string; against: string; isForfeit: boolean; rows: Row[] };

/** The `field` at fault is named as in the form. */
export type Mistake = { field: string; message: string };

type Game = { name: string; number: number; score?: number; rounds?: string[]; kind?: string };
export type Sheet = { date: string; team: string; against?: string; games: Game[] };

export const MOST = { rows: LIMITS.teamSheet.players, games: LIMITS.teamSheet.games };
const VACANT = 'Vacant';

export const nameField = (part: keyof Cell | 'name' | 'kind', ...place: number[]): string => [part, ...place].join('-');

export function makeRow(name: string | null, games: number): Row {
  const cells = Array.from({ length: games }, () => ({ score: '', rounds: '' }));
  return { name: name ?? '', kind: name === null ? 'vacant' : '', cells };
}

export function readGrid(fields: Record<string, unknown>): Grid {
  const read = (name: string): string => String(fields[name] ?? '').trim();
  const places = (most: number, name: (at: number) => string): number[] =>
    Array.from({ length: most }, (_, at) => at).filter((at) => name(at) in fields);
  const games = places(MOST.games, (game) => nameField('score', 0, game));
  const rows = places(MOST.rows, (row) => nameField('name', row)).map((row) => ({
    name: read(nameField('name', row)),
    kind: ['blind', 'vacant'].find((kind) => kind === read(nameField('kind', row))) ?? '',
    cells: games.map((game) => ({
      score: read(nameField('score', row, game)),
      rounds: read(nameField('rounds', row, game)),
    })),
  }));
  return { date: read('date'), against: read('against'), isForfeit: read('forfeit') !== '', rows };
}

export function scoreSoFar(balls: string[], game: TeamGame): Played | undefined {
  const played = balls.length > 0 ? game.score(balls, undefined, true) : undefined;
  return played instanceof CellFault ? undefined : played;
}

/** Without a script, a total that is typed over a keypad's game comes with that game's balls. */
export function preferTotals(grid: Grid, game: TeamGame): Grid {
  const choose = ({ score, rounds }: Cell): Cell => {
    const isTyped = score !== '' && score !== String(scoreSoFar(rounds.split(' '), game)?.score);
    return { score, rounds: isTyped ? '' : rounds };
  };
  return { ...grid, rows: grid.rows.map((row) => ({ ...row, cells: row.cells.map(choose) })) };
}

const isFilled = (cell: Cell | undefined): boolean => Boolean(cell?.score || cell?.rounds);

export const hasScores = ({ rows }: Grid): boolean => rows.some(({ cells }) => cells.some(isFilled));

/** Takes from `other` each score, and each player, that `own` lacks. So two phones can each send a part of the night. */
export function fillGaps(own: Grid, other: Grid | undefined): Grid {
  const findTwin = (row: Row, { rows }: Grid) => rows.find(({ name }) => name && foldName(name) === foldName(row.name));
  const used = own.rows.filter(({ name, kind }) => name || kind);
  const filled = used.map((row) => {
    const theirs = (other && findTwin(row, other)?.cells) ?? [];
    return { ...row, cells: row.cells.map((cell, at) => (isFilled(cell) ? cell : (theirs[at] ?? cell))) };
  });
  const added = other?.rows.filter((row) => row.cells.some(isFilled) && !findTwin(row, own)) ?? [];
  return { ...own, rows: [...filled, ...added] };
}

export function findMistakes(grid: Grid, game: TeamGame): Mistake[] {
  const mistakes: Mistake[] = [];
  const add = (field: string, message: string | undefined): void => {
    if (message) mistakes.push({ field, message });
  };
  if (readDate(grid.date) instanceof Fault) add('date', 'Choose the date.');
  add('against', checkOpponent(grid));
  for (const [at, row] of grid.rows.entries()) {
    add(nameField('name', at), checkPlayer(row, grid.rows.slice(0, at)));
    for (const [column, cell] of row.cells.entries()) {
      const message = checkCell(cell, row, game);
      const where = `${row.name || `Player ${at + 1}`}, game ${column + 1}`;
      if (message) add(nameField('score', at, column), `${where}: ${message}`);
    }
  }
  if (countGames(grid.rows) === 0) add(nameField('score', 0, 0), 'There are no scores yet. Type at least one.');
  return mistakes;
}

function checkOpponent({ against, isForfeit }: Grid): string | undefined {
  if (against) return checkName(against);
  return isForfeit ? 'Say which team forfeited.' : undefined;
}

function checkPlayer({ name, kind, cells }: Row, above: Row[]): string | undefined {
  if (kind === 'vacant') return undefined;
  if (!name) return kind || cells.some(isFilled) ? `Player ${above.length + 1} has no name. Type one.` : undefined;
  const isTwice = above.some((other) => other.kind !== 'vacant' && foldName(other.name) === foldName(name));
  return isTwice ? `${name} is on the sheet twice. Keep one row.` : checkName(name);
}

function checkName(name: string): string | undefined {
  const read = readPublicName(name);
  return read instanceof Fault ? read.message : undefined;
}

function checkCell(cell: Cell, { kind }: Row, game: TeamGame): string | undefined {
  if (!isFilled(cell)) return undefined;
  if (kind === 'vacant') return 'A vacancy has no score. Clear it, or choose Plays.';
  if (cell.rounds) {
    const isFinished = !(game.score(cell.rounds.split(' ')) instanceof CellFault);
    return isFinished ? undefined : 'The game is not finished. Finish it on the keypad, or type its total.';
  }
  const [least, most] = game.range;
  return isGameTotal(cell.score, game) ? undefined : `Type a whole number from ${least} to ${most}.`;
}

/** Up to the last that anybody has a score in. A team of nothing but blinds has them all. */
function countGames(rows: Row[]): number {
  const used = rows.filter(({ name, kind }) => name || kind);
  if (used.length > 0 && used.every(({ kind, cells }) => kind && !cells.some(isFilled)))
    return used[0]?.cells.length ?? 0;
  return Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
}

export function listGames({ rows }: Grid): Game[] {
  const count = countGames(rows);
  const used = rows.filter(({ name, kind }) => name || kind);
  return used.flatMap((row) => {
    const name = row.kind === 'vacant' ? VACANT : row.name;
    return row.cells.slice(0, count).map((cell, at) => ({ name, number: at + 1, ...readResult(cell, row) }));
  });
}

function readResult({ score, rounds }: Cell, { kind }: Row): Pick<Game, 'score' | 'rounds' | 'kind'> {
  if (rounds) return { rounds: rounds.split(' ') };
  if (score) return { score: Number(score) };
  return { kind: kind || 'absent' };
}

export function makeSheet(grid: Grid, team: string): Sheet {
  const opponent = grid.against ? { against: describeOpponent({ team: grid.against, forfeits: grid.isForfeit }) } : {};
  return { date: grid.date, team, ...opponent, games: listGames(grid) };
}

/** Lays a sheet's games out as rows. Whatever else the sheet says is left out. */
export function toGrid({ date, against = '', games }: Sheet): Grid {
  const rows: Row[] = [];
  for (const { name, number, score, rounds = [], kind = '' } of games) {
    if (number === 1) rows.push({ name: kind === 'vacant' ? '' : name, kind: '', cells: [] });
    const row = rows.at(-1);
    row?.cells.push({ score: String(score ?? ''), rounds: rounds.join(' ') });
    if (row && kind && kind !== 'absent') row.kind = kind;
  }
  const opponent = readExactAgainst(against);
  return { date, against: opponent?.team ?? against, isForfeit: opponent?.forfeits ?? false, rows };
}
