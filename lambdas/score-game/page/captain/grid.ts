// A captain's sheet as its form holds it, and as the JSON sheet that is recorded.
import {
  CellFault,
  decodeText,
  Fault,
  foldName,
  isGameTotal,
  LIMITS,
  type Played,
  readDate,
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
type Sheet = { date: string; team: string; against?: string; games: Game[] };

export const MOST = { rows: LIMITS.teamSheet.players, games: LIMITS.teamSheet.games };
const VACANT = 'Vacant';
const FORFEIT = ' (forfeit)';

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

export function findMistakes({ date, against, isForfeit, rows }: Grid, game: TeamGame): Mistake[] {
  const mistakes: Mistake[] = [];
  const add = (field: string, message: string | false | undefined) => message && mistakes.push({ field, message });
  add('date', readDate(date) instanceof Fault && 'Choose the date.');
  add('against', against ? checkName(against) : isForfeit && 'Say which team forfeited.');
  for (const [row, { name, kind, cells }] of rows.entries()) {
    const isTwice = rows.findIndex((other) => other.kind !== 'vacant' && foldName(other.name) === foldName(name)) < row;
    const ofName = name
      ? isTwice
        ? `${name} is on the sheet twice. Keep one row.`
        : checkName(name)
      : (kind || cells.some(isFilled)) && `Player ${row + 1} has no name. Type one.`;
    if (kind !== 'vacant') add(nameField('name', row), ofName);
    for (const [at, cell] of cells.entries()) {
      const message =
        kind === 'vacant' && isFilled(cell)
          ? 'A vacancy has no score. Clear it, or choose Plays.'
          : checkCell(cell, game);
      add(nameField('score', row, at), message && `${name || `Player ${row + 1}`}, game ${at + 1}: ${message}`);
    }
  }
  if (countGames(rows) === 0) add(nameField('score', 0, 0), 'There are no scores yet. Type at least one.');
  return mistakes;
}

function checkName(name: string): string | undefined {
  const read = readPublicName(name);
  return read instanceof Fault ? read.message : undefined;
}

function checkCell({ score, rounds }: Cell, game: TeamGame): string | false {
  const [least, most] = game.range;
  if (rounds)
    return (
      game.score(rounds.split(' ')) instanceof CellFault &&
      'The game is not finished. Finish it on the keypad, or type its total.'
    );
  return score !== '' && !isGameTotal(score, game) && `Type a whole number from ${least} to ${most}.`;
}

/** Up to the last that anybody has a score in. A team of nothing but blinds has them all. */
function countGames(rows: Row[]): number {
  const used = rows.filter(({ name, kind }) => name || kind);
  if (used.length > 0 && used.every(({ kind, cells }) => kind && !cells.some(isFilled)))
    return used[0]?.cells.length ?? 0;
  return Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
}

export function makeSheet({ date, against, isForfeit, rows }: Grid, team: string): Sheet {
  const count = countGames(rows);
  const games = rows.flatMap(({ name, kind, cells }) =>
    cells.slice(0, name || kind ? count : 0).map(({ score, rounds }, at): Game => {
      const result = rounds
        ? { rounds: rounds.split(' ') }
        : score
          ? { score: Number(score) }
          : { kind: kind || 'absent' };
      return { name: kind === 'vacant' ? VACANT : name, number: at + 1, ...result };
    }),
  );
  return { date, team, ...(against && { against: against + (isForfeit ? FORFEIT : '') }), games };
}

/** Gives nothing unless a grid would make this very sheet, so that a correction can never drop a part of it. */
export function openGrid(sent: { body: Uint8Array; isRounds?: true } | undefined): Grid | undefined {
  const text = sent?.isRounds && decodeText(sent.body);
  const { date, team, against = '', games = [] }: Partial<Sheet> = text ? JSON.parse(text) : {};
  if (!date || !team) return undefined;
  const rows: Row[] = [];
  for (const { name, number, score, rounds = [], kind = '' } of games) {
    if (number === 1) rows.push({ name: kind === 'vacant' ? '' : name, kind: '', cells: [] });
    const row = rows.at(-1);
    row?.cells.push({ score: String(score ?? ''), rounds: rounds.join(' ') });
    if (row && kind && kind !== 'absent') row.kind = kind;
  }
  const isForfeit = against.endsWith(FORFEIT);
  const grid = { date, against: isForfeit ? against.slice(0, -FORFEIT.length) : against, isForfeit, rows };
  const fits = rows.length <= MOST.rows && countGames(rows) <= MOST.games;
  return fits && JSON.stringify(makeSheet(grid, team)) === text ? grid : undefined;
}
