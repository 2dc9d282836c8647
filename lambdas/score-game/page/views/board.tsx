/** From the floor up: the class in style.css, and the squares that have it. */
const LAYERS = { floor: /[^ #]+/g, wall: /#+/g, target: /[.*+]/g, box: /[$*]/g, food: /%/g, player: /[@+]/g };

/** Each layer is one path. A run of floor or wall is a thick line, and anything else is a dot. */
export function Board({ board }: { board: string[] | undefined }) {
  if (!board) return <span class="board none">No picture</span>;
  const [width, height] = [Math.max(...board.map((row) => row.length)), board.length];
  const trace = (squares: RegExp) =>
    board.flatMap((row, y) => Array.from(row.matchAll(squares), (run) => `M${run.index} ${y}h${run[0].length - 1}`));
  const paths = Object.entries(LAYERS).map(([layer, squares]) => <path class={layer} d={trace(squares).join('')} />);
  const label = `A board of ${width} by ${height} squares`;
  return (
    <svg class="board" viewBox={`-.5 -.5 ${width} ${height}`} role="img" aria-label={label}>
      {paths}
    </svg>
  );
}

/** A tagged file gives its level no title. */
export function nameLevel({ title, board }: { title: string | null; board?: string[] }): string {
  const boxes = board?.join('').match(LAYERS.box)?.length;
  return title ?? (boxes ? `A level with ${boxes} box${boxes === 1 ? '' : 'es'}` : 'A level with no title');
}
