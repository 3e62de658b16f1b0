import { type Maze, pointOf } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';

/**
 * The route with the fewest breaks among those that only ever step toward the goal, or null if it
 * needs more than `breaks`. Nothing is shorter, so it settles a search with breaks to spare.
 */
export function* straightRoute(maze: Maze, breaks: number): Steps<Int32Array | null> {
  const [startX, startY] = pointOf(maze, maze.start);
  const [goalX, goalY] = pointOf(maze, maze.goal);
  const columns = Math.abs(goalX - startX) + 1;
  const rows = Math.abs(goalY - startY) + 1;
  const across = Math.sign(goalX - startX);
  const down = Math.sign(goalY - startY) * maze.width;

  const fewest = new Int32Array(columns).fill(columns + rows);
  const cameAcross = new Uint8Array(columns * rows);
  fewest[0] = 0;
  for (let row = 0; row < rows; row++) {
    let fewestInRow = columns + rows;
    for (let column = 0; column < columns; column++) {
      if (column > 0 && fewest[column - 1] < fewest[column]) {
        fewest[column] = fewest[column - 1];
        cameAcross[row * columns + column] = 1;
      }
      fewest[column] += maze.walls[maze.start + row * down + column * across];
      fewestInRow = Math.min(fewestInRow, fewest[column]);
    }
    if (fewestInRow > breaks) return null;
    yield columns;
  }
  if (fewest[columns - 1] > breaks) return null;

  const route = new Int32Array(columns + rows - 1);
  for (let row = rows - 1, column = columns - 1; row >= 0;) {
    route[row + column] = maze.start + row * down + column * across;
    if (cameAcross[row * columns + column]) column--;
    else row--;
  }
  return route;
}
