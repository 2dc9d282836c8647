import { html } from 'hono/html';
import type { Html } from './parts.ts';

/** From the floor up: the class in style.css, and the squares that have it. */
const LAYERS = { floor: /[^ #]+/g, wall: /#+/g, target: /[.*+]/g, box: /[$*]/g, food: /%/g, player: /[@+]/g };

/** Each layer is one path. A run of floor or wall is a thick line, and anything else is a dot. */
export function drawBoard(board: string[] | undefined): Html {
  if (!board) return html`<span class="board none">No picture</span>`;
  const width = Math.max(...board.map((row) => row.length));
  const paths = Object.entries(LAYERS).map(([layer, squares]) => {
    const strokes = board.flatMap((row, y) =>
      Array.from(row.matchAll(squares), (run) => `M${run.index} ${y}h${run[0].length - 1}`),
    );
    return html`<path class="${layer}" d="${strokes.join('')}"/>`;
  });
  return html`<svg class="board" viewBox="-.5 -.5 ${width} ${board.length}" role="img" aria-label="A board of ${width} by ${board.length} squares">${paths}</svg>`;
}

/** A tagged file gives its level no title. */
export function nameLevel({ title, board }: { title: string | null; board?: string[] | undefined }): string {
  const boxes = board?.join('').match(LAYERS.box)?.length;
  return title ?? (boxes ? `A level with ${boxes} box${boxes === 1 ? '' : 'es'}` : 'A level with no title');
}
