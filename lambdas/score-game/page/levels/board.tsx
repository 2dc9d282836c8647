// A level's picture and its name.
import { formatNumber, type PlayedLevel, type ScoredGame, sum } from '@glibwon/core/page';

type Picture = Pick<ScoredGame, 'weights' | 'foodPoints'> & { board?: string[] };
/** `since` is when it was first played. */
type Level = PlayedLevel & Picture & { since: number };
export type NamedLevel = Level & { name: string };

/** From the floor up: the class in sheets.css, and the squares that have it. */
const LAYERS = { floor: /[^ #]+/g, wall: /#+/g, target: /[.*+&]/g, box: /[$*]/g, food: /[%&]/g, player: /[@+]/g };
/** A square's side, in the units that figures are written in. A browser may enlarge a font that looks tiny. */
const SIDE = 25;
const MOST_LISTED = 3;
const KEY = 'Each box shows its weight, and each round piece of food its points.';

/** Each layer is one path. A run of floor or wall is a thick line, and anything else is a dot. */
export function Board({ board, weights = [], foodPoints = [], hasKey }: Picture & { hasKey?: boolean }) {
  if (!board) return <span class="board none">No picture</span>;
  const [width, height] = [Math.max(...board.map((row) => row.length)), board.length];
  const find = (squares: RegExp) =>
    board.flatMap((row, y) => Array.from(row.matchAll(squares), (run) => ({ x: run.index, y, length: run[0].length })));
  const trace = (squares: RegExp) => find(squares).map(({ x, y, length }) => `M${x} ${y}h${length - 1}`);
  const paths = Object.entries(LAYERS).map(([layer, squares]) => <path class={layer} d={trace(squares).join('')} />);
  const write = (squares: RegExp, figures: number[]) =>
    find(squares)
      .slice(0, figures.length)
      .map(({ x, y }, at) => (
        <text
          x={x * SIDE}
          y={y * SIDE}
          {...((figures[at] ?? 0) > 9 && { textLength: 16, lengthAdjust: 'spacingAndGlyphs' })}
        >
          {figures[at]}
        </text>
      ));
  const hasFigures = weights.length > 0;
  const label = `A board of ${width} by ${height} squares, with ${describePieces({ board, weights, foodPoints })}`;
  return (
    <>
      <svg class="board" viewBox={`-.5 -.5 ${width} ${height}`} role="img" aria-label={label}>
        {paths}
        {hasFigures && (
          <g transform={`scale(${1 / SIDE})`}>{[write(LAYERS.box, weights), write(LAYERS.food, foodPoints)]}</g>
        )}
      </svg>
      {hasKey && hasFigures && <p class="hint">{KEY}</p>}
    </>
  );
}

/** By title, with numbers in order, and then those with none. Of levels that would share a name, the later are numbered. */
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
