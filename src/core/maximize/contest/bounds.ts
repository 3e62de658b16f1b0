import { manhattan, type Maze, pointOf } from '../../maze/maze.ts';
import { type Rules } from '../rules.ts';

/** The most cells that the rules allow, given the cells of the board's own route with no break. */
export function boundByRules(
  board: Maze,
  { budget, breaks }: Rules,
  unbrokenCells: number,
): number {
  const straight = manhattan(board, board.start, board.goal) + 1;
  if (breaks >= straight - 2) return straight;
  // Where walls block the old route, a walker can follow their outline until it meets that route again.
  return budget === null ? Infinity : unbrokenCells + 8 * budget + cellsRoundWalls(board);
}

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
