// The edges that a route leaves untouched. docs/proofs.md shows why they limit its length.
import { type Box, pointOf } from '../model/geometry.ts';
import type { Maze } from '../model/maze.ts';

/** For a route of P cells that never touches itself, 3P = edges − 1 − waste. */
export interface EdgeCount {
  /** The sides of open cells, with a side that two of them share counted once. */
  readonly edges: number;
  /** Those that are no side of a cell of the route. Each is a box with no width or no height. */
  readonly waste: readonly Box[];
}

/** The route must keep to the board's open cells. */
export function countEdges(
  board: Pick<Maze, 'width' | 'height' | 'walls'>,
  route: Iterable<number>,
): EdgeCount {
  const { width, height, walls } = board;
  const onRoute = new Uint8Array(walls.length);
  for (const cell of route) onRoute[cell] = 1;
  const waste: Box[] = [];
  let edges = 0;
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell]) continue;
    const [x, y] = pointOf(board, cell);
    const sides: [isOnRim: boolean, beside: number, edge: Box][] = [
      [y === 0, cell - width, { x, y, width: 1, height: 0 }],
      [x === 0, cell - 1, { x, y, width: 0, height: 1 }],
      [x === width - 1, cell + 1, { x: x + 1, y, width: 0, height: 1 }],
      [y === height - 1, cell + width, { x, y: y + 1, width: 1, height: 0 }],
    ];
    for (const [isOnRim, beside, edge] of sides) {
      const isShared = !isOnRim && !walls[beside];
      // A shared edge is counted from the first of its two cells.
      if (isShared && beside < cell) continue;
      edges++;
      if (!onRoute[cell] && !(isShared && onRoute[beside])) waste.push(edge);
    }
  }
  return { edges, waste };
}
