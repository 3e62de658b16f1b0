import { mazeOf } from '../../model/classic.ts';
import { pointOf } from '../../model/geometry.ts';
import { type Maze } from '../../model/maze.ts';
import { shortestPath } from '../../route/find-route.ts';
import { finish } from '../../steps.ts';
import { hasPlainWalls } from '../settings.ts';
import { type Bound } from './bound.ts';

const CELLS_ROUND_A_WALL = 8;

/**
 * Where walls block the old route, a walker can follow their outline until it meets that route
 * again. So a new route needs only the old one's cells and cells that are next to a wall, corners
 * included: at most 8 for each added wall, and those round the walls that are there already.
 */
export const detourBound: Bound = {
  supports: (puzzle) => hasPlainWalls(puzzle) && puzzle.rules.budget !== null,
  mostCells(puzzle) {
    const board = mazeOf(puzzle);
    const unbrokenCells = finish(shortestPath(board, 0))?.length ?? Infinity;
    return (
      unbrokenCells +
      CELLS_ROUND_A_WALL * (puzzle.rules.budget ?? Infinity) +
      cellsRoundWalls(board)
    );
  },
};

function cellsRoundWalls(board: Maze): number {
  const { width, height, walls } = board;
  const isNear = new Uint8Array(walls.length);
  for (let cell = walls.indexOf(1); cell >= 0; cell = walls.indexOf(1, cell + 1)) {
    const [x, y] = pointOf(board, cell);
    for (let row = Math.max(0, y - 1); row < Math.min(height, y + 2); row++) {
      isNear.fill(1, row * width + Math.max(0, x - 1), row * width + Math.min(width, x + 2));
    }
  }
  return isNear.reduce((sum, near, cell) => sum + near - walls[cell], 0);
}
