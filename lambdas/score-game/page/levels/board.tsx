// A level's picture and its name.
import { formatNumber, type PlayedLevel, type ScoredGame, sum } from '@glibwon/core/page';

type Picture = Pick<ScoredGame, 'weights' | 'foodPoints'> & { board?: string[] };
/** `since` is when it was first played. */
type Level = PlayedLevel & Picture & { since: number };
export type NamedLevel = Level & { name: string };

/** The layers of a picture, from the floor up. Each is a class in levels.css, with the squares that it covers. */
const LAYERS = { floor: /[^ #]+/g, wall: /#+/g, target: /[.*+&]/g, box: /[$*]/g, food: /[%&]/g, player: /[@+]/g };
/** Figures are written this many times too large and scaled down, because a browser may enlarge a tiny font. */
const TEXT_SCALE = 25;
const MOST_LISTED = 3;
const KEY = 'Each box shows its weight, and each round piece of food its points.';

/** Each layer is one path. A run of floor or wall is a thick line, and anything else is a dot. */
export function Board({ board, weights = [], foodPoints = [], hasKey }: Picture & { hasKey?: boolean }) {
  if (!board) return <span class="board none">No picture</span>;
  const width = Math.max(...board.map((row) => row.length));
  const height = board.length;
  const paths = Object.entries(LAYERS).map(([layer, squares]) => {
    const strokes = findRuns(board, squares).map(({ x, y, length }) => `M${x} ${y}h${length - 1}`);
    return <path class={layer} d={strokes.join('')} />;
  });
  const hasFigures = weights.length > 0;
  const label = `A board of ${width} by ${height} squares, with ${describePieces({ board, weights, foodPoints })}`;
  return (
    <>
      <svg class="board" viewBox={`-.5 -.5 ${width} ${height}`} role="img" aria-label={label}>
        {paths}
        {hasFigures && (
          <g transform={`scale(${1 / TEXT_SCALE})`}>
            {writeFigures(findRuns(board, LAYERS.box), weights)}
            {writeFigures(findRuns(board, LAYERS.food), foodPoints)}
          </g>
        )}
      </svg>
      {hasKey && hasFigures && <p class="hint">{KEY}</p>}
    </>
  );
}

type Run = { x: number; y: number; length: number };

function findRuns(board: string[], squares: RegExp): Run[] {
  return board.flatMap((row, y) =>
    Array.from(row.matchAll(squares), (run) => ({ x: run.index, y, length: run[0].length })),
  );
}

function writeFigures(squares: Run[], figures: number[]) {
  return squares.map(({ x, y }, at) => {
    const figure = figures[at];
    if (figure === undefined) return null;
    const squeezed = figure > 9 ? { textLength: 16, lengthAdjust: 'spacingAndGlyphs' } : {};
    return (
      <text x={x * TEXT_SCALE} y={y * TEXT_SCALE} {...squeezed}>
        {figure}
      </text>
    );
  });
}

/** Names the levels and sorts them by name, with the untitled last. If several share a name, the later get a number. */
export function nameLevels(levels: Level[]): NamedLevel[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const counts = new Map<string, number>();
  return levels
    .map((level) => ({ ...level, name: level.title ?? describePieces(level) ?? 'A level with no title' }))
    .sort((a, b) => Number(!a.title) - Number(!b.title) || compare(a.name, b.name) || a.since - b.since)
    .map((level) => {
      const count = (counts.get(level.name) ?? 0) + 1;
      counts.set(level.name, count);
      return count > 1 ? { ...level, name: `${level.name} (no. ${count})` } : level;
    });
}

/** Such as `2 boxes weighing 1 and 8, food worth 20`. */
function describePieces({ board, weights = [], foodPoints = [] }: Picture): string | undefined {
  const boxes = weights.length || board?.join('').match(LAYERS.box)?.length;
  if (!boxes) return undefined;
  const list = (figures: number[]): string =>
    figures.length > MOST_LISTED ? `${formatNumber(sum(figures))} in all` : figures.map(formatNumber).join(' and ');
  const weighing = weights.length > 0 ? ` weighing ${list(weights)}` : '';
  const food = foodPoints.length > 0 ? `, food worth ${list(foodPoints)}` : '';
  return `${formatNumber(boxes)} box${boxes === 1 ? '' : 'es'}${weighing}${food}`;
}
